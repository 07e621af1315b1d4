"""Why one play is better than another: the most telling theme, and one figure behind it."""

from functools import cache
from typing import NamedTuple

from ..game.layout import Play
from ..game.view import View
from ..players.belief.beliefs import Belief
from ..players.net.position import position_of
from ..players.search.analysis import Analysis
from .facts import Facts, facts_of
from .prospects import chance_in_block, prospects_of
from .themes import TELLING, Figure, Point, Theme, from_facts, from_prospects

STARVING: tuple[Theme, ...] = "holds-last", "passed-on", "squares"  # These leave few replies.


class Reason(NamedTuple):
    """What there is to say for or against a play, beside a rival. A sole play has no rival."""

    play: Play
    facts: Facts
    block_chance: float | None  # Its side wins the block so often, if the play closes the game.
    rival: Play | None = None
    is_better: bool = True
    point: Point | None = None  # This is None where no theme explains the gap.
    figure: Figure | None = None
    close: bool = False
    solved: bool = False

    @property
    def themes(self) -> list[Theme]:
        """The themes that are told and are true of this play itself."""
        found: list[Theme] = ["closes"] if self.facts.closes else []
        if self.point and self.point.theme != "closes":
            theme, figure = self.point.theme, self.point.figure
            scores_too = theme == "scores" and self.facts.scores > 0
            is_own_win = bool(figure and (figure.better if self.is_better else figure.worse) == 1)
            if theme == "wins":
                found += [theme] if is_own_win else []
            elif self.is_better or scores_too or theme == "takes-stock" and self.facts.takes_stock:
                found.append(theme)
        return found


class Explainer:
    def __init__(self, view: View, analysis: Analysis) -> None:
        self._view, self._analysis = view, analysis
        position = position_of(view)
        belief = Belief(view, position.evaluator.constants.habits)
        self._round_points = position.evaluator.lookup.round_points
        self._facts = cache(lambda play: facts_of(view, play))
        self._prospects = cache(lambda play: prospects_of(position, belief, play))
        self._block_chance = cache(lambda play: chance_in_block(position, belief, play))

    def points(self, better: Play, worse: Play) -> list[Point]:
        """Every theme that separates two plays, the most telling first."""
        good, bad = self._analysis.rating(better), self._analysis.rating(worse)
        facts = self._facts(better), self._facts(worse)
        may_lose = self._view.table.rules.pips_matter and min(good.points, bad.points) < 0
        found = list(from_facts(*facts, self._round_points, may_lose))
        if not (facts[0].finishes or facts[1].finishes):
            prospects = self._prospects(better), self._prospects(worse)
            found += from_prospects(*prospects, self._round_points)
        if good.win == 1 or bad.win == 0 < good.win:
            found.append(Point("wins", 4, figure=Figure("match", good.win, bad.win)))
        return sorted(found, key=lambda point: -point.worth)

    def outcome(self, better_play: Play, worse_play: Play) -> Figure | None:
        """What the search found, where the gap is beyond its own doubt."""
        better, worse = map(self._analysis.rating, (better_play, worse_play))
        doubt = 2 * max(better.errors.points, worse.errors.points)
        if better.points - worse.points >= max(doubt, self._analysis.points_noise / 2):
            return Figure("points", better.points, worse.points)
        if round(100 * better.win) > round(100 * worse.win):
            return Figure("match", better.win, worse.win)
        return None

    def _evidence(self, point: Point | None, better: Play, worse: Play) -> Figure | None:
        if point and point.figure:
            return point.figure
        if point and point.theme == "closes" and self._view.table.rules.block != "none":
            chance = self._block_chance(better if self._facts(better).closes else worse)
            return Figure("lighter", chance, chance)
        if point and point.theme in STARVING:
            stuck = self._prospects(better).stuck, self._prospects(worse).stuck
            if stuck[0] - stuck[1] >= TELLING:
                return Figure("stuck", *stuck)
        return self.outcome(better, worse)

    def reason(self, play: Play, rival: Play | None, wanted: Theme | None = None) -> Reason:
        """One of the two is the best play. The theme `wanted` is told if it separates them."""
        facts = self._facts(play)
        has_winner = facts.closes and self._view.table.rules.block != "none"
        reason = Reason(play, facts, self._block_chance(play) if has_winner else None)
        if rival is None:
            return reason
        analysis = self._analysis
        is_better = play == analysis.ratings[0].move
        better, worse = (play, rival) if is_better else (rival, play)
        points = self.points(better, worse)
        point = next(iter([one for one in points if one.theme == wanted] or points), None)
        return reason._replace(
            rival=rival, is_better=is_better, point=point,
            figure=self._evidence(point, better, worse),
            close=analysis.is_close(analysis.rating(worse)),
            solved=analysis.rating(better).solved and analysis.rating(worse).solved,
        )
