"""What a choice of play suggests about the tiles that stayed in the hand."""

from functools import lru_cache
from typing import NamedTuple

from ..game.rules import Mode
from .masks import (
    DOUBLES, NO_ENDS, PIPS, SUITS, TILE_COUNT, Option, end_numbers, table_for,
)


class Habits(NamedTuple):
    """How the odds of holding a tile change when another was played.

    None is zero: anyone may play anything, so a choice never rules a tile out.
    """

    fitted: float  # it could have been played, and was not
    double: float  # ... and is a double
    heavier: float  # ... and has more pips
    per_five: float  # ... for each five points more that it would have scored
    scored_less: float  # ... and would have scored less
    follows: float  # it carries the number that the play opened


# Rounded from how often such tiles turned out to be held; tools/calibration.py checks them.
SKILLED: dict[Mode, Habits] = {
    "draw": Habits(0.8, 0.6, 0.8, 1.0, 1.0, 1.25),
    "fives": Habits(0.7, 0.75, 1.0, 0.45, 1.45, 1.2),
}
RANDOM = Habits(0.7, 1, 1, 1, 1, 1)  # even a blind pick is likelier from few options
IGNORED = Habits(1, 1, 1, 1, 1, 1)


def traits(mode: Mode, ends: int, played: Option, tile: int) -> tuple[int, ...]:
    """How many times each field of Habits applies to a tile that was not played."""
    table = table_for(mode)
    before = () if ends == NO_ENDS else end_numbers(ends)
    follows = any(SUITS[n] >> tile & 1 for n in end_numbers(played.ends) if n not in before)
    if not table.fits[ends] >> tile & 1:
        return 0, 0, 0, 0, 0, follows
    forgone = table.best_points(1 << tile, ends) - played.points
    heavier = PIPS[tile] > PIPS[played.tile]
    return 1, DOUBLES >> tile & 1, heavier, min(max(forgone, 0) // 5, 2), forgone < 0, follows


@lru_cache(maxsize=2048)
def odds_factors(mode: Mode, habits: Habits, ends: int, played: Option) -> tuple[float, ...]:
    """For each tile, what `played` multiplies the odds of holding it by."""
    factors = [1.0] * TILE_COUNT
    for tile in range(TILE_COUNT):
        for habit, times in zip(habits, traits(mode, ends, played, tile)):
            for _ in range(times):
                factors[tile] *= habit
    return tuple(factors)
