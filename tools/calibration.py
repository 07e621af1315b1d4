"""Do the coach's numbers mean what they say, and what do they cost?"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from math import fsum, sqrt
from statistics import fmean
from typing import Any

from dominoes_cli.coach.hints import advise, analysis_of
from dominoes_cli.coach.review import explain, review
from dominoes_cli.coach.tracker import track
from dominoes_cli.game import engine
from dominoes_cli.game.engine import State
from dominoes_cli.game.layout import Move
from dominoes_cli.game.seats import side_of
from dominoes_cli.game.settings import LEVELS, Settings, read_mode
from dominoes_cli.players.search import analyse
from matches import FRESH_SEEDS, PLAYERS, Z, in_parallel, mean_and_margin, play_match, stages

APART = 8  # decisions, so that few claims come from one deal
PLAY_OUTS = 50

Claims = list[tuple[float, float]]  # from one match: a stated chance, and what came of it


def _band(name: str, groups: list[Claims]) -> None:
    """Claims in one match are related, so the interval counts matches, not claims."""
    inside = [claim for group in groups for claim in group]
    if inside:
        said, happened = map(fmean, zip(*inside))
        errors = [fsum(so - one - happened + said for one, so in group) for group in groups]
        margin = Z * sqrt(fsum(error * error for error in errors)) / len(inside)
        print(f"  {name:9}{len(inside):8} {said:7.1%} {happened:8.1%}   "
              f"{100 * (happened - said):+.1f} +-{100 * margin:.1f}")


def _bands(matches: list[Claims], lowest: int) -> None:
    print("  band       claims    said happened   95% interval of the gap")
    for tenth in range(lowest, 10):
        groups = [[one for one in each if min(int(10 * one[0]), 9) == tenth] for each in matches]
        _band(f"{10 * tenth}-{10 * tenth + 10}%", groups)


def _tile_claims(settings: Settings) -> Claims:
    claims: Claims = []
    for match in stages(settings, [PLAYERS["normal"], PLAYERS[settings.level]]):
        if match.table.turn == 0 and not match.over:
            for seat, holding in track(match.state.view(), settings.level).items():
                held = match.state.hands[seat]
                claims += [(chance, tile in held) for tile, chance in holding.chances.items()]
    return claims


def tiles(jobs: list[Settings]) -> None:
    _bands(in_parallel(_tile_claims, jobs), 0)


def _win_claims(settings: Settings) -> Claims:
    """Each for the side that is ahead, against how the network plays that very deal out."""
    from training.compiled import seed_compiled
    from training.judge import judge_for

    seed_compiled(settings.seed)
    states = [match.state for match in stages(settings, [PLAYERS["network"]] * 2) if not match.over]
    claims, choices = [], [state for state in states if len(state.view().choices()) > 1]
    for state in choices[settings.seed % APART::APART]:
        chance = analyse(state.view()).ratings[0].win
        won = judge_for(settings.mode).share_won(state, PLAY_OUTS)
        won = 1 - won if side_of(state.table.turn) else won
        claims.append((chance, won) if chance >= 0.5 else (1 - chance, 1 - won))
    return claims


def wins(jobs: list[Settings]) -> None:
    matches = in_parallel(_win_claims, jobs)
    _bands(matches, 5)
    _band("60-90%", [[one for one in claims if 0.6 <= one[0] < 0.9] for claims in matches])


def shut_outs(state: State) -> Iterator[tuple[Move, State]]:
    """The plays that no unseen tile can answer, each with the mover's next turn."""
    view = state.view()
    for play in view.choices():
        later = engine.apply(state, play)
        if not any(map(later.table.layout.plays_of, view.unseen)):
            while not later.table.finished and later.table.turn != view.seat:
                later = engine.apply(later, later.view().legal_moves()[0])
            if not later.table.finished:
                yield play, later


def _gaps(settings: Settings) -> list[float]:
    return [
        abs(analysis_of(match.state.view()).rating(play).win
            - analysis_of(later.view()).ratings[0].win)
        for match in stages(settings, [PLAYERS["normal"], PLAYERS[settings.level]])
        if not match.over for play, later in shut_outs(match.state)
    ]


def agreement(jobs: list[Settings]) -> None:
    gaps = [gap for found in in_parallel(_gaps, jobs) for gap in found]
    if not gaps:
        raise SystemExit("No play shut the others out: try more --matches.")
    print(f"  {len(gaps)} plays that nothing can answer: the next hint differs by over 2 points "
          f"after {fmean(gap > 0.02 for gap in gaps):.1%}, and by at most {100 * max(gaps):.1f}")


def _given_away(player: str, settings: Settings) -> float:
    match = play_match(settings, [PLAYERS[player], PLAYERS[settings.level]])
    found = review(match, len(match.rounds), 0, lambda done, total: None)
    return found.given_away / max(len(found.decisions), 1)


def reviews(jobs: list[Settings]) -> None:
    for player in LEVELS:
        mean, margin = mean_and_margin(in_parallel(partial(_given_away, player), jobs))
        print(f"  {player} gives away {100 * mean:.2f} +-{100 * margin:.2f} points a decision")


def _seconds(work: Callable[[], Any]) -> float:
    analysis_of.cache_clear()
    started = time.process_time()
    work()
    return time.process_time() - started


def _costs(settings: Settings) -> tuple[float, float, float, int]:
    match = play_match(settings, [PLAYERS["normal"], PLAYERS[settings.level]])
    reviewed = partial(review, match, len(match.rounds), 0, lambda done, total: None)
    views = [decision.view for decision in reviewed().decisions]  # which warms all three alike
    return (
        _seconds(lambda: list(map(PLAYERS["expert"], views))),
        _seconds(lambda: list(map(advise, views))),
        _seconds(lambda: list(map(explain, reviewed().mistakes[:3]))), len(views),
    )


def costs(jobs: list[Settings]) -> None:
    expert, hinting, reviewing, decisions = map(sum, zip(*in_parallel(_costs, jobs)))
    print(f"  of the expert's time for the same {decisions} decisions, hints take "
          f"{hinting / expert:.2f} and reviews {reviewing / expert:.2f}")


def main() -> None:
    checks = {check.__name__: check for check in (tiles, wins, agreement, reviews, costs)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--mode", type=read_mode, default="draw")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="the computer's")
    parser.add_argument("--target", type=int, help="default: the game's own")
    parser.add_argument("--matches", type=int, default=20)
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS, help="of the first match")
    args = parser.parse_args()
    settings = Settings(args.mode, args.level, args.target or args.mode.target)
    checks[args.check]([settings._replace(seed=args.seed + n) for n in range(args.matches)])


if __name__ == "__main__":
    main()
