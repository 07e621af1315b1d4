"""The network's opinion of the plays of a turn, and the value of a round that is over."""

from functools import lru_cache
from typing import NamedTuple

from ...game.rules import Rules
from ...game.settlement import NOBODY, Needs
from ..fast import rounds as fast
from ..fast.ends_index import Memo, Option, index_for
from ..fast.lookup import lookup_of
from ..fast.rounds import Round
from ..fast.tells import Tells
from . import inputs, weights
from .equity import chance_from, equity_for
from .inputs import DEAL, HAND, HOUSE, NEED, PLAY, POINTS, SEAT, TABLE
from .network import OUTPUT_ONE, Network

# The network gives the log-odds of winning the match, and the points still to come in the round.
# Its third output, for the round's winner, only helps it to learn.
Outputs = tuple[int, ...]
WINS_AT_ONCE: Outputs = (1 << 40, 0, 0)


class Value(NamedTuple):
    """What a position comes to for one side."""

    win: float  # This is its chance in the match.
    points: float  # It scores so many more by the round's end than the best of the other sides.


class Evaluator:
    def __init__(self, rules: Rules, scope: weights.Scope) -> None:
        self.index = index_for(rules)
        self.lookup = lookup = lookup_of(rules, self.index, is_general=scope.is_general)
        blocks = inputs.blocks(lookup)
        self.constants, layers, _ = weights.load(scope, blocks)
        self.network = Network(blocks, layers)
        self.equity = equity_for(lookup, lru_cache(4096)(self._rate_deal), self.constants.boldness)
        self._house = self.network.weigh(HOUSE, lookup.house)
        self._needs = Memo(self._weigh_needs, 1024)
        self._hands = Memo(self._weigh_hand, 1024)

    def _weigh_needs(self, target_and_needs: tuple[int, ...]) -> int:
        target = target_and_needs[0]
        return self._house + sum([
            self.network.weigh(block, inputs.need_inputs(self.lookup, target, need))
            for block, need in enumerate(target_and_needs[1:], NEED)
        ])

    def _weigh_hand(self, hand: int) -> int:
        return self.network.weigh(HAND, inputs.hand_inputs(self.lookup, hand))

    def _rate_deal(self, target: int, needs: Needs, leading_side: int) -> float:
        total = self._needs[(target,) + needs] + self.network.weigh(DEAL, [1 + leading_side])
        return chance_from(self.network.outputs(total)[0] / OUTPUT_ONE)

    def rate(self, state: Round, tells: Tells, hand: int, options: list[Option]) -> list[Outputs]:
        """The outputs for each play that the seat to move has from this hand."""
        lookup = self.lookup
        weigh = self.network.weigh
        unseen = state.unplayed ^ hand
        state = inputs.as_shown(lookup, state)
        shared = weigh(TABLE, inputs.table_inputs(lookup, state, tells[0], unseen))
        for block, tell in enumerate(tells[1:], SEAT):
            shared += weigh(block, inputs.seat_inputs(lookup, tell, unseen))
        odds = inputs.odds_by_seat(tells, unseen)
        others = state.needs[1:]
        rated = []
        for option in options:
            need = state.needs[0]
            kept = hand ^ option.tile
            if option.points or state.passes:
                need -= fast.points_for(lookup, state, option)
            if need <= 0 and (kept or not lookup.terms.exact):
                rated.append(WINS_AT_ONCE)
                continue
            total = shared + self._needs[(state.target, need) + others] + self._hands[kept]
            total += weigh(PLAY, inputs.play_inputs(lookup, state, kept, unseen, odds, option))
            if lookup.unit and need > 0:
                ends = option.ends
                scoring = inputs.points_inputs(lookup, state, need, kept, unseen, odds[0], ends)
                total += weigh(POINTS, scoring)
            rated.append(self.network.outputs(total))
        return rated

    def value(self, start: Needs, state: Round, option: Option, outputs: Outputs) -> Value:
        """The value of a play for its maker, with points counted from the needs at `start`."""
        opinion = 1.0 if outputs is WINS_AT_ONCE else chance_from(outputs[0] / OUTPUT_ONE)
        so_far = fast.margin(start, state.needs) + fast.points_for(self.lookup, state, option)
        return Value(
            self.equity.in_round(state.target, state.needs, opinion),
            so_far + outputs[1] / OUTPUT_ONE * self.lookup.round_points,
        )

    def at_end(self, start: Needs, state: Round) -> Value:
        """The value for seat 0 of a round that is over, with points counted from `start`."""
        needs = fast.needs_of(state, 0)
        win = self.equity.before_deal(state.target, needs, fast.next_leading_side(state, 0))
        if self.lookup.terms.love and state.outcome != NOBODY:
            # A wipe is no score, so the round counts as the one point that it paid.
            return Value(win, -1 if state.outcome else 1)
        return Value(win, fast.margin(start, needs))


@lru_cache(2)  # Each takes up to 15 MB.
def evaluator_for(rules: Rules) -> Evaluator:
    return Evaluator(rules, weights.scope_of(rules))
