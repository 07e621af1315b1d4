"""Sets of tiles as bit masks, for search. A higher bit is a tile that ranks higher as a lead."""

from collections.abc import Iterable, Sequence

from ..game.tiles import ALL_TILES, NUMBERS, Tile, lead_rank

BITS = {tile: 1 << place for place, tile in enumerate(sorted(ALL_TILES, key=lead_rank))}
TILES = {bit: tile for tile, bit in BITS.items()}


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum([BITS[tile] for tile in tiles])


EVERY_TILE = mask_of(ALL_TILES)
DOUBLES = mask_of(tile for tile in ALL_TILES if tile.is_double)
SUITS = tuple(mask_of(tile for tile in ALL_TILES if number in tile) for number in NUMBERS)
# The tiles whose pips, written in binary, have a 1, a 2, a 4 and an 8.
ONES, TWOS, FOURS, EIGHTS = (
    mask_of(tile for tile in ALL_TILES if tile.pips & digit) for digit in (1, 2, 4, 8)
)


def members(mask: int) -> list[int]:
    found = []
    while mask:
        found.append(mask & -mask)
        mask &= mask - 1
    return found


def pips_in(mask: int) -> int:
    return ((mask & ONES).bit_count() + 2 * (mask & TWOS).bit_count()
            + 4 * (mask & FOURS).bit_count() + 8 * (mask & EIGHTS).bit_count())


def pips_by_side(hands: Sequence[int], seat: int) -> tuple[int, int]:
    """Those of a seat's side, then of the other."""
    return pips_in(sum(hands[seat % 2::2])), pips_in(sum(hands[1 - seat % 2::2]))


def above(bit: int) -> int:
    """The tiles that outrank one."""
    return EVERY_TILE & -2 * bit
