"""The `normal` level: the advice in the rules, as a few weighted terms."""

from functools import partial

from ..game.ends import open_numbers
from ..game.layout import Layout, Play, lay
from ..game.settlement import granted
from ..game.table import after_play
from ..game.tiles import Tiles
from ..game.view import View

# Each weight is measured against one pip shed. Scripts rely on the moves of `normal`, so none
# of them may change.
POINT = 3.0  # Take points when they are there.
DOUBLE = 4.0  # A double has only one number, so it is the hardest tile to place.
VARIETY = 2.0  # This counts for each different number that stays in the hand.
FOLLOW_UP = 3.0  # This counts for each open number that the hand can still play on.
ANSWER = 2.0  # This counts against each unseen tile that would fit.
PASSED_ON = 6.0  # The next seat has passed on an open number. A later opponent counts half.
PARTNERS_NUMBER = 4.0  # The partner opened an open number.
PARTNERS_MISS = 5.0  # The partner has passed on an open number.
SCARCE_POINT = 10.0  # This is a point's worth where the target must be hit exactly.
THREAT = 1.2  # There, this counts against each point that an unseen tile could score in reply.
FINISH = 10.0  # A reply that would win the match counts as so many points.


def _signals(view: View, ends: set[int]) -> float:
    """What the other seats' moves say for these ends. A pass holds only if nobody can draw."""
    table, rules, total = view.table, view.table.rules, 0.0
    for turns in range(1, rules.players):
        seat = view.seat_after(turns)
        is_partner = rules.side_of(seat) == rules.side_of(view.seat)
        if is_partner:
            total += PARTNERS_NUMBER * len(ends & table.opened_by(seat))
        if not rules.has_drawing:
            weight = -PARTNERS_MISS if is_partner else PASSED_ON if turns == 1 else PASSED_ON / 2
            total += weight * len(ends & table.missed_by(seat))
    return total


def _threat(view: View, layout: Layout) -> float:
    """What the unseen tiles could score in reply, for a side that must hit the target."""
    rules, target, *_ = view.table
    terms = rules.terms
    need = view.needs[1]
    total = 0.0
    for tile in view.unseen:
        counts = [sum(lay(rules, layout, reply).halves) for reply in layout.plays_of(tile)]
        points = max([granted(terms, target, need, rules.count_points(n)) for n in counts] or [0])
        total += FINISH if points >= need else points
    return total * view.table.counts[view.seat_after(1)] / 3


def _rank(view: View, unseen: Tiles, play: Play) -> tuple[bool, float]:
    """Whether the play wins the match, and then its merit."""
    rules, after = view.table.rules, after_play(view.table, play)
    kept = {number for tile in view.hand if tile != play.tile for number in tile}
    ends, points = open_numbers(after.layout.tips), sum(after.scores) - sum(view.table.scores)
    total = (
        VARIETY * len(kept)
        + FOLLOW_UP * len(ends & kept)
        - ANSWER * sum([high in ends or low in ends for high, low in unseen])
    )
    if play.tile.is_double:
        total += DOUBLE
    if rules.pips_matter:
        total += play.tile.pips
    if rules.exact:
        total += SCARCE_POINT * points - THREAT * _threat(view, after.layout)
    else:
        total += POINT * points
    return points >= view.needs[0], total + _signals(view, ends)


def advised(view: View, among: list[Play] | None = None) -> Play:
    return max(among or view.choices(), key=partial(_rank, view, view.unseen))
