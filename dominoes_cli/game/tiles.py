"""The double-six set."""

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
        """As messages show it; `str` is as commands and files spell it."""
        return f"[{self.high}|{self.low}]"

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


Tiles = tuple[Tile, ...]
Hands = tuple[Tiles, ...]  # by seat

NUMBERS = range(7)
ALL_TILES = tuple(Tile(high, low) for high in NUMBERS for low in range(high + 1))
HAND_SIZE = 7


@cache
def tile_of(one: int, other: int) -> Tile:
    return Tile(max(one, other), min(one, other))


def pips(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)


def lead_rank(tile: Tile) -> tuple[bool, int, int]:
    """The top tile of a deal is the one that ranks highest."""
    return tile.is_double, tile.pips, tile.high
