"""Look back over a match, judging each decision on what could be known then."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from ..game.events import Moved
from ..game.layout import Move, Play, twins
from ..game.match import Match, replay
from ..game.seats import Scores, Seat, Side, side_of
from ..game.settings import Settings
from ..game.table import Table
from ..game.view import View
from ..players.evaluator import evaluator_for
from ..players.position import first_look, position_of
from ..players.search import NOISE, Rating
from .hints import analysis_of
from .reasons import Explainer, Reason, best_line

Progress = Callable[[int, int], None]  # decisions done, and their number
Made = Iterable[tuple[View, Move | None]]  # moves, each with its maker's view


class Decision(NamedTuple):
    view: View
    made: Rating
    best: Rating
    is_mistake: bool
    by_points: bool  # the match was nearly decided

    @property
    def cost(self) -> float:
        return max(self.best.win - self.made.win, 0.0) * self.is_mistake

    @property
    def points_cost(self) -> float:
        return max(self.best.points - self.made.points, 0.0) * self.is_mistake


class Explained(NamedTuple):
    decision: Decision
    reason: Reason | None = None  # for the best move against the one made, if that was a mistake
    line: tuple[Moved, ...] = ()  # of best play, where the ending is solved


class Review(NamedTuple):
    settings: Settings
    scores: Scores
    winner: Side | None
    start: float
    chances: list[list[float]]  # for each round: after each decision, then at its end if known
    decisions: list[Decision]
    gifts: float  # what the choices of the computer's seats gave away

    @property
    def given_away(self) -> float:
        return fsum(decision.cost for decision in self.decisions)

    @property
    def end(self) -> float:
        return [self.start, *self.chances[-1]][-1]

    @property
    def luck(self) -> float:
        return self.end - self.start + self.given_away - self.gifts

    @property
    def mistakes(self) -> list[Decision]:
        """The costliest first."""
        wrong = [decision for decision in self.decisions if decision.is_mistake]
        return sorted(wrong, key=lambda decision: (-decision.cost, -decision.points_cost))


def _choices(made: Made) -> list[tuple[View, Play]]:
    return [
        (view, twins(view.table.rules, view.table.layout, move)[0]) for view, move in made
        if isinstance(move, Play) and len(view.choices()) > 1
    ]


def judge(view: View, play: Play) -> Decision:
    analysis = analysis_of(view)
    made = analysis.rating(twins(view.table.rules, view.table.layout, play)[0])
    is_mistake = not analysis.is_close(made)
    return Decision(view, made, analysis.ratings[0], is_mistake, analysis.by_points)


@lru_cache(256)
def explain(decision: Decision) -> Explained:
    view, made, best, is_mistake, _ = decision
    if not (is_mistake and isinstance(made.move, Play) and isinstance(best.move, Play)):
        return Explained(decision)
    reason = Explainer(view, analysis_of(view)).reason(best.move, made.move)
    return Explained(decision, reason, best_line(view, best.move) if best.solved else ())


def decisions(made: Made, seat: Seat, progress: Progress) -> list[Decision]:
    choices, judged = _choices((view, move) for view, move in made if view.table.turn == seat), []
    for done, (view, play) in enumerate(choices):
        progress(done, len(choices))
        judged.append(judge(view, play))
    return judged


@lru_cache(2048)
def _slip(view: View, play: Play) -> float:
    """The computer's only feed one sum, so the first look is enough for them."""
    position = position_of(view)
    values = first_look(position)
    best, made = max(values.values()).win, values[play].win
    stated = position.evaluator.stated
    return stated(view.needs, best) - stated(view.needs, made) if best - made > NOISE else 0.0


def _chance_between(settings: Settings, scores: Scores, leader: Seat | None, side: Side) -> float:
    evaluator = evaluator_for(settings.mode)
    needs = settings.target - scores[side], settings.target - scores[1 - side]
    need, their_need = (min(points, evaluator.lookup.horizon) for points in needs)
    leads = -1 if leader is None else side_of(leader) == side
    return evaluator.stated(needs, evaluator.between_rounds(need, their_need, leads))


def moves_made(match: Match, numbers: Iterable[int]) -> Made:
    return [(state.view(), move) for number in numbers for state, move in replay(match, number)]


def review_seen(
    settings: Settings, made: Made, table: Table, seat: Seat, progress: Progress
) -> Review:
    """From one seat's view of the first round, which ends at `table`."""
    judged, side = decisions(made, seat, progress), side_of(seat)
    start = _chance_between(settings, settings.score, settings.leader, side)
    chances = [decision.made.win for decision in judged]
    chances += [float(table.winner == side)] * (table.winner is not None)
    return Review(settings, table.scores, table.winner, start, [chances], judged, 0.0)


def review(match: Match, rounds: int, seat: Seat, progress: Progress) -> Review:
    """Of the first so many rounds."""
    settings, side, made = match.settings, side_of(seat), moves_made(match, range(1, rounds + 1))
    judged, chances = decisions(made, seat, progress), list[list[float]]()
    for number, state in enumerate(match.rounds[:rounds], 1):
        chances.append([one.made.win for one in judged if one.view.table.dealt.round == number])
        if state.table.finished:
            after = _chance_between(settings, state.table.scores, state.next_leader, side)
            chances[-1].append(after)
    # The expert is the yardstick, so by definition it gives nothing away.
    others = [] if settings.level == "expert" else [one for one in made if one[0].seat != seat]
    gifts = fsum(
        _slip(view, play) * (-1 if side_of(view.seat) == side else 1)
        for view, play in _choices(others)
    )
    last = match.rounds[rounds - 1].table
    start = _chance_between(settings, settings.score, settings.leader, side)
    return Review(settings, last.scores, last.winner, start, chances, judged, gifts)
