"""Exact play where every hand is known: alpha-beta on the chance of winning, then on points."""

from collections.abc import Iterator, Sequence
from functools import partial

from ..game.rules import granted
from .evaluator import GRAIN, Evaluator, Value
from .lookup import Memo, Option
from .masks import pips_in
from .public import TIED, WON, Public, after_block, after_pass, after_play, need_after_going_out

# A Value is packed into one integer, which the other side sees negated.
LEAD_UNIT, WIN_UNIT = 4, 1 << 14
BEYOND = 4 * GRAIN * WIN_UNIT


class Unsolved(Exception):
    """The solver used up its nodes, or reached a choice of the partner's.

    The partner does not see what the searcher sees, so its best move cannot be counted on.
    """


def _unpacked(score: int) -> Value:
    grains, rest = divmod(score + WIN_UNIT // 2, WIN_UNIT)
    lead, result = divmod(rest - WIN_UNIT // 2 + TIED, LEAD_UNIT)
    return Value(0.5 + grains / (2 * GRAIN), lead, result / WON)


def _score_end(evaluator: Evaluator, led: int, end: tuple[int, int, int, int]) -> int:
    need, their_need, side, result = end
    win, lead, _ = evaluator.at_end(need, their_need, led ^ side, result)
    return round((2 * win - 1) * GRAIN) * WIN_UNIT + int(lead) * LEAD_UNIT + result - TIED


class Solver:
    """Seats count from the searcher's. What is learnt is kept between calls."""

    def __init__(self, evaluator: Evaluator, led: int) -> None:
        self.lookup = evaluator.lookup
        self.nodes = self._limit = 0
        self._hands: Sequence[int] = ()
        self._bounds: dict[int, tuple[int, int]] = {}
        # Not a method: a cycle would keep the bounds in memory long after the decision.
        self._ends = Memo(partial(_score_end, evaluator, led))

    def value(self, public: Public, seat: int, hands: Sequence[int], nodes: int) -> Value:
        """For the searcher's side, with `seat` to move."""
        self._hands, self._limit = hands, self.nodes + nodes
        needs = public.need, public.their_need
        score = self._to_move(seat, public.unplayed, public.ends, *needs, -BEYOND, BEYOND)
        return _unpacked(-score if seat % 2 else score)

    def value_of(
        self, public: Public, seat: int, hands: Sequence[int], option: Option, nodes: int
    ) -> Value:
        """For the mover's side."""
        self._hands, self._limit = hands, self.nodes + nodes
        needs = public.need, public.their_need
        return _unpacked(self._after(seat, public.unplayed, option, *needs, -BEYOND, BEYOND))

    def line(
        self, public: Public, hands: Sequence[int], first: Option | None, nodes: int
    ) -> Iterator[Option | None]:
        """The best move of each seat in turn, or `first` for the searcher's. None is a pass."""
        lookup, seat = self.lookup, 0
        while public.seats[-1].held and public.their_need > 0 and public.passes < len(hands):
            hand = hands[seat] & public.unplayed
            options = [first] if first else [o for o in lookup.options[public.ends] if o[0] & hand]
            values = {one: self.value_of(public, seat, hands, one, nodes) for one in options}
            option, first = max(values, key=values.__getitem__, default=None), None
            yield option
            public = after_play(lookup, public, option) if option else after_pass(lookup, public)
            seat = (seat + 1) % len(hands)

    def _pips(self, seat: int, unplayed: int) -> tuple[int, int]:
        own, theirs = sum(self._hands[seat % 2::2]), sum(self._hands[1 - seat % 2::2])
        return pips_in(own & unplayed), pips_in(theirs & unplayed)

    def _after(
        self, seat: int, unplayed: int, option: Option, need: int, their_need: int,
        low: int, high: int,
    ) -> int:
        """Only a bound where the score lies outside `low` to `high`, as in `_to_move`."""
        bit, ends, points, _ = option
        unplayed ^= bit
        if not self._hands[seat] & unplayed:
            need = need_after_going_out(self.lookup, need, points, *self._pips(seat, unplayed))
            return self._ends[need, their_need, seat % 2, WON]
        if points:
            need -= granted(self.lookup.exact, need, points)
            if need <= 0:
                return self._ends[need, their_need, seat % 2, TIED]
        seat = (seat + 1) % len(self._hands)
        return -self._to_move(seat, unplayed, ends, their_need, need, -high, -low)

    def _to_move(
        self, seat: int, unplayed: int, ends: int, need: int, their_need: int, low: int, high: int
    ) -> int:
        lookup, hands = self.lookup, self._hands
        fits, hand = lookup.fits, hands[seat] & unplayed
        following = (seat + 1) % len(hands)
        if not hand & fits[ends]:
            if sum(hands) & unplayed & fits[ends]:
                return -self._to_move(following, unplayed, ends, their_need, need, -high, -low)
            need, their_need, result = after_block(
                lookup, need, their_need, *self._pips(seat, unplayed)
            )
            return self._ends[need, their_need, seat % 2, result]
        # One integer takes a third of the room of a tuple.
        key = (((ends << 12 | need) << 12 | their_need) << 2 | seat) << 56 | hand << 28 | unplayed
        least, most = self._bounds.get(key, (-BEYOND, BEYOND))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        self.nodes += 1
        options = [one for one in lookup.options[ends] if one[0] & hand]
        if len(options) > 1:
            if self.nodes > self._limit or seat and not seat % 2:
                raise Unsolved
            # Points and few replies first: the likeliest best, and the quickest to search.
            other = hands[following] & unplayed
            options.sort(key=lambda one: 4 * (other & fits[one[1]]).bit_count() - one[2])
        best = floor = max(low, least - 1)
        found = -BEYOND
        for option in options:
            found = max(found, self._after(seat, unplayed, option, need, their_need, best, high))
            if found >= high:
                break
            best = max(best, found)
        self._bounds[key] = found if found > floor else least, found if found < high else most
        return found
