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
    is_solved: bool
    facts: Facts
    # The best play is set against its rival, and every other against the best.
    reason: Reason | None


class Advice(NamedTuple):
    view: View
    hints: list[Hint]  # A tile that gives the same game on several ends is listed once.
    by_points: bool
    line: tuple[Moved, ...]  # This is best play, where the ending is solved.
    is_guess: bool  # The ending was too large to solve.

    @property
    def also_good(self) -> list[Hint]:
        """The moves besides the rival that are about as good as the best."""
        return [hint for hint in self.hints[1:] if hint.close and hint is not self.rival]

    @property
    def rival(self) -> Hint | None:
        """The one move that the best is compared with."""
        reason = self.hints[0].reason
        return next((hint for hint in self.hints if reason and hint.move == reason.worse), None)


def _appeal(view: View, play: Play) -> tuple[int, bool, int]:
    """What a player sees at a glance: the points, a double, and a heavy tile."""
    weight = play.tile.pips if view.table.rules.pips_matter else 0
    return view.table.points_for(play), play.tile.is_double, weight


def _likeliest_other(view: View, plays: list[Play], close: list[Move]) -> Play:
    """The most tempting play. If that is a best one, it is another that is as good, if any is."""
    by_appeal = sorted(plays, key=lambda play: _appeal(view, play), reverse=True)
    others = [play for play in by_appeal if play != plays[0]]
    if by_appeal[0] not in close:
        return others[0]
    return next((play for play in others if play in close), others[0])


def advise(view: View) -> Advice:
    analysis = analysis_of(view)
    plays = [rating.move for rating in analysis.ratings if isinstance(rating.move, Play)]
    close = analysis.close_moves
    reasons: dict[Move, Reason] = {
        play: reason_for(view, plays[0], play, is_close=play in close) for play in plays[1:]
    }
    if reasons:
        reasons[plays[0]] = reasons[_likeliest_other(view, plays, close)]
    hints = [
        Hint(
            move, win, points, move in close, is_solved,
            facts_by_play(view)[move] if isinstance(move, Play) else (), reasons.get(move),
        )
        for move, win, points, _, is_solved in analysis.ratings
    ]
    return Advice(view, hints, analysis.by_points, analysis.line, analysis.is_guess)
