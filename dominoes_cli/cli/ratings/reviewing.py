"""From a match to the pages of its review, and to what the dotfile keeps of that."""

from functools import partial
from typing import NamedTuple

from ...coach import review as reviews
from ...coach.decisions import Decision
from ...coach.review import Review, Think
from ...follow import match as following
from ...follow.match import SeenMatch
from ...game import match as matches
from ...game.deals import Deal
from ...game.errors import Refusal
from ...game.match import Match
from ...game.rules import Seat, starting_at
from ...game.seating import Seating
from ...game.settings import OWNER, Settings
from ...notation.writing import position_text
from ...screens.pages.review import ReviewPage
from ...screens.pages.round import RoundPage
from ...screens.style import Page
from ...storage.contents import with_rating, with_review
from ...storage.ledger import Change
from ...storage.record import PLACES, Lesson
from ...storage.saved import Game
from ...words.messages import msg
from .marks import first_choices, marks_of

SHOWN_MISTAKES = 3
KEPT_MISTAKES = 4


class AskReview(NamedTuple):
    round: int | None = None
    every_mistake: bool = False
    seat: Seat = OWNER
    can_practise: bool = False
    is_own: bool = False  # Among people, the reader is known to be the one in that seat.

    def seating(self, settings: Settings) -> Seating:
        """Moves that may be somebody else's are told by name, and not as "yours"."""
        is_public = settings.is_shared and not self.is_own
        return settings.seating_for(self.seat)._replace(is_public=is_public)


def rounds_to_review(match: Match | SeenMatch, *, is_file: bool = False) -> int:
    """A round in play would give away hidden tiles, unless the person never had them to see."""
    if isinstance(match, SeenMatch):
        count = max((at for at, seen in enumerate(match.rounds, 1) if seen.table.moves), default=0)
        if count or is_file:
            return max(count, 1)
        raise Refusal(msg("No move has been entered yet, so there is nothing to review."))
    if match.settings.is_shared and not (match.over or is_file):
        raise Refusal(msg("A match with friends is reviewed when it is over."))
    count = len(match.rounds) if match.over else len(match.rounds) - 1
    has_moved = any(event.by == OWNER for event in match.table.moves)
    if not count and not (is_file and has_moved):
        raise Refusal(msg("No round is finished yet, so there is nothing to review."))
    return max(count, 1)


def _round_page(match: Match | SeenMatch, asked: AskReview, number: int, think: Think) -> RoundPage:
    seating = asked.seating(match.settings)
    first = match.rounds[0].table.dealt.round
    last = first + rounds_to_review(match) - 1
    if first == last != number:
        raise Refusal(msg("Only a finished round can be laid open: round {first}.", first=first))
    if not first <= number <= last:
        raise Refusal(msg(
            "Only a finished round can be laid open: rounds {first} to {last}.",
            first=first, last=last,
        ))
    if isinstance(match, SeenMatch):
        seen = match.rounds[number - first]
        deal = Deal((seen.hand,), ())
        events = following.round_events(seen)
    else:
        hands, stock = match.deals[number - 1]
        deal = Deal(starting_at(seating.own, hands), stock)
        events = matches.round_events(match, number, seating.seats)
    choices = reviews.own_choices(seating.own, [reviews.played_round(match, number - first + 1)])
    return RoundPage(seating, number, deal, tuple(events), reviews.judged(choices, think))


def _summary(review: Review, asked: AskReview, *, at_prompt: bool) -> ReviewPage:
    shown = review.mistakes[:None if asked.every_mistake else SHOWN_MISTAKES]
    review = review._replace(seating=asked.seating(review.settings))
    return ReviewPage(
        review, shown, at_prompt, can_practise=asked.can_practise,
        may_shorten=at_prompt and not asked.every_mistake and len(shown) == SHOWN_MISTAKES,
    )


def _position(match: Match | SeenMatch, mistake: Decision) -> str:
    view = mistake.view
    at = view.table.dealt.round - match.rounds[0].table.dealt.round
    if isinstance(match, SeenMatch):
        return position_text(view, match.rounds[at].hand, match.rounds[at].drawn)
    return position_text(view, *matches.dealt_and_drawn(match, at + 1, view.seat))


def _lesson(game: Game, review: Review) -> Lesson:
    positions = [_position(game.match, mistake) for mistake in review.mistakes[:KEPT_MISTAKES]]
    themes = {str(theme): round(cost, PLACES) for theme, cost in review.theme_costs.items()}
    return Lesson(game.id, game.result.mode, themes, tuple(positions))


def review_of(game: Game, seat: Seat, think: Think) -> Review:
    """The end of a match, `review` and `retry` all go by its one list of mistakes."""
    count = rounds_to_review(game.match)
    last = game.match.rounds[count - 1].table.dealt.round
    rated = [choice for moment, choice in first_choices(game, seat).items() if moment[0] <= last]
    return reviews.review(game.match, seat, count, think, rated, game.stood_in)


def review_game(
    game: Game, asked: AskReview, think: Think, *, at_prompt: bool
) -> tuple[Page, list[Change]]:
    """The page, and what the dotfile should keep of the owner's review for `stats` and `drill`."""
    if asked.round is not None:
        return _round_page(game.match, asked, asked.round, think), []
    review = review_of(game, asked.seat, think)
    findings: list[Change] = []
    if asked.seat == OWNER and game.match.over and not game.unrated:
        findings.append(partial(with_rating, rated=marks_of(game, think).rated))
    if asked.seat == OWNER and review.decisions and not game.origin:
        cost = round(review.given_away / len(review.decisions), PLACES)
        result = game.result._replace(cost=cost)
        findings.append(partial(with_review, lesson=_lesson(game, review), reviewed=result))
    return _summary(review, asked, at_prompt=at_prompt), findings


def review_file(match: Match | SeenMatch, asked: AskReview, think: Think) -> Page:
    if asked.round is not None:
        return _round_page(match, asked, asked.round, think)
    count = rounds_to_review(match, is_file=True)
    page = _summary(reviews.review(match, OWNER, count, think), asked, at_prompt=False)
    return page._replace(understood=match.rounds[count - 1].table)
