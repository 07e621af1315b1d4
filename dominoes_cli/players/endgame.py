"""Exact play once the stock is empty, when each side can work out the other's hand."""

from .evaluator import Evaluator, Needs
from .masks import Option


class TooLarge(Exception):
    """The solver used up its nodes."""


class Solver:
    """Alpha-beta over the chance of winning the match. What it learns is kept between calls."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, self.table = evaluator, evaluator.table
        self.nodes = 0
        self.limit = 0
        self._bounds: dict[tuple[int, ...], tuple[float, float]] = {}

    def allow(self, nodes: int) -> None:
        self.limit = self.nodes + nodes

    def after_play(
        self, hand: int, other: int, needs: Needs, option: Option,
        low: float = 0.0, high: float = 1.0,
    ) -> float:
        """The mover's chance; only a bound on it where it lies outside `low` to `high`."""
        need = needs[0] - option.points
        hand ^= 1 << option.tile
        if need <= 0:
            return 1.0
        if not hand:
            return self.evaluator.gone_out(need, needs[1], other)
        return 1 - self.to_move(other, hand, option.ends, (needs[1], need), 1 - high, 1 - low)

    def to_move(
        self, hand: int, other: int, ends: int, needs: Needs, low: float = 0.0, high: float = 1.0
    ) -> float:
        fits = self.table.fits[ends]
        if not hand & fits:
            if not other & fits:
                return self.evaluator.blocked(*needs, hand, other)
            return 1 - self.to_move(other, hand, ends, (needs[1], needs[0]), 1 - high, 1 - low)
        key = hand, other, ends, *needs
        least, most = self._bounds.get(key, (0.0, 1.0))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        self.nodes += 1
        if self.nodes > self.limit:
            raise TooLarge
        options = self.table.options_for(hand, ends)
        if len(options) > 1:
            # Points and few replies first: the likeliest best, and the quickest to search.
            fitting = self.table.fits
            options.sort(key=lambda o: 4 * (other & fitting[o.ends]).bit_count() - o.points)
        best = 0.0
        for option in options:
            best = max(best, self.after_play(hand, other, needs, option, max(low, best), high))
            if best >= high:
                break
        self._bounds[key] = best if best > low else least, best if best < high else most
        return best
