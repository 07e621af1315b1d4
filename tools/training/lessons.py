"""Turn a batch of self-played rounds into positions and the values to learn for them."""

from typing import NamedTuple

import numpy as np

from dominoes_cli.players.features import HORIZON

from .arrays import Array, Tables
from .features import lead_inputs
from .learner import Learner
from .selfplay import Rounds

EXPLORE = 0.04  # share of plays made at random, so that poor plays get a value too
TRACE = 0.6  # the lambda of TD(lambda)


class Turn(NamedTuple):
    seat: int
    rounds: Array
    inputs: Array
    best: Array  # the value of the best play, whichever was made
    made_best: Array


def _best_rows(rounds: Array, values: Array) -> Array:
    order = np.lexsort((-values, rounds))
    rows: Array = order[np.flatnonzero(np.diff(rounds, prepend=-1))]
    return rows


def play_out(rounds: Rounds, learner: Learner, rng: np.random.Generator) -> list[Turn]:
    turns, seat = [], 0
    while rounds.live.any():
        rounds.draw_or_pass(seat)
        choices = rounds.choices(seat)
        values = np.where(choices.wins, 1, learner.chances(choices.inputs))
        best = _best_rows(choices.round, values)
        anything = _best_rows(choices.round, rng.random(len(values)))
        made = np.where((rng.random(len(best)) < EXPLORE) & (values[best] < 1), anything, best)
        at = choices.round[made]
        turns.append(Turn(seat, at, choices.inputs[made], values[best], made == best))
        rounds.play(seat, at, choices.place[made])
        seat = 1 - seat
    return turns


def _final_chances(rounds: Rounds, learner: Learner) -> Array:
    """Seat 0's chance in the match once the round is over."""
    first, second = rounds.needs
    leading = learner.chances(lead_inputs(rounds.tables, first, second))
    following = 1 - learner.chances(lead_inputs(rounds.tables, second, first))
    chances: Array = np.select(
        [first <= 0, second <= 0, rounds.winner == 0, rounds.winner == 1],
        [1, 0, leading, following], (leading + following) / 2,
    ).astype(np.float32)
    return chances


def _next_needs(rounds: Rounds, rng: np.random.Generator) -> Array:
    """Matches go on; a finished one restarts, level or at a random score."""
    needs = np.where(rounds.winner == 1, rounds.needs[::-1], rounds.needs)
    anywhere = rng.integers(1, HORIZON + 1, needs.shape)
    fresh = np.where(rng.random(needs.shape[1]) < 0.75, HORIZON, anywhere)
    return np.where((needs <= 0).any(0), fresh, needs)


def lessons(
    tables: Tables, needs: Array, learner: Learner, rng: np.random.Generator
) -> tuple[Array, Array, Array]:
    """Inputs, their targets, and the points needed in the rounds that follow."""
    rounds = Rounds(tables, needs, rng)
    turns = play_out(rounds, learner, rng)
    final = _final_chances(rounds, learner)
    returns = np.stack([final, 1 - final])
    inputs, targets = [], []
    for turn in reversed(turns):
        later = returns[turn.seat, turn.rounds]
        inputs.append(turn.inputs)
        targets.append(later)
        trace = TRACE * turn.made_best
        returns[turn.seat, turn.rounds] = trace * later + (1 - trace) * turn.best
    inputs.append(lead_inputs(tables, needs[0], needs[1]))
    targets.append((returns[0] + 1 - returns[1]) / 2)
    return np.concatenate(inputs), np.concatenate(targets), _next_needs(rounds, rng)
