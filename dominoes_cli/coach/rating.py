"""How well decisions were made, by the search that also gives the hints and finds the mistakes.

Each decision has something at stake: what a play picked at random would lose on average. Skill is
the share of all that which the player did not lose.
"""

from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from statistics import fmean
from typing import NamedTuple

from ..game.layout import Play
from ..game.settings import Level
from ..game.view import View
from .decisions import judge

FEWEST_DECISIONS = 40  # Over so many, the skill of `normal` has a standard deviation of 13 to 19.
LARGEST_GAP = 0.2  # One play at the finish must not outweigh a whole match.
# `tools/calibration.py ratings` finds these, to within 3, in Draw, All Fives and Partners.
LEVEL_SKILLS: dict[Level, int] = {"easy": 0, "normal": 58, "hard": 82, "expert": 100}

Choice = tuple[View, Play]


class Showing(NamedTuple):
    """What some decisions add up to."""

    decisions: int
    lost: float
    at_stake: float

    @property
    def skill(self) -> int | None:
        if self.decisions < FEWEST_DECISIONS or not self.at_stake:
            return None
        return round(max(100 * (1 - self.lost / self.at_stake), 0))


def showing_at(view: View, play: Play) -> Showing:
    losses = {one: min(judge(view, one).size, LARGEST_GAP) for one in view.choices()}
    return Showing(1, losses[play], fmean(losses.values()))


def added(showings: Sequence[Showing]) -> Showing:
    return Showing(
        sum([one.decisions for one in showings]), fsum([one.lost for one in showings]),
        fsum([one.at_stake for one in showings]),
    )


def showing_of(choices: Iterable[Choice]) -> Showing:
    return added([showing_at(*choice) for choice in choices])


def level_like(skill: int) -> Level:
    return min(LEVEL_SKILLS, key=lambda level: abs(LEVEL_SKILLS[level] - skill))


def together(showings: Sequence[Showing]) -> tuple[int | None, int | None]:
    """The skill over several matches, and the margin of its 95% interval."""
    total = added(showings)
    if total.skill is None or len(showings) < 3:
        return total.skill, None
    share = total.lost / total.at_stake
    squares = fsum([(one.lost - share * one.at_stake) ** 2 for one in showings])
    # With few matches the spread itself is uncertain, and this divisor widens the margin for that.
    error = sqrt(squares * len(showings) / (len(showings) - 2)) / total.at_stake
    return total.skill, max(round(200 * error), 1)
