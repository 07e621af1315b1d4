"""Whole matches between strategies, on all cores, for the tools to share."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev
from typing import TypeVar

from baselines import greedy, network, pupil, rollouts, unreading
from dominoes_cli.game import match as matches
from dominoes_cli.game.house import with_house
from dominoes_cli.game.match import Match
from dominoes_cli.game.rules import Rules
from dominoes_cli.game.settings import Settings
from dominoes_cli.notation.settings import read_house, read_mode
from dominoes_cli.players.fast.ends_index import index_for
from dominoes_cli.players.fast.lookup import lookup_of
from dominoes_cli.players.levels import PARTNER_STRATEGIES, STRATEGIES, Strategy, move_by
from tables import FAMILIES, held_out_rules

FRESH_SEEDS = 1_000_000  # Published figures start here, so tune on lower seeds.
LONGEST_MATCH = 8  # Random rules must let a side reach the target by winning about so many rounds.
Z = 1.96  # This gives 95% intervals.
PLAYERS: dict[str, Strategy] = {
    "greedy": greedy, "rollouts": rollouts, "network": network, "pupil": pupil,
    "unreading": unreading,
}
PLAYERS.update(STRATEGIES.items())
PLAYERS.update({f"{level}-partner": PARTNER_STRATEGIES[level] for level in ("hard", "expert")})

Job = TypeVar("Job")
Result = TypeVar("Result")


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mode", type=read_mode, default="draw")
    parser.add_argument("--rule", action="append", default=[], help="house rules")
    parser.add_argument(
        "--random", choices=("two", "more", "any"),
        help="for each seed, rules that were never trained on, with two sides, more, or any number",
    )
    parser.add_argument("--target", type=int, help="the highest target; default: the game's own")
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS, help="the first one")


def _rules(args: argparse.Namespace, seed: int) -> Rules:
    if not args.random:
        return with_house(args.mode, read_house(args.rule))
    kinds = {"two": [True], "more": [False], "any": [True, False]}[args.random]
    families = [one for one in FAMILIES if (one["teams"] or one["players"] == 2) in kinds]
    rng = Random(f"rules {seed}")
    while True:
        rules = held_out_rules(rng, families[seed % len(families)])
        # Some rule sets pay so little that a match would take hundreds of rounds.
        points = lookup_of(rules, index_for(rules), is_general=True).round_points
        if rules.target <= LONGEST_MATCH * points:
            return rules


def settings_for(args: argparse.Namespace, seed: int) -> Settings:
    rules = _rules(args, seed)
    target = args.target or rules.target
    return Settings(rules, target=min(target, rules.target) if args.random else target, seed=seed)


def stages(settings: Settings, by_side: Sequence[Strategy]) -> Iterator[Match]:
    """The match at the start and after each move. The second strategy plays every side but one."""
    match = matches.start(settings)
    yield match
    while not match.over:
        view = match.state.view()
        strategy = by_side[min(settings.rules.side_of(view.seat), 1)]
        match = matches.advance(match, move_by(strategy, view))
        yield match


def play_match(settings: Settings, by_side: Sequence[Strategy]) -> Match:
    *_, finished = stages(settings, by_side)
    return finished


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), Z * stdev(values) / sqrt(len(values))


def as_they_come(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """The results in the order of the jobs. A terminal's standard error gets a progress bar."""
    with Pool() as pool:
        for done, result in enumerate(pool.imap(work, jobs), 1):
            if sys.stderr.isatty():
                bar = "#" * (40 * done // len(jobs))
                end = "\n" if done == len(jobs) else ""
                print(f"\r[{bar:40}] {done}/{len(jobs)}", end=end, file=sys.stderr)
            yield result


def in_parallel(work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    return list(as_they_come(work, jobs))
