"""Why one play is better than another: the ways in which the two differ, all in its favour."""

from collections.abc import Iterator
from contextlib import suppress
from math import fsum
from typing import Literal, NamedTuple

from ..game.events import Moved
from ..game.layout import Play
from ..game.rules import granted, paid
from ..game.table import after_pass, after_play
from ..game.view import View
from ..players.beliefs import Belief
from ..players.masks import TILES
from ..players.position import position_of
from ..players.search import ENDING_NODES, PATIENCE, Analysis, Rating, certain_next_turn
from ..players.solver import Solver, Unsolved

Kind = Literal[
    "certain",  # the match's result is certain after one of them; the figures are its chances
    "scores",  # now
    "reply wins",  # the chance that the next seat holds a tile that wins the match
    "reply",  # the chance that it holds one that scores
    "reply size",  # the points that its best tile is expected to score
    "stuck",  # the chance that it holds none that fits
    "shut out",  # the chance that it holds one after which the player cannot play
    "partner stuck",  # the chance that the partner holds none that fits
    "pips",  # left in the player's hand
    "round",  # the chance of winning the round
    "points",  # expected in the round
]
TELLING = 0.1  # the least gap between two chances that is worth giving as a reason
TELLING_ROUND = 0.04


class Contrast(NamedTuple):
    kind: Kind
    better: float
    worse: float
    sizes: tuple[float, float] = (0, 0)  # of a "reply", when there is one


class Reason(NamedTuple):
    """For one play, against a rival. With no contrasts, nothing simple explains the gap."""

    play: Play
    rival: Play
    is_better: bool
    contrasts: tuple[Contrast, ...]  # the most telling first
    close: bool
    solved: bool


class Prospects(NamedTuple):
    """What a play leaves open to the next seat, worked out exactly from the beliefs."""

    reply_wins: float = 0
    reply: float = 0
    reply_points: float = 0
    stuck: float = 0
    shut_out: float = 0
    partner_stuck: float = 0


class Explainer:
    def __init__(self, view: View, analysis: Analysis) -> None:
        self.view, self.analysis, self.position = view, analysis, position_of(view)
        self.belief = Belief(view, self.position.evaluator.constants.habits)

    def prospects(self, play: Play) -> Prospects:
        view, evaluator, public, hand, options = self.position
        lookup, any_of = evaluator.lookup, self.belief.chance_of_any
        bit, ends, _, _ = options[play]
        if after_play(view.table, play).finished:
            return Prospects()
        goes_out = public.seats[1].held == 1
        need = view.needs[1] - lookup.going_out.flat * goes_out
        scorers, wins, reply, parts = 0, 0.0, 0.0, []
        for points, tiles in lookup.scoring[ends]:
            if granted(lookup.exact, need, points):
                scorers |= tiles
                chance = any_of(1, scorers)
                parts.append(points * (chance - reply))
                reply, wins = chance, chance if points >= need else wins
        stuck = 1 - any_of(1, lookup.fits[ends])
        if len(public.seats) > 2:
            partner_stuck = 1 - any_of(2, lookup.fits[ends])
            return Prospects(wins, reply, fsum(parts), stuck, 0, partner_stuck)
        kept = hand ^ bit
        shutting = {one[0] for one in lookup.options[ends] if not kept & lookup.fits[one[1]]}
        shut_out = 0 if goes_out else any_of(1, sum(shutting))
        return Prospects(wins, reply, fsum(parts), stuck, shut_out)

    def _causes(self, better: Play, worse: Play) -> Iterator[tuple[float, Contrast]]:
        """Each with a rough worth, in shares of the game's target."""
        table, lookup = self.view.table, self.position.evaluator.lookup
        points = table.points_for(better), table.points_for(worse)
        if points[0] > points[1]:
            yield (points[0] - points[1]) / lookup.horizon, Contrast("scores", *points)
        if any(after_play(table, play).finished for play in (better, worse)):
            return
        good, bad = self.prospects(better), self.prospects(worse)
        tempo = 0.12 if lookup.going_out.theirs else 0.04  # what a missed turn costs
        if bad.reply_wins - good.reply_wins >= TELLING:
            yield (bad.reply_wins - good.reply_wins) / 2, Contrast(
                "reply wins", good.reply_wins, bad.reply_wins)
        saved = bad.reply_points - good.reply_points
        if saved > 0 and bad.reply - good.reply >= TELLING:
            sizes = good.reply and good.reply_points / good.reply, bad.reply_points / bad.reply
            yield saved / lookup.horizon, Contrast("reply", good.reply, bad.reply, sizes)
        elif lookup.unit and saved >= 0.25 * lookup.unit:
            yield saved / lookup.horizon, Contrast(
                "reply size", good.reply_points, bad.reply_points)
        chances: list[tuple[Kind, float, float, int]] = [
            ("stuck", good.stuck, bad.stuck, 1), ("shut out", good.shut_out, bad.shut_out, -1),
            ("partner stuck", good.partner_stuck, bad.partner_stuck, -1),
        ]
        for kind, one, other, sign in chances:
            if sign * (one - other) >= TELLING:
                yield sign * (one - other) * tempo, Contrast(kind, one, other)

    def _pips(self, better: Rating, worse: Rating) -> Iterator[tuple[float, Contrast]]:
        """Only where the pips that a lost round would pay are most of the gap in points."""
        lookup, hand = self.position.evaluator.lookup, self.view.hand
        left = [sum(tile.pips for tile in hand if tile != one.move[0]) for one in (better, worse)]
        paying = [paid(lookup.going_out._replace(nearest=1), 0, pips) for pips in left]
        saved = (paying[1] - paying[0]) * (1 - better.round_win)
        if saved >= max(1, (better.points - worse.points) / 2):
            yield saved / lookup.horizon, Contrast("pips", left[0], left[1])

    def _outcomes(self, better: Rating, worse: Rating, by_points: bool) -> Iterator[Contrast]:
        """What the search found, where the gap is beyond its own doubt."""
        _, points_error, round_error = map(max, better.errors, worse.errors)
        gap = better.round_win - worse.round_win
        if not by_points and gap >= max(TELLING_ROUND, 2 * round_error):
            yield Contrast("round", better.round_win, worse.round_win)
        if better.points - worse.points >= max(self.analysis.points_noise / 2, 2 * points_error):
            yield Contrast("points", better.points, worse.points)

    def reason(self, play: Play, rival: Play) -> Reason:
        """One of the two is the best play."""
        is_better = play == self.analysis.ratings[0].move
        good, bad = (play, rival) if is_better else (rival, play)
        better, worse = self.analysis.rating(good), self.analysis.rating(bad)
        solved, contrasts = better.solved and worse.solved, []
        if better.win == 1 or worse.win == 0 < better.win:
            contrasts.append(Contrast("certain", better.win, worse.win))
        elif not solved:  # once it is known what will happen, nothing that merely might is a reason
            causes = [*self._causes(good, bad), *self._pips(better, worse)]
            contrasts += [contrast for _, contrast in sorted(causes, reverse=True)]
        # The most telling cause and what comes of it, or failing that two of either.
        outcomes = list(self._outcomes(better, worse, solved or self.analysis.by_points))
        contrasts = [*contrasts[:1], *outcomes, *contrasts[1:]][:2]
        close = self.analysis.is_close(worse)
        return Reason(play, rival, is_better, tuple(contrasts), close, solved)


def best_line(view: View, play: Play) -> tuple[Moved, ...]:
    """Best play by every seat to the end of the round, after a play whose ending is solved."""
    position, made = position_of(view), len(view.table.moves)
    belief = Belief(view, position.evaluator.constants.habits)
    if not belief.is_one_deal:
        later = certain_next_turn(view, play)
        if later is None:
            return ()
        view, position = later, position_of(later)
        belief = Belief(view, position.evaluator.constants.habits)
    solver, table = Solver(position.evaluator, position.public.led), view.table
    hands, _ = next(belief.deals(view.rng()))
    first = position.options[play] if len(table.moves) == made else None
    with suppress(Unsolved):
        for option in solver.line(position.public, hands, first, 2 * PATIENCE * ENDING_NODES):
            if option is None:
                table = after_pass(table)
                continue
            plays = table.layout.plays_of(TILES[option[0]])
            index, tips = position.evaluator.index, table.layout.tips
            made_as = next(one for one in plays[::-1] if index.option(tips, one) == option)
            table = after_play(table, made_as)
        return table.moves[made:]
    return ()
