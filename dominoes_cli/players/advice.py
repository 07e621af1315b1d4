"""The `normal` level: the advice in the rules, as a few weighted terms."""

from functools import partial

from ..game.ends import open_numbers
from ..game.events import Played
from ..game.layout import Layout, Play, lay
from ..game.rules import granted
from ..game.table import after_play
from ..game.tiles import Tiles
from ..game.view import View

# Weighed against one pip shed, and tuned against `easy`. Released games must not change, so the
# first five stay as they are, and the others apply only where Draw and All Fives have no such rule.
POINT = 3.0  # take points when they are there
DOUBLE = 4.0  # a double has one number only, so it is the hardest tile to place
VARIETY = 2.0  # for each different number kept
FOLLOW_UP = 3.0  # for each open number that the hand can still play on
ANSWER = 2.0  # against each unseen tile that would fit
SHUT_OUT = 6.0  # for each open number that the next seat has passed on; half for the one before
PARTNERS_NUMBER = 4.0  # for each open number that the partner opened
PARTNERS_MISS = 5.0  # against each that the partner has passed on
SCARCE_POINT = 10.0  # a point, in a game where pips are worth nothing
THREAT = 1.2  # in such a game, against each point that an unseen tile could score in reply
FINISH = 10.0  # in points: what a reply that would win the match counts as


def _signals(view: View, ends: set[int]) -> float:
    """With no drawing, a pass holds for the rest of the round."""
    table, seats = view.table, view.table.rules.seats
    weights = (SHUT_OUT,) if seats == 2 else (SHUT_OUT, -PARTNERS_MISS, SHUT_OUT / 2)
    missed = [table.missed_by((view.seat + turns) % seats) for turns in range(1, seats)]
    opened: set[int] = set()
    for event in table.moves:
        if isinstance(event, Played) and (event.by - view.seat) % seats == 2:
            tile, tips = event.play.tile, event.tips
            opened |= {tile.pips - tips[event.play.place].number} if tips else set(tile)
    told = sum(weight * len(ends & numbers) for weight, numbers in zip(weights, missed))
    return told + PARTNERS_NUMBER * len(ends & opened)


def _threat(view: View, layout: Layout) -> float:
    """What the unseen tiles could score in reply, for a side that must hit the target."""
    rules, need, total = view.table.rules, view.needs[1], 0.0
    for tile in view.unseen:
        counts = [sum(lay(rules, layout, reply).halves) for reply in layout.plays_of(tile)]
        points = max([granted(rules.exact, need, rules.count_points(n)) for n in counts], default=0)
        total += FINISH if points >= need else points
    return total * view.table.counts[view.seat - 1] / 3


def _rank(view: View, unseen: Tiles, play: Play) -> tuple[bool, float]:
    """Whether the play wins the match, then its merit."""
    rules, after = view.table.rules, after_play(view.table, play)
    kept = {number for tile in view.hand if tile != play.tile for number in tile}
    ends, points = open_numbers(after.layout.tips), sum(after.scores) - sum(view.table.scores)
    total = (
        DOUBLE * play.tile.is_double
        + VARIETY * len(kept)
        + FOLLOW_UP * len(ends & kept)
        - ANSWER * sum([high in ends or low in ends for high, low in unseen])
    )
    if rules.going_out.theirs:
        total += play.tile.pips + POINT * points
    else:
        total += SCARCE_POINT * points - THREAT * _threat(view, after.layout)
    return points >= view.needs[0], total if rules.draws else total + _signals(view, ends)


def advised(view: View, among: list[Play] | None = None) -> Play:
    return max(among or view.choices(), key=partial(_rank, view, view.unseen))
