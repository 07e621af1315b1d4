"""The expert's analysis: the chance of winning the match after each play."""

from math import fsum, sqrt
from typing import NamedTuple

from ..game.rules import Play
from .endgame import TooLarge
from .lookahead import NODES_PER_RATING, Branch, Lookahead, Turn
from .masks import option_of
from .position import Position, first_look

WORK = 900  # uses of the network for one decision
MOST_DEALS = 600
DEALS_AT_ONCE = 8
MOST_BRANCHES = 4
HOPELESS = 0.05  # a play this far behind at first sight is not followed
FIRST_SIGHT = 0.3  # the weight kept for the first look, whose errors differ from the deals'


class Rating(NamedTuple):
    play: Play
    chance: float  # within the horizon
    doubt: float  # the standard error of its gap to the best play


def _mean(values: list[float]) -> float:
    return fsum(values) / len(values)


def _gap(ones: list[float], others: list[float]) -> tuple[float, float]:
    """The mean difference over the deals that both have met, and its standard error."""
    gaps = [one - other for one, other in zip(ones, others)]
    mean = _mean(gaps)
    return mean, sqrt(fsum([(gap - mean) * (gap - mean) for gap in gaps])) / len(gaps)


def _solved(lookahead: Lookahead, plays: list[Play]) -> list[Rating]:
    position, solver = lookahead.position, lookahead.solver
    view = position.view
    solver.allow(WORK * NODES_PER_RATING)
    return [
        Rating(play, solver.after_play(
            position.hand, position.belief.unseen, position.needs,
            option_of(view.mode, view.line, play),
        ), 0.0)
        for play in plays
    ]


def _race(lookahead: Lookahead, plays: list[Play]) -> dict[Play, list[float]]:
    """Try the plays on the same deals, and stop trying those that fall clearly behind."""
    position = lookahead.position
    rng, stop = position.view.dice(), lookahead.work + WORK
    running = {play: Branch(lookahead, play) for play in plays}
    results: dict[Play, list[float]] = {play: [] for play in plays}
    for deals in range(1, MOST_DEALS + 1 if position.view.stock_size else 2):
        other, stock = position.belief.sample(rng)
        for play, branch in running.items():
            results[play].append(branch.chance_in(other, stock))
        if lookahead.work >= stop:
            break
        if deals % DEALS_AT_ONCE == 0 and deals >= 24 and len(running) > 2:
            order = sorted(running, key=lambda play: _mean(results[play]))
            gap, doubt = _gap(results[order[-1]], results[order[0]])
            if gap > 2 * doubt:
                del running[order[0]]
    return results


def _sampled(lookahead: Lookahead, first: dict[Play, float]) -> list[Rating]:
    plays = list(first)
    close = sum(first[play] > first[plays[0]] - HOPELESS for play in plays)
    results = _race(lookahead, plays[:min(max(close, 2), MOST_BRANCHES)])
    leader = max(results, key=lambda play: (len(results[play]), _mean(results[play])))
    level = _mean(results[leader])
    ratings = []
    for play, values in results.items():
        gap, doubt = _gap(values, results[leader])
        certain = max(values) == 0 or min(values) == 1
        weight = 0 if certain or not lookahead.position.view.stock_size else FIRST_SIGHT
        chance = weight * first[play] + (1 - weight) * (values[0] if certain else level + gap)
        ratings.append(Rating(play, min(max(chance, 0), 1), (1 - weight) * doubt))
    best = max(rating.chance for rating in ratings)
    share = min(best / first[plays[0]], 1)
    return ratings + [Rating(play, first[play] * share, 0.0) for play in plays[len(results):]]


def analyse(position: Position, first: dict[Play, float] | None = None) -> list[Rating]:
    """Every play, best first. Ties keep the order of the first look."""
    first = first or first_look(position)
    lookahead = Lookahead(position)
    won = [Rating(play, 1.0, 0.0) for play in first if first[play] == 1]
    rest = {play: chance for play, chance in first.items() if chance < 1}
    if not rest:
        return won
    try:
        ratings = None if position.view.stock_size else _solved(lookahead, list(rest))
    except TooLarge:
        ratings = None
    return won + sorted(ratings or _sampled(lookahead, rest), key=lambda rating: -rating.chance)


def chance_without_a_play(position: Position) -> float:
    """The chance of a side that must draw or pass."""
    lookahead, rng = Lookahead(position), position.view.dice()
    turn = Turn(position.hand, position.ends, position.needs, position.guess, position.voids)
    if not position.view.stock_size:
        return lookahead.rate(turn)
    chances: list[float] = []
    while lookahead.work < WORK // 3 and len(chances) < MOST_DEALS // 3:
        drawn = lookahead.table.draw(position.belief.sample(rng)[1], turn.ends)
        chances.append(lookahead.rate(lookahead.after_drawing(turn, drawn)))
    return _mean(chances)
