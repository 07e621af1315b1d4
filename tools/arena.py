"""Play two players against each other, each deal from both sides."""

import argparse
import resource
import sys
import time
from functools import partial
from math import sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from dominoes_cli.game.events import SEATS
from dominoes_cli.game.rules import MODES, Play
from dominoes_cli.game.settings import Settings
from dominoes_cli.game.view import View
from matches import FRESH_SEEDS, PLAYERS, in_parallel, play_match

Z = 1.96


class Pair(NamedTuple):
    share: float  # of the two matches, won by the first player
    seconds: tuple[list[float], list[float]]  # for each player, each decision


def _timed(name: str, seconds: list[float], view: View) -> Play:
    started = time.process_time()
    play = PLAYERS[name](view)
    seconds.append(time.process_time() - started)
    return play


def play_pair(names: list[str], settings: Settings) -> Pair:
    seconds: tuple[list[float], list[float]] = [], []
    players = [partial(_timed, name, times) for name, times in zip(names, seconds)]
    wins = [
        play_match(settings, players[::-1] if seat else players).state.winner == seat
        for seat in SEATS
    ]
    return Pair(fmean(wins), seconds)


def interval(shares: list[float]) -> tuple[float, float]:
    """Wilson's 95% interval. The two matches of a deal are related, so the pairs size it."""
    mean, spread = fmean(shares), pvariance(shares)
    count = len(shares) * (mean * (1 - mean) / spread if spread else 1)
    centre = mean + Z * Z / (2 * count)
    half = Z * sqrt(mean * (1 - mean) / count + Z * Z / (4 * count * count))
    return (centre - half) / (1 + Z * Z / count), (centre + half) / (1 + Z * Z / count)


def report(names: list[str], settings: Settings, pairs: list[Pair]) -> None:
    shares = [pair.share for pair in pairs]
    low, high = interval(shares)
    print(f"{names[0]} against {names[1]}, {settings.mode} to {settings.target}, "
          f"{2 * len(pairs)} matches: {fmean(shares):.1%} ({low:.1%} to {high:.1%})")
    means = []
    for player, name in enumerate(names):
        seconds = [second for pair in pairs for second in pair.seconds[player]] or [0.0]
        means.append(fmean(seconds) or 1e-9)
        print(f"  {name}: {1000 * means[-1]:.2f} ms a decision, slowest "
              f"{1000 * max(seconds):.0f} ms ({max(seconds) / means[-1]:.1f} times its average)")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"  think-time ratio {means[0] / means[1]:.2f}, peak memory {megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2, choices=PLAYERS)
    parser.add_argument("--mode", choices=MODES, default="draw")
    parser.add_argument("--target", type=int, default=100)
    parser.add_argument("--matches", type=int, default=300, help="rounded up to whole pairs")
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS, help="of the first pair")
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be 1 or more")
    seeds = range(args.seed, args.seed + (args.matches + 1) // 2)
    jobs = [Settings(args.mode, target=args.target, seed=seed) for seed in seeds]
    report(args.players, jobs[0], in_parallel(partial(play_pair, args.players), jobs))


if __name__ == "__main__":
    main()
