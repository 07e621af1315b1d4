"""Which decisions of a match are rated, and the marks that they get."""

from ...coach.decisions import judge
from ...coach.rating import Choice, showing_at
from ...coach.review import own_choices, played_rounds
from ...follow.match import SeenMatch
from ...game.rules import Seat
from ...game.settings import OWNER
from ...game.view import Moment
from ...storage.record import PLACES, Mark
from ...storage.saved import Game, match_in


def first_choices(game: Game, seat: Seat) -> dict[Moment, Choice]:
    """Each decision counts at its first try, unless the coach was asked before that."""
    made = own_choices(seat, played_rounds(game.match, len(game.match.rounds)))
    choices = {view.moment: (view, play) for view, play in made}
    for moment, move, position in game.first_tries:
        if moment[-1] == seat and isinstance(seen := match_in(position, followed=True), SeenMatch):
            choices |= {moment: (seen.view, one) for one in seen.view.choices() if str(one) == move}
    return {moment: choice for moment, choice in choices.items() if moment not in game.helped}


def unmarked(game: Game) -> dict[Moment, Choice]:
    marked = {mark.moment for mark in game.marks}
    choices = first_choices(game, OWNER)
    return {moment: choice for moment, choice in choices.items() if moment not in marked}


def mark_for(moment: Moment, choice: Choice) -> Mark:
    decision = judge(*choice)
    _, lost, at_stake = showing_at(*choice)
    cost = round(decision.cost, PLACES) if decision.is_mistake else None
    return Mark(moment, round(lost, PLACES), round(at_stake, PLACES), cost, decision.theme)


def fully_marked(game: Game) -> Game:
    missing = [mark_for(moment, choice) for moment, choice in unmarked(game).items()]
    return game._replace(marks=(*game.marks, *missing))
