"""Whole matches between two strategies, on all cores, for the benchmarks to share."""

import sys
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import Pool
from typing import TypeVar

from baselines import greedy, rollouts
from dominoes_cli.game import match as matches
from dominoes_cli.game.match import Match
from dominoes_cli.game.rules import Play
from dominoes_cli.game.settings import Settings
from dominoes_cli.game.view import view_of
from dominoes_cli.players.levels import STRATEGIES, Strategy, move_by

FRESH_SEEDS = 1_000_000  # published figures start here; tune on lower seeds
PLAYERS: dict[str, Strategy] = {"greedy": greedy, "rollouts": rollouts}
PLAYERS.update(STRATEGIES.items())

Job = TypeVar("Job")
Result = TypeVar("Result")


def moves_of_match(settings: Settings, strategies: Sequence[Strategy]) -> Iterator[Match]:
    """The match after each move."""
    match = matches.start(settings)
    while not match.over:
        state = match.state
        if state.forced:
            match = matches.advance(match, Play(state.forced))
        else:
            view = view_of(state, state.turn)
            match = matches.advance(match, move_by(strategies[state.turn], view))
        yield match


def play_match(settings: Settings, strategies: Sequence[Strategy]) -> Match:
    *_, finished = moves_of_match(settings, strategies)
    return finished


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
