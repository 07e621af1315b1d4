"""A belief cut down to one chance for each tile: rough, but quick to carry forward.

Search starts from the exact chances and updates them here. Training does the
same in tools/training/arrays.py.
"""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from .masks import TILE_COUNT, members


class Guess(NamedTuple):
    chances: Sequence[float]
    unseen: int
    held: int

    @property
    def stock_size(self) -> int:
        return self.unseen.bit_count() - self.held


def _rescaled(chances: list[float], held: int) -> list[float]:
    """Scale all the odds alike until the chances add up to `held`: Newton's method."""
    for _ in range(3):
        gap = held - fsum(chances)
        if -0.01 < gap < 0.01:
            break
        step = gap / (fsum([chance * (1 - chance) for chance in chances]) + 1e-6)
        factor = 1 + min(step, 3) if step > 0 else 1 / (1 + min(-step, 3))
        chances = [chance * factor / (1 - chance + chance * factor) for chance in chances]
    return chances


def _spread(tiles: Sequence[int], chances: list[float], unseen: int, held: int) -> Guess:
    if held == unseen.bit_count():
        tiles, chances = members(unseen), [1.0] * held
    spread = [0.0] * TILE_COUNT
    for tile, chance in zip(tiles, chances):
        spread[tile] = chance
    return Guess(spread, unseen, held)


def known(hand: int) -> Guess:
    return _spread((), [], hand, hand.bit_count())


def after_seeing(guess: Guess, seen: int) -> Guess:
    """Some tiles turn out not to be in the hand."""
    unseen = guess.unseen & ~seen
    tiles = members(unseen)
    chances = _rescaled([guess.chances[tile] for tile in tiles], guess.held)
    return _spread(tiles, chances, unseen, guess.held)


def after_play(guess: Guess, played: int, factors: Sequence[float]) -> Guess:
    unseen, held = guess.unseen ^ 1 << played, guess.held - 1
    tiles = members(unseen)
    pairs = [(guess.chances[tile], factors[tile]) for tile in tiles]
    chances = [chance * factor / (1 - chance + chance * factor) for chance, factor in pairs]
    return _spread(tiles, _rescaled(chances, held), unseen, held)


def after_draws(guess: Guess, fits: int, kept: int, played: int) -> Guess:
    """The hand had none of `fits`, gained `kept` tiles, and laid `played` straight down."""
    tiles = members(guess.unseen & ~fits)
    chances = _rescaled([guess.chances[tile] for tile in tiles], guess.held)
    share = min(kept / (len(tiles) - fsum(chances) + 1e-6), 1)
    held = guess.held + kept
    chances = _rescaled([chance + (1 - chance) * share for chance in chances], held)
    return _spread(tiles, chances, guess.unseen ^ 1 << played, held)
