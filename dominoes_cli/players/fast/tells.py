"""What each seat's moves have shown of its hand, in the rough form that the network reads.

It holds nothing hidden, so a seat in an imagined deal moves only by what it could see. The trainer
compiles these functions, so they use only integers and tuples.
"""

from typing import NamedTuple

from .ends_index import EMPTY_TABLE, Option
from .lookup import Lookup
from .masks import outranking


class Tell(NamedTuple):
    held: int
    drawn: int  # It has drawn so many on this turn.
    lacks: int  # It cannot hold these tiles.
    lacked: int  # Only one of its `fresh` tiles can be among these.
    fresh: int  # It kept so many from its last run of draws.
    declined: int  # It would most likely have played these tiles, had it held them.
    # Its plays have opened, covered and left open some numbers. This has a run of bits for each.
    marks: int


Tells = tuple[Tell, ...]  # They start with the seat to move.


def at_deal(players: int, tiles: int) -> Tells:
    return (Tell(tiles, 0, 0, 0, 0, 0, 0),) * players


def _after_miss(tell: Tell, fits: int, kept: int) -> Tell:
    """The hand had none of `fits`, and nor are the tiles that it drew and kept among them."""
    held, _, lacks, lacked, fresh, declined, marks = tell
    if kept:
        return Tell(held, 0, fits, lacks, kept, declined | lacked, marks)
    return Tell(held, 0, lacks | fits, lacked, fresh, declined, marks)


def after_draw(tells: Tells, count: int) -> Tells:
    held, _, lacks, lacked, fresh, declined, marks = tells[0]
    return (Tell(held + count, count, lacks, lacked, fresh, declined, marks),) + tells[1:]


def after_pass(lookup: Lookup, tells: Tells, ends: int) -> Tells:
    return tells[1:] + (_after_miss(tells[0], lookup.fits[ends], tells[0].drawn),)


def better_scorers(lookup: Lookup, ends: int, points: int) -> int:
    """The tiles that would score more than `points` on these ends."""
    found = 0
    for more, tiles in lookup.scoring[ends]:
        if more > points:
            found |= tiles
    return found


def after_play(lookup: Lookup, tells: Tells, ends: int, option: Option) -> Tells:
    """`ends` are those from before the play."""
    tell = tells[0]
    if tell.drawn:
        # The tile that ends a run of draws is no choice, so it says nothing of the seat's taste.
        missed = _after_miss(tell, lookup.fits[ends], tell.drawn - 1)
        held, _, lacks, lacked, fresh, declined, marks = missed
    else:
        held, _, lacks, lacked, fresh, declined, marks = tell
        numbers, doubles = len(lookup.masks.suits), lookup.masks.doubles
        marks |= option.opened | option.covered << numbers | option.left_open << 2 * numbers
        declined |= better_scorers(lookup, ends, option.points)
        if ends != EMPTY_TABLE and not option.points and not option.tile & doubles:
            declined |= lookup.fits[ends] & doubles
        if option.tile & lacked:
            fresh -= 1
            if not fresh:
                lacks, lacked = lacks | lacked, 0
    return tells[1:] + (Tell(held - 1, 0, lacks, lacked, fresh, declined, marks),)


def after_forced_lead(lookup: Lookup, tells: Tells, option: Option) -> Tells:
    """Such a lead shows that nobody holds a higher tile, and nothing about the leader's taste."""
    held, higher = tells[0].held, outranking(lookup.masks, option.tile)
    for _ in range(len(tells) - 1):
        tells = tells[1:] + (Tell(held, 0, higher, 0, 0, 0, 0),)
    return tells[1:] + (Tell(held - 1, 0, higher, 0, 0, 0, 0),)
