"""Tiles, and the sets that they come in."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple


class Tile(NamedTuple):
    high: int
    low: int

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def face(self) -> str:
        """The tile as messages show it. `str` gives it as commands and files spell it."""
        return f"[{self.high}|{self.low}]"

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


Tiles = tuple[Tile, ...]
Hands = tuple[Tiles, ...]  # There is one for each seat.

NUMBER_NAMES = "blank", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"


@cache
def full_set(highest: int) -> Tiles:
    """Every tile of a set, from 0-0 upward."""
    return tuple(Tile(high, low) for high in range(highest + 1) for low in range(high + 1))


@cache
def tile_of(one: int, other: int) -> Tile:
    return Tile(max(one, other), min(one, other))


def without(tiles: Tiles, gone: Tile) -> Tiles:
    return tuple([tile for tile in tiles if tile != gone])


def pips(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)


def lead_rank(tile: Tile) -> tuple[bool, int, int]:
    """The top tile of a deal is the one that ranks highest."""
    return tile.is_double, tile.pips, tile.high
