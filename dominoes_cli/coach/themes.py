"""The themes that can make one play better than another, each with a rough worth."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from ..game.rules import Rules, Seat
from .facts import Facts
from .prospects import Prospects

Theme = Literal[
    "closes", "holds-last", "partners-number", "passed-on", "squares", "double", "takes-stock",
    "scores", "reply", "pips", "variety", "blocks", "follow-up", "feeds-partner", "wins",
]
THEMES: tuple[Theme, ...] = get_args(Theme)

# A figure is a chance, except that the last four measures are points or pips.
Measure = Literal[
    "match", "lighter", "reply wins", "reply", "stuck", "shut out", "partner stuck",
    "scored", "reply size", "pips", "points",
]
TELLING = 0.1  # A smaller gap between two chances is not worth giving as a reason.
FEWEST_PIPS = 2


class Figure(NamedTuple):
    measure: Measure
    better: float
    worse: float

    @property
    def is_forecast(self) -> bool:
        """Whether it is about the next turn only."""
        return self.measure not in ("match", "lighter", "scored", "pips", "points")


class Point(NamedTuple):
    """One way in which the better of two plays differs from the worse."""

    theme: Theme
    worth: float = 0  # This is a guess, in rounds, and only orders the points.
    number: int | None = None
    seat: Seat | None = None
    figure: Figure | None = None
    is_other_form: bool = False  # Two themes have a second form: see `from_facts`.


def can_arise(rules: Rules, theme: Theme) -> bool:
    needs: dict[Theme, object] = {
        "scores": rules.multiples or rules.shutout, "reply": rules.multiples,
        "partners-number": rules.teams, "feeds-partner": rules.teams, "takes-stock": rules.draws,
        "pips": rules.pips_matter,
    }
    return bool(needs.get(theme, True))


def from_facts(good: Facts, bad: Facts, round_points: float, may_lose: bool) -> Iterator[Point]:
    """`may_lose` says that pips matter and that the round is expected to go badly."""
    if good.scores > bad.scores:
        figure = Figure("scored", good.scores, bad.scores)
        yield Point("scores", (good.scores - bad.scores) / round_points, figure=figure)
    if good.closes != bad.closes:
        yield Point("closes", 3)
    if good.takes_stock != bad.takes_stock:
        yield Point("takes-stock", 2)
    if good.finishes or bad.finishes:
        return
    if numbers := good.controls - bad.controls:
        yield Point("holds-last", 0.3, max(numbers))
    elif numbers := good.keeps_last - bad.keeps_last - bad.controls:
        yield Point("holds-last", 0.15, max(numbers), is_other_form=True)
    if len(good.partners) > len(bad.partners):
        yield Point("partners-number", 0.25, max(good.partners - bad.partners))
    if len(good.passed_on) > len(bad.passed_on):
        yield Point("passed-on", 0.22, *max(good.passed_on - bad.passed_on))
    if good.squares is not None and bad.squares is None:
        yield Point("squares", 0.18, good.squares)
    if good.strands and not bad.strands:
        yield Point("double", 0.28, good.strands.high, is_other_form=True)
    elif good.lays_double and not bad.lays_double:
        yield Point("double", 0.16)
    if good.variety > bad.variety:
        yield Point("variety", 0.07 * (good.variety - bad.variety))
    if good.followers > bad.followers:
        yield Point("follow-up", min(0.05 * (good.followers - bad.followers), 0.14))
    if may_lose and bad.pips - good.pips >= FEWEST_PIPS:
        figure = Figure("pips", good.pips, bad.pips)
        yield Point("pips", (bad.pips - good.pips) / round_points / 2, figure=figure)


def from_prospects(good: Prospects, bad: Prospects, round_points: float) -> Iterator[Point]:
    saved = (bad.reply_points - good.reply_points) / round_points
    if bad.reply_wins - good.reply_wins >= TELLING:
        figure = Figure("reply wins", good.reply_wins, bad.reply_wins)
        yield Point("reply", 2 * (bad.reply_wins - good.reply_wins), figure=figure)
    elif saved > 0 and bad.reply - good.reply >= TELLING:
        yield Point("reply", saved, figure=Figure("reply", good.reply, bad.reply))
    elif saved >= 0.03:
        yield Point(
            "reply", saved, figure=Figure("reply size", good.reply_points, bad.reply_points)
        )
    if (gap := good.stuck - bad.stuck) >= TELLING:
        yield Point("blocks", min(0.4 * gap, 0.17), figure=Figure("stuck", good.stuck, bad.stuck))
    if (gap := bad.shut_out - good.shut_out) >= TELLING:
        yield Point("follow-up", 0.4 * gap, figure=Figure("shut out", good.shut_out, bad.shut_out))
    if (gap := bad.partner_stuck - good.partner_stuck) >= TELLING:
        figure = Figure("partner stuck", good.partner_stuck, bad.partner_stuck)
        yield Point("feeds-partner", min(0.4 * gap, 0.2), figure=figure)
