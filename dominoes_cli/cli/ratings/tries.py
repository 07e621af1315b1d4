"""What a match notes as it is played, so that each decision can be rated by its first try."""

from ...game.layout import Move, Play, twins
from ...game.match import Match, dealt_and_drawn
from ...game.view import Moment, View
from ...notation.writing import position_text
from ...storage.saved import FirstTry, Game


def _was_tried(game: Game, moment: Moment) -> bool:
    return any(one.moment == moment for one in game.first_tries)


def with_help(game: Game, moment: Moment) -> Game:
    """Help after a first try comes too late to matter."""
    is_settled = moment in game.helped or _was_tried(game, moment)
    return game if is_settled else game._replace(helped=(*game.helped, moment))


def with_first_try(game: Game, view: View, move: Move) -> Game:
    if _was_tried(game, view.moment) or not (isinstance(move, Play) and len(view.choices()) > 1):
        return game
    assert isinstance(game.match, Match), "Only a match that is played here has tries."
    tiles = dealt_and_drawn(game.match, view.table.dealt.round, view.seat)
    play = twins(view.table.rules, view.table.layout, move)[0]
    first = FirstTry(view.moment, str(play), position_text(view, *tiles))
    return game._replace(first_tries=(*game.first_tries, first))
