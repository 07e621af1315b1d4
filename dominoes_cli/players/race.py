"""Try moves on the same imagined deals, and stop trying those that fall clearly behind."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from ..game.layout import Move
from .evaluator import Value
from .lookahead import Lookahead
from .lookup import Option

DEALING = 14  # the effort of imagining one deal
FEWEST_DEALS = 32  # before a move is dropped; fewer would miss the rare draws that decide a round
MOST_DEALS = 1000
# How far the network's first look is off, in each part of a Value; the win's at even chances.
FIRST_ERRORS = 0.04, 3.0, 0.08
CLEARLY = 3  # standard errors
LASTING = 0.5  # the share of the first look's error that only longer lines remove, not more deals


class Estimate(NamedTuple):
    value: Value
    errors: Value  # the standard error of each part's gap to the leading move


def _mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    mean = fsum(values) / len(values)
    return mean, sqrt(fsum([(value - mean) * (value - mean) for value in values])) / len(values)


def _blend(first: float, first_error: float, samples: Sequence[float]) -> tuple[float, float]:
    """Each of the two opinions counts by its precision."""
    mean, error = _mean_and_error(samples)
    weight = error * error / (error * error + first_error * first_error)
    return mean + weight * (first - mean), error * sqrt(1 - weight)


class Race:
    def __init__(
        self, lookahead: Lookahead, deals: Iterator[tuple[list[int], list[int]]],
        options: Mapping[Move, Option | None], first: Mapping[Move, Value],
    ) -> None:
        self.running = dict(options)
        self._lookahead, self._deals, self._first = lookahead, deals, first
        self._results: dict[Move, list[Value]] = {move: [] for move in options}
        self._leader = max(options, key=lambda move: first.get(move, ()))
        chance = first[self._leader].win if first else 0.5
        openness = max(4 * chance * (1 - chance), 0.1)
        self._first_errors = FIRST_ERRORS[0] * openness, *FIRST_ERRORS[1:]

    def run(self, work: int) -> None:
        """Until one move is left, or the lookahead has done so much work in all."""
        lookahead, results = self._lookahead, self._results
        dealt = len(results[self._leader])
        while not dealt or len(self.running) > 1 and lookahead.work < work and dealt < MOST_DEALS:
            for _ in range(dealt // 4 if dealt else FEWEST_DEALS):
                deal = next(self._deals)
                lookahead.effort += DEALING
                for move, option in self.running.items():
                    results[move].append(lookahead.follow(option, *deal))
                dealt += 1
                if lookahead.work >= work and dealt >= FEWEST_DEALS:
                    break
            self._drop_stragglers()

    def _gap(self, move: Move, part: int) -> tuple[float, float]:
        """To the leader, over the deals that both have met."""
        if move == self._leader:
            return 0.0, 0.0
        pairs = zip(self._results[move], self._results[self._leader])
        gaps = [one[part] - other[part] for one, other in pairs]
        first = self._first[move][part] - self._first[self._leader][part]
        return _blend(first, self._first_errors[part], gaps)

    def _drop_stragglers(self) -> None:
        gaps = {move: self._gap(move, 0) for move in self.running}
        self._leader = max(gaps, key=lambda move: gaps[move][0])
        lead, doubt = gaps[self._leader]
        for move, (gap, error) in gaps.items():
            if lead - gap > CLEARLY * max(error, doubt, LASTING * self._first_errors[0]):
                del self.running[move]

    def _level(self, part: int) -> float:
        samples = [value[part] for value in self._results[self._leader]]
        if not self._first:
            return _mean_and_error(samples)[0]
        return _blend(self._first[self._leader][part], self._first_errors[part], samples)[0]

    def estimates(self) -> dict[Move, Estimate]:
        levels, estimates = [self._level(part) for part in range(len(Value._fields))], {}
        for move in self._results:
            gaps, errors = zip(*[self._gap(move, part) for part in range(len(levels))])
            value = Value(*[level + gap for level, gap in zip(levels, gaps)])
            estimates[move] = Estimate(value, Value(*errors))
        return estimates
