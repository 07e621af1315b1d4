"""Train a game's network by self-play, fit its constants and write its weights file.

It can be stopped at any time: the same command goes on from the last checkpoint.
"""

import argparse
import os
import time
from pathlib import Path

# The matrices are small: one thread is fastest, and leaves the other cores for other games.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np  # noqa: E402

from dominoes_cli.game.rules import Rules  # noqa: E402
from dominoes_cli.game.settings import read_mode  # noqa: E402
from dominoes_cli.players import inputs, weights  # noqa: E402
from dominoes_cli.players.evaluator import evaluator_for  # noqa: E402
from dominoes_cli.players.habits import IGNORED  # noqa: E402
from dominoes_cli.players.masks import TILES  # noqa: E402
from dominoes_cli.players.position import opening  # noqa: E402
from training import constants, selfplay  # noqa: E402
from training.compiled import seed_compiled, whole_lookup  # noqa: E402
from training.learner import Learner, new_batch  # noqa: E402

WIDTHS = 160, 32
ROUNDS_AT_ONCE = 64
EXPLORE = 0.1  # the share of plays picked at random, so that poor plays get a value too
FIRST_RATE = 5e-4  # falls to nothing, which averages the luck of the deals away
WARM_UP = 1000 * ROUNDS_AT_ONCE
CHECKPOINT_EVERY = 8000 * ROUNDS_AT_ONCE
UNFITTED = weights.Constants(IGNORED, IGNORED, 0, 0, 1)


def learn(rules: Rules, rounds: int, seed: int, checkpoint: Path) -> Learner:
    _, lookup = whole_lookup(rules)
    learner = Learner(inputs.blocks(lookup, rules.seats), WIDTHS, seed)
    if checkpoint.exists():
        learner.restore(checkpoint)
    seed_compiled(seed + learner.rounds)
    batch, matches = new_batch(learner.net, ROUNDS_AT_ONCE), np.zeros((ROUNDS_AT_ONCE, 3), int)
    deck, hands, started = np.array(list(TILES)), np.zeros(rules.seats, int), time.monotonic()
    while learner.rounds < rounds:
        count = selfplay.fill_batch(
            lookup, learner.net, opening(rules), rules.leads_top_tile, matches, deck, hands,
            EXPLORE, batch,
        )
        left = 1 - learner.rounds / rounds
        learner.rounds += ROUNDS_AT_ONCE
        learner.learn(batch, count, FIRST_RATE * min(learner.rounds / WARM_UP, 1) * left**1.5)
        if learner.rounds % CHECKPOINT_EVERY == 0 or learner.rounds >= rounds:
            learner.save(checkpoint)
            print(f"{learner.rounds} rounds, {time.monotonic() - started:.0f} s", flush=True)
    return learner


def install(rules: Rules, learner: Learner, positions: int) -> None:
    """The constants are fitted by playing, so the network is put in place first."""
    path = weights.path_for(rules)
    trained = weights.Weights(UNFITTED, learner.layers(), learner.rounds)
    path.write_bytes(weights.encode(rules, trained))
    evaluator_for.cache_clear()
    trained = trained._replace(constants=constants.fit(rules, positions))
    path.write_bytes(weights.encode(rules, trained))
    evaluator_for.cache_clear()
    print(f"Wrote {path}: {trained.constants}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", type=read_mode)
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--positions", type=int, default=16_000, help="to fit the constants on")
    parser.add_argument("--checkpoints", type=Path, default=Path("build"), help="their folder")
    args = parser.parse_args()
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoint = args.checkpoints / f"{args.mode.mode}-{args.seed}.npz"
    install(args.mode, learn(args.mode, args.rounds, args.seed, checkpoint), args.positions)


if __name__ == "__main__":
    main()
