"""The line, where a tile fits, who leads and what scores."""

from typing import Literal, NamedTuple

from .tiles import Tile, Tiles

Mode = Literal["draw", "fives"]
End = Literal["left", "right"]
Line = tuple[tuple[int, int], ...]  # left to right, as the tiles lie

MODES: tuple[Mode, ...] = ("draw", "fives")
ENDS: tuple[End, ...] = ("left", "right")


class Play(NamedTuple):
    tile: Tile
    end: End | None = None  # None for a lead

    def __str__(self) -> str:
        return f"{self.tile} {self.end}" if self.end else str(self.tile)


Move = Play | Literal["draw", "pass"]  # a draw is the whole run of draws


def open_number(line: Line, end: End) -> int:
    return line[0][0] if end == "left" else line[-1][1]


def open_numbers(line: Line) -> tuple[int, ...]:
    """The different numbers that can be played on."""
    return tuple(dict.fromkeys(open_number(line, end) for end in ENDS)) if line else ()


def ends_in_double(line: Line, end: End) -> bool:
    one, other = line[0] if end == "left" else line[-1]
    return one == other


def plays_of(tile: Tile, line: Line) -> list[Play]:
    if not line:
        return [Play(tile)]
    return [Play(tile, end) for end in ENDS if open_number(line, end) in tile]


def legal_moves(hand: Tiles, line: Line, stock_size: int) -> list[Move]:
    plays: list[Move] = [play for tile in hand for play in plays_of(tile, line)]
    return plays or ["draw" if stock_size else "pass"]


def lay(line: Line, play: Play) -> Line:
    if play.end is None:
        return ((play.tile.high, play.tile.low),)
    inner = open_number(line, play.end)
    outer = play.tile.pips - inner
    return ((outer, inner), *line) if play.end == "left" else (*line, (inner, outer))


def counted_halves(line: Line) -> tuple[int, ...]:
    """The halves that add up to the count of the ends."""
    if len(line) == 1:
        return line[0]
    return tuple(
        open_number(line, end) for end in ENDS for _ in range(1 + ends_in_double(line, end))
    )


def count_points(mode: Mode, count: int) -> int:
    return count if mode == "fives" and count % 5 == 0 else 0


def play_points(mode: Mode, line: Line, play: Play) -> int:
    return count_points(mode, sum(counted_halves(lay(line, play))))


def going_out_points(mode: Mode, pips_left: int) -> int:
    return (pips_left + 2) // 5 * 5 if mode == "fives" else pips_left


def counts_twice(mode: Mode, line: Line, end: End) -> bool:
    """Whether a double at this end changes the score."""
    return mode == "fives" and len(line) > 1 and ends_in_double(line, end)


def ends_are_alike(mode: Mode, line: Line) -> bool:
    """Whether a tile gives the same game on the left as on the right."""
    return len(open_numbers(line)) == 1 and (
        mode == "draw" or ends_in_double(line, "left") == ends_in_double(line, "right")
    )


def distinct_plays(mode: Mode, hand: Tiles, line: Line) -> list[Play]:
    """The plays to choose from. Of two that give the same game, the right one."""
    skipped = "left" if ends_are_alike(mode, line) else "neither"
    return [play for tile in hand for play in plays_of(tile, line) if play.end != skipped]


def lead_rank(tile: Tile) -> tuple[bool, int, int]:
    """When the rules force the lead, it is the dealt tile that ranks highest."""
    return tile.is_double, tile.pips, tile.high
