"""Whole matches between strategies, on all cores, for the tools to share."""

import sys
from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from multiprocessing import Pool
from statistics import fmean, stdev
from typing import TypeVar

from baselines import greedy, network, rollouts
from dominoes_cli.game import match as matches
from dominoes_cli.game.match import Match
from dominoes_cli.game.seats import side_of
from dominoes_cli.game.settings import Settings
from dominoes_cli.players.levels import STRATEGIES, Strategy, move_by

FRESH_SEEDS = 1_000_000  # published figures start here; tune on lower seeds
Z = 1.96  # for 95% intervals
PLAYERS: dict[str, Strategy] = {"greedy": greedy, "rollouts": rollouts, "network": network}
PLAYERS.update(STRATEGIES.items())

Job = TypeVar("Job")
Result = TypeVar("Result")


def stages(settings: Settings, by_side: Sequence[Strategy]) -> Iterator[Match]:
    """The match at the start and after each move."""
    match = matches.start(settings)
    yield match
    while not match.over:
        view = match.state.view()
        match = matches.advance(match, move_by(by_side[side_of(view.seat)], view))
        yield match


def play_match(settings: Settings, by_side: Sequence[Strategy]) -> Match:
    *_, finished = stages(settings, by_side)
    return finished


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), Z * stdev(values) / sqrt(len(values))


def in_parallel(work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    """With a progress bar when standard error is a terminal."""
    results = []
    with Pool() as pool:
        for result in pool.imap(work, jobs):
            results.append(result)
            if sys.stderr.isatty():
                bar = "#" * (40 * len(results) // len(jobs))
                end = "\n" if len(results) == len(jobs) else ""
                print(f"\r[{bar:40}] {len(results)}/{len(jobs)}", end=end, file=sys.stderr)
    return results
