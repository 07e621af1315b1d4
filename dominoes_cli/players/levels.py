"""The four levels. Each turns a view into a move, and the same view into the same move."""

from collections.abc import Callable

from ..game.rules import Move, Play
from ..game.settings import Level
from ..game.view import View
from .advice import advised, merit

Strategy = Callable[[View], Play]  # asked only when there is a choice

# How far, in log-odds, `hard` lets the advice overrule the network. With none it is
# nearly as strong as `expert`; this puts it about midway from `normal`.
HARD_SLACK = 0.2


def _easy(view: View) -> Play:
    plays = view.choices()
    return plays[int(view.dice().random() * len(plays))]


# The two learned levels import on first use, so that a launch does not pay for them.
def _hard(view: View) -> Play:
    from .position import first_look, position_of

    chances = first_look(position_of(view))
    best = max(chances.values())
    good = [play for play in chances if best - chances[play] <= HARD_SLACK * best * (1 - best)]
    return max(good, key=lambda play: merit(view, play))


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
