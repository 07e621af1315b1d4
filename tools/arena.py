"""Play one player against another, who takes all the other sides. Each deal goes to every side.

A player is a level, a baseline, `hint:COMMAND`, or one like `expert@FOLDER` with other weights.
"""

import argparse
import json
import sys
import time
from functools import cache, partial
from pathlib import Path
from statistics import covariance, fmean, variance
from typing import NamedTuple
from unittest.mock import patch

import outside
from dominoes_cli.game import match as matches
from dominoes_cli.game.deals import Deal, seeded_deal
from dominoes_cli.game.house import rules_key
from dominoes_cli.game.layout import Move
from dominoes_cli.game.match import Match
from dominoes_cli.game.rules import Rules
from dominoes_cli.game.settings import Settings
from dominoes_cli.players.levels import move_by
from dominoes_cli.players.net import position, weights
from dominoes_cli.players.net.evaluator import Evaluator, evaluator_for
from matches import PLAYERS, add_table_arguments, as_they_come, mean_and_margin, settings_for
from sequential import is_better

TURNED_ROUNDS = 60  # Few matches last longer.


class Turnabout(NamedTuple):
    """The matches of one seed, with the first player on each side of the deals in turn."""

    seed: int
    rules: str
    sides: int
    share: float
    luck: float
    seconds: list[list[float]]  # Each player took so long over each decision.
    megabytes: float


@cache
def _other_evaluator(folder: str, rules: Rules) -> Evaluator:
    with patch.object(weights, "FOLDER", Path(folder)):
        return Evaluator(rules, weights.scope_of(rules))


def _decide(name: str, match: Match) -> tuple[Move, float]:
    """The move, and the seconds that it took. Loading the weights is no part of that."""
    if name.startswith("hint:"):
        started = time.process_time()
        return outside.hinted(name.removeprefix("hint:"), match), time.process_time() - started
    player, _, folder = name.partition("@")
    rules = match.settings.rules
    evaluator = _other_evaluator(folder, rules) if folder else evaluator_for(rules)
    with patch.object(position, "evaluator_for", lambda _: evaluator):
        started = time.process_time()
        return PLAYERS[player](match.state.view()), time.process_time() - started


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def _play(names: list[str], match: Match, seconds: list[list[float]]) -> Match:
    while not match.over:
        view = match.state.view()
        if len(view.choices()) > 1:
            player = min(match.settings.rules.side_of(view.seat), 1)
            move, taken = _decide(names[player], match)
            seconds[player].append(round(taken, 5))
        else:
            move = move_by(PLAYERS["easy"], view)
        match = matches.advance(match, move)
    return match._replace(deals=match.deals[:len(match.rounds)])


def _luck_of(match: Match) -> float:
    from luck import strokes  # Only this needs numba, which would also swell the peak memory.

    return sum(luck for _, luck in strokes(match))


def play_turnabout(names: list[str], with_luck: bool, settings: Settings) -> Turnabout:
    rules = settings.rules
    seconds: list[list[float]] = [[], []]
    played = []
    deals = [seeded_deal(rules, settings.seed, number + 1) for number in range(TURNED_ROUNDS)]
    for turn in range(rules.sides):
        turned = tuple([Deal(hands[turn:] + hands[:turn], stock) for hands, stock in deals])
        played.append(_play(names, matches.start(settings, turned), seconds))
    lucks = [_luck_of(match) if with_luck else 0 for match in played]
    return Turnabout(
        settings.seed, rules_key(rules), rules.sides,
        fmean(match.table.winner == 0 for match in played), fmean(lucks), seconds,
        _peak_megabytes(),
    )


def _run_name(names: list[str], with_luck: bool, settings: Settings) -> str:
    return f"{names} {with_luck} {rules_key(settings.rules)} {settings.target} {settings.seed}"


def _logged(names: list[str], with_luck: bool, log: Path | None, settings: Settings) -> Turnabout:
    """A seed that is in the log is not played again."""
    name = _run_name(names, with_luck, settings)
    lines = log.read_text().split("\n")[:-1] if log and log.exists() else []
    for line in lines:
        if line.startswith(json.dumps([name])[:-1]):
            return Turnabout(*json.loads(line)[1])
    result = play_turnabout(names, with_luck, settings)
    if log:
        with log.open("a") as file:
            file.write(json.dumps([name, result]) + "\n")
    return result


def without_luck(shares: list[float], lucks: list[float]) -> list[float]:
    """Luck is weighed by how well it foretells the result."""
    weight = covariance(shares, lucks) / variance(lucks)
    return [share - weight * luck for share, luck in zip(shares, lucks)]


def _surpluses(results: list[Turnabout], with_luck: bool) -> list[float]:
    shares = [one.share - 1 / one.sides for one in results]
    is_adjustable = with_luck and len(results) > 2
    return without_luck(shares, [one.luck for one in results]) if is_adjustable else shares


def _percent(values: list[float]) -> str:
    return "{:.1%} +-{:.1%}".format(*mean_and_margin(values))


def report(names: list[str], results: list[Turnabout], with_luck: bool) -> None:
    shares, lucks = [one.share for one in results], [one.luck for one in results]
    tables = {one.rules for one in results}
    where = min(tables) if len(tables) == 1 else f"{len(tables)} rule sets"
    print(f"{names[0]} against {names[1]}, {where}, {sum(one.sides for one in results)} matches: "
          f"{_percent(shares)}, where an even share is {fmean(1 / r.sides for r in results):.1%}")
    if with_luck:
        print(f"  without luck {_percent(without_luck(shares, lucks))}; "
              f"the luck, which should average 0, was {_percent(lucks)}")
    means = []
    for player, name in enumerate(names):
        seconds = [second for one in results for second in one.seconds[player]] or [0]
        means.append(fmean(seconds) or 1e-9)
        print(f"  {name}: {1000 * means[-1]:.1f} ms a decision; "
              f"the slowest took {max(seconds) / means[-1]:.1f} times the average")
    peak = max(one.megabytes for one in results)
    print(f"  think-time ratio {means[0] / means[1]:.2f}, peak memory {peak:.0f} MB")


def report_by_network(jobs: list[Settings], results: list[Turnabout]) -> None:
    networks = [weights.scope_of(job.rules).name for job in jobs]
    for name in sorted(set(networks)):
        shares = [one.share for one, used in zip(results, networks) if used == name]
        if len(shares) > 1:
            print(f"  {name}, {len(shares)} seeds: {_percent(shares)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2, help=f"{', '.join(PLAYERS)}, or a program")
    add_table_arguments(parser)
    parser.add_argument("--seeds", type=int, default=100, help="each gives a match for each side")
    parser.add_argument("--luck", action="store_true", help="measure luck and take it out too")
    parser.add_argument("--log", type=Path, help="keeps each result, so that a run can go on later")
    parser.add_argument(
        "--settle", type=float, metavar="EDGE",
        help="stop once the first is shown to be so many percent above an even share, or below",
    )
    args = parser.parse_args()
    for name in args.players:
        if name.partition("@")[0] not in PLAYERS and not name.startswith("hint:"):
            parser.error(f"{name} is no player")
    if args.seeds < 2:
        parser.error("--seeds must be 2 or more")
    jobs = [settings_for(args, seed) for seed in range(args.seed, args.seed + args.seeds)]
    results: list[Turnabout] = []
    for result in as_they_come(partial(_logged, args.players, args.luck, args.log), jobs):
        results.append(result)
        verdict = args.settle and is_better(_surpluses(results, args.luck), args.settle / 100)
        if verdict is not None:
            print(f"Settled: {args.players[0]} is {'better' if verdict else 'worse'}.")
            break
    report(args.players, results, args.luck)
    if args.random:
        report_by_network(jobs, results)


if __name__ == "__main__":
    main()
