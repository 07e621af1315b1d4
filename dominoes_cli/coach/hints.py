"""The legal moves, best first, each with its chance and a reason."""

from functools import lru_cache
from typing import NamedTuple

from ..game.events import Moved
from ..game.layout import Move, Play
from ..game.view import View
from ..players.search import analyse
from .reasons import Explainer, Reason, best_line

# Hints and reviews share this, so they agree and nothing is worked out twice in a sitting.
analysis_of = lru_cache(1024)(analyse)


class Hint(NamedTuple):
    move: Move
    win: float
    points: float
    close: bool  # the best move, or too close to it to call
    reason: Reason | None  # None if there is no other move


class Advice(NamedTuple):
    view: View
    hints: list[Hint]  # where a tile gives the same game on several ends, it is listed once
    by_points: bool
    line: tuple[Moved, ...]  # of best play, where the ending is solved


def advise(view: View) -> Advice:
    analysis = analysis_of(view)
    explainer, best = Explainer(view, analysis), analysis.ratings[0]
    plays = [rating.move for rating in analysis.ratings if isinstance(rating.move, Play)]
    # The best play is set against the runner-up, and every other against the best.
    rivals = plays[1:2] + plays[:1] * (len(plays) - 1)
    reasons: dict[Move, Reason] = {one[0]: explainer.reason(*one) for one in zip(plays, rivals)}
    hints = [
        Hint(one.move, one.win, one.points, analysis.is_close(one), reasons.get(one.move))
        for one in analysis.ratings
    ]
    line = best_line(view, best.move) if best.solved and isinstance(best.move, Play) else ()
    return Advice(view, hints, analysis.by_points, line)
