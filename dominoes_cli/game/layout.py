"""The tiles on the table, and where another fits."""

from functools import cache
from typing import Literal, NamedTuple

from .ends import ENDS, SPINNER, End, Tips, counted_halves, essence, tips_after
from .rules import Rules
from .tiles import Tile, Tiles, tile_of

Row = tuple[tuple[int, int], ...]  # These are tiles as they lie.

# Of ends that give the same game, a tile goes on the first of these.
PREFERRED_ENDS = "right", "left", "up", "down", None


class Play(NamedTuple):
    tile: Tile
    end: End | None = None  # A lead has no end.

    @property
    def place(self) -> int:
        """Where its end comes among the tips."""
        return ENDS.index(self.end or "left")

    @cache  # A round is written out again after every move.
    def __str__(self) -> str:
        return f"{self.tile} {self.end}" if self.end else str(self.tile)


Move = Play | Literal["draw", "pass"]  # A draw is the whole run of draws.


class Layout(NamedTuple):
    tips: Tips = ()
    line: Row = ()  # It runs from left to right.
    up: Row = ()  # The arms run from the spinner outward.
    down: Row = ()
    spinner: Tile | None = None

    @property
    def tiles(self) -> Tiles:
        return tuple([tile_of(*halves) for halves in self.line + self.up + self.down])

    @property
    def halves(self) -> tuple[int, ...]:
        """The halves that add up to the count of the ends. A lone tile counts its pips once."""
        return self.line[0] if len(self.line) == 1 else counted_halves(self.tips)

    def plays_of(self, tile: Tile) -> list[Play]:
        if not self.tips:
            return [Play(tile)]
        return [Play(tile, end) for end, tip in zip(ENDS, self.tips) if tip.number in tile]


def lay(rules: Rules, layout: Layout, play: Play) -> Layout:
    (before, line, up, down, spinner), (tile, end) = layout, play
    at = play.place
    tips = tips_after(rules, before, tile, at)
    outer = tips[at].number
    inner = tile.pips - outer
    if at == 0:
        line = ((outer, inner), *line)
    elif end == "right":
        line += ((inner, outer),)
    elif end == "up":
        up += ((inner, outer),)
    else:
        down += ((inner, outer),)
    return Layout(tips, line, up, down, tile if tips[at].kind == SPINNER else spinner)


def essence_after(rules: Rules, layout: Layout, play: Play) -> Tips:
    return essence(rules, tips_after(rules, layout.tips, play.tile, play.place))


def _preference(play: Play) -> int:
    return PREFERRED_ENDS.index(play.end)


def twins(rules: Rules, layout: Layout, play: Play) -> list[Play]:
    """The plays that give the same game as this one, the preferred one first."""
    wanted, plays = essence_after(rules, layout, play), layout.plays_of(play.tile)
    alike = [one for one in plays if essence_after(rules, layout, one) == wanted]
    return sorted(alike, key=_preference)


def distinct_plays(rules: Rules, layout: Layout, tile: Tile, on: int | None = None) -> list[Play]:
    """One play for each different game that a tile can give, on the number `on` if it is given."""
    plays = layout.plays_of(tile)
    if on is not None:
        plays = [play for play in plays if layout.tips[play.place].number == on]
    if len(plays) < 2:
        return plays
    preferred: dict[Tips, Play] = {}
    for play in sorted(plays, key=_preference):
        preferred.setdefault(essence_after(rules, layout, play), play)
    return [play for play in plays if play in preferred.values()]
