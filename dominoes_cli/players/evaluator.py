"""The learned chance of winning the match: after a play, and between rounds."""

from functools import cache, lru_cache
from itertools import accumulate
from math import exp, log, sqrt
from typing import NamedTuple

from ..game.rules import Mode, going_out_points
from . import features
from .features import HORIZON
from .guess import Guess
from .masks import Option, pips_in, table_for
from .network import network_for

Needs = tuple[int, int]  # the points that the mover, then the other side, is short of the target

SCORE_AT, GUESS_AT, HAND_AT, ENDS_AT, _ = accumulate(features.BLOCK_SIZES, initial=0)
GRAIN = 1 << 20  # chances are rounded to this, so that the last digits of exp() cannot matter

# The log-odds of a lead, per point and per root of the points still needed by both sides.
# A least-squares fit to the network's chances between rounds, with both sides needing 60 or more.
LEAD_WORTH: dict[Mode, float] = {"draw": 0.23, "fives": 0.35}


class Outlook(NamedTuple):
    """The part of a position that all the mover's options share, already weighed."""

    guess: Guess
    weighed: int


def _chance(log_odds: float) -> float:
    """Never quite 0 or 1: those are kept for what is certain."""
    grains = round(GRAIN / (1 + exp(-max(log_odds, -30))))
    return min(max(grains, 1), GRAIN - 1) / GRAIN


class Evaluator:
    def __init__(self, mode: Mode) -> None:
        self.table, self.network = table_for(mode), network_for(mode)
        self._score = lru_cache(1024)(self._weigh_score)
        self._hand = lru_cache(1024)(self._weigh_hand)
        self._leading = cache(self._rate_lead)  # at most HORIZON squared entries

    def _weigh_score(self, need: int, their_need: int, before_deal: bool = False) -> int:
        inputs = features.score_inputs(self.table, need, their_need, before_deal)
        return self.network.weigh(SCORE_AT, inputs)

    def _weigh_hand(self, hand: int) -> int:
        return self.network.weigh(HAND_AT, features.hand_inputs(hand))

    def _rate_lead(self, need: int, their_need: int) -> float:
        return _chance(self.network.log_odds(self._weigh_score(need, their_need, True)))

    def outlook(self, guess: Guess, shown_voids: int) -> Outlook:
        inputs = features.guess_inputs(guess, shown_voids)
        return Outlook(guess, self.network.weigh(GUESS_AT, inputs))

    def after_play(self, outlook: Outlook, hand: int, needs: Needs, option: Option) -> float:
        if option.points >= needs[0]:
            return 1.0
        hand ^= 1 << option.tile
        inputs = features.ends_inputs(self.table, hand, outlook.guess, option.ends)
        weighed = self.network.weigh(ENDS_AT, inputs) + outlook.weighed + self._hand(hand)
        return _chance(
            self.network.log_odds(weighed + self._score(needs[0] - option.points, needs[1]))
        )

    def between_rounds(self, need: int, their_need: int, leads: bool | None) -> float:
        """`leads` is None when the deal will decide."""
        if need <= 0 or their_need <= 0:
            return float(need <= 0)
        if leads is None:
            return (self._leading(need, their_need) + 1 - self._leading(their_need, need)) / 2
        return self._leading(need, their_need) if leads else 1 - self._leading(their_need, need)

    def gone_out(self, need: int, their_need: int, their_hand: int) -> float:
        points = going_out_points(self.table.mode, pips_in(their_hand))
        return self.between_rounds(need - points, their_need, True)

    def blocked(self, need: int, their_need: int, hand: int, their_hand: int) -> float:
        margin = pips_in(their_hand) - pips_in(hand)
        leads = margin > 0 if margin else None
        return self.between_rounds(need - max(margin, 0), their_need + min(margin, 0), leads)


@cache
def evaluator_for(mode: Mode) -> Evaluator:
    return Evaluator(mode)


def within_horizon(needs: Needs) -> Needs:
    """A long match is played as if the finish were no further than the network can see."""
    return min(needs[0], HORIZON), min(needs[1], HORIZON)


def over_full_match(mode: Mode, needs: Needs, chance: float) -> float:
    """Turn a chance within the horizon into one for the real target.

    A lead counts for less by the square root of the play that is left.
    """
    near = within_horizon(needs)
    if near == needs or chance == 1 and near[0] == needs[0] or chance == 0 and near[1] == needs[1]:
        return chance
    chance = min(max(chance, 1 / GRAIN), 1 - 1 / GRAIN)
    lead_beyond = needs[1] - needs[0] - (near[1] - near[0])
    within = log(chance / (1 - chance)) * sqrt(sum(near))
    return _chance((within + LEAD_WORTH[mode] * lead_beyond) / sqrt(sum(needs)))
