"""Sets of tiles as bit masks, for search. A higher bit is a tile that ranks higher as a lead."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ...game.tiles import Tile, full_set, lead_rank


class Masks(NamedTuple):
    """The masks that describe one set of dominoes."""

    every: int
    doubles: int
    suits: tuple[int, ...]  # For each number, these are the tiles that carry it.
    # These are the tiles whose pips, written in binary, have a 1, a 2, a 4, an 8 and a 16.
    digits: tuple[int, ...]


class Bits:
    """Turns the tiles of one set into bits, and back."""

    def __init__(self, highest: int) -> None:
        tiles = sorted(full_set(highest), key=lead_rank)
        self.bit = {tile: 1 << place for place, tile in enumerate(tiles)}
        self.tile = {bit: tile for tile, bit in self.bit.items()}
        mask = self.mask
        self.masks = Masks(
            every=mask(tiles),
            doubles=mask(tile for tile in tiles if tile.is_double),
            suits=tuple(mask(one for one in tiles if n in one) for n in range(highest + 1)),
            digits=tuple(mask(one for one in tiles if one.pips >> n & 1) for n in range(5)),
        )
        self.heavier_than = {
            bit: mask(other for other in tiles if other.pips > tile.pips)
            for bit, tile in self.tile.items()
        }

    def mask(self, tiles: Iterable[Tile]) -> int:
        return sum([self.bit[tile] for tile in tiles])

    def tiles(self, mask: int) -> tuple[Tile, ...]:
        return tuple([self.tile[bit] for bit in members(mask)])


bits_for = cache(Bits)


def members(mask: int) -> list[int]:
    """Each bit of a mask on its own, the lowest first."""
    found = []
    while mask:
        found.append(mask & -mask)
        mask &= mask - 1
    return found


def pips_in(masks: Masks, tiles: int) -> int:
    ones, twos, fours, eights, sixteens = masks.digits
    return (
        (tiles & ones).bit_count() + 2 * (tiles & twos).bit_count()
        + 4 * (tiles & fours).bit_count() + 8 * (tiles & eights).bit_count()
        + 16 * (tiles & sixteens).bit_count()
    )


def outranking(masks: Masks, bit: int) -> int:
    """The tiles that rank higher as a lead than this one."""
    return masks.every & -2 * bit
