"""The legal moves, best first, each with its chance."""

from functools import lru_cache
from typing import NamedTuple

from ..game.events import Moved
from ..game.layout import Move, Play
from ..game.view import View
from ..players.search.analysis import Analysis
from ..players.search.search import analyse
from ..players.search.solver import Heed, carry_on
from .reasons import Reason, reason_for
from .worth import Facts, facts_by_play


@lru_cache(4096)  # This is enough for every decision of a long match.
def _kept(view: View) -> list[Analysis]:
    """A place for the view's analysis, which is empty until one has been finished."""
    return []


forget_analyses = _kept.cache_clear


def analysis_of(view: View, heed: Heed = carry_on) -> Analysis:
    """Hints and reviews share this, so that they agree and nothing is worked out twice.

    Any thread may ask, and none waits for another, since that one may be paused.
    """
    kept = _kept(view)
    if not kept:
        kept.append(analyse(view, heed))
    return kept[0]


class Hint(NamedTuple):
    move: Move
    win: float
    points: float
    close: bool  # It is the best move, or too close to that to call.
    facts: Facts
    # The best play is set against the runner-up, and every other against the best.
    reason: Reason | None


class Advice(NamedTuple):
    view: View
    hints: list[Hint]  # A tile that gives the same game on several ends is listed once.
    by_points: bool
    line: tuple[Moved, ...]  # This is best play, where the ending is solved.
    is_guess: bool  # The ending was too large to solve.

    @property
    def is_near_tie(self) -> bool:
        return not self.is_guess and any(hint.close for hint in self.hints[1:])


def advise(view: View) -> Advice:
    analysis = analysis_of(view)
    plays = [rating.move for rating in analysis.ratings if isinstance(rating.move, Play)]
    reasons: dict[Move, Reason] = {play: reason_for(view, plays[0], play) for play in plays[1:]}
    if reasons:
        reasons[plays[0]] = reasons[plays[1]]
    hints = [
        Hint(
            move, win, points, analysis.is_close(analysis.rating(move)),
            facts_by_play(view)[move] if isinstance(move, Play) else (), reasons.get(move),
        )
        for move, win, points, *_ in analysis.ratings
    ]
    return Advice(view, hints, analysis.by_points, analysis.line, analysis.is_guess)
