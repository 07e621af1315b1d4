"""Look back over a match: how its chances went, and what each decision cost."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from ..follow.match import SeenMatch
from ..game.events import Played, RoundOver
from ..game.layout import Play
from ..game.match import Match, replay
from ..game.rules import Scores, Seat, Side
from ..game.settings import PERSON, Settings
from ..game.settlement import NOBODY
from ..game.table import Table
from ..game.tiles import Tiles
from ..game.view import View
from ..players.net.evaluator import evaluator_for
from ..players.net.position import first_look, position_of
from ..players.search.analysis import NOISE
from .decisions import Decision, as_listed, explain, judge
from .themes import Theme

Progress = Callable[[int, int], None]  # It is told how many decisions are done, out of how many.
Choice = tuple[View, Play]


class PlayedRound(NamedTuple):
    """What a review needs of a round, whether it was played here or followed."""

    table: Table  # This is how the round stands now.
    outcome: RoundOver | None
    hand: Tiles  # The person was dealt these.
    choices: list[Choice]  # In a followed match, only the person's are known.


class Review(NamedTuple):
    settings: Settings
    is_followed: bool
    scores: Scores
    winner: Side | None
    first_round: int
    start: float
    chances: list[list[float]]  # Each round has one after each decision, and one at its end.
    decisions: list[Decision]
    gifts: float  # The opponents' choices gave away so much more than the partner's did.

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
        """The costliest comes first."""
        wrong = [decision for decision in self.decisions if decision.is_mistake]
        return sorted(wrong, key=lambda decision: (-decision.cost, -decision.points_cost))

    @property
    def theme_costs(self) -> dict[Theme, float]:
        """What the mistakes of each theme cost together, the costliest first."""
        costs: dict[Theme, float] = {}
        for mistake in self.mistakes:
            for theme in explain(mistake).themes:
                costs[theme] = costs.get(theme, 0) + mistake.cost
        return dict(sorted(costs.items(), key=lambda item: -item[1]))


def _choices(made: Iterable[tuple[View, object]]) -> list[Choice]:
    return [
        (view, as_listed(view, move)) for view, move in made
        if isinstance(move, Play) and len(view.choices()) > 1
    ]


def played_round(match: Match | SeenMatch, count: int) -> PlayedRound:
    """Rounds count from 1 here, whatever number the first of them has."""
    if isinstance(match, Match):
        table, _, _, outcome = match.rounds[count - 1]
        made = [(state.view(), move) for state, move in replay(match, count)]
        return PlayedRound(table, outcome, match.deals[count - 1].hands[PERSON], _choices(made))
    seen = match.rounds[count - 1]
    events = [(view, seen.table.moves[len(view.table.moves):][:1]) for view in seen.before]
    own = [
        (view, event.play) for view, following in events for event in following
        if isinstance(event, Played) and event.by == PERSON
    ]
    return PlayedRound(seen.table, seen.outcome, seen.hand, _choices(own))


def judged(rounds: Sequence[PlayedRound], progress: Progress) -> list[Decision]:
    choices = [choice for one in rounds for choice in one.choices if choice[0].seat == PERSON]
    decisions = []
    for done, (view, play) in enumerate(choices):
        progress(done, len(choices))
        decisions.append(judge(view, play))
    return decisions


@lru_cache(2048)
def _slip(view: View, play: Play) -> float:
    """What a computer's play gave away. It only feeds one sum, so the first look is enough."""
    position = position_of(view)
    values = first_look(position)
    best, made = max(values.values()).win, values[play].win
    stated = position.evaluator.stated
    return stated(view.needs, best) - stated(view.needs, made) if best - made > NOISE else 0.0


def _gift(settings: Settings, view: View, play: Play) -> float:
    """`expert` is the yardstick, so by definition it gives nothing away."""
    rules = settings.rules
    if view.seat == PERSON or settings.level_of(view.seat) == "expert":
        return 0.0
    if rules.side_of(view.seat) == rules.side_of(PERSON):
        return -_slip(view, play)
    return _slip(view, play) / (rules.sides - 1)  # The other opponents profit as well.


def chance_between(settings: Settings, scores: Scores, leader: Seat | None) -> float:
    """The person's chance in the match before a deal."""
    evaluator, needs = evaluator_for(settings.rules), tuple([settings.target - s for s in scores])
    leading_side = NOBODY if leader is None else settings.rules.side_of(leader)
    chance = evaluator.between_rounds(evaluator.within_horizon(needs), leading_side)
    return chance if min(needs) <= 0 else evaluator.stated(needs, chance)


def review(match: Match | SeenMatch, count: int, progress: Progress) -> Review:
    """The review of the first so many rounds."""
    settings, rounds = match.settings, [played_round(match, at) for at in range(1, count + 1)]
    decisions, chances = judged(rounds, progress), []
    for table, outcome, _, _ in rounds:
        during = [one.made.win for one in decisions if one.view.table.dealt == table.dealt]
        if outcome or table.winner is not None:
            during.append(chance_between(settings, table.scores, outcome and outcome.next_leader))
        chances.append(during)
    dealt, last = rounds[0].table.dealt, rounds[-1].table
    scores = match.rounds[0].scores if isinstance(match, SeenMatch) else settings.first_scores
    return Review(
        settings, isinstance(match, SeenMatch), last.scores, last.winner, dealt.round,
        chance_between(settings, scores, None if dealt.by_top_tile else dealt.leader), chances,
        decisions, fsum(_gift(settings, *choice) for one in rounds for choice in one.choices),
    )
