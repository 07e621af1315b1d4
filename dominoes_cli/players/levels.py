"""The four levels. Each turns a view into a move, and the same view into the same move."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ..game.layout import Move, Play
from ..game.settings import PERSON, Level
from ..game.view import View
from .advice import advised
from .conventions import conventional

Strategy = Callable[[View], Move]  # It is asked only when there is a choice.


def _easy(view: View) -> Move:
    plays = view.choices()
    return plays[int(view.rng().random() * len(plays))]


def within_slack(values: Mapping[Play, Sequence[float]], slack: float) -> list[Play]:
    """The plays whose chance is within `slack` of the best, in log-odds."""
    best = max(value[0] for value in values.values())
    return [play for play in values if best - values[play][0] <= slack * best * (1 - best)]


# The two learned levels import their parts on first use, so that a launch does not pay for them.
def _hard(view: View, follows_conventions: bool = False) -> Move:
    from .net.position import first_look, position_of

    position = position_of(view)
    good = within_slack(first_look(position), position.evaluator.constants.slack)
    return advised(view, conventional(view, good) if follows_conventions else good)


def _expert(view: View, follows_conventions: bool = False) -> Move:
    from .search.search import EXPERT_ALLOWANCE, Search

    moves = Search(view, EXPERT_ALLOWANCE).good_moves()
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


def choose(level: Level, view: View) -> Move:
    is_persons_partner = view.table.rules.teams and view.seat_after(2) == PERSON
    return move_by((PARTNER_STRATEGIES if is_persons_partner else STRATEGIES)[level], view)
