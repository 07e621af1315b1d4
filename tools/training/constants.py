"""Fit the constants that go with a network, from matches that it plays."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import fsum, sqrt

import numpy as np

from dominoes_cli.game.engine import State
from dominoes_cli.game.events import Drew, Played
from dominoes_cli.game.rules import Rules
from dominoes_cli.game.seats import side_of
from dominoes_cli.game.settings import Settings
from dominoes_cli.players.advice import advised
from dominoes_cli.players.beliefs import Belief
from dominoes_cli.players.evaluator import evaluator_for, log_odds_of
from dominoes_cli.players.habits import TRAITS, Habits, tiles_by_trait
from dominoes_cli.players.levels import advised_within
from dominoes_cli.players.lookup import index_for
from dominoes_cli.players.masks import mask_of
from dominoes_cli.players.position import first_look, position_of
from dominoes_cli.players.weights import Constants
from matches import PLAYERS, stages

from .compiled import Array
from .judge import Judge

SKILLED = "network", "network", "network", "normal"  # people are not all experts
NEWTON_STEPS = 4
PRIOR = 5.0  # keeps the habit of a rare trait near 1
APART = 3  # decisions, so that fewer come from one deal
PLAY_OUTS = 8
HARD_SHARE = 0.3  # of what `normal` gives away, which puts `hard` about midway to `expert`


def _states(rules: Rules, players: Sequence[str]) -> Iterator[State]:
    for seed in count():
        settings = Settings(rules, target=rules.target, seed=seed)
        for match in stages(settings, [PLAYERS[players[seed % len(players)]]] * 2):
            if not match.over:
                yield match.state


def _chose(state: State) -> bool:
    """Whether the last move was a play from the hand, at the player's will."""
    *_, before, last = None, None, *state.table.moves
    return isinstance(last, Played) and not last.forced and not isinstance(before, Drew)


def _slopes(state: State, habits: Habits) -> tuple[Array, Array]:
    """The gradient and curvature of the log-likelihood of the hand that has just played."""
    index, last = index_for(state.table.rules), state.table.moves[-1]
    assert isinstance(last, Played)
    masks = tiles_by_trait(index.lookup, index.ends(last.tips), index.option(last.tips, last.play))
    believed, hand = Belief(state.view(), habits).chances[-1], mask_of(state.hands[last.by])
    traits = np.array([[bool(bit & mask) for mask in masks] for bit in believed], float)
    chances = np.array(list(believed.values()))
    spread = chances * (1 - chances) + 1e-9
    centred = traits - spread @ traits / spread.sum()  # the size of the hand is fixed
    held = np.array([bool(bit & hand) for bit in believed])
    return (held - chances) @ traits, centred.T * spread @ centred


def fit_habits(rules: Rules, players: Sequence[str], positions: int) -> Habits:
    states = list(islice(filter(_chose, _states(rules, players)), positions))
    logs = np.zeros(len(TRAITS))
    for step in range(NEWTON_STEPS):
        habits = tuple(np.exp(logs).tolist())
        gradient, curvature = map(sum, zip(*[_slopes(state, habits) for state in states]))
        change = np.linalg.solve(curvature + PRIOR * np.eye(len(logs)), gradient - PRIOR * logs)
        logs += 0.8 * change  # earlier plays move the same beliefs, so a full step overshoots
    return tuple(np.exp(logs).round(3).tolist())


def fit_lead_worth(rules: Rules) -> float:
    """By least squares, to the chances between rounds while the finish is far off."""
    chance = evaluator_for(rules).between_rounds
    far = range(rules.target * 3 // 5, rules.target + 1, 2)
    pairs = [
        ((theirs - own) / sqrt(own + theirs), log_odds_of(chance(own, theirs, -1)))
        for own in far for theirs in far
    ]
    return round(fsum(x * y for x, y in pairs) / fsum(x * x for x, _ in pairs), 3)


def fit_slack(rules: Rules, positions: int) -> float:
    views = (state.view() for state in _states(rules, ["network"]))
    chosen = islice((view for view in views if len(view.choices()) > 1), positions)
    looks = [(view, first_look(position_of(view))) for view in chosen]
    allowed = HARD_SHARE * fsum(max(look.values()).win - look[advised(v)].win for v, look in looks)
    low, high = 0.0, 1.0
    for _ in range(8):
        slack = (low + high) / 2
        lost = fsum(max(look.values()).win - look[advised_within(view, look, slack)].win
                    for view, look in looks)
        low, high = (slack, high) if lost < allowed else (low, slack)
    return round(low, 3)


def fit_boldness(rules: Rules, positions: int) -> float:
    """By logistic regression of results on the network's log-odds, which search starts from."""
    judge, said, won = Judge(rules), [], []
    choosing = (state for state in _states(rules, ["network"]) if len(state.view().choices()) > 1)
    for state in islice(choosing, 0, APART * positions, APART):
        chance = max(first_look(position_of(state.view())).values()).win
        said.append(log_odds_of(1 - chance if side_of(state.table.turn) else chance))
        won.append(judge.share_won(state, PLAY_OUTS))
    log_odds, slope = np.array(said), 1.0
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-slope * log_odds))
        slope += (won - chances) @ log_odds / (chances * (1 - chances) @ log_odds**2)
    return round(1 / float(slope), 3)


def fit(rules: Rules, positions: int) -> Constants:
    """With the weights that the package holds."""
    return Constants(
        fit_habits(rules, SKILLED, positions), fit_habits(rules, ["easy"], positions // 2),
        fit_lead_worth(rules), fit_slack(rules, positions // 4),
        fit_boldness(rules, positions // 4),
    )
