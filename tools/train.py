"""Train a network by self-play, fit its constants and write its weights file.

It can be stopped at any time: the same command goes on from the last checkpoint.
"""

import argparse
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

# The matrices are small, so one thread is fastest, and it leaves the other cores free.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from dominoes_cli.game.games import GAMES  # noqa: E402
from dominoes_cli.game.rules import Rules  # noqa: E402
from dominoes_cli.players.net import inputs, weights  # noqa: E402
from dominoes_cli.players.net.evaluator import evaluator_for  # noqa: E402
from dominoes_cli.players.belief.habits import IGNORED  # noqa: E402
from dominoes_cli.players.net.inputs import Block  # noqa: E402
from tables import FAMILIES, random_rules, training_rules  # noqa: E402
from training import constants, selfplay  # noqa: E402
from training.compiled import seed_compiled, whole_lookup  # noqa: E402
from training.lanes import check_lanes, within_lanes  # noqa: E402
from training.learner import Learner, new_samples  # noqa: E402

WIDTHS = 160, 32
GENERAL_WIDTHS = 128, 32
TABLES_AT_ONCE = 8
ROUNDS_AT_A_TABLE = 8
EXPLORE = 0.1  # This share of plays is picked at random, so that poor plays get a value too.
WARM_UP = 64_000
CHECKPOINT_EVERY = 128_000
OWN_TARGET = 0.65  # The other rounds are played to any target within the horizon.
UNFITTED = weights.Constants(IGNORED, IGNORED, 0, 1)

Tables = Callable[[Random], Rules]


class Schedule(NamedTuple):
    """The rate of learning falls to nothing by the end, which averages the deals' luck away."""

    rounds: int
    first_rate: float

    def rate_after(self, played: int) -> float:
        left = max(1 - played / self.rounds, 0)
        return float(self.first_rate * min(played / WARM_UP, 1) * left**1.5)


def courses() -> dict[str, tuple[weights.Scope, Tables]]:
    """For each network's name, what it serves and how its training tables are drawn."""
    found: dict[str, tuple[weights.Scope, Tables]] = {}
    for game in GAMES:
        if game.mode in weights.OWN_NETWORKS:
            found[game.mode] = weights.scope_of(game), partial(lambda game, _: game, game)
    for family in FAMILIES:
        scope = weights.family_of(random_rules(Random(0), family))
        found[scope.name] = scope, partial(training_rules, family=family)
    return found


def _blocks(scope: weights.Scope, tables: Tables) -> list[Block]:
    return inputs.blocks(whole_lookup(tables(Random(0)), is_general=scope.is_general))


def installed(name: str) -> weights.Weights:
    scope, tables = courses()[name]
    return weights.load(scope, _blocks(scope, tables))


def _learn_until(
    learner: Learner, scope: weights.Scope, tables: Tables, stop: int, schedule: Schedule, seed: str
) -> None:
    rng, at_once = Random(seed), TABLES_AT_ONCE * ROUNDS_AT_A_TABLE
    seed_compiled(rng.getrandbits(32))
    samples, slopes = new_samples(learner.net, at_once), learner.zeros()
    while learner.rounds < stop:
        count = 0
        for _ in range(TABLES_AT_ONCE):
            rules = tables(rng)
            lookup = whole_lookup(rules, is_general=scope.is_general)
            target = rules.target if rng.random() < OWN_TARGET else rng.randint(1, lookup.horizon)
            if lookup.by_rounds:
                target = 1  # This is the only score that the network is shown there.
            count = selfplay.play_rounds(
                lookup, learner.net, selfplay.dealer_for(rules), (target,) * rules.sides,
                ROUNDS_AT_A_TABLE, EXPLORE, samples, count,
            )
        learner.rounds += at_once
        learner.learn(samples, count, schedule.rate_after(learner.rounds), slopes)


def learn(
    name: str, schedule: Schedule, seed: int, checkpoint: Path, threads: int = 1, *,
    goes_on: bool = False,
) -> Learner:
    scope, tables = courses()[name]
    learner = Learner(_blocks(scope, tables), GENERAL_WIDTHS if scope.is_general else WIDTHS, seed)
    if checkpoint.exists():
        learner.restore(checkpoint)
    elif goes_on:
        learner.start_from(installed(name).layers)
    started = time.monotonic()
    while learner.rounds < schedule.rounds:
        stop = min(learner.rounds + CHECKPOINT_EVERY, schedule.rounds)
        seeds = [f"{seed} {learner.rounds} {thread}" for thread in range(threads)]
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(partial(_learn_until, learner, scope, tables, stop, schedule), seeds))
        learner.save(checkpoint)
        print(f"{name}: {learner.rounds} rounds, {time.monotonic() - started:.0f} s", flush=True)
    return learner


def _write(name: str, trained: weights.Weights, fitted: weights.Constants) -> None:
    scope, tables = courses()[name]
    data = weights.encode(scope, _blocks(scope, tables), trained._replace(constants=fitted))
    weights.path_for(scope).write_bytes(data)
    evaluator_for.cache_clear()
    print(f"Wrote {weights.path_for(scope)}: {fitted}")


def fit_boldness(name: str, positions: int) -> None:
    trained = installed(name)
    boldness = constants.fit_boldness(courses()[name][1], positions)
    _write(name, trained, trained.constants._replace(boldness=boldness))


def install(name: str, trained: weights.Weights, positions: int) -> None:
    """The constants are fitted by playing, so the network is put in place first."""
    scope, tables = courses()[name]
    trained = trained._replace(layers=within_lanes(_blocks(scope, tables), trained.layers))
    check_lanes(_blocks(scope, tables), trained.layers)
    _write(name, trained, UNFITTED)
    _write(name, trained, constants.fit(tables, positions))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=courses())
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--rounds", type=int, help="of self-play to learn from")
    task.add_argument("--fit-only", action="store_true", help="keep the network that is installed")
    task.add_argument("--fit-boldness", action="store_true", help="keep all else as it is")
    parser.add_argument("--rate", type=float, default=1.5e-3, help="of learning, at the start")
    parser.add_argument("--go-on", action="store_true", help="start from the installed network")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--positions", type=int, default=6000, help="to fit the constants on")
    parser.add_argument("--checkpoints", type=Path, default=Path("build"), help="their folder")
    parser.add_argument("--learn-only", action="store_true", help="write no weights file")
    args = parser.parse_args()
    if args.fit_boldness:
        return fit_boldness(args.network, args.positions)
    if args.fit_only:
        return install(args.network, installed(args.network), args.positions)
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoint = args.checkpoints / f"{args.network}-{args.seed}.npz"
    schedule = Schedule(args.rounds, args.rate)
    learner = learn(args.network, schedule, args.seed, checkpoint, args.threads, goes_on=args.go_on)
    if not args.learn_only:
        earlier = installed(args.network).rounds if args.go_on else 0
        trained = weights.Weights(UNFITTED, learner.layers(), earlier + learner.rounds)
        install(args.network, trained, args.positions)


if __name__ == "__main__":
    main()
