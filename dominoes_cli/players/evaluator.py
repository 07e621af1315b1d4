"""The network's opinion: of the plays of a turn, and of the match between rounds."""

from functools import cache, lru_cache
from math import exp, log, sqrt
from typing import NamedTuple

from ..game.rules import Rules, granted
from . import inputs, weights
from .lookup import Option, index_for
from .network import OUTPUT_ONE, Network
from .public import TIED, Public
from .weights import Weights

SCORE, TABLE, HAND, PLAY, POINTS, SEAT = range(6)  # the blocks of inputs
POINTS_SCALE = 0.25  # the share of the game's target that an output of 1 stands for
GRAIN = 1 << 20  # chances are rounded to this, so that the last digits of exp() cannot matter

Outputs = tuple[int, ...]  # of the network; the first is the log-odds of winning the match
WINS_AT_ONCE: Outputs = (1 << 40, 0, 0)


class Value(NamedTuple):
    """How a round stands for one side."""

    win: float  # its chance in the match
    lead: float  # in points, when the round is over
    round_win: float  # its chance in the round; one with no winner counts half

    def flipped(self) -> "Value":
        return Value(1 - self.win, -self.lead, 1 - self.round_win)


def chance_from(log_odds: float) -> float:
    """Never quite 0 or 1: those are kept for what is certain."""
    grains = round(GRAIN / (1 + exp(-max(log_odds, -30))))
    return min(max(grains, 1), GRAIN - 1) / GRAIN


def log_odds_of(chance: float) -> float:
    chance = min(max(chance, 1 / GRAIN), 1 - 1 / GRAIN)
    return log(chance / (1 - chance))


class Evaluator:
    def __init__(self, rules: Rules, trained: Weights) -> None:
        self.index, self.constants = index_for(rules), trained.constants
        self.lookup = lookup = self.index.lookup
        self.network = Network(inputs.blocks(lookup, rules.seats), trained.layers)
        self._score = lru_cache(1024)(self._weigh_score)
        self._hand = lru_cache(1024)(self._weigh_hand)
        self._leading = lru_cache(4096)(self._rate_lead)

    def _weigh_score(self, need: int, their_need: int, before_deal: int = 0) -> int:
        values = inputs.score_inputs(self.lookup, need, their_need, before_deal)
        return self.network.weigh(SCORE, values)

    def _weigh_hand(self, hand: int) -> int:
        return self.network.weigh(HAND, inputs.hand_inputs(hand))

    def _rate_lead(self, need: int, their_need: int) -> float:
        outputs = self.network.outputs(self._weigh_score(need, their_need, 1))
        return chance_from(outputs[0] / OUTPUT_ONE)

    def rate(self, public: Public, hand: int, options: list[Option]) -> list[Outputs]:
        lookup, weigh, unseen = self.lookup, self.network.weigh, public.unplayed ^ hand
        shared = weigh(TABLE, inputs.table_inputs(public, unseen))
        for block, seen in enumerate(public.seats[1:], SEAT):
            shared += weigh(block, inputs.seat_inputs(seen, unseen))
        odds, their_need, rated = inputs.odds_by_seat(public, unseen), public.their_need, []
        for option in options:
            bit, ends, points, _ = option
            need, left = public.need - granted(lookup.exact, public.need, points), hand ^ bit
            if need <= 0:
                rated.append(WINS_AT_ONCE)
                continue
            total = shared + self._score(need, their_need) + self._hand(left)
            total += weigh(PLAY, inputs.play_inputs(lookup, public, left, unseen, odds, option))
            if lookup.unit:
                values = inputs.points_inputs(lookup, need, their_need, left, unseen, odds[0], ends)
                total += weigh(POINTS, values)
            rated.append(self.network.outputs(total))
        return rated

    def value(self, public: Public, option: Option, outputs: Outputs) -> Value:
        """For the mover's side."""
        lookup, (win, points, round_win) = self.lookup, outputs
        lead = public.their_need - public.need + granted(lookup.exact, public.need, option[2])
        return Value(
            1.0 if outputs is WINS_AT_ONCE else chance_from(win / OUTPUT_ONE),
            lead + points / OUTPUT_ONE * POINTS_SCALE * lookup.horizon,
            chance_from(round_win / OUTPUT_ONE),
        )

    def between_rounds(self, need: int, their_need: int, leads: int) -> float:
        """`leads` is 1, 0, or -1 when the top tile will decide."""
        if need <= 0 or their_need <= 0:
            return float(need <= 0)
        if leads < 0:
            return (self._leading(need, their_need) + 1 - self._leading(their_need, need)) / 2
        return self._leading(need, their_need) if leads else 1 - self._leading(their_need, need)

    def at_end(self, need: int, their_need: int, led: int, result: int = TIED) -> Value:
        leads = self.lookup.leads_next[3 * led + result]
        return Value(self.between_rounds(need, their_need, leads), their_need - need, result / 2)

    def stated(self, needs: tuple[int, int], chance: float) -> float:
        """Turn a chance from search, which stops at the horizon, into one for the real target.

        A lead counts for less by the square root of the play that is left.
        """
        near = [min(need, self.lookup.horizon) for need in needs]
        if chance == 1 and near[0] == needs[0] or chance == 0 and near[1] == needs[1]:
            return chance
        within = log_odds_of(chance) / self.constants.boldness * sqrt(sum(near))
        beyond = needs[1] - needs[0] - (near[1] - near[0])
        return chance_from((within + self.constants.lead_worth * beyond) / sqrt(sum(needs)))


@cache
def evaluator_for(rules: Rules) -> Evaluator:
    return Evaluator(rules, weights.load(rules))
