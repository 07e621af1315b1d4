"""The rules again as tables over small integers, for search.

A tile is its place in ALL_TILES, a set of tiles is a bit mask, and the two
ends of the line are one integer that forgets which is left and which right.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ..game.rules import (
    ENDS, Line, Mode, Play, count_points, ends_in_double, lay, open_number, play_points,
)
from ..game.tiles import ALL_TILES, NUMBERS, Tile

INDEX = {tile: index for index, tile in enumerate(ALL_TILES)}
TILE_COUNT = len(ALL_TILES)
DOUBLE = 7  # an end is its number, plus this while a double lies there in All Fives
END_KINDS = 14
NO_ENDS = END_KINDS * END_KINDS  # the empty table


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(1 << INDEX[tile] for tile in tiles)


DOUBLES = mask_of(tile for tile in ALL_TILES if tile.is_double)
SUITS = tuple(mask_of(tile for tile in ALL_TILES if number in tile) for number in NUMBERS)
PIPS = tuple(tile.pips for tile in ALL_TILES)


@lru_cache(maxsize=4096)
def members(mask: int) -> tuple[int, ...]:
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(found)


@lru_cache(maxsize=4096)
def pips_in(mask: int) -> int:
    return sum(PIPS[tile] for tile in members(mask))


def join_ends(one: int, other: int) -> int:
    return min(one, other) * END_KINDS + max(one, other)


def end_numbers(ends: int) -> tuple[int, int]:
    return ends // END_KINDS % DOUBLE, ends % DOUBLE


def numbers_mask(ends: int) -> int:
    """The open numbers, as a mask of numbers."""
    one, other = end_numbers(ends)
    return 1 << one | 1 << other


def end_kind(mode: Mode, number: int, is_double: bool) -> int:
    return number + DOUBLE * (is_double and mode == "fives")


def ends_of(mode: Mode, line: Line) -> int:
    if not line:
        return NO_ENDS
    return join_ends(
        *(end_kind(mode, open_number(line, end), ends_in_double(line, end)) for end in ENDS)
    )


class Option(NamedTuple):
    """A play: the tile, the ends it leaves and what they score."""

    tile: int
    ends: int
    points: int


def option_of(mode: Mode, line: Line, play: Play) -> Option:
    return Option(INDEX[play.tile], ends_of(mode, lay(line, play)), play_points(mode, line, play))


class Table(NamedTuple):
    """Each field but the mode is looked up by the ends."""

    mode: Mode
    fits: list[int]
    options: list[tuple[Option, ...]]
    scoring: list[tuple[tuple[int, int], ...]]  # (points, tiles that make them), most first

    def options_for(self, hand: int, ends: int) -> list[Option]:
        return [option for option in self.options[ends] if hand >> option.tile & 1]

    def draw(self, stock: Sequence[int], ends: int) -> int:
        """The tiles that a run of draws takes."""
        drawn, fits = 0, self.fits[ends]
        for tile in stock:
            drawn |= 1 << tile
            if drawn & fits:
                break
        return drawn

    def best_points(self, hand: int, ends: int) -> int:
        for points, tiles in self.scoring[ends]:
            if hand & tiles:
                return points
        return 0


def _leads(mode: Mode) -> tuple[Option, ...]:
    return tuple(
        Option(index, ends_of(mode, (tile,)), count_points(mode, tile.pips))
        for index, tile in enumerate(ALL_TILES)
    )


def _options(mode: Mode, ends: int) -> tuple[Option, ...]:
    one, other = divmod(ends, END_KINDS)
    found = set()
    for covered, kept in (one, other), (other, one):
        for tile in members(SUITS[covered % DOUBLE]):
            opened = end_kind(mode, PIPS[tile] - covered % DOUBLE, bool(DOUBLES >> tile & 1))
            count = sum(end % DOUBLE * (1 + end // DOUBLE) for end in (opened, kept))
            found.add(Option(tile, join_ends(opened, kept), count_points(mode, count)))
    return tuple(sorted(found))


def _scoring(options: tuple[Option, ...]) -> tuple[tuple[int, int], ...]:
    tiles: dict[int, int] = {}
    for option in options:
        if option.points:
            tiles[option.points] = tiles.get(option.points, 0) | 1 << option.tile
    return tuple(sorted(tiles.items(), reverse=True))


@cache
def table_for(mode: Mode) -> Table:
    options = [_options(mode, ends) for ends in range(NO_ENDS)] + [_leads(mode)]
    fits = [sum({1 << option.tile for option in row}) for row in options]
    return Table(mode, fits, options, [_scoring(row) for row in options])
