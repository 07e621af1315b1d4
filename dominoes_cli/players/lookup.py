"""A game's rules as lookup tables, filled in from its `Rules` as they are needed.

Ends are numbered as they turn up, so no result may depend on the order of those numbers.
"""

from collections.abc import Callable, Mapping
from functools import cache
from math import gcd
from typing import Any, NamedTuple, TypeVar

from ..game.ends import KINDS, Tips, essence, open_numbers, tips_after
from ..game.layout import Play
from ..game.rules import Payout, Rules
from ..game.tiles import ALL_TILES, NUMBERS
from .masks import BITS, EVERY_TILE, SUITS, TILES, members

Key = TypeVar("Key")
Value = TypeVar("Value")

NO_ENDS = 0  # the empty table
HIGHEST_COUNT = 48

# A play: its tile, the ends that it leaves, their points, and its marks. Those are a bit for each
# number that it opens, and higher up for the one that it covers and those that it leaves open.
Option = tuple[int, int, int, int]
COVERED, LEFT_OPEN = len(NUMBERS), 2 * len(NUMBERS)


class Memo(dict[Key, Value]):
    """Quicker to read than a cached function."""

    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self.compute = compute

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self.compute(key)
        return value


class Lookup(NamedTuple):
    """The first six are looked up by the ends."""

    fits: list[int]
    suits: list[tuple[int, ...]]  # of the different open numbers
    kinds: list[int]  # a bit for each number and kind of end, and for each number that repeats
    counts: list[int]
    scoring: list[tuple[tuple[int, int], ...]]  # (points, the tiles that make them), most first
    options: Mapping[int, tuple[Option, ...]]
    unit: int  # that all points for the ends are multiples of; 0 if there are none
    horizon: int  # the game's own target: the most that the network has seen a side need
    exact: bool
    going_out: Payout
    block: Payout
    # Whether a side leads next (1, 0, or -1 for the top tile), at 3 * it led + LOST, TIED or WON.
    leads_next: tuple[int, ...]


def _leads_next(rules: Rules) -> tuple[int, ...]:
    leaders = [rules.next_leader(leader, 0, winner) for leader in (1, 0) for winner in (1, None, 0)]
    return tuple(-1 if seat is None else 1 - seat % 2 for seat in leaders)


class Index:
    """Gives each different set of ends its number, and owns the tables."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.tips: list[Tips] = []
        self._numbers = Memo(self._enter)
        self._scoring = cache(self._scoring_on)
        self._shared = Memo[Any, Any](lambda value: value).__getitem__  # a spinner repeats a lot
        self._points = [rules.count_points(count) for count in range(HIGHEST_COUNT + 1)]
        self.lookup = Lookup(
            [], [], [], [], [], Memo(self._options), gcd(*self._points), rules.target, rules.exact,
            rules.going_out, rules.block, _leads_next(rules),
        )
        self.ends(())

    def ends(self, tips: Tips) -> int:
        return self._numbers[essence(self.rules, tips)]

    def _scoring_on(self, number: int, rest: int) -> list[tuple[int, int]]:
        """The tiles that score on a number, when the other ends add up to `rest`."""
        found = []
        for tile in ALL_TILES:
            if number in tile:
                laid = tips_after(self.rules, (), tile, 0)
                points = self._points[rest + laid[tile.high == number].worth]
                found += [(points, BITS[tile])] * bool(points)
        return found

    def _enter(self, tips: Tips) -> int:
        lookup, count = self.lookup, sum([tip.worth for tip in tips])
        fits, kinds, scoring = 0, 0, dict[int, int]()
        for tip in tips:
            repeats = SUITS[tip.number] & ~fits == 0
            kinds |= 1 << (len(KINDS) + 1) * tip.number + (len(KINDS) if repeats else tip.kind)
            fits |= SUITS[tip.number]
            for points, bit in self._scoring(tip.number, count - tip.worth):
                scoring[points] = scoring.get(points, 0) | bit
        self.tips.append(tips)
        lookup.fits.append(fits or EVERY_TILE)
        lookup.suits.append(self._shared(tuple([SUITS[n] for n in sorted(open_numbers(tips))])))
        lookup.kinds.append(kinds)
        lookup.counts.append(count if lookup.unit else 0)
        lookup.scoring.append(tuple(map(self._shared, sorted(scoring.items(), reverse=True))))
        return len(self.tips) - 1

    def _options(self, ends: int) -> tuple[Option, ...]:
        tips, options = self.tips[ends], []
        if not tips:
            for tile, bit in BITS.items():
                left = self.ends(tips_after(self.rules, (), tile, 0))
                options.append((bit, left, self._points[tile.pips], 1 << tile.high | 1 << tile.low))
        for at, tip in enumerate(tips):
            left_open = sum([1 << LEFT_OPEN + n for n in open_numbers(tips) - {tip.number}])
            for bit in members(SUITS[tip.number]) if tips.index(tip) == at else ():
                tile = TILES[bit]
                if tile.is_double and any(one.number == tip.number and one.kind for one in tips):
                    continue  # it is on the table
                left = self.ends(tips_after(self.rules, tips, tile, at))
                marks = 1 << tile.pips - tip.number | 1 << COVERED + tip.number | left_open
                options.append((bit, left, self._points[self.lookup.counts[left]], marks))
        return tuple(map(self._shared, options))

    def option(self, tips: Tips, play: Play) -> Option:
        after = tips_after(self.rules, tips, play.tile, play.place)
        wanted = BITS[play.tile], self.ends(after)
        return next(one for one in self.lookup.options[self.ends(tips)] if one[:2] == wanted)


index_for = cache(Index)
