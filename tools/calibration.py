"""Do the coach's numbers mean what they say, and what do they cost?"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import fsum, sqrt
from random import Random
from statistics import fmean, median

from dominoes_cli.coach.hints import advise, analysis_of
from dominoes_cli.coach.review import review
from dominoes_cli.coach.tracker import track
from dominoes_cli.game.engine import State
from dominoes_cli.game.settings import LEVELS, Settings
from dominoes_cli.players.net.evaluator import evaluator_for
from dominoes_cli.players.net.weights import scope_of
from dominoes_cli.players.search.search import certain_next_turn
from matches import (
    PLAYERS, Z, add_table_arguments, in_parallel, mean_and_margin, play_match, settings_for, stages,
)
from playouts import share_won

APART = 12  # Claims are so many decisions apart, so that few come from one deal.
PLAY_OUTS = 8

Claims = list[tuple[float, float]]  # Each is a stated chance and what came of it, in one match.


def _band(name: str, matches: list[Claims], low: float, high: float) -> None:
    """Claims in one match are related, so the interval counts matches, not claims."""
    groups = [[claim for claim in claims if low <= claim[0] < high] for claims in matches]
    if inside := [claim for group in groups for claim in group]:
        said, happened = map(fmean, zip(*inside))
        errors = [fsum(so - one - happened + said for one, so in group) for group in groups]
        margin = Z * sqrt(fsum(error * error for error in errors)) / len(inside)
        print(f"  {name:15}{len(inside):6} {said:7.1%} {happened:8.1%}   "
              f"{100 * (happened - said):+.1f} +-{100 * margin:.1f}")


def _bands(matches: list[Claims]) -> None:
    print("  band           claims    said happened   95% interval of the gap")
    for tenth in range(10):
        _band(f"{10 * tenth}-{10 * tenth + 10}%", matches, tenth / 10, tenth / 10 + 0.100001)


def _choices(settings: Settings, player: str) -> list[State]:
    states = [match.state for match in stages(settings, [PLAYERS[player]] * 2) if not match.over]
    return [state for state in states if len(state.view().choices()) > 1]


def _tile_claims(settings: Settings) -> Claims:
    claims: Claims = []
    for state in _choices(settings, "normal"):
        for seat, holding in track(state.view(), "normal").holdings.items():
            claims += [
                (chance, tile in state.hands[seat]) for tile, chance in holding.chances.items()
            ]
    return claims


def tiles(jobs: list[Settings]) -> None:
    _bands(in_parallel(_tile_claims, jobs))


def _win_claims(settings: Settings) -> Claims:
    """Each hint's chance is set against how the network plays that very deal out."""
    claims, rng = [], Random(settings.seed)
    for state in _choices(settings, "network")[settings.seed % APART::APART]:
        chance, won = analysis_of(state.view()).ratings[0].win, share_won(state, PLAY_OUTS, rng)
        # A claim of 30% for one side is also a claim of 70% against it.
        claims.append((chance, won) if chance >= 0.5 else (1 - chance, 1 - won))
    return claims


def wins(jobs: list[Settings]) -> None:
    matches = in_parallel(_win_claims, jobs)
    _bands(matches)
    _band("60-90%", matches, 0.6, 0.9)
    networks = [scope_of(job.rules).name for job in jobs]
    for name in sorted(set(networks)):
        _band(name, [one for one, used in zip(matches, networks) if used == name], 0.6, 0.9)


def _next_hint_gaps(state: State) -> Iterator[float]:
    view = state.view()
    for play in view.choices():
        if later := certain_next_turn(view, play):
            yield abs(analysis_of(view).rating(play).win - analysis_of(later).ratings[0].win)


def _gaps(settings: Settings) -> list[float]:
    return [gap for state in _choices(settings, "normal") for gap in _next_hint_gaps(state)]


def agreement(jobs: list[Settings]) -> None:
    gaps = [gap for found in in_parallel(_gaps, jobs) for gap in found]
    if not gaps:
        raise SystemExit("No play shut the others out: try more --matches.")
    print(f"  {len(gaps)} plays that nothing can answer: the next hint differs by over 2% "
          f"after {fmean(gap > 0.02 for gap in gaps):.1%}, and by at most {max(gaps):.1%}")


def _given_away(player: str, settings: Settings) -> float:
    match = play_match(settings, [PLAYERS[player], PLAYERS["normal"]])
    found = review(match, len(match.rounds), lambda done, total: None)
    return found.given_away / max(len(found.decisions), 1)


def reviews(jobs: list[Settings]) -> None:
    for player in LEVELS:
        mean, margin = mean_and_margin(in_parallel(partial(_given_away, player), jobs))
        print(f"  {player} gives away {mean:.2%} +-{margin:.2%} a decision")


def _hints(settings: Settings) -> list[tuple[float, str]]:
    """The seconds of each hint, and the theme of any clear gap between its best two moves."""
    evaluator_for(settings.rules)
    found: list[tuple[float, str]] = []
    for state in _choices(settings, "normal")[settings.seed % 3::3]:
        started = time.process_time()
        best, second, *_ = advise(state.view()).hints
        theme = best.reason.point.theme if best.reason and best.reason.point else "none"
        found.append((time.process_time() - started, "" if second.close else theme))
    return found


def hints(jobs: list[Settings]) -> None:
    seconds, themes = zip(*[one for found in in_parallel(_hints, jobs) for one in found])
    clear = Counter(filter(None, themes))
    print(f"  {len(seconds)} hints: the median took {1000 * median(seconds):.0f} ms, "
          f"and the slowest {max(seconds) / median(seconds):.1f} times that")
    print(f"  {clear.total()} clear gaps, of which {1 - clear['none'] / max(clear.total(), 1):.0%} "
          f"have a theme: {dict(clear.most_common())}")


def main() -> None:
    checks = {check.__name__: check for check in (tiles, wins, agreement, reviews, hints)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    add_table_arguments(parser)
    parser.add_argument("--matches", type=int, default=20)
    args = parser.parse_args()
    checks[args.check]([settings_for(args, args.seed + n) for n in range(args.matches)])


if __name__ == "__main__":
    main()
