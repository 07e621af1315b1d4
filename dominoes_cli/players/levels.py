"""The four levels. Each turns a view into a move, and the same view into the same move."""

from collections.abc import Callable, Mapping, Sequence

from ..game.layout import Move, Play
from ..game.rules import Rules
from ..game.seats import Seat, side_of
from ..game.settings import Level
from ..game.view import View
from .advice import advised

Strategy = Callable[[View], Move]  # asked only when there is a choice


def _easy(view: View) -> Move:
    plays = view.choices()
    return plays[int(view.rng().random() * len(plays))]


def advised_within(view: View, values: Mapping[Play, Sequence[float]], slack: float) -> Play:
    """The advice, among the plays whose chance is within `slack` of the best, in log-odds."""
    best = max(value[0] for value in values.values())
    good = [play for play in values if best - values[play][0] <= slack * best * (1 - best)]
    return advised(view, good)


# The two learned levels import on first use, so that a launch does not pay for them.
def _hard(view: View) -> Move:
    from .position import first_look, position_of

    position = position_of(view)
    return advised_within(view, first_look(position), position.evaluator.constants.slack)


def _expert(view: View) -> Move:
    from .search import Search

    return Search(view, share=1).best_move()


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


def level_of(seat: Seat, level: Level, person: Seat) -> Level:
    """The person's partner is never below `normal`."""
    return "normal" if level == "easy" and side_of(seat) == side_of(person) else level


def check_level(rules: Rules, level: Level) -> None:
    """Refuses a learned level for a game that has no weights, without loading any."""
    if level in ("hard", "expert"):
        from .weights import check_trained

        check_trained(rules)
