"""Exact play where every hand is known: alpha-beta on the chance of winning, then on points."""

from collections.abc import Callable, Iterator, Sequence
from math import inf

from ...game.settlement import Needs
from ..fast import rounds as fast
from ..fast.ends_index import Option
from ..fast.rounds import IN_PLAY, PASS, Round
from ..net.evaluator import Evaluator, Value

WORST, BEST = Value(-inf, 0), Value(inf, 0)
HEEDLESS_STEPS = 64  # So many take about a third of a millisecond.
REPLY_COST = 12  # In ordering plays, each reply left counts as so many points. It proved quickest.

# A search calls this often as it works, so that its caller can pause it, or stop it by raising.
Heed = Callable[[], object]


def carry_on() -> None:
    """The `Heed` of a search that nobody interrupts."""


class Unsolved(Exception):
    """The solver has reached a choice that it cannot foresee, or else see `TooLarge`.

    A partner does not see what the searcher sees, and one of several opponents need not play
    against the searcher. So only the choices of a sole opposing side can be counted on.
    """


class TooLarge(Unsolved):
    """The solver has used up its steps."""


class Solver:
    """Values are for seat 0. What the solver learns is kept from one call to the next."""

    def __init__(self, evaluator: Evaluator, start: Needs, heed: Heed = carry_on) -> None:
        self._evaluator, self._lookup, self._start = evaluator, evaluator.lookup, start
        self._heed = heed
        self.steps = self._limit = self._heeded_at = 0
        self._hands: Sequence[int] = ()
        self._bounds: dict[tuple[object, ...], tuple[Value, Value]] = {}
        self._ends: dict[tuple[object, ...], Value] = {}
        terms = evaluator.lookup.terms
        self._foreseeable = {0, *range(1, terms.players, 2)} if terms.sides == 2 else {0}

    def value(self, state: Round, hands: Sequence[int], steps: int) -> Value:
        """Nothing may be left to draw."""
        self._hands, self._limit = hands, self.steps + steps
        return self._search(state, WORST, BEST)

    def line(self, state: Round, hands: Sequence[int], steps: int) -> Iterator[Option]:
        """The best move of each seat in turn, to the end of the round."""
        target = self.value(state, hands, steps)
        while state.outcome == IN_PLAY:
            options = fast.options(self._lookup, state, hands[state.turn]) or [PASS]
            option = next(one for one in options if self._reaches(state, one, target))
            yield option
            state = fast.step(self._lookup, state, hands, option)

    def _reaches(self, state: Round, option: Option, target: Value) -> bool:
        """Points are whole numbers, so only the target itself lies inside this window."""
        low, high = (Value(target.win, target.points + gap) for gap in (-0.5, 0.5))
        return (
            self._search(fast.step(self._lookup, state, self._hands, option), low, high) == target
        )

    def at_end(self, state: Round) -> Value:
        key = state.needs, state.turn, state.leader, state.outcome
        if key not in self._ends:
            self._ends[key] = self._evaluator.at_end(self._start, state)
        return self._ends[key]

    def _search(self, state: Round, low: Value, high: Value) -> Value:
        """A result that is not between `low` and `high` is only a bound on the true value."""
        lookup, hands = self._lookup, self._hands
        while state.outcome == IN_PLAY:
            self.steps += 1
            hand = hands[state.turn] & state.unplayed
            if not hand & lookup.fits[state.ends]:
                state = fast.step(lookup, state, hands, PASS)
                continue
            options = [one for one in lookup.options[state.ends] if one.tile & hand]
            if len(options) > 1:
                return self._choose(state, hand, options, low, high)
            state = fast.step(lookup, state, hands, options[0])
        self.steps += 2
        return self.at_end(state)

    def _choose(
        self, state: Round, hand: int, options: list[Option], low: Value, high: Value
    ) -> Value:
        lookup, hands = self._lookup, self._hands
        turn, unplayed = state.turn, state.unplayed
        passes_pay = lookup.terms.shutout or lookup.terms.salida
        key = turn, state.ends, unplayed, hand, state.needs, state.passes if passes_pay else 0
        least, most = self._bounds.get(key, (WORST, BEST))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        if turn not in self._foreseeable:
            raise Unsolved
        if self.steps > self._limit:
            raise TooLarge
        if self.steps > self._heeded_at + HEEDLESS_STEPS:
            self._heeded_at = self.steps
            self._heed()
        # Plays that score and leave few replies are the likeliest best, and quickest to search.
        following, fits = hands[(turn + 1) % len(hands)] & unplayed, lookup.fits
        options.sort(
            key=lambda one: REPLY_COST * (following & fits[one.ends]).bit_count() - one.points
        )
        floor, ceiling, found = low, high, BEST if turn else WORST
        for option in options:
            value = self._search(fast.step(lookup, state, hands, option), floor, ceiling)
            if value < found if turn else value > found:
                found = value
                floor, ceiling = (low, min(high, value)) if turn else (max(low, value), high)
                if floor >= ceiling:
                    break
        self._bounds[key] = found if found > low else least, found if found < high else most
        return found
