"""Positions in which a rule of thumb points to the one clearly best move, to practise on."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from ..game import match as matches
from ..game.deals import SEED_RANGE, deal_from, shuffled
from ..game.layout import Play
from ..game.match import Match
from ..game.rules import Rules
from ..game.settings import OWNER, Settings
from ..game.view import View
from ..players.advice import advised
from ..players.levels import choose
from ..players.net.position import first_look, position_of
from .decisions import CLEAR_MISTAKE
from .hints import analysis_of
from .reasons import Reason, reason_for
from .signs import SIGNS_OF, THEMES, Theme
from .worth import can_arise, kind_of, weights_for

OPEN_MATCH = 0.2  # With a chance nearer than this to 0 or 1, no move feels as if it mattered.
PROMISING = 0.03  # The first look must show this gap, at a level score, to be worth a search.
MOST_LOOKS = 600  # These three keep the wait short when a theme is rare.
MOST_BLOCKS = 500
MOST_ANALYSES = 12
FEWEST_PLAYS = 3  # With two, the second try would be no test.


def themes_of(rules: Rules) -> list[Theme]:
    """Those that decide moves in the game. The one whose rule is worth most comes first."""
    weights = weights_for(kind_of(rules))
    themes = [theme for theme in THEMES if can_arise(rules, theme)]
    return sorted(themes, key=lambda theme: -weights.get(SIGNS_OF[theme][0], 0))


def _lesson(view: View, plays: list[Play], theme: Theme | None) -> Reason | None:
    """The first play's reason, cut down to a rule that puts it ahead of every other play."""
    best, *others = plays
    reasons = [reason_for(view, best, other) for other in others]
    for edge in reasons[0].explaining:
        is_sure_guide = all(
            any(one.fact.sign is edge.fact.sign and one.favours == best for one in reason.edges)
            for reason in reasons
        )
        if is_sure_guide and theme in (None, edge.fact.theme):
            return reasons[0]._replace(edges=(edge,))
    return None


def lesson_in(view: View, theme: Theme | None) -> Reason | None:
    """What the position teaches, if it is fit to be a drill on the theme, or on any."""
    analysis = analysis_of(view)
    plays = [rating.move for rating in analysis.ratings if isinstance(rating.move, Play)]
    if len(plays) < 2 or len(analysis.close_moves) > 1:
        return None
    best, second, *_ = analysis.ratings
    is_clear = best.win - second.win >= CLEAR_MISTAKE * analysis.stake
    is_open = OPEN_MATCH <= best.win <= 1 - OPEN_MATCH
    return _lesson(view, plays, theme) if is_clear and is_open else None


def _turns(settings: Settings, rng: Random) -> Iterator[Match]:
    """The person's turns with a choice, in matches that `normal` plays."""
    while True:
        match = matches.start(settings._replace(seed=int(rng.random() * SEED_RANGE)))
        while not match.over:
            view = match.state.view()
            if view.seat == OWNER and len(view.choices()) > 1:
                yield match
            match = matches.advance(match, choose("normal", view))


def _towards_a_block(settings: Settings, rng: Random) -> Iterator[Match]:
    """The person's turns once a number has run out, in rounds where every seat plays it up.

    With many tiles out of play, ordinary rounds hardly ever come to that.
    """
    rules = settings.rules
    for _ in range(MOST_BLOCKS):
        # In a double-nine set a number that has run out holds only one end, so a block takes two.
        numbers = set(shuffled(rules.numbers, rng)[:1 + rules.set % 2])
        tiles = sorted(shuffled(rules.all_tiles, rng), key=numbers.isdisjoint)
        count = len(tiles) - rules.undealt
        deal = deal_from(rules, (*shuffled(tiles[:count], rng), *tiles[count:]))
        match = matches.start(settings, (deal,))
        while len(match.rounds) == 1 and not match.over:
            view = match.state.view()
            plays = view.choices()
            is_run_out = not numbers <= {number for tile in view.unseen for number in tile}
            if is_run_out and view.seat == OWNER and len(plays) > 1:
                yield match
            wanted = [play for play in plays if numbers.intersection(play.tile)]
            move = advised(view, wanted) if wanted else choose("normal", view)
            match = matches.advance(match, move)


def _looks_promising(view: View, theme: Theme | None) -> bool:
    position = position_of(view)
    wins = {play: value.win for play, value in first_look(position).items()}
    plays = sorted(wins, key=lambda play: -wins[play])
    best = wins[plays[0]]
    return (
        best - wins[plays[1]] >= PROMISING * position.stake(best)
        and OPEN_MATCH <= position.stated(best) <= 1 - OPEN_MATCH
        and _lesson(view, plays, theme) is not None
    )


def generated(
    settings: Settings, theme: Theme | None, rng: Random, is_new: Callable[[Match], bool]
) -> Iterator[Match]:
    """Matches that stand at a drill. They run out if no such position turns up soon."""
    plain = Settings(settings.rules, target=settings.rules.target)
    # A wide choice is preferred, but a small hand or a rare theme must still give a drill.
    fitting: Iterator[Match] = (
        match for looks, match in enumerate(islice(_turns(plain, rng), MOST_LOOKS))
        if len(match.state.view().choices()) >= FEWEST_PLAYS or looks > MOST_LOOKS // 10
    )
    if theme in ("closes", "holds-last") and plain.rules.undealt and not plain.rules.has_drawing:
        fitting = _towards_a_block(plain, rng)
    likely = (one for one in fitting if _looks_promising(one.state.view(), theme) and is_new(one))
    return (one for one in islice(likely, MOST_ANALYSES) if lesson_in(one.state.view(), theme))
