"""Train one mode's evaluator by self-play and write its weights file."""

import argparse
import os
import time
from pathlib import Path

# The matrices are small: one thread is fastest, and leaves a core for the other mode.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np  # noqa: E402

from dominoes_cli.game.rules import MODES, Mode  # noqa: E402
from dominoes_cli.players import network  # noqa: E402
from dominoes_cli.players.features import HORIZON  # noqa: E402
from training.arrays import tables_for  # noqa: E402
from training.features import INPUTS  # noqa: E402
from training.learner import Learner  # noqa: E402
from training.lessons import lessons  # noqa: E402

SIZES = (INPUTS, 160, 48, 24, 1)
ROUNDS_AT_ONCE = 2000
BATCH = 1024
FIRST_RATE = 1.2e-3  # falls to nothing, which averages the luck of the deals away
SAVE_EVERY = 100


def write_weights(learner: Learner, path: Path) -> None:
    layers = [
        np.rint(np.vstack(layer) * (1 << network.WEIGHT_BITS)).astype(int).tolist()
        for layer in zip(learner.weights, learner.biases)
    ]
    path.write_bytes(network.encode(layers))


def train(mode: Mode, rounds: int, seed: int, path: Path) -> Learner:
    rng = np.random.default_rng(seed)
    tables, learner = tables_for(mode), Learner(SIZES, rng)
    needs = rng.integers(1, HORIZON + 1, (2, ROUNDS_AT_ONCE))
    batches, started = max(rounds // ROUNDS_AT_ONCE, 1), time.monotonic()
    for done in range(1, batches + 1):
        inputs, targets, needs = lessons(tables, needs, learner, rng)
        rate = FIRST_RATE * (1 - (done - 1) / batches) ** 1.5
        for rows in np.array_split(rng.permutation(len(targets)), len(targets) // BATCH):
            learner.learn(inputs[rows], targets[rows], rate)
        if done % SAVE_EVERY == 0 or done == batches:
            write_weights(learner, path)
            print(f"{done * ROUNDS_AT_ONCE} rounds, {time.monotonic() - started:.0f} s", flush=True)
    return learner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=MODES)
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="default: the package's own weights file")
    args = parser.parse_args()
    train(args.mode, args.rounds, args.seed, args.out or network.weights_path(args.mode))


if __name__ == "__main__":
    main()
