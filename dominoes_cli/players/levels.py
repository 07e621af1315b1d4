"""The four levels. Each turns a view into a move, and the same view into the same move."""

from collections.abc import Callable
from functools import partial

from ..game.layout import Move, Play
from ..game.settings import Level
from ..game.view import View
from .advice import advised
from .conventions import conventional

Strategy = Callable[[View], Move]  # It is asked only when there is a choice.


def _easy(view: View) -> Move:
    plays = view.choices()
    return plays[int(view.rng().random() * len(plays))]


# The two learned levels import their parts on first use, so that a launch does not pay for them.
def _hard(view: View, *, follows_conventions: bool = False) -> Move:
    from .net.position import first_look, good_plays, position_of

    position = position_of(view)
    good = good_plays(position, first_look(position), position.evaluator.constants.slack)
    return advised(view, conventional(view, good) if follows_conventions else good)


def _expert(view: View, *, follows_conventions: bool = False) -> Move:
    from .search.search import ALLOWANCE, Search

    moves = Search(view, ALLOWANCE).good_moves()
    good = [move for move in moves if isinstance(move, Play)]
    return conventional(view, good)[0] if follows_conventions else good[0]


STRATEGIES: dict[Level, Strategy] = {
    "easy": _easy, "normal": advised, "hard": _hard, "expert": _expert,
}
PARTNER_STRATEGIES: dict[Level, Strategy] = {
    **STRATEGIES,
    "hard": partial(_hard, follows_conventions=True),
    "expert": partial(_expert, follows_conventions=True),
}


def move_by(strategy: Strategy, view: View) -> Move:
    plays = view.choices()
    if len(plays) > 1:
        return strategy(view)
    return plays[0] if plays else view.legal_moves()[0]


def choose(level: Level, view: View, *, is_persons_partner: bool = False) -> Move:
    return move_by((PARTNER_STRATEGIES if is_persons_partner else STRATEGIES)[level], view)
