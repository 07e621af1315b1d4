"""Look back over a match: how its chances went, and what each decision cost."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from ..follow.match import SeenMatch
from ..game.engine import State
from ..game.events import Moved, Played, RoundOver
from ..game.layout import Play
from ..game.match import Match, opening, replay_from
from ..game.rules import Scores, Seat, Side, starting_at
from ..game.seating import Seating
from ..game.settings import Settings
from ..game.settlement import NOBODY
from ..game.table import Table, start_after
from ..game.view import Moment, View
from ..players.net.evaluator import evaluator_for
from ..players.net.position import first_look, position_of
from ..players.search.analysis import NOISE
from .decisions import Decision, as_listed, judge
from .rating import Choice, Showing, showing_of
from .signs import Theme

Think = Callable[[Sequence[View]], object]  # It analyses them, and may be watched or stopped.


class PlayedRound(NamedTuple):
    """What a review needs of a round, whether it was played here or followed."""

    table: Table  # This is how the round stands now.
    outcome: RoundOver | None
    choices: list[Choice]  # In a followed match, only the person's are known.


def _severity(mistake: Decision) -> tuple[float, float]:
    return mistake.cost if round(100 * mistake.cost) else 0, mistake.points_cost


class Review(NamedTuple):
    settings: Settings
    seating: Seating
    knows_others: bool  # The other seats' choices could be judged, since their hands are known.
    scores: Scores
    winner: Side | None
    first_round: int
    start: float
    chances: list[list[float]]  # Each round has one after each decision, and one at its end.
    decisions: list[Decision]
    gifts: float  # The opponents' choices gave away so much more than the partner's did.
    showing: Showing

    @property
    def given_away(self) -> float:
        return fsum(decision.cost for decision in self.decisions)

    @property
    def end(self) -> float:
        return [self.start, *(chance for chances in self.chances for chance in chances)][-1]

    @property
    def luck(self) -> float:
        return self.end - self.start + self.given_away - self.gifts

    @property
    def mistakes(self) -> list[Decision]:
        """The costliest comes first. Points rank those that cost too little chance to show."""
        wrong = [decision for decision in self.decisions if decision.is_mistake]
        return sorted(wrong, key=_severity, reverse=True)

    @property
    def theme_costs(self) -> dict[Theme, float]:
        """What the mistakes of each theme cost together, the costliest first."""
        costs: dict[Theme, float] = {}
        for mistake in self.mistakes:
            if theme := mistake.theme:
                costs[theme] = costs.get(theme, 0) + mistake.cost
        return dict(sorted(costs.items(), key=lambda item: -item[1]))


def _choices(made: Iterable[tuple[View, object]]) -> list[Choice]:
    return [
        (view, as_listed(view, move)) for view, move in made
        if isinstance(move, Play) and len(view.choices()) > 1
    ]


@lru_cache(256)  # The earlier rounds are looked at again after every move.
def _choices_from(first: State, moves: tuple[Moved, ...]) -> list[Choice]:
    return _choices((state.view(), move) for state, move in replay_from(first, moves))


def played_round(match: Match | SeenMatch, count: int) -> PlayedRound:
    """Rounds count from 1 here, whatever number the first of them has."""
    if isinstance(match, Match):
        table, _, _, outcome = match.rounds[count - 1]
        return PlayedRound(table, outcome, _choices_from(opening(match, count), table.moves))
    seen = match.rounds[count - 1]
    events = [(view, seen.table.moves[len(view.table.moves):][:1]) for view in seen.before]
    own = [
        (view, event.play) for view, following in events for event in following
        if isinstance(event, Played) and event.by == view.seat
    ]
    return PlayedRound(seen.table, seen.outcome, _choices(own))


def own_choices(seat: Seat, rounds: Iterable[PlayedRound]) -> list[Choice]:
    return [(view, play) for one in rounds for view, play in one.choices if view.seat == seat]


def judged(choices: Sequence[Choice], think: Think) -> list[Decision]:
    think([view for view, _ in choices])
    return [judge(*choice) for choice in choices]


@lru_cache(4096)
def slip(view: View, play: Play) -> float:
    """What a computer's play gave away. It only feeds one sum, so the first look is enough."""
    position = position_of(view)
    values = first_look(position)
    best = max(values.values()).win
    made = values[play].win
    if best - made <= NOISE * position.stake(best):
        return 0.0
    return position.stated(best) - position.stated(made)


def _gift(settings: Settings, seating: Seating, view: View, play: Play) -> float:
    """`expert` is the yardstick, so by definition it gives nothing away."""
    rules = settings.rules
    if view.seat == seating.own or settings.roster[view.seat] == "expert":
        return 0.0
    if seating.is_ours(view.seat):
        return -slip(view, play)
    return slip(view, play) / (rules.sides - 1)  # The other opponents profit as well.


def chance_between(settings: Settings, seat: Seat, scores: Scores, leader: Seat | None) -> float:
    """A seat's chance in the match before a deal."""
    equity = evaluator_for(settings.rules).equity
    needs = tuple([settings.target - score for score in starting_at(seat, scores)])
    leading_side = NOBODY if leader is None else settings.rules.side_of(leader - seat)
    chance = equity.before_deal(*equity.within_horizon(settings.target, needs), leading_side)
    return chance if min(needs) <= 0 else equity.stated(settings.target, needs, chance)


def played_rounds(match: Match | SeenMatch, count: int) -> list[PlayedRound]:
    return [played_round(match, at) for at in range(1, count + 1)]


def review(
    match: Match | SeenMatch, seat: Seat, count: int, think: Think,
    rated: Sequence[Choice] | None = None, stood_in: Container[Moment] = (),
) -> Review:
    """The review of the first so many rounds. The skill goes by the `rated` choices, or by all."""
    settings = match.settings
    rounds = played_rounds(match, count)
    choices = [one for one in own_choices(seat, rounds) if one[0].moment not in stood_in]
    decisions = judged(choices, think)
    chances = []
    for table, outcome, _ in rounds:
        during = [one.made.win for one in decisions if one.view.table.dealt == table.dealt]
        if outcome or table.winner is not None:
            _, after, leader = start_after(table, outcome)
            during.append(chance_between(settings, seat, after, leader))
        chances.append(during)
    dealt = rounds[0].table.dealt
    last = rounds[-1].table
    scores = match.rounds[0].scores if isinstance(match, SeenMatch) else settings.first_scores
    seating = settings.seating_for(seat)
    gifts = fsum(_gift(settings, seating, *choice) for one in rounds for choice in one.choices)
    return Review(
        settings, seating, isinstance(match, Match), last.scores, last.winner, dealt.round,
        chance_between(settings, seat, scores, None if dealt.by_top_tile else dealt.leader),
        chances, decisions, gifts, showing_of(choices if rated is None else rated),
    )
