"""Judge one choice of play, on what could be known when it was made."""

from functools import lru_cache
from typing import NamedTuple

from ..game.events import Moved
from ..game.layout import Play, twins
from ..game.view import View
from ..players.search.analysis import Rating
from .hints import analysis_of
from .reasons import Explainer, Reason
from .themes import Theme


class Decision(NamedTuple):
    view: View
    made: Rating
    best: Rating
    is_mistake: bool
    by_points: bool  # The match was nearly decided.

    @property
    def cost(self) -> float:
        return max(self.best.win - self.made.win, 0.0) if self.is_mistake else 0.0

    @property
    def points_cost(self) -> float:
        return max(self.best.points - self.made.points, 0.0) if self.is_mistake else 0.0


class Explained(NamedTuple):
    decision: Decision
    reason: Reason | None = None  # This is for the best move, if the one made was a mistake.
    line: tuple[Moved, ...] = ()  # This is best play, where the ending is solved.

    @property
    def themes(self) -> list[Theme]:
        """What is told that separates the two moves."""
        return [self.reason.point.theme] if self.reason and self.reason.point else []


def as_listed(view: View, play: Play) -> Play:
    """Of the plays that give the same game as this one, the one that `choices` has."""
    return twins(view.table.rules, view.table.layout, play)[0]


def judge(view: View, play: Play) -> Decision:
    analysis = analysis_of(view)
    made = analysis.rating(as_listed(view, play))
    return Decision(
        view, made, analysis.ratings[0], not analysis.is_close(made), analysis.by_points
    )


@lru_cache(256)
def explain(decision: Decision, wanted: Theme | None = None) -> Explained:
    view, made, best, is_mistake, _ = decision
    if not (is_mistake and isinstance(made.move, Play) and isinstance(best.move, Play)):
        return Explained(decision)
    analysis = analysis_of(view)
    reason = Explainer(view, analysis).reason(best.move, made.move, wanted)
    return Explained(decision, reason, analysis.line)
