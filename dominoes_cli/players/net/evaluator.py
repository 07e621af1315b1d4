"""The network's opinion: of the plays of a turn, and of the match between rounds."""

from functools import cached_property, lru_cache
from math import exp, fsum, log, sqrt
from typing import NamedTuple

from ...game.rules import Rules, starting_at
from ...game.settlement import NOBODY, next_leader
from ..fast import rounds as fast
from ..fast.ends_index import Memo, Option, index_for
from ..fast.lookup import lookup_of
from ..fast.rounds import Round
from ..fast.tells import Tells
from . import inputs, weights
from .inputs import DEAL, HAND, HOUSE, NEED, PLAY, POINTS, SEAT, TABLE
from .network import OUTPUT_ONE, Network

GRAIN = 1 << 20  # Chances are rounded to this, so that the last digits of exp() cannot matter.

# The network gives the log-odds of winning the match, and the points still to come in the round.
# Its third output, for the round's winner, only helps it to learn.
Outputs = tuple[int, ...]
WINS_AT_ONCE: Outputs = (1 << 40, 0, 0)
Needs = tuple[int, ...]  # They start with the side whose chance is meant.


class Value(NamedTuple):
    """What a position comes to for one side."""

    win: float  # This is its chance in the match.
    points: float  # It scores so many more by the round's end than the best of the other sides.


def chance_from(log_odds: float) -> float:
    """The result is never quite 0 or 1, because those are kept for what is certain."""
    grains = round(GRAIN / (1 + exp(-max(log_odds, -30))))
    return min(max(grains, 1), GRAIN - 1) / GRAIN


def log_odds_of(chance: float) -> float:
    chance = min(max(chance, 1 / GRAIN), 1 - 1 / GRAIN)
    return log(chance / (1 - chance))


class Evaluator:
    def __init__(self, rules: Rules, scope: weights.Scope) -> None:
        self.index = index_for(rules)
        self.lookup = lookup = lookup_of(rules, self.index, scope.is_general)
        blocks = inputs.blocks(lookup)
        self.constants, layers, _ = weights.load(scope, blocks)
        self.network = Network(blocks, layers)
        self._house = self.network.weigh(HOUSE, lookup.house)
        self._needs = Memo(self._weigh_needs, 1024)
        self._hands = Memo(self._weigh_hand, 1024)
        self._before_deal = lru_cache(4096)(self._rate_deal)

    def _weigh_needs(self, needs: Needs) -> int:
        return self._house + sum([
            self.network.weigh(block, inputs.need_inputs(self.lookup, need))
            for block, need in enumerate(needs, NEED)
        ])

    def _weigh_hand(self, hand: int) -> int:
        return self.network.weigh(HAND, inputs.hand_inputs(self.lookup, hand))

    def _rate_deal(self, needs: Needs, leading_side: int) -> float:
        total = self._needs[needs] + self.network.weigh(DEAL, [1 + leading_side])
        return chance_from(self.network.outputs(total)[0] / OUTPUT_ONE)

    def rate(self, state: Round, tells: Tells, hand: int, options: list[Option]) -> list[Outputs]:
        """The outputs for each play that the seat to move has from this hand."""
        lookup, weigh, unseen = self.lookup, self.network.weigh, state.unplayed ^ hand
        shared = weigh(TABLE, inputs.table_inputs(lookup, state, tells[0], unseen))
        for block, tell in enumerate(tells[1:], SEAT):
            shared += weigh(block, inputs.seat_inputs(lookup, tell, unseen))
        odds, others, rated = inputs.odds_by_seat(tells, unseen), state.needs[1:], []
        for option in options:
            need, kept = state.needs[0], hand ^ option.tile
            if option.points or state.passes:
                need -= fast.points_for(lookup, state, option)
            if need <= 0 and (kept or not lookup.terms.exact):
                rated.append(WINS_AT_ONCE)
                continue
            total = shared + self._needs[(need,) + others] + self._hands[kept]
            total += weigh(PLAY, inputs.play_inputs(lookup, state, kept, unseen, odds, option))
            if lookup.unit and need > 0:
                scoring = inputs.points_inputs(
                    lookup, need, others[0], kept, unseen, odds[0], option.ends
                )
                total += weigh(POINTS, scoring)
            rated.append(self.network.outputs(total))
        return rated

    def value(self, start: Needs, state: Round, option: Option, outputs: Outputs) -> Value:
        """The value of a play for its maker, with points counted from the needs at `start`."""
        win = 1.0 if outputs is WINS_AT_ONCE else chance_from(outputs[0] / OUTPUT_ONE)
        so_far = fast.margin(start, state.needs) + fast.points_for(self.lookup, state, option)
        return Value(win, so_far + outputs[1] / OUTPUT_ONE * self.lookup.round_points)

    def between_rounds(self, needs: Needs, leading_side: int) -> float:
        """The first side's chance. With NOBODY for `leading_side`, the top tile will lead."""
        if min(needs) <= 0:
            return float(needs[0] <= 0)
        if leading_side == NOBODY:
            sides = range(len(needs))
            return fsum([self.between_rounds(needs, side) for side in sides]) / len(needs)
        if len(needs) == 2 and leading_side:
            return 1 - self._before_deal(starting_at(1, needs), 0)
        return self._before_deal(needs, leading_side)

    def at_end(self, start: Needs, state: Round) -> Value:
        """The value for seat 0 of a round that is over, with points counted from `start`."""
        terms, needs = self.lookup.terms, fast.needs_of(state, 0)
        leader = next_leader(terms, state.leader, state.turn, state.outcome)
        win = self.between_rounds(needs, NOBODY if leader == NOBODY else leader % terms.sides)
        return Value(win, fast.margin(start, needs))

    def within_horizon(self, needs: Needs) -> Needs:
        """A long match is played as if the finish were no further than the network can see."""
        return tuple([min(need, self.lookup.horizon) for need in needs])

    @cached_property
    def _worth_of_a_point(self) -> float:
        """What being a point ahead adds to the log-odds, times the root of all the needs."""
        far, sides = self.lookup.horizon, self.lookup.terms.sides
        near = far - max(far // 4, 1)
        ahead = self.between_rounds((near, *[far] * (sides - 1)), NOBODY)
        behind = self.between_rounds((far, *[near] * (sides - 1)), NOBODY)
        slope = (log_odds_of(ahead) - log_odds_of(behind)) / (2 * (far - near))
        return round(slope * sqrt(sides * (far + near) / 2), 3)

    def _optimism(self, needs: Needs) -> float:
        """How much too high the network's log-odds are at this score.

        With more than two sides, nothing in training makes the sides' chances add up to one.
        """
        if len(needs) == 2:
            return 0.0
        sides = range(len(needs))
        chances = [self.between_rounds(starting_at(side, needs), NOBODY) for side in sides]
        return log_odds_of(chances[0]) - log_odds_of(chances[0] / fsum(chances))

    def stated(self, needs: Needs, chance: float) -> float:
        """Turn a chance from search, which stops at the horizon, into one for the real target.

        Being ahead counts for less by the square root of the play that is left.
        """
        near = self.within_horizon(needs)
        if chance == 1 and near[0] == needs[0] or chance == 0 and near[1:] == needs[1:]:
            return chance
        even = log_odds_of(1 / len(needs))
        above_even = log_odds_of(chance) - self._optimism(near) - even
        within = above_even / self.constants.boldness * sqrt(sum(near))
        ahead_beyond = min(needs[1:]) - min(near[1:]) - (needs[0] - near[0])
        beyond = self._worth_of_a_point * ahead_beyond
        return chance_from(even + (within + beyond) / sqrt(sum(needs)))


@lru_cache(2)  # Each takes up to 15 MB.
def evaluator_for(rules: Rules) -> Evaluator:
    return Evaluator(rules, weights.scope_of(rules))
