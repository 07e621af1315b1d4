"""The table as search keeps it: small integers, turned so that the seat to move comes first.

It holds nothing hidden, so a seat in an imagined deal that moves by this and its own hand moves
by what it could see. The trainer compiles these functions: keep them to integers and tuples.
"""

from typing import NamedTuple

from ..game.rules import granted, paid, wins_block
from .lookup import Lookup, Option
from .masks import DOUBLES, above

LOST, TIED, WON = range(3)


class Seen(NamedTuple):
    """What a seat's moves have shown of its hand."""

    held: int
    lacks: int  # tiles that it cannot hold
    lacked: int  # tiles that only one of its `fresh` tiles can be
    fresh: int  # kept from its last run of draws
    declined: int  # tiles that it would most likely have played, had it held them
    marks: int  # of its plays from the hand, all together


class Public(NamedTuple):
    ends: int
    unplayed: int
    stock: int  # that can be drawn
    drawn: int  # by the mover, on this turn
    passes: int  # in a row
    led: int  # 1 if the mover's side led this round
    need: int  # the points that the mover's side is short of the target
    their_need: int
    seats: tuple[Seen, ...]


def _after_miss(seen: Seen, fits: int, kept: int) -> Seen:
    """The hand had none of `fits`, and nor have the tiles that it drew and kept."""
    held, lacks, lacked, fresh, declined, marks = seen
    if kept:
        return Seen(held, fits, lacks, kept, declined | lacked, marks)
    return Seen(held, lacks | fits, lacked, fresh, declined, marks)


def after_draw(public: Public, number: int) -> Public:
    ends, unplayed, stock, _, passes, led, need, their_need, seats = public
    held, lacks, lacked, fresh, declined, marks = seats[0]
    seats = (Seen(held + number, lacks, lacked, fresh, declined, marks),) + seats[1:]
    return Public(ends, unplayed, stock - number, number, passes, led, need, their_need, seats)


def after_pass(lookup: Lookup, public: Public) -> Public:
    ends, unplayed, stock, drawn, passes, led, need, their_need, seats = public
    seats = seats[1:] + (_after_miss(seats[0], lookup.fits[ends], drawn),)
    return Public(ends, unplayed, stock, 0, passes + 1, 1 - led, their_need, need, seats)


def better_scorers(lookup: Lookup, ends: int, points: int) -> int:
    found = 0
    for more, tiles in lookup.scoring[ends]:
        if more > points:
            found |= tiles
    return found


def after_play(lookup: Lookup, public: Public, option: Option) -> Public:
    ends, unplayed, stock, drawn, _, led, need, their_need, seats = public
    bit, left, points, shown = option
    if drawn:
        held, lacks, lacked, fresh, declined, marks = _after_miss(
            seats[0], lookup.fits[ends], drawn - 1
        )
    else:
        held, lacks, lacked, fresh, declined, marks = seats[0]
        marks |= shown
        declined |= better_scorers(lookup, ends, points)
        if ends and not points and not bit & DOUBLES:
            declined |= lookup.fits[ends] & DOUBLES
        if bit & lacked:
            fresh -= 1
            if not fresh:
                lacks, lacked = lacks | lacked, 0
    seats = seats[1:] + (Seen(held - 1, lacks, lacked, fresh, declined, marks),)
    need -= granted(lookup.exact, need, points)
    return Public(left, unplayed ^ bit, stock, 0, 0, 1 - led, their_need, need, seats)


def after_forced_lead(lookup: Lookup, public: Public, option: Option) -> Public:
    """It shows that nobody holds a higher tile, and nothing about the leader's taste."""
    ends, unplayed, stock, _, _, led, need, their_need, seats = after_play(lookup, public, option)
    held, higher = seats[0].held, above(option[0])
    for turn in range(len(seats)):
        seats = seats[1:] + (Seen(held - (turn == len(seats) - 1), higher, 0, 0, 0, 0),)
    return Public(ends, unplayed, stock, 0, 0, led, need, their_need, seats)


def need_after_going_out(lookup: Lookup, need: int, points: int, own: int, theirs: int) -> int:
    """`own` and `theirs` are the pips left on each side."""
    return need - granted(lookup.exact, need, points + paid(lookup.going_out, own, theirs))


def after_block(
    lookup: Lookup, need: int, their_need: int, own: int, theirs: int
) -> tuple[int, int, int]:
    """The two needs, and how the round went for the first side."""
    block, exact = lookup.block, lookup.exact
    if wins_block(block, own, theirs):
        return need - granted(exact, need, paid(block, own, theirs)), their_need, WON
    if wins_block(block, theirs, own):
        return need, their_need - granted(exact, their_need, paid(block, theirs, own)), LOST
    return need, their_need, TIED
