"""Play two players against each other, each deal from both sides.

A player is a level, a baseline or `hint:COMMAND`; the second may be `json:COMMAND` too.
"""

import argparse
import json
import resource
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import covariance, fmean, variance
from typing import NamedTuple

import outside
from dominoes_cli.game import match as matches
from dominoes_cli.game.deals import Deal, seeded_deal
from dominoes_cli.game.match import Match
from dominoes_cli.game.seats import side_of
from dominoes_cli.game.settings import LEVELS, Settings, read_mode
from dominoes_cli.players.levels import move_by
from dominoes_cli.storage.entries import match_in
from dominoes_cli.storage.match_text import to_text
from matches import FRESH_SEEDS, PLAYERS, in_parallel, mean_and_margin

MIRRORED_ROUNDS = 60  # few matches last longer


class Pair(NamedTuple):
    seed: int
    texts: list[str]  # of the two matches, with the first player on side 0
    seconds: list[list[float]]  # for each player, each decision
    megabytes: float


def _play(names: list[str], match: Match, seconds: list[list[float]]) -> Match:
    with ExitStack() as stack:
        kind, _, command = names[1].partition(":")
        program = stack.enter_context(outside.opponent(command, match)) if kind == "json" else None
        while not match.over:
            view, started = match.state.view(), time.perf_counter()
            side, is_choice = side_of(view.seat), len(view.choices()) > 1
            kind, _, command = names[side].partition(":")
            if program and side:
                move = program.next_move()
                started -= program.take_seconds() if is_choice else 0
            else:
                strategy = PLAYERS.get(kind) or (lambda _: outside.hinted(command, match))
                move = move_by(strategy, view)
            seconds[side] += [time.perf_counter() - started] * is_choice
            if program and not side and not view.table.lead_is_forced:
                program.tell(move)
            match = matches.advance(match, move)
    return match._replace(deals=match.deals[:len(match.rounds)])


def play_pair(names: list[str], log: Path | None, settings: Settings) -> Pair:
    numbers, seconds = range(1, MIRRORED_ROUNDS + 1), [list[float](), list[float]()]
    deals = tuple(seeded_deal(settings.seed, number, settings.mode.seats) for number in numbers)
    turned = tuple(Deal(hands[1:] + hands[:1], stock) for hands, stock in deals)
    played = [_play(names, matches.start(settings, one), seconds) for one in (deals, turned)]
    texts = list(map(to_text, played))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    pair = Pair(settings.seed, texts, seconds, peak / (1e6 if sys.platform == "darwin" else 1e3))
    if log:
        with log.open("a") as file:
            file.write(json.dumps([[names, settings[:3]], pair]) + "\n")
    return pair


def _logged(log: Path | None, names: list[str], settings: Settings) -> dict[int, Pair]:
    lines = log.read_text().split("\n")[:-1] if log and log.exists() else []
    wanted = json.loads(json.dumps([names, settings[:3]]))
    return {pair[0]: Pair(*pair) for run, pair in map(json.loads, lines) if run == wanted}


def _matches(pair: Pair) -> list[Match]:
    return list(filter(None, map(match_in, pair.texts)))


def share(pair: Pair) -> float:
    return fmean(match.table.winner == 0 for match in _matches(pair))


def _luck(pair: Pair) -> float:
    from luck import strokes

    return fmean(sum(luck for _, luck in strokes(match)) for match in _matches(pair))


def without_luck(shares: list[float], lucks: list[float]) -> list[float]:
    """Luck is weighed by how well it foretells the result."""
    weight = covariance(shares, lucks) / variance(lucks)
    return [share - weight * luck for share, luck in zip(shares, lucks)]


def _percent(values: list[float]) -> str:
    return "{:.1%} +-{:.1%}".format(*mean_and_margin(values))


def report(names: list[str], settings: Settings, pairs: list[Pair], with_luck: bool) -> None:
    shares, means = [share(pair) for pair in pairs], []
    print(f"{names[0]} against {names[1]}, {settings.mode.mode} to {settings.target}, "
          f"{2 * len(pairs)} matches: {_percent(shares)}", flush=True)
    if with_luck:
        lucks = in_parallel(_luck, pairs)
        print(f"  without luck {_percent(without_luck(shares, lucks))}; "
              f"the luck, which should average 0, was {_percent(lucks)}")
    for player, name in enumerate(names):
        seconds = [second for pair in pairs for second in pair.seconds[player]] or [1e-9]
        means.append(fmean(seconds))
        print(f"  {name}: {1000 * means[-1]:.2f} ms a decision, slowest "
              f"{1000 * max(seconds):.0f} ms ({max(seconds) / means[-1]:.1f} times its average)")
    peak = max(pair.megabytes for pair in pairs)
    print(f"  think-time ratio {means[0] / means[1]:.2f}, peak memory {peak:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2, help=f"{', '.join(PLAYERS)}, or a program")
    parser.add_argument("--mode", type=read_mode, default="draw")
    parser.add_argument("--target", type=int, help="default: the game's own")
    parser.add_argument("--level", choices=LEVELS, default="expert", help="of a json: program")
    parser.add_argument("--matches", type=int, default=300, help="rounded up to whole pairs")
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS, help="of the first pair")
    parser.add_argument("--luck", action="store_true", help="measure luck and take it out too")
    parser.add_argument("--log", type=Path, help="keeps each pair, so that a run can go on later")
    args = parser.parse_args()
    second = ("hint:", "json:") if args.mode.seats == 2 else "hint:"
    for name, programs in zip(args.players, ("hint:", second)):
        if name not in PLAYERS and not name.startswith(programs):
            parser.error(f"{name} cannot play there")
    if args.matches < 3:
        parser.error("--matches must be 3 or more")
    settings = Settings(args.mode, args.level, args.target or args.mode.target)
    seeds = range(args.seed, args.seed + (args.matches + 1) // 2)
    done = _logged(args.log, args.players, settings)
    jobs = [settings._replace(seed=seed) for seed in seeds if seed not in done]
    for pair in in_parallel(partial(play_pair, args.players, args.log), jobs):
        done[pair.seed] = pair
    report(args.players, settings, [done[seed] for seed in seeds], args.luck)


if __name__ == "__main__":
    main()
