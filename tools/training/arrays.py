"""The package's rule tables as arrays, and its belief updates for whole batches."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dominoes_cli.game.rules import Mode
from dominoes_cli.players import masks
from dominoes_cli.players.habits import SKILLED, odds_factors

Array = NDArray[Any]

SUITS = np.array(masks.SUITS, np.int32)
PIPS = np.array(masks.PIPS, np.float32)
BIT = (1 << np.arange(masks.TILE_COUNT)).astype(np.int32)


def flags(mask: Array, size: int = masks.TILE_COUNT) -> Array:
    octets = np.ascontiguousarray(mask, "<i4").view(np.uint8).reshape(-1, 4)
    return np.unpackbits(octets, axis=1, count=size, bitorder="little").astype(np.float32)


def size_of(mask: Array) -> Array:
    sizes: Array = np.bitwise_count(mask).astype(np.int32)
    return sizes


class Tables(NamedTuple):
    """Looked up by the ends, and from `bit` on by the option's place too."""

    mode: Mode
    fits: Array
    scores_at_least: Array  # [level, ends]: the tiles that score 5 * (level + 1) or more
    bit: Array  # 0 where a row has run out of options
    tile: Array
    ends: Array
    points: Array
    factors: Array

    def best_points(self, hand: Array, ends: Array) -> Array:
        points = np.zeros(ends.shape, np.float32)
        if self.mode == "fives":
            for tiles in self.scores_at_least:
                points += hand & tiles[ends] != 0
        return 5 * points


def tables_for(mode: Mode) -> Tables:
    table = masks.table_for(mode)
    shape = len(table.options), masks.TILE_COUNT
    bit, tile, left, points = np.zeros((4, *shape), np.int32)
    factors = np.ones((*shape, masks.TILE_COUNT), np.float32)
    for ends, options in enumerate(table.options):
        for place, option in enumerate(options):
            at = ends, place
            bit[at] = 1 << option.tile
            tile[at], left[at], points[at] = option
            factors[at] = odds_factors(mode, SKILLED[mode], ends, option)
    levels = [np.bitwise_or.reduce(bit * (points >= low), axis=1) for low in (5, 10, 15, 20)]
    fits = np.array(table.fits, np.int32)
    return Tables(mode, fits, np.array(levels), bit, tile, left, points, factors)


def scale_odds(chances: Array, factors: Array) -> Array:
    scaled: Array = chances * factors / (1 - chances + chances * factors)
    return scaled


def rescaled(chances: Array, held: Array) -> Array:
    for _ in range(3):
        spread = (chances * (1 - chances)).sum(1) + 1e-6
        step = (held.astype(np.float32) - chances.sum(1)) / spread
        factor = np.where(step > 0, 1 + np.minimum(step, 3), 1 / (1 + np.minimum(np.abs(step), 3)))
        chances = scale_odds(chances, factor[:, None])
    return chances


def after_draws(chances: Array, possible: Array, held: Array, kept: Array) -> Array:
    allowed = flags(possible)
    chances = rescaled(chances * allowed, held)
    room = (1 - chances) * allowed
    share = np.minimum(kept.astype(np.float32) / (room.sum(1) + 1e-6), 1)
    drawn: Array = chances + room * share[:, None]
    return drawn
