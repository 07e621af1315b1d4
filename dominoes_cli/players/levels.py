"""The four levels. Each turns a view into a move, and the same view into the same move."""

from collections.abc import Callable

from ..game.rules import Move, Play
from ..game.settings import Level
from ..game.view import View
from .advice import advised

Strategy = Callable[[View], Play]  # asked only when there is a choice


def _easy(view: View) -> Play:
    plays = view.choices()
    return plays[int(view.dice().random() * len(plays))]


# The two learned levels import on first use, so that a launch does not pay for them.
def _hard(view: View) -> Play:
    from .position import first_look, position_of

    return next(iter(first_look(position_of(view))))


def _expert(view: View) -> Play:
    from .position import position_of
    from .search import analyse

    return analyse(position_of(view))[0].play


STRATEGIES: dict[Level, Strategy] = {
    "easy": _easy, "normal": advised, "hard": _hard, "expert": _expert,
}


def move_by(strategy: Strategy, view: View) -> Move:
    plays = view.choices()
    if len(plays) > 1:
        return strategy(view)
    return plays[0] if plays else view.legal_moves()[0]


def choose(level: Level, view: View) -> Move:
    return move_by(STRATEGIES[level], view)
