"""The legal moves, best first, each with its chance and a reason."""

from typing import NamedTuple

from ..game.rules import Move, Play
from ..game.view import View
from ..players.evaluator import over_full_match
from ..players.position import position_of
from ..players.search import Rating, analyse, chance_without_a_play
from .reasons import reasons

NOISE = 0.01  # the evaluator's own error in a gap between two plays


class Hint(NamedTuple):
    move: Move
    win: float
    why: str
    close: bool  # the best move, or too close to it to call


def is_close(rating: Rating, best: Rating) -> bool:
    return best.chance - rating.chance <= max(NOISE, 2 * max(rating.doubt, best.doubt))


def hints(view: View) -> list[Hint]:
    """Where a tile gives the same game on either end, it is listed once."""
    position, move = position_of(view), view.legal_moves()[0]
    if not isinstance(move, Play):
        chance = over_full_match(view.mode, view.needs, chance_without_a_play(position))
        why = "no tile fits" if move == "draw" else "no tile fits and the stock is empty"
        return [Hint(move, chance, why, True)]
    ratings = analyse(position)
    whys = reasons(position, [rating.play for rating in ratings])
    return [
        Hint(
            rating.play, over_full_match(view.mode, view.needs, rating.chance), why,
            is_close(rating, ratings[0]),
        )
        for rating, why in zip(ratings, whys)
    ]
