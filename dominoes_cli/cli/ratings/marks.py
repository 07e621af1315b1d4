"""Which decisions of a match are rated, and the rating that they add up to."""

from contextlib import suppress
from functools import partial
from math import fsum
from typing import NamedTuple

from ...coach.decisions import Decision
from ...coach.rating import Choice, showing_at, showing_of
from ...coach.review import Think, judged, own_choices, played_rounds
from ...follow.match import SeenMatch
from ...game.errors import Refusal
from ...game.rules import Seat
from ...game.settings import OWNER
from ...game.view import Moment
from ...storage.contents import with_rating
from ...storage.ledger import Ledger
from ...storage.record import PLACES, Rated
from ...storage.saved import Game, match_in


class Marks(NamedTuple):
    decisions: list[Decision]  # These are the owner's, each at its first try.
    rated: Rated


def first_choices(game: Game, seat: Seat) -> dict[Moment, Choice]:
    """Each decision counts at its first try, unless the coach was asked before that."""
    made = own_choices(seat, played_rounds(game.match, len(game.match.rounds)))
    choices = {view.moment: (view, play) for view, play in made}
    for moment, move, position in game.first_tries:
        if moment[-1] == seat and isinstance(seen := match_in(position, followed=True), SeenMatch):
            choices |= {moment: (seen.view, one) for one in seen.view.choices() if str(one) == move}
    unrated = {*game.helped, *game.stood_in}
    return {moment: choice for moment, choice in choices.items() if moment not in unrated}


def marks_of(game: Game, think: Think) -> Marks:
    choices = list(first_choices(game, OWNER).values())
    decisions = judged(choices, think)
    losses = [(one.theme, showing_at(*choice).lost) for one, choice in zip(decisions, choices)]
    themes = {
        str(theme): round(fsum([lost for its, lost in losses if its == theme]), PLACES)
        for theme in sorted({theme for theme, _ in losses if theme})
    }
    count, lost, at_stake = showing_of(choices)
    mode = game.result.mode
    return Marks(
        decisions, Rated(game.id, mode, count, round(lost, PLACES), round(at_stake, PLACES), themes)
    )


def rate_unseen(game: Game, ledger: Ledger) -> None:
    with suppress(Refusal):  # The match stands even if the weights cannot be used.
        ledger.change(partial(with_rating, rated=marks_of(game, lambda _: None).rated))
