"""Do the coach's numbers mean what they say, and what do they cost?"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from math import fsum, sqrt
from statistics import fmean, stdev

from dominoes_cli.coach.hints import hints
from dominoes_cli.coach.review import review
from dominoes_cli.coach.tracker import track
from dominoes_cli.game.events import COMPUTER, YOU
from dominoes_cli.game.rules import MODES, Play
from dominoes_cli.game.settings import LEVELS, Settings
from dominoes_cli.game.view import View, view_of
from matches import FRESH_SEEDS, PLAYERS, in_parallel, moves_of_match, play_match

Claims = list[tuple[float, bool]]  # from one match: a stated chance, and what came of it


def _tenths(matches: list[Claims]) -> None:
    """Claims in one match are related, so the interval counts matches, not claims."""
    print("  tenth   claims   said  happened   95% interval of the gap")
    for tenth in range(10):
        groups = [[(said, so) for said, so in claims if min(int(10 * said), 9) == tenth]
                  for claims in matches]
        inside = [claim for group in groups for claim in group]
        if inside:
            said, happened = map(fmean, zip(*inside))
            errors = [fsum(so - one - happened + said for one, so in group) for group in groups]
            half = 1.96 * sqrt(fsum(error * error for error in errors)) / len(inside)
            print(f"  {10 * tenth:3}%  {len(inside):8} {said:7.1%} {happened:8.1%}   "
                  f"{100 * (happened - said):+.1f} +-{100 * half:.1f}")


def _tile_claims(settings: Settings) -> tuple[Claims, float]:
    claims: Claims = []
    worst_sum = 0.0
    for match in moves_of_match(settings, [PLAYERS["normal"], PLAYERS[settings.level]]):
        state = match.state
        if state.turn == YOU and not state.forced and not match.over:
            chances = track(view_of(state, YOU), settings.level).chances
            held = state.hands[COMPUTER]
            claims += [(chance, tile in held) for tile, chance in chances.items()]
            worst_sum = max(worst_sum, abs(fsum(chances.values()) - len(held)))
    return claims, worst_sum


def tiles(jobs: list[Settings]) -> None:
    claims, sums = zip(*in_parallel(_tile_claims, jobs))
    _tenths(list(claims))
    print(f"  the chances miss the size of the hand by at most {max(sums):.0e}")


def _win_claims(settings: Settings) -> Claims:
    said: list[tuple[float, int]] = []

    def follow_the_hint(view: View) -> Play:
        best = hints(view)[0]
        said.append((best.win, view.seat))
        assert isinstance(best.move, Play)
        return best.move

    winner = play_match(settings, [follow_the_hint] * 2).state.winner
    return [(chance, seat == winner) for chance, seat in said]


def wins(jobs: list[Settings]) -> None:
    _tenths(in_parallel(_win_claims, jobs))


def _seconds(work: Callable[[View], object], view: View) -> float:
    started = time.process_time()
    work(view)
    return time.process_time() - started


def _reviewed(player: str, settings: Settings) -> float:
    match = play_match(settings, [PLAYERS[player], PLAYERS[settings.level]])
    found = review(match, lambda done, total: None)
    return found.given_away


def reviews(jobs: list[Settings]) -> None:
    for player in "easy", "normal", "expert":
        lost = in_parallel(partial(_reviewed, player), jobs)
        half = 1.96 * stdev(lost) / sqrt(len(lost))
        print(f"  {player} gives away {100 * fmean(lost):.1f} +-{100 * half:.1f} points a match")


def _costs(settings: Settings) -> tuple[float, float, float, int]:
    match = play_match(settings, [PLAYERS["normal"], PLAYERS[settings.level]])
    started = time.process_time()
    views = [decision.view for decision in review(match, lambda done, total: None).decisions]
    reviewing = time.process_time() - started
    # A pass for each: right after the expert, a hint would find its caches filled.
    expert = fsum(_seconds(PLAYERS["expert"], view) for view in views)
    return expert, fsum(_seconds(hints, view) for view in views), reviewing, len(views)


def costs(jobs: list[Settings]) -> None:
    expert, hinting, reviewing, decisions = map(sum, zip(*in_parallel(_costs, jobs)))
    print(f"  of the expert's time for the same {decisions} decisions, hints take "
          f"{hinting / expert:.2f} and reviews {reviewing / expert:.2f} "
          f"({1000 * reviewing / decisions:.0f} ms a decision)")


def main() -> None:
    checks = {check.__name__: check for check in (tiles, wins, reviews, costs)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--mode", choices=MODES, default="draw")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="the computer's")
    parser.add_argument("--target", type=int, default=100)
    parser.add_argument("--matches", type=int, default=20)
    args = parser.parse_args()
    seeds = range(FRESH_SEEDS, FRESH_SEEDS + args.matches)
    checks[args.check]([Settings(args.mode, args.level, args.target, seed) for seed in seeds])


if __name__ == "__main__":
    main()
