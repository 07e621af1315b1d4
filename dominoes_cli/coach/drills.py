"""Positions with one clearly best move, to practise on."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from ..game import match as matches
from ..game.deals import SEED_RANGE
from ..game.layout import Play
from ..game.settings import PERSON, Settings
from ..game.view import View
from ..players.levels import choose
from ..players.net.position import first_look, position_of
from .facts import facts_of
from .hints import analysis_of
from .reasons import Explainer
from .themes import Theme, from_facts

CLEAR_GAP = 0.02  # The best move must win the match at least so much more often than the next.
MOST_LOOKS = 1500  # These two keep the wait short when a theme is rare.
MOST_ANALYSES = 12
NEED_BELIEFS: tuple[Theme, ...] = "reply", "blocks", "feeds-partner", "wins"


class Drill(NamedTuple):
    view: View
    theme: Theme | None  # The person asked for this.
    is_own: bool  # The person once went wrong here.


def is_drill(view: View, theme: Theme | None, is_own: bool = False) -> bool:
    """Whether one move is clearly best, for a reason that can be told."""
    analysis = analysis_of(view)
    plays = [rating.move for rating in analysis.ratings if isinstance(rating.move, Play)]
    if len(plays) < 2 or len(analysis.close_moves) > 1:
        return False
    if not is_own and analysis.ratings[0].win - analysis.ratings[1].win < CLEAR_GAP:
        return False
    themes = [point.theme for point in Explainer(view, analysis).points(plays[0], plays[1])]
    return theme in themes if theme else is_own or bool(themes)


def _choices(settings: Settings, rng: Random) -> Iterator[View]:
    """The person's turns with a choice, in matches that `normal` plays."""
    for _ in count():
        match = matches.start(settings._replace(seed=int(rng.random() * SEED_RANGE)))
        while not match.over:
            view = match.state.view()
            if view.seat == PERSON and len(view.choices()) > 1:
                yield view
            match = matches.advance(match, choose("normal", view))


def _has_rare_fact(view: View, theme: Theme | None) -> bool:
    """A quick test, which spares the network most positions when the theme is a rare one."""
    if theme not in ("closes", "takes-stock"):
        return True
    facts = [facts_of(view, play) for play in view.choices()]
    return any(one.closes if theme == "closes" else one.takes_stock for one in facts)


def _looks_promising(view: View, theme: Theme | None) -> bool:
    position = position_of(view)
    values = first_look(position)
    best, second = sorted(values, key=values.__getitem__, reverse=True)[:2]
    if values[best].win - values[second].win < CLEAR_GAP:
        return False
    if theme == "wins":
        return values[best].win > 0.95
    if theme is None or theme in NEED_BELIEFS:
        return True
    facts, worth = (facts_of(view, best), facts_of(view, second)), position.evaluator.lookup
    points = from_facts(*facts, worth.round_points, values[second].points < 0)
    return any(point.theme == theme for point in points)


def generated(settings: Settings, theme: Theme | None, rng: Random) -> Drill | None:
    """None if no such position turns up soon."""
    plain = Settings(settings.rules, target=settings.rules.target)
    views = islice(_choices(plain, rng), MOST_LOOKS)
    likely = (one for one in views if _has_rare_fact(one, theme) and _looks_promising(one, theme))
    found = (view for view in islice(likely, MOST_ANALYSES) if is_drill(view, theme))
    return next((Drill(view, theme, False) for view in found), None)
