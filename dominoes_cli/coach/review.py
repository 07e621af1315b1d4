"""Look back over the finished rounds, judging each decision on what could be known then."""

from collections.abc import Callable
from math import fsum
from typing import NamedTuple

from ..game.deals import Deal
from ..game.engine import State
from ..game.errors import Refusal
from ..game.events import COMPUTER, YOU, Events, Scores, Seat
from ..game.match import Match, replay
from ..game.rules import Play, ends_are_alike
from ..game.settings import Settings
from ..game.view import View, view_of
from ..players.evaluator import evaluator_for, over_full_match, within_horizon
from ..players.position import first_look, position_of
from ..players.search import analyse
from .hints import NOISE, is_close
from .reasons import reasons

CLEARLY_BEST = 0.02  # a play this far ahead at first sight needs no look-ahead
SHOWN_MISTAKES = 3

Progress = Callable[[int, int], None]  # decisions done, and their number


class Decision(NamedTuple):
    view: View
    played: Play
    better: Play  # the same play, unless another was clearly better
    why: str
    cost: float
    win: float  # after the play


class Review(NamedTuple):
    settings: Settings
    scores: Scores
    winner: Seat | None
    start: float
    chances: list[list[float]]  # for each round: after each decision, then at its end
    decisions: list[Decision]
    gifts: float  # what the computer's choices gave away

    @property
    def best_moves(self) -> int:
        return sum(not decision.cost for decision in self.decisions)

    @property
    def given_away(self) -> float:
        return fsum(decision.cost for decision in self.decisions)

    @property
    def end(self) -> float:
        return self.chances[-1][-1]

    @property
    def luck(self) -> float:
        return self.end - self.start + self.given_away - self.gifts

    @property
    def mistakes(self) -> list[Decision]:
        costly = [decision for decision in self.decisions if decision.cost]
        return sorted(costly, key=lambda decision: -decision.cost)[:SHOWN_MISTAKES]


class OpenRound(NamedTuple):
    number: int
    deal: Deal
    events: Events  # with the computer's draws shown


def _finished(match: Match) -> list[State]:
    rounds = [state for state in match.rounds if state.finished]
    if not rounds:
        raise Refusal("No round is finished yet, so there is nothing to review.")
    return rounds


def _choices_made(match: Match, rounds: list[State], seat: Seat) -> list[tuple[View, Play]]:
    made = []
    for finished in rounds:
        for state, move in replay(match, finished.round):
            if state.turn == seat and not state.forced and isinstance(move, Play):
                view = view_of(state, seat)
                if len(view.choices()) > 1:
                    alike = ends_are_alike(view.mode, view.line)
                    made.append((view, Play(move.tile, "right") if alike else move))
    return made


def _judge(view: View, played: Play) -> Decision:
    def full(chance: float) -> float:
        return over_full_match(view.mode, view.needs, chance)

    position = position_of(view)
    first = first_look(position)
    if all(first[played] - first[play] > CLEARLY_BEST for play in first if play != played):
        return Decision(view, played, played, "", 0.0, full(first[played]))
    ratings = analyse(position, first)
    best, made = ratings[0], next(rating for rating in ratings if rating.play == played)
    if is_close(made, best):
        return Decision(view, played, played, "", 0.0, full(made.chance))
    cost = full(best.chance) - full(made.chance)
    why = reasons(position, [best.play, played])[0]
    return Decision(view, played, best.play, why, cost, full(made.chance))


def _gift(view: View, played: Play) -> float:
    """The computer's slips only feed one sum, so the first look is enough for them."""
    first = first_look(position_of(view))
    best = max(first.values())
    if best - first[played] <= NOISE:
        return 0.0
    high, low = (over_full_match(view.mode, view.needs, c) for c in (best, first[played]))
    return high - low


def _chance_between(settings: Settings, scores: Scores, leader: Seat | None) -> float:
    needs = settings.target - scores[YOU], settings.target - scores[COMPUTER]
    leads = None if leader is None else leader == YOU
    chance = evaluator_for(settings.mode).between_rounds(*within_horizon(needs), leads)
    return over_full_match(settings.mode, needs, chance)


def review(match: Match, progress: Progress) -> Review:
    settings, rounds = match.settings, _finished(match)
    made = _choices_made(match, rounds, YOU)
    decisions = []
    for done, (view, played) in enumerate(made):
        progress(done, len(made))
        decisions.append(_judge(view, played))
    chances: list[list[float]] = [[] for _ in rounds]
    for decision in decisions:
        chances[decision.view.round - 1].append(decision.win)
    for state, points in zip(rounds, chances):
        points.append(_chance_between(settings, state.scores, state.next_leader))
    # The expert is the yardstick, so by definition it gives nothing away.
    theirs = [] if settings.level == "expert" else _choices_made(match, rounds, COMPUTER)
    return Review(
        settings, rounds[-1].scores, rounds[-1].winner,
        _chance_between(settings, settings.score, settings.leader), chances, decisions,
        fsum(_gift(view, played) for view, played in theirs),
    )


def open_round(match: Match, number: int) -> OpenRound:
    last = len(_finished(match))
    if not 1 <= number <= last:
        choice = "round 1" if last == 1 else f"rounds 1 to {last}"
        raise Refusal(f"Only a finished round can be laid open: {choice}.")
    deal, state = match.deals[number - 1], match.rounds[number - 1]
    return OpenRound(number, deal, state.history)
