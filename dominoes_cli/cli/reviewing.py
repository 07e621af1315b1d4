"""From a match to the pages of its review, and to what the dotfile keeps of that."""

from functools import partial

from ..coach import review as reviews
from ..coach.decisions import Decision, explain
from ..coach.review import Progress, Review
from ..follow import match as following
from ..follow.match import SeenMatch
from ..game import match as matches
from ..game.deals import Deal
from ..game.errors import Refusal
from ..game.events import Drew
from ..game.match import Match
from ..game.settings import PERSON
from ..notation.writing import position_text
from ..screens.pages.review import ReviewPage
from ..screens.pages.round import RoundPage
from ..screens.style import Page
from ..storage.contents import with_review
from ..storage.ledger import Ledger
from ..storage.record import Lesson
from ..storage.saved import Game
from .commands import AskReview
from .controller import result_of

SHOWN_MISTAKES = 3
KEPT_MISTAKES = 4


def rounds_to_review(match: Match | SeenMatch, is_file: bool = False) -> int:
    """A round in play would give away hidden tiles, unless the person never had them to see."""
    if isinstance(match, SeenMatch):
        count = max((at for at, seen in enumerate(match.rounds, 1) if seen.table.moves), default=0)
        if count or is_file:
            return max(count, 1)
        raise Refusal("No move has been entered yet, so there is nothing to review.")
    count = len(match.rounds) if match.over else len(match.rounds) - 1
    if not count and not (is_file and any(event.by == PERSON for event in match.table.moves)):
        raise Refusal("No round is finished yet, so there is nothing to review.")
    return max(count, 1)


def _round_page(match: Match | SeenMatch, number: int, progress: Progress) -> RoundPage:
    rules, first = match.settings.rules, match.rounds[0].table.dealt.round
    last = first + rounds_to_review(match) - 1
    if not first <= number <= last:
        choice = f"round {first}" if first == last else f"rounds {first} to {last}"
        raise Refusal(f"Only a finished round can be laid open: {choice}.")
    if isinstance(match, SeenMatch):
        seen = match.rounds[number - first]
        deal, events = Deal((seen.hand,), ()), following.round_events(seen)
    else:
        deal = match.deals[number - 1]
        events = matches.round_events(match, number, range(rules.players))
    decisions = reviews.judged([reviews.played_round(match, number - first + 1)], progress)
    return RoundPage(rules, number, deal, tuple(events), list(map(explain, decisions)))


def _summary(review: Review, asked: AskReview, at_prompt: bool) -> ReviewPage:
    shown = review.mistakes[:None if asked.every_mistake else SHOWN_MISTAKES]
    return ReviewPage(review, [explain(mistake) for mistake in shown], at_prompt)


def _position(match: Match | SeenMatch, mistake: Decision) -> str:
    at = mistake.view.table.dealt.round - match.rounds[0].table.dealt.round
    if isinstance(match, SeenMatch):
        return position_text(mistake.view, match.rounds[at].hand, match.rounds[at].drawn)
    events = matches.round_events(match, at + 1, [PERSON])
    drawn = [tile for event in events if isinstance(event, Drew) for tile in event.tiles]
    return position_text(mistake.view, match.deals[at].hands[PERSON], tuple(drawn))


def _lesson(game: Game, review: Review) -> Lesson:
    positions = [_position(game.match, mistake) for mistake in review.mistakes[:KEPT_MISTAKES]]
    themes = {str(theme): round(cost, 5) for theme, cost in review.theme_costs.items()}
    return Lesson(game.id, result_of(game).mode, themes, tuple(positions))


def review_game(
    game: Game, asked: AskReview, ledger: Ledger | None, progress: Progress, at_prompt: bool
) -> Page:
    """What the review finds is noted in the `ledger`, for `stats` and `drill`."""
    if asked.round is not None:
        return _round_page(game.match, asked.round, progress)
    review = reviews.review(game.match, rounds_to_review(game.match), progress)
    if ledger and review.decisions and not game.origin:
        result = result_of(game)._replace(cost=round(review.given_away / len(review.decisions), 5))
        ledger.change(partial(with_review, lesson=_lesson(game, review), reviewed=result))
    return _summary(review, asked, at_prompt)


def review_file(match: Match | SeenMatch, asked: AskReview, progress: Progress) -> Page:
    if asked.round is not None:
        return _round_page(match, asked.round, progress)
    count = rounds_to_review(match, is_file=True)
    page = _summary(reviews.review(match, count, progress), asked, False)
    return page._replace(understood=match.rounds[count - 1].table)
