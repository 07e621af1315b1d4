"""Judge one choice of play, on what could be known when it was made."""

from typing import NamedTuple

from ..game.layout import Play, twins
from ..game.view import View
from ..players.search.analysis import Rating
from .hints import analysis_of
from .reasons import Reason, reason_for
from .signs import Theme

# These are gaps in the chance of the match, as they would be at a level score.
CLEAR_MISTAKE = 0.04


class Decision(NamedTuple):
    view: View
    made: Rating
    best: Rating
    is_mistake: bool
    by_points: bool  # The match was nearly decided.
    stake: float

    @property
    def cost(self) -> float:
        return max(self.best.win - self.made.win, 0.0) if self.is_mistake else 0.0

    @property
    def size(self) -> float:
        """The cost that the same mistake would have at a level score."""
        return self.cost / self.stake

    @property
    def points_cost(self) -> float:
        return max(self.best.points - self.made.points, 0.0) if self.is_mistake else 0.0

    @property
    def reason(self) -> Reason | None:
        """This is for the best move, if the one made was a mistake."""
        made = self.made.move
        best = self.best.move
        if self.is_mistake and isinstance(made, Play) and isinstance(best, Play):
            return reason_for(self.view, best, made)
        return None

    @property
    def theme(self) -> Theme | None:
        return reason.theme if (reason := self.reason) else None


def as_listed(view: View, play: Play) -> Play:
    """Of the plays that give the same game as this one, the one that `choices` has."""
    return twins(view.table.rules, view.table.layout, play)[0]


def judge(view: View, play: Play) -> Decision:
    analysis = analysis_of(view)
    made = analysis.rating(as_listed(view, play))
    return Decision(
        view, made, analysis.ratings[0], not analysis.is_close(made), analysis.by_points,
        analysis.stake,
    )


def clear_mistake(view: View, play: Play) -> Decision | None:
    if len(view.choices()) < 2:
        return None
    decision = judge(view, play)
    return decision if decision.size >= CLEAR_MISTAKE else None
