"""Positions with one clearly best move, to practise on."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from ..game import match as matches
from ..game.deals import SEED_RANGE
from ..game.layout import Play
from ..game.match import Match
from ..game.settings import OWNER, Settings
from ..game.view import View
from ..players.levels import choose
from .decisions import first_gaps
from .hints import analysis_of
from .reasons import Reason, reason_for
from .signs import Theme

CLEAR_GAP = 0.025  # At a level score, the best move must win so much more often than the next.
MOST_LOOKS = 600  # These two keep the wait short when a theme is rare.
MOST_ANALYSES = 12
FEWEST_PLAYS = 3  # With two, the second try would be no test.


def _teaches(reason: Reason, theme: Theme | None) -> bool:
    if reason.is_exception:
        return False
    return theme is None or any(edge.fact.theme == theme for edge in reason.pros[:2])


def best_reason(view: View) -> Reason | None:
    """For the best play against the next, unless they are too close to call."""
    analysis = analysis_of(view)
    plays = [rating.move for rating in analysis.ratings if isinstance(rating.move, Play)]
    is_clear = len(plays) > 1 and len(analysis.close_moves) == 1
    return reason_for(view, plays[0], plays[1]) if is_clear else None


def is_drill(view: View, theme: Theme | None, *, is_own: bool = False) -> bool:
    """Whether one move is clearly best. Unless the person went wrong there, facts must show why."""
    reason = best_reason(view)
    if reason is None or is_own:
        return reason is not None and (theme is None or _teaches(reason, theme))
    analysis = analysis_of(view)
    gap = analysis.ratings[0].win - analysis.ratings[1].win
    return gap >= CLEAR_GAP * analysis.stake and _teaches(reason, theme)


def _turns(settings: Settings, rng: Random) -> Iterator[Match]:
    """The person's turns with a choice, in matches that `normal` plays."""
    while True:
        match = matches.start(settings._replace(seed=int(rng.random() * SEED_RANGE)))
        while not match.over:
            view = match.state.view()
            if view.seat == OWNER and len(view.choices()) > 1:
                yield match
            match = matches.advance(match, choose("normal", view))


def _looks_promising(view: View, theme: Theme | None) -> bool:
    gaps = first_gaps(view)
    best, second = sorted(gaps, key=gaps.__getitem__)[:2]
    return gaps[second] >= CLEAR_GAP and _teaches(reason_for(view, best, second), theme)


def generated(
    settings: Settings, theme: Theme | None, rng: Random, is_new: Callable[[Match], bool]
) -> Iterator[Match]:
    """Matches that stand at a drill. They run out if no such position turns up soon."""
    plain = Settings(settings.rules, target=settings.rules.target)
    turns = islice(_turns(plain, rng), MOST_LOOKS)
    # A wide choice is preferred, but a small hand or a rare theme must still give a drill.
    fitting = (
        match for looks, match in enumerate(turns)
        if len(match.state.view().choices()) >= FEWEST_PLAYS or looks > MOST_LOOKS // 10
    )
    likely = (one for one in fitting if is_new(one) and _looks_promising(one.state.view(), theme))
    return (match for match in islice(likely, MOST_ANALYSES) if is_drill(match.state.view(), theme))
