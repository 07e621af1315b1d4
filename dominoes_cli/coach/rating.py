"""How well a match was played, by the network alone, so that nobody has to wait for it.

Each decision has something at stake: what a play picked at random would lose on average. Skill is
the share of all that which the player did not lose.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from statistics import fmean
from typing import NamedTuple

from ..game.layout import Play
from ..game.settings import Level
from ..game.view import View
from ..players.levels import choose
from ..players.search.analysis import NOISE
from .decisions import first_gaps
from .reasons import reason_for

FEWEST_DECISIONS = 5
LARGEST_GAP = 0.2  # One play at the finish must not outweigh a whole match.
COACH_LOSES = 0.04  # The first look blames the coach's own moves for about this share.
MOST_EXPLAINED = 8  # Only the worst slips of a match get a theme, which takes longer to find.
COMPARED: tuple[Level, ...] = ("normal", "hard")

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
        return round(min(max(100 * (1 - self.lost / self.at_stake) / (1 - COACH_LOSES), 0), 100))


def _losses(view: View) -> dict[Play, float]:
    return {play: min(max(gap - NOISE, 0), LARGEST_GAP) for play, gap in first_gaps(view).items()}


def showing_of(choices: Iterable[Choice]) -> Showing:
    losses = [(_losses(view), play) for view, play in choices]
    return Showing(
        len(losses), fsum([loss[play] for loss, play in losses]),
        fsum([fmean(loss.values()) for loss, _ in losses]),
    )


def lost_by_theme(choices: Iterable[Choice]) -> dict[str, float]:
    losses = [(_losses(view)[play], view, play) for view, play in choices]
    lost: dict[str, float] = defaultdict(float)
    for loss, view, play in sorted(losses, key=lambda one: -one[0])[:MOST_EXPLAINED]:
        gaps = first_gaps(view)
        if loss and (theme := reason_for(view, min(gaps, key=gaps.__getitem__), play).theme):
            lost[theme] += loss
    return dict(lost)


def level_like(choices: Sequence[Choice]) -> Level:
    """The level that would have lost most nearly as much in the same positions."""
    own = showing_of(choices)
    lost: dict[Level, float] = {"easy": own.at_stake}
    for level in COMPARED:
        moves = [(view, choose(level, view)) for view, _ in choices]
        lost[level] = showing_of([(view, one) for view, one in moves if isinstance(one, Play)]).lost
    lost["expert"] = 0
    return min(lost, key=lambda level: abs(lost[level] - own.lost)) if own.lost else "expert"


def together(showings: Sequence[Showing]) -> tuple[int | None, int | None]:
    """The skill over several matches, and the margin of its 95% interval."""
    total = Showing(
        sum([one.decisions for one in showings]), fsum([one.lost for one in showings]),
        fsum([one.at_stake for one in showings]),
    )
    if total.skill is None or len(showings) < 3:
        return total.skill, None
    share = total.lost / total.at_stake
    squares = fsum([(one.lost - share * one.at_stake) ** 2 for one in showings])
    # With few matches the spread itself is uncertain, and this divisor widens the margin for that.
    error = sqrt(squares * len(showings) / (len(showings) - 2)) / total.at_stake
    return total.skill, max(round(200 * error), 1)
