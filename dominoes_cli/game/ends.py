"""The open ends: all that the tiles on the table mean for the rest of the round."""

from enum import IntEnum
from typing import Literal, NamedTuple

from .rules import Rules
from .tiles import Tile

End = Literal["left", "right", "up", "down"]
ENDS: tuple[End, ...] = ("left", "right", "up", "down")


class Kind(IntEnum):
    """What lies at an end."""

    PLAIN = 0
    DOUBLE = 1
    SPINNER = 2
    BARE = 3  # This is an arm of the spinner with no tile yet.


PLAIN, DOUBLE, SPINNER, BARE = Kind
HALVES_COUNTED = {PLAIN: 1, DOUBLE: 2, SPINNER: 2, BARE: 0}


class Tip(NamedTuple):
    """The open half at one end."""

    number: int
    kind: Kind

    @property
    def worth(self) -> int:
        """What this end adds to the count."""
        return self.number * HALVES_COUNTED[self.kind]


Tips = tuple[Tip, ...]  # They come in the order of ENDS, and an empty table has none.


def ends_of(rules: Rules) -> tuple[End, ...]:
    return ENDS if rules.spinner else ENDS[:2]


def tips_after(rules: Rules, tips: Tips, tile: Tile, at: int) -> Tips:
    """The ends once a tile is laid on the one that comes at place `at` in `tips`."""
    high, low = tile
    kind = PLAIN
    if high == low:
        is_first = len(tips) <= 2 and all(tip.kind == PLAIN for tip in tips)
        kind = SPINNER if rules.spinner and is_first else DOUBLE
    if not tips:
        return Tip(high, kind), Tip(low, kind)
    covered = tips[at]
    after = (*tips[:at], Tip(high + low - covered.number, kind), *tips[at + 1:])
    if covered.kind == SPINNER and covered not in after:
        return after + (Tip(covered.number, BARE),) * 2
    return after


def counted_halves(tips: Tips) -> tuple[int, ...]:
    return tuple([number for number, kind in tips for _ in range(HALVES_COUNTED[kind])])


def open_numbers(tips: Tips) -> set[int]:
    return {tip.number for tip in tips}


def essence(rules: Rules, tips: Tips) -> Tips:
    """Ends with one essence give one game. A double differs only where ends score."""
    if not (rules.multiples or rules.spinner):
        tips = tuple([Tip(tip.number, PLAIN) for tip in tips])
    return tuple(sorted(tips))
