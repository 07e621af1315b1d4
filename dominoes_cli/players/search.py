"""The expert's analysis: the chance of winning the match after each play."""

from math import fsum, sqrt
from typing import NamedTuple

from ..game.events import Events, Played
from ..game.rules import Play
from .beliefs import Belief, gather
from .endgame import TooLarge
from .guess import Guess
from .habits import SKILLED
from .lookahead import NODES_PER_RATING, Lookahead, OwnTurn, Side, TheirTurn
from .masks import option_of
from .position import Position, first_look, shown_voids

WORK = 1400  # for one decision, in uses of the network
DEALING = 0.375  # the work of imagining one deal
MOST_DEALS = 400
FEWEST_DEALS = 48  # before a play is dropped; fewer would miss the rare draws that decide a round
MOST_BRANCHES = 4
HOPELESS = 0.06  # a play this far behind at first sight is not followed
FIRST_SIGHT = 0.3  # the most weight kept for the first look, which steadies noisy deals
NOISY = 0.008  # the standard error at which it gets all that weight
NEARLY_SURE = 0.999999  # a sample of deals proves nothing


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


def _sides(position: Position, history: Events, hand: int, points: int) -> tuple[Side, Side]:
    view, (need, their_need) = position.view, position.needs
    evidence = gather(view.mode, history, view.seat, SKILLED[view.mode])
    onlooker = Belief(evidence, hand | position.belief.unseen)
    public = Guess(onlooker.chances, onlooker.unseen, hand.bit_count())
    return (
        Side(need - points, position.voids, public),
        Side(their_need, shown_voids(history, 1 - view.seat), position.guess),
    )


def _turn_after(lookahead: Lookahead, position: Position, play: Play) -> TheirTurn:
    view = position.view
    tile, ends, points = option_of(view.mode, view.line, play)
    hand = position.hand ^ 1 << tile
    history = (*view.history, Played(view.seat, play, points, (), False))
    return TheirTurn(lookahead, hand, ends, *_sides(position, history, hand, points))


def _solved(lookahead: Lookahead, position: Position, plays: list[Play]) -> list[Rating]:
    """Nothing if the stock still hides tiles, or the ending is too large."""
    view, solver = position.view, lookahead.solver
    if view.stock_size:
        return []
    solver.allow(WORK * NODES_PER_RATING * 3 // 4)  # the rest is for the race, if this fails
    known = position.hand, position.belief.unseen, position.needs
    try:
        return [
            Rating(play, solver.after_play(*known, option_of(view.mode, view.line, play)), 0.0)
            for play in plays
        ]
    except TooLarge:
        return []


def _race(lookahead: Lookahead, position: Position, plays: list[Play]) -> dict[Play, list[float]]:
    """Try the plays on the same deals, and drop those that fall clearly behind."""
    rng = position.view.dice()
    running = {play: _turn_after(lookahead, position, play) for play in plays}
    results: dict[Play, list[float]] = {play: [] for play in plays}
    for deals in range(1, MOST_DEALS + 1):
        lookahead.ratings += DEALING
        other, stock = position.belief.sample(rng)
        for play, turn in running.items():
            results[play].append(turn.chance_in(other, stock))
        if deals >= FEWEST_DEALS and deals % 8 == 0:
            order = sorted(running, key=lambda play: _mean(results[play]))
            gap, doubt = _gap(results[order[-1]], results[order[0]])
            if gap >= (2 if len(running) > 2 else 4) * doubt:  # the last drop decides the move
                del running[order[0]]
            if len(running) < 2:
                break
        if lookahead.work >= WORK:
            break
    return results


def _unsure(chance: float) -> float:
    return min(max(chance, 1 - NEARLY_SURE), NEARLY_SURE)


def _sampled(lookahead: Lookahead, position: Position, first: dict[Play, float]) -> list[Rating]:
    plays = list(first)
    close = sum(first[play] > first[plays[0]] - HOPELESS for play in plays)
    results = _race(lookahead, position, plays[:min(max(close, 2), MOST_BRANCHES)])
    leading = max(results.values(), key=lambda values: (len(values), _mean(values)))
    gaps = {play: _gap(values, leading) for play, values in results.items()}
    weight = FIRST_SIGHT * min(max(doubt for _, doubt in gaps.values()) / NOISY, 1)
    ratings = []
    for play, (gap, doubt) in gaps.items():
        chance = weight * first[play] + (1 - weight) * (_mean(leading) + gap)
        always_won = min(results[play]) == 1  # which no first look outweighs
        ratings.append(Rating(play, _unsure(1 if always_won else chance), (1 - weight) * doubt))
    share = min(max(rating.chance for rating in ratings) / first[plays[0]], 1)
    return ratings + [Rating(play, first[play] * share, 0.0) for play in plays[len(results):]]


def analyse(position: Position, first: dict[Play, float] | None = None) -> list[Rating]:
    """Every play, best first. Ties keep the order of the first look."""
    first = first or first_look(position)
    won = [Rating(play, 1.0, 0.0) for play in first if first[play] == 1]
    rest = {play: chance for play, chance in first.items() if chance < 1}
    if not rest:
        return won
    lookahead = Lookahead(position.view.mode)
    ratings = _solved(lookahead, position, list(rest)) or _sampled(lookahead, position, rest)
    return won + sorted(ratings, key=lambda rating: -rating.chance)


def chance_without_a_play(position: Position) -> float:
    """The chance of a side that must draw or pass."""
    view = position.view
    lookahead, rng = Lookahead(view.mode), view.dice()
    sides = _sides(position, view.history, position.hand, 0)
    turn = OwnTurn(lookahead, position.hand, position.ends, *sides)
    chances = [turn.chance_in(*position.belief.sample(rng)) for _ in range(FEWEST_DEALS)]
    return _unsure(_mean(chances))
