"""Fit what each kind of fact is worth in each kind of game, and write the coach's weights.

The network's first look says how far each play is behind the best. A logistic regression on the
differences in their facts, with no weight below zero, learns to tell which of two is ahead.
"""

import argparse
import json
from collections.abc import Iterator
from functools import partial
from itertools import count, islice, product
from random import Random

import numpy as np
from numpy.typing import NDArray

from dominoes_cli.coach.signs import Sign
from dominoes_cli.coach.worth import WEIGHTS_FILE, Facts, kind_of, signed_amount, unweighed_facts
from dominoes_cli.game.rules import Rules
from dominoes_cli.game.settings import Settings
from dominoes_cli.game.view import View
from dominoes_cli.notation.settings import read_mode
from dominoes_cli.players.fast.lookup import round_points
from dominoes_cli.players.net.position import first_look, position_of
from matches import PLAYERS, in_parallel, stages
from tables import FAMILIES, random_rules

SEATINGS = "two", "teams", "several"
KINDS = [" ".join(kind) for kind in product(SEATINGS, ("draw", "block"), ("rounds", "ends"))]
# Where a kind has a game that most people play, that gives most of its positions.
MAIN_GAMES = {
    kind_of(game): game for game in map(read_mode, ("draw", "fives", "block", "partners"))
}
MAIN_SHARE = 0.8
FAMILY_SHARES = [4 if family["set"] == 6 else 1 for family in FAMILIES]
FROM_A_MATCH = 50
LARGEST_GAP = 0.25
CLEAR_GAP = 0.02  # At this gap, the play that is ahead counts as right three times in four.
PRIOR = 0.5  # This keeps the weight of a rare fact small.
LEAST_PULL = 0.03  # A fact that moves the log-odds less than this, where it is true, is dropped.
STEPS = 40

Array = NDArray[np.float64]


def _rules(kind: str, rng: Random) -> Rules:
    if kind in MAIN_GAMES and rng.random() < MAIN_SHARE:
        return MAIN_GAMES[kind]
    while (
        kind_of(rules := random_rules(rng, rng.choices(FAMILIES, FAMILY_SHARES)[0])) != kind
        or rules.love
    ):
        pass
    return rules


def _views(kind: str) -> Iterator[View]:
    for seed in count():
        rules = _rules(kind, Random(f"facts {seed}"))
        players = [PLAYERS["network"], PLAYERS["normal" if seed % 2 else "hard"]]
        played = stages(Settings(rules, target=rules.target, seed=seed), players)
        views = (match.state.view() for match in played if not match.over)
        yield from islice((view for view in views if view.choices()[1:]), FROM_A_MATCH)


def _amounts(facts: Facts) -> Array:
    amounts = np.zeros(len(Sign))
    for fact in facts:
        amounts[fact.sign.value - 1] += signed_amount(fact)
    return amounts


def _pairs(view: View) -> Iterator[tuple[Array, float, float]]:
    """For the best play and each other: the difference in facts, in chance, and in points."""
    position = position_of(view)
    look = first_look(position)
    top = max(look.values()).win
    gaps = {play: (top - value.win) / position.stake(top) for play, value in look.items()}
    amounts = {play: _amounts(facts) for play, facts in unweighed_facts(view).items()}
    best = min(gaps, key=gaps.__getitem__)
    for play in gaps:
        if play != best:
            points = (look[best].points - look[play].points) / round_points(view.table.rules)
            yield amounts[best] - amounts[play], min(gaps[play], LARGEST_GAP), points


def regression(facts: Array, gaps: Array) -> Array:
    """Newton's method, over the weights that are above zero or would rise."""
    wanted = 1 / (1 + np.exp(-gaps / CLEAR_GAP))
    importance = 1 + gaps / (2 * CLEAR_GAP)
    weights: Array = np.zeros(facts.shape[1])
    for _ in range(STEPS):
        said = 1 / (1 + np.exp(-facts @ weights))
        slope = facts.T @ (importance * (wanted - said)) - PRIOR * weights
        free = (weights > 0) | (slope > 0)
        curve = facts[:, free].T * (importance * said * (1 - said)) @ facts[:, free]
        weights[free] += 0.7 * np.linalg.solve(curve + PRIOR * np.eye(free.sum()), slope[free])
        weights = np.maximum(weights, 0)
    return weights


def fit(positions: int, kind: str) -> dict[str, float]:
    views = islice(_views(kind), positions if kind in MAIN_GAMES else positions // 5)
    facts, gaps, points = map(np.array, zip(*[pair for view in views for pair in _pairs(view)]))
    usual_amounts = np.abs(facts).sum(0) / np.maximum((facts != 0).sum(0), 1)
    earns_weight = regression(facts, gaps) * usual_amounts >= LEAST_PULL
    weights = regression(facts * earns_weight, gaps)
    # Log-odds become points by the slope of the one on the other.
    ahead = facts @ weights
    weights *= (ahead @ points) / (ahead @ ahead)
    return {sign.name: round(weight, 4) for sign, weight in zip(Sign, weights.tolist()) if weight}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=8000, help="a fifth for a rare kind")
    fitted = in_parallel(partial(fit, parser.parse_args().positions), KINDS)
    WEIGHTS_FILE.write_text(json.dumps(dict(zip(KINDS, fitted)), indent=1) + "\n")


if __name__ == "__main__":
    main()
