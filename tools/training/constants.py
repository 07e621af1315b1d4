"""Fit the constants that go with a network, from matches that it plays."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from math import fsum, inf
from random import Random

import numpy as np

from dominoes_cli.game.engine import State
from dominoes_cli.game.events import Drew, Played
from dominoes_cli.game.rules import Rules
from dominoes_cli.game.settings import Settings
from dominoes_cli.players.advice import advised
from dominoes_cli.players.belief.beliefs import Belief
from dominoes_cli.players.belief.habits import TRAITS, Habits, tiles_by_trait
from dominoes_cli.players.fast.ends_index import index_for
from dominoes_cli.players.fast.lookup import lookup_of
from dominoes_cli.players.net.equity import log_odds_of
from dominoes_cli.players.net.position import first_look, good_plays, position_of
from dominoes_cli.players.net.weights import Constants
from matches import PLAYERS, stages
from playouts import share_won

from .compiled import Array

Tables = Callable[[Random], Rules]

SKILLED = "network", "network", "network", "normal"  # People are not all experts.
NEWTON_STEPS = 3
PRIOR = 5.0  # This keeps the habit of a rare trait near 1.
DOUBT = 0.2  # Boldness is expected so near to 1, so a few lucky matches cannot move it far.
MOST_MOVES = 150  # No more are taken from one match, so that many tables have a say.
WHOLE_MATCH = 600  # Boldness takes so many, because leads grow only late in a match.
APART = 23  # Positions are so many decisions apart, so that few come from one deal.
PLAY_OUTS = 16
HARD_SHARE = 0.3  # `hard` gives away this share of what `normal` does, which is about midway.


def _states(tables: Tables, players: Sequence[str], most: int = MOST_MOVES) -> Iterator[State]:
    for seed in count():
        rules = tables(Random(seed))
        settings = Settings(rules, target=rules.target, seed=seed)
        for match in islice(stages(settings, [PLAYERS[players[seed % len(players)]]] * 2), most):
            if not match.over:
                yield match.state


def _chose(state: State) -> bool:
    """Whether the last move was a play from the hand, at the player's will."""
    *_, before, last = None, None, *state.table.moves
    return isinstance(last, Played) and not last.forced and not isinstance(before, Drew)


def _slopes(state: State, habits: Habits) -> tuple[Array, Array]:
    """The gradient and curvature of the log-likelihood of the hand that has just played."""
    rules, last = state.table.rules, state.table.moves[-1]
    assert isinstance(last, Played)
    index = index_for(rules)
    option = index.option(last.tips, last.play)
    lookup = lookup_of(rules, index, is_general=True)
    masks = tiles_by_trait(lookup, index.ends(last.tips), option)
    believed, hand = Belief(state.view(), habits).chances[-1], index.bits.mask(state.hands[last.by])
    traits = np.array([[bool(bit & mask) for mask in masks] for bit in believed], float)
    chances = np.array(list(believed.values()))
    spread = chances * (1 - chances) + 1e-9
    centred = traits - spread @ traits / spread.sum()  # The size of the hand is fixed.
    held = np.array([bool(bit & hand) for bit in believed])
    return (held - chances) @ traits, centred.T * spread @ centred


def fit_habits(tables: Tables, players: Sequence[str], positions: int) -> Habits:
    states = list(islice(filter(_chose, _states(tables, players)), positions))
    logs = np.zeros(len(TRAITS))
    for _ in range(NEWTON_STEPS):
        habits = tuple(np.exp(logs).tolist())
        gradient, curvature = map(sum, zip(*[_slopes(state, habits) for state in states]))
        change = np.linalg.solve(curvature + PRIOR * np.eye(len(logs)), gradient - PRIOR * logs)
        logs += 0.8 * change  # Earlier plays move the same beliefs, so a full step overshoots.
    return tuple(np.exp(logs).round(3).tolist())


def _choosing(tables: Tables, most: int = MOST_MOVES) -> Iterator[State]:
    return (one for one in _states(tables, ["network"], most) if one.view().choices()[1:])


def fit_slack(tables: Tables, positions: int) -> float:
    seen = [position_of(state.view()) for state in islice(_choosing(tables), positions)]
    looks = [(position, first_look(position)) for position in seen]

    def lost(slack: float) -> float:
        return fsum(
            max(look.values()).win - look[advised(one.view, good_plays(one, look, slack))].win
            for one, look in looks
        )

    allowed = HARD_SHARE * lost(inf)
    low, high = 0.0, 1.0
    for _ in range(7):
        slack = (low + high) / 2
        low, high = (slack, high) if lost(slack) < allowed else (low, slack)
    return round(low, 3)


def fit_boldness(tables: Tables, positions: int) -> float:
    """A logistic regression of results on the log-odds that the coach would state untoned."""
    rng, said, evens, won = Random(0), [], [], []
    for state in islice(_choosing(tables, WHOLE_MATCH), 0, APART * positions, APART):
        position = position_of(state.view())
        if position.view.needs == position.state.needs and not position.evaluator.lookup.by_rounds:
            evens.append(log_odds_of(1 / state.table.rules.sides))
            stated = log_odds_of(position.stated(max(first_look(position).values()).win))
            said.append((stated - evens[-1]) * position.evaluator.constants.boldness)
            won.append(share_won(state, PLAY_OUTS, rng))
    log_odds, slope = np.array(said), 1.0
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-slope * log_odds - evens))
        gradient = (won - chances) @ log_odds - (slope - 1) / DOUBT**2
        slope += gradient / (chances * (1 - chances) @ log_odds**2 + 1 / DOUBT**2)
    return round(1 / float(slope), 3)


def fit(tables: Tables, positions: int) -> Constants:
    """The weights that the package holds are used."""
    return Constants(
        fit_habits(tables, SKILLED, positions), fit_habits(tables, ["easy"], positions // 3),
        fit_slack(tables, positions // 2), fit_boldness(tables, positions // 3),
    )
