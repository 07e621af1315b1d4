"""The chance of the match by the score, as a part that a rule about the match can replace."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property
from math import exp, fsum, log, sqrt

from ...game.rules import starting_at
from ...game.settlement import NOBODY, Needs, after_round, paid
from ..fast.lookup import Lookup

GRAIN = 1 << 20  # Chances are rounded to this, so that the last digits of exp() cannot matter.
LEAST_OPENNESS = 0.1  # However one-sided a match is, the network's errors shrink no further.
USUAL_SWING = 0.25  # At a level score in Draw, winning or losing a round moves the chance so far.
# Roughly so many rounds end in a block or a capicua, and the losers hold so many pips each.
BLOCK_SHARE = 0.25
CAPICUA_SHARE = 0.08
USUAL_PIPS = 10

# From the target, the needs and the side that leads, to the network's chance for the first side.
RateDeal = Callable[[int, Needs, int], float]


def chance_from(log_odds: float) -> float:
    """The result is never quite 0 or 1, because those are kept for what is certain."""
    grains = round(GRAIN / (1 + exp(-max(log_odds, -30))))
    return min(max(grains, 1), GRAIN - 1) / GRAIN


def log_odds_of(chance: float) -> float:
    chance = min(max(chance, 1 / GRAIN), 1 - 1 / GRAIN)
    return log(chance / (1 - chance))


class Equity:
    """Where points are counted, the network has learnt the chances itself.

    Needs start with the side whose chance is meant. Unless a method says otherwise, they and the
    target are those of `within_horizon`.
    """

    def __init__(self, lookup: Lookup, rate_deal: RateDeal, boldness: float) -> None:
        self._lookup = lookup
        self._rate_deal = rate_deal
        self._boldness = boldness

    def within_horizon(self, target: int, needs: Needs) -> tuple[int, Needs]:
        """A long match is played as if the finish were no further than the network can see."""
        horizon = self._lookup.horizon
        terms = self._lookup.terms
        # Where it matters who is on zero, a side with any points must stay short of the target.
        furthest = horizon - 1 if terms.entry or terms.love else horizon
        near = [min(need, horizon if need == target else furthest) for need in needs]
        return min(target, horizon), tuple(near)

    def before_deal(self, target: int, needs: Needs, leading_side: int) -> float:
        """With NOBODY for `leading_side`, the top tile will lead."""
        if min(needs) <= 0:
            return float(needs[0] <= 0)
        if leading_side == NOBODY:
            sides = range(len(needs))
            return fsum([self.before_deal(target, needs, side) for side in sides]) / len(needs)
        return self._with_leader(target, needs, leading_side)

    def _with_leader(self, target: int, needs: Needs, leading_side: int) -> float:
        if len(needs) == 2 and leading_side:
            return 1 - self._rate_deal(target, starting_at(1, needs), 0)
        return self._rate_deal(target, needs, leading_side)

    def in_round(self, target: int, needs: Needs, opinion: float) -> float:
        """The chance in the match, from the network's opinion of a play."""
        return opinion

    def stake(self, target: int, needs: Needs, chance: float) -> float:
        """How much a move matters here, beside one at a level score. Gaps shrink by this."""
        return max(4 * chance * (1 - chance), LEAST_OPENNESS)

    def dilution(self, target: int, needs: Needs) -> float:
        """How far `stated` shrinks a gap. These are the real target and needs."""
        return sqrt(sum(self.within_horizon(target, needs)[1]) / sum(needs))

    @cached_property
    def _worth_of_a_point(self) -> float:
        """What being a point ahead adds to the log-odds, times the root of all the needs."""
        far = self._lookup.horizon
        sides = self._lookup.terms.sides
        near = far - max(far // 4, 1)
        # The target lies further still, so that no side is on zero.
        ahead = self.before_deal(far + 1, (near, *[far] * (sides - 1)), NOBODY)
        behind = self.before_deal(far + 1, (far, *[near] * (sides - 1)), NOBODY)
        slope = (log_odds_of(ahead) - log_odds_of(behind)) / (2 * (far - near))
        return round(slope * sqrt(sides * (far + near) / 2), 3)

    def _optimism(self, target: int, needs: Needs) -> float:
        """How much too high the network's log-odds are at this score.

        With more than two sides, nothing in training makes the sides' chances add up to one.
        """
        if len(needs) == 2:
            return 0.0
        sides = range(len(needs))
        chances = [self.before_deal(target, starting_at(side, needs), NOBODY) for side in sides]
        return log_odds_of(chances[0]) - log_odds_of(chances[0] / fsum(chances))

    def stated(self, target: int, needs: Needs, chance: float) -> float:
        """Turn a chance from search into one for the real target and needs."""
        near = self.within_horizon(target, needs)[1]
        if chance == 1 and near[0] == needs[0] or chance == 0 and near[1:] == needs[1:]:
            return chance
        return chance_from(self._true_log_odds(target, needs, chance))

    def _true_log_odds(self, target: int, needs: Needs, chance: float) -> float:
        """Being ahead counts for less by the square root of the play that is left."""
        near_target, near = self.within_horizon(target, needs)
        even = log_odds_of(1 / len(needs))
        above_even = log_odds_of(chance) - self._optimism(near_target, near) - even
        within = above_even / self._boldness * sqrt(sum(near))
        ahead_beyond = min(needs[1:]) - min(near[1:]) - (needs[0] - near[0])
        return even + (within + self._worth_of_a_point * ahead_beyond) / sqrt(sum(needs))


class RoundsEquity(Equity):
    """Where rounds are counted, the chances are worked out round by round.

    A lead counts for far more here than at the tables that a network mostly learns from, so it is
    asked only who will win the round: see `inputs.as_shown`.
    """

    def __init__(self, lookup: Lookup, rate_deal: RateDeal) -> None:
        super().__init__(lookup, rate_deal, boldness=1)
        terms = lookup.terms
        block = paid(terms.block, USUAL_PIPS // 2, USUAL_PIPS * (terms.players - 1))
        self._payouts = defaultdict[int, float](float, {1: 1 - BLOCK_SHARE - CAPICUA_SHARE})
        self._payouts[1 + terms.capicua] += CAPICUA_SHARE
        self._payouts[block or 1] += BLOCK_SHARE
        self._after_win_by = cache(self._work_out)

    @cached_property
    def _round_chances(self) -> list[float]:
        """The chance of winning a round, by how many sides later the leader's comes."""
        ones = (1,) * self._lookup.terms.sides
        found = [Equity._with_leader(self, 1, ones, side) for side in range(len(ones))]
        return [chance / fsum(found) for chance in found]

    def _work_out(self, target: int, needs: Needs, leading_side: int, winner: int) -> float:
        terms = self._lookup.terms
        parts = []
        for points, share in self._payouts.items():
            after, leader = after_round(terms, target, needs, leading_side, winner, points)
            if min(after) == target:  # A wipe leaves the sides level, which ends the working out.
                parts.append(share / terms.sides)
            else:
                parts.append(share * self.before_deal(target, after, leader % terms.sides))
        return fsum(parts)

    def _with_leader(self, target: int, needs: Needs, leading_side: int) -> float:
        return fsum([
            self._round_chances[leading_side - winner]
            * self._after_win_by(target, needs, leading_side, winner)
            for winner in range(len(needs))
        ])

    def _lost_and_won(self, target: int, needs: Needs) -> tuple[float, float]:
        won, *lost = [self._after_win_by(target, needs, 0, side) for side in range(len(needs))]
        return fsum(lost) / len(lost), won

    def in_round(self, target: int, needs: Needs, opinion: float) -> float:
        lost, won = self._lost_and_won(target, needs)
        return lost + opinion * (won - lost)

    def stake(self, target: int, needs: Needs, chance: float) -> float:
        lost, won = self._lost_and_won(target, needs)
        return (won - lost) / USUAL_SWING


class LoveEquity(RoundsEquity):
    """Where a score can be wiped, a lead is worth no less for being far from the finish."""

    def dilution(self, target: int, needs: Needs) -> float:
        return 1.0

    def _true_log_odds(self, target: int, needs: Needs, chance: float) -> float:
        return log_odds_of(chance)


def equity_for(lookup: Lookup, rate_deal: RateDeal, boldness: float) -> Equity:
    if lookup.by_rounds:
        return (LoveEquity if lookup.terms.love else RoundsEquity)(lookup, rate_deal)
    return Equity(lookup, rate_deal, boldness)
