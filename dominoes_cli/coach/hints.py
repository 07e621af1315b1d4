"""The legal moves, best first, each with its chance and a reason."""

from functools import lru_cache
from typing import NamedTuple

from ..game.events import Moved
from ..game.layout import Move, Play
from ..game.view import View
from ..players.net.weights import scope_of
from ..players.search.search import analyse
from .reasons import Explainer, Reason

# At the tables of these networks, stated chances were off by over 3%: see docs/methods.md.
ROUGH_NETWORKS = ("set9-teams",)

# Hints and reviews share this, so that they agree and nothing is worked out twice in a sitting.
analysis_of = lru_cache(1024)(analyse)


class Hint(NamedTuple):
    move: Move
    win: float
    points: float
    close: bool  # It is the best move, or too close to that to call.
    reason: Reason | None  # A draw or a pass has none.


class Advice(NamedTuple):
    view: View
    hints: list[Hint]  # A tile that gives the same game on several ends is listed once.
    by_points: bool
    line: tuple[Moved, ...]  # This is best play, where the ending is solved.
    is_rough: bool


def advise(view: View) -> Advice:
    analysis = analysis_of(view)
    explainer, reasons = Explainer(view, analysis), dict[Move, Reason]()
    plays = [rating.move for rating in analysis.ratings if isinstance(rating.move, Play)]
    for play in plays:
        # The best play is set against the runner-up, and every other against the best.
        reason = explainer.reason(play, next((one for one in plays if one != play), None))
        told = [(one.point, one.figure) for one in reasons.values() if not one.is_better]
        if (reason.point, reason.figure) in told and reason.figure and reason.figure.is_forecast:
            # Two plays that fall short in the same way still differ in what comes of them.
            reason = reason._replace(figure=explainer.outcome(plays[0], play))
        reasons[play] = reason
    hints = [
        Hint(one.move, one.win, one.points, analysis.is_close(one), reasons.get(one.move))
        for one in analysis.ratings
    ]
    is_rough = scope_of(view.table.rules).name in ROUGH_NETWORKS
    return Advice(view, hints, analysis.by_points, analysis.line, is_rough)
