"""Do the coach's numbers mean what they say, and what do they cost?"""

import argparse
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from math import fsum, inf, sqrt
from random import Random
from statistics import fmean, median, pstdev
from typing import NamedTuple

from dominoes_cli.coach.hints import advise, analysis_of
from dominoes_cli.coach.rating import (
    FEWEST_DECISIONS, LEVEL_SKILLS, Showing, added, showing_at, together,
)
from dominoes_cli.coach.reasons import reason_for
from dominoes_cli.coach.review import own_choices, played_rounds
from dominoes_cli.coach.tracker import track
from dominoes_cli.coach.worth import total_worth
from dominoes_cli.game.engine import State
from dominoes_cli.game.settings import Settings
from dominoes_cli.players.net.evaluator import evaluator_for
from dominoes_cli.players.net.weights import scope_of
from dominoes_cli.players.search.search import certain_next_turn
from dominoes_cli.screens.wording.skill import LATELY
from matches import (
    PLAYERS, Z, add_table_arguments, in_parallel, mean_and_margin, play_match, settings_for, stages,
)
from playouts import share_won

APART = 12  # Claims are so many decisions apart, so that few come from one deal.
PLAY_OUTS = 32
MOST_CHOICES = 240  # No more are taken from one match.
BEHIND = 0.7  # The other sides start with this share of the target.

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
        high = (tenth + 1) / 10 if tenth < 9 else inf
        _band(f"{10 * tenth}-{10 * tenth + 10}%", matches, tenth / 10, high)


def _choices(settings: Settings, player: str, most: int = MOST_CHOICES) -> list[State]:
    states = (match.state for match in stages(settings, [PLAYERS[player]] * 2) if not match.over)
    return list(islice((state for state in states if len(state.view().choices()) > 1), most))


def _tile_claims(player: str, settings: Settings) -> Claims:
    claims: Claims = []
    for state in _choices(settings, player):
        for seat, holding in track(state.view(), "normal").holdings.items():
            claims += [
                (chance, tile in state.hands[seat]) for tile, chance in holding.chances.items()
            ]
    return claims


def tiles(jobs: list[Settings]) -> None:
    """The coach is not told that `easy` plays at random, as it is not told of a person."""
    for player in "normal", "easy":
        matches = in_parallel(partial(_tile_claims, player), jobs)
        errors = [(said - so) ** 2 for claims in matches for said, so in claims]
        print(f"Against {player}, the Brier score is {fmean(errors):.4f}:")
        _bands(matches)


def _win_claims(settings: Settings) -> Claims:
    """Each hint's chance is set against how the network plays that very deal out."""
    claims = []
    rng = Random(settings.seed)
    most = MOST_CHOICES
    if settings.rules.love:
        # Such a match is nearly always level, so this one starts near the finish and is cut short.
        lead = max(settings.target - 1 - settings.seed % 2, 0)
        settings = settings._replace(score=(lead, *[0] * (settings.rules.sides - 1)))
        most = 2 * APART
    for state in _choices(settings, "network", most)[settings.seed % APART::APART]:
        chance, won = analysis_of(state.view()).ratings[0].win, share_won(state, PLAY_OUTS, rng)
        # A claim of 30% for one side is also a claim of 70% against it.
        claims.append((chance, won) if chance >= 0.5 else (1 - chance, 1 - won))
    return claims


def wins(jobs: list[Settings]) -> None:
    jobs.sort(key=lambda job: scope_of(job.rules).name)  # Each set's tables are slow to build.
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


def _showings(player: str, settings: Settings) -> list[Showing]:
    match = play_match(settings, [PLAYERS[player], PLAYERS["normal"]])
    return [showing_at(*one) for one in own_choices(0, played_rounds(match, len(match.rounds)))]


def _skill(matches: list[list[Showing]]) -> str:
    skill, margin = together(list(map(added, matches)))
    return "nothing yet" if skill is None else f"{skill} +-{margin}"


def _spread(showings: list[Showing], count: int) -> float:
    """The standard deviation of a skill over so many decisions, by the delta method."""
    total = added(showings)
    share = total.lost / total.at_stake
    surprises = [one.lost - share * one.at_stake for one in showings]
    return 100 * pstdev(surprises) / (total.at_stake / total.decisions) / sqrt(count)


def ratings(jobs: list[Settings]) -> None:
    """A rating must not depend on the score that the match starts from."""
    behind = [
        job._replace(score=(0, *[round(BEHIND * job.target)] * (job.rules.sides - 1)))
        for job in jobs
    ]
    for player in LEVEL_SKILLS:
        few = max(len(jobs) // 10, 3) if player == "expert" else len(jobs)
        level, trailing = (
            in_parallel(partial(_showings, player), some[:few]) for some in (jobs, behind)
        )
        print(f"  {player} rates {_skill(level)} from a level score, "
              f"and {_skill(trailing)} from far behind")
        showings = [one for match in level for one in match]
        spreads = [f"{_spread(showings, n):.0f} over {n}" for n in (FEWEST_DECISIONS, LATELY)]
        print(f"    {len(showings) / len(level):.0f} decisions a match; "
              f"the standard deviation is {', and '.join(spreads)}")


class Lesson(NamedTuple):
    """What one position shows of the facts."""

    seconds: float
    is_clear: bool  # The best move is clearly ahead of the next.
    sum_agrees: bool  # All the facts of those two, added up, favour the best.
    heaviest_agrees: bool  # The heaviest rule of thumb between those two favours the best.
    is_explained: bool
    is_explained_backwards: bool  # A reason would be told if the verdict were the other way round.
    pupil_loses: float
    normal_loses: float


def _lessons(settings: Settings) -> list[Lesson]:
    evaluator_for(settings.rules)
    found = []
    for state in _choices(settings, "hard")[settings.seed % 3::3]:
        view = state.view()
        started = time.process_time()
        advice = advise(view)
        best, second = advice.hints[0], advice.rival
        seconds = time.process_time() - started
        assert best.reason and second
        better, worse, edges = best.reason
        wins = [analysis_of(view).rating(PLAYERS[name](view)).win for name in ("pupil", "normal")]
        found.append(Lesson(
            seconds, not second.close, total_worth(best.facts) > total_worth(second.facts),
            bool(edges) and edges[0].favours == better,
            bool(best.reason.told), bool(reason_for(view, worse, better).told),
            *[best.win - win for win in wins],
        ))
    return found


def facts(jobs: list[Settings]) -> None:
    """The fit uses other seeds, and the network's first look where this uses the search."""
    lessons = [one for found in in_parallel(_lessons, jobs) for one in found]
    seconds = [one.seconds for one in lessons]
    print(f"  {len(seconds)} hints: the median took {1000 * median(seconds):.0f} ms, "
          f"and the slowest {max(seconds) / median(seconds):.1f} times that")
    clear = [one for one in lessons if one.is_clear]
    print(f"  of {len(clear)} clear gaps:")
    for name, shares in [
        ("the facts added up pick the better move", [one.sum_agrees for one in clear]),
        ("the heaviest rule alone picks the better move", [one.heaviest_agrees for one in clear]),
        ("no reason is told", [not one.is_explained for one in clear]),
        ("the worse move would get one", [one.is_explained_backwards for one in clear]),
    ]:
        print("    {} in {:.1%} +-{:.1%}".format(name, *mean_and_margin(shares)))
    share = fsum(one.pupil_loses for one in lessons) / fsum(one.normal_loses for one in lessons)
    print(f"  the pupil loses {share:.2f} of what normal loses")


def main() -> None:
    checks = {check.__name__: check for check in (tiles, wins, agreement, ratings, facts)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    add_table_arguments(parser)
    parser.add_argument("--matches", type=int, default=20)
    args = parser.parse_args()
    checks[args.check]([settings_for(args, args.seed + n) for n in range(args.matches)])


if __name__ == "__main__":
    main()
