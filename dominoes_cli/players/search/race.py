"""Try moves on the same imagined deals, and stop trying those that fall clearly behind."""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from math import fsum, sqrt
from typing import NamedTuple

from ...game.layout import Move
from ..belief.beliefs import ImaginedDeal
from ..fast.ends_index import Option
from ..net.evaluator import Value
from .lookahead import Lookahead

DEALING = 14  # This is the effort of imagining one deal.
FEWEST_DEALS = 32  # Fewer would miss the rare draws that decide a round.
FEWEST_IN_A_HURRY = 8  # A very large hand gets only so many, to keep it within OVERTIME.
OVERTIME = 2  # The first deals may take so many times the work that was allowed.
MOST_DEALS = 1000
MOST_RUNNERS = 8  # The other moves keep the network's first look.
FIRST_WIN_ERROR = 0.04  # The network's first look is off by so much, at a stake of 1.
FIRST_POINTS_ERROR = 0.12  # It is off by this share of what a round is worth.
CLEARLY = 3  # A move is dropped once it is so many standard errors behind.
LASTING = 0.5  # More deals do not remove this share of the first look's error; longer lines do.


class Part(IntEnum):
    """The places in a `Value`."""

    WIN = 0
    POINTS = 1


class Estimate(NamedTuple):
    value: Value
    errors: Value  # These are the standard errors of the gaps to the best move.


def _mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    mean = fsum(values) / len(values)
    return mean, sqrt(fsum([(value - mean) * (value - mean) for value in values])) / len(values)


def _blend(first: float, first_error: float, samples: Sequence[float]) -> tuple[float, float]:
    """Each of the two opinions counts by its precision."""
    if not samples:
        return first, 0.0
    mean, error = _mean_and_error(samples)
    weight = error * error / (error * error + first_error * first_error)
    return mean + weight * (first - mean), error * sqrt(1 - weight)


class Race:
    """`first` is the network's first look at each play. It is empty if there is no play."""

    def __init__(
        self, lookahead: Lookahead, deals: Iterator[ImaginedDeal], options: Mapping[Move, Option],
        first: Mapping[Move, Value], stake: float,
    ) -> None:
        self._lookahead, self._deals, self._first = lookahead, deals, first
        ranked = sorted(options, key=lambda move: first.get(move, ()), reverse=True)
        self._running = {move: options[move] for move in ranked[:MOST_RUNNERS]}
        self._results: dict[Move, list[Value]] = {move: [] for move in options}
        self._best = ranked[0]
        points_error = FIRST_POINTS_ERROR * lookahead.lookup.round_points
        self._first_errors = Value(FIRST_WIN_ERROR * stake, points_error)

    def run(self, work: int) -> None:
        """Go on until one move is left, or until the lookahead has done so much work in all."""
        dealt = len(self._results[self._best])
        while not dealt or len(self._running) > 1 and not self._must_stop(dealt, work):
            for _ in range(dealt // 4 if dealt else FEWEST_DEALS):
                deal = next(self._deals)
                self._lookahead.effort += DEALING
                for move, option in self._running.items():
                    self._results[move].append(self._lookahead.follow(option, *deal))
                dealt += 1
                if self._must_stop(dealt, work):
                    break
            self._drop_stragglers()

    def _must_stop(self, dealt: int, work: int) -> bool:
        if dealt < FEWEST_DEALS:
            return dealt >= FEWEST_IN_A_HURRY and self._lookahead.work >= OVERTIME * work
        return dealt >= MOST_DEALS or self._lookahead.work >= work

    def _gap(self, move: Move, part: Part) -> tuple[float, float]:
        """How far a move is above the best, over the deals that both have met, and the error."""
        if move == self._best:
            return 0.0, 0.0
        pairs = zip(self._results[move], self._results[self._best])
        gaps = [one[part] - best[part] for one, best in pairs]
        first = self._first[move][part] - self._first[self._best][part]
        return _blend(first, self._first_errors[part], gaps)

    def _drop_stragglers(self) -> None:
        gaps = {move: self._gap(move, Part.WIN) for move in self._running}
        self._best = max(gaps, key=lambda move: gaps[move][0])
        top, doubt = gaps[self._best]
        for move, (gap, error) in gaps.items():
            if top - gap > CLEARLY * max(error, doubt, LASTING * self._first_errors.win):
                del self._running[move]

    def _level(self, part: Part) -> float:
        samples = [value[part] for value in self._results[self._best]]
        if not self._first:
            return _mean_and_error(samples)[0]
        return _blend(self._first[self._best][part], self._first_errors[part], samples)[0]

    def estimates(self) -> dict[Move, Estimate]:
        levels, estimates = [self._level(part) for part in Part], {}
        for move in self._results:
            gaps, errors = zip(*[self._gap(move, part) for part in Part])
            value = Value(*[level + gap for level, gap in zip(levels, gaps)])
            estimates[move] = Estimate(value, Value(*errors))
        return estimates
