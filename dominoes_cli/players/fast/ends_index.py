"""Gives each different set of open ends a number, and tabulates what can be played on it.

Ends are numbered as they turn up, so no result may depend on the order of those numbers.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from threading import Lock
from typing import Any, NamedTuple, TypeVar

from ...game.ends import PLAIN, Kind, Tip, Tips, essence, open_numbers, tips_after
from ...game.layout import Play
from ...game.rules import Rules
from ...game.tiles import Tile
from .masks import bits_for

Key = TypeVar("Key")
Item = TypeVar("Item")

EMPTY_TABLE = 0
MOST_REMEMBERED = 4000  # A double-nine spinner has 20,000 sets of ends, and all would take 80 MB.
_ENTERING = Lock()  # Two threads must not give one number to different ends.


class Option(NamedTuple):
    """A play, as search knows it. In the last three fields, bit n stands for the number n."""

    tile: int  # This is the tile's bit: see `masks.py`.
    ends: int  # The play leaves these.
    points: int  # The ends that it leaves score these.
    opened: int  # The tile's outer half shows this.
    covered: int  # The tile is laid against this.
    left_open: int  # The other ends show these, apart from the number that is covered.


class Memo(dict[Key, Item]):
    """A dictionary that fills itself. It is quicker to read than a cached function."""

    def __init__(self, compute: Callable[[Key], Item], most: int = MOST_REMEMBERED) -> None:
        self.compute, self.most = compute, most

    def __missing__(self, key: Key) -> Item:
        if len(self) >= self.most:
            self.clear()
        item = self[key] = self.compute(key)
        return item


class EndsIndex:
    """Each table is looked up by the number of a set of ends."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.bits = rules, bits_for(rules.set)
        self.tips: list[Tips] = []
        self.fits: list[int] = []  # The tiles that can be played.
        self.suits: list[tuple[int, ...]] = []  # The suit of each different open number.
        self.kinds: list[int] = []  # A bit for each number and kind of end, and for each repeat.
        self.counts: list[int] = []
        # Pairs of points and the tiles that would score them, with the most points first.
        self.scoring: list[tuple[tuple[int, int], ...]] = []
        self.options = Memo(self._options)
        self.points = [rules.count_points(count) for count in range(8 * rules.set + 1)]
        self._numbers: dict[Tips, int] = {}
        self._scoring_on = cache(self._find_scoring)
        # These make equal values share their memory.
        self._shared = Memo[Any, Any](lambda value: value).__getitem__
        self._shared_tip = Memo[Tip, Tip](lambda tip: tip).__getitem__
        self._successors = Memo[Any, dict[Any, int]](lambda _: {})
        self._suit_tiles = [self.bits.tiles(suit) for suit in self.bits.masks.suits]
        self.ends(())

    def ends(self, tips: Tips) -> int:
        tips = essence(self.rules, tips)
        if tips not in self._numbers:
            with _ENTERING:
                if tips not in self._numbers:
                    self._enter(tuple(map(self._shared_tip, tips)))
        return self._numbers[tips]

    def option(self, tips: Tips, play: Play) -> Option:
        bit = self.bits.bit[play.tile]
        left = self.ends(tips_after(self.rules, tips, play.tile, play.place))
        options = self.options[self.ends(tips)]
        return next(one for one in options if one.tile == bit and one.ends == left)

    def _find_scoring(self, number: int, rest: int) -> list[tuple[int, int]]:
        """The tiles that score on a number, when the other ends add up to `rest`."""
        found = []
        for tile in self._suit_tiles[number]:
            worth = tile.pips if tile.is_double else tile.pips - number
            if points := self.points[rest + worth]:
                found.append((points, self.bits.bit[tile]))
        return found

    def _enter(self, tips: Tips) -> None:
        masks, count = self.bits.masks, sum([tip.worth for tip in tips])
        fits, kinds, scoring = 0, 0, dict[int, int]()
        for tip in tips:
            suit = masks.suits[tip.number]
            kind = len(Kind) if fits & suit == suit else tip.kind
            kinds |= 1 << (len(Kind) + 1) * tip.number + kind
            fits |= suit
            for points, bit in self._scoring_on(tip.number, count - tip.worth):
                scoring[points] = scoring.get(points, 0) | bit
        # Writing from `number` on overwrites whatever a Ctrl-C may have left half entered.
        number = len(self._numbers)
        self.tips[number:] = [tips]
        self.fits[number:] = [fits or masks.every]
        self.suits[number:] = [self._shared(tuple([masks.suits[n] for n in open_numbers(tips)]))]
        self.kinds[number:] = [kinds]
        self.counts[number:] = [count]
        self.scoring[number:] = [tuple(map(self._shared, sorted(scoring.items(), reverse=True)))]
        self._numbers[tips] = number

    def _lead(self, tile: Tile) -> Option:
        left = self.ends(tips_after(self.rules, (), tile, 0))
        opened = 1 << tile.high | 1 << tile.low
        return Option(self.bits.bit[tile], left, self.points[tile.pips], opened, 0, 0)

    def _plays_on(self, tips: Tips, covered: Tip) -> list[Option]:
        at, number, found = tips.index(covered), covered.number, []
        left_open = sum([1 << other for other in open_numbers(tips) - {number}])
        double_is_down = any(tip.number == number and tip.kind != PLAIN for tip in tips)
        # Among four ends, what a tile leaves does not depend on the number that it covers.
        known = self._successors[tips[:at] + tips[at + 1:]] if len(tips) > 2 else {}
        for tile in self._suit_tiles[number]:
            outer = tile.high + tile.low - number
            if outer == number and double_is_down:
                continue
            left = known.get(key := 2 * outer + (outer == number))
            if left is None:
                left = known[key] = self.ends(tips_after(self.rules, tips, tile, at))
            points = self.points[self.counts[left]]
            bit = self.bits.bit[tile]
            found.append(Option(bit, left, points, 1 << outer, 1 << number, left_open))
        return found

    def _options(self, ends: int) -> tuple[Option, ...]:
        tips = self.tips[ends]
        if not tips:
            return tuple(map(self._lead, self.bits.bit))
        return tuple([one for tip in dict.fromkeys(tips) for one in self._plays_on(tips, tip)])


@lru_cache(4)  # Games score their ends in four ways, and the trainer goes through them all.
def _index(highest: int, spinner: bool, multiples: tuple[tuple[int, int], ...]) -> EndsIndex:
    return EndsIndex(Rules("", "", "", 0, set=highest, spinner=spinner, multiples=multiples))


def index_for(rules: Rules) -> EndsIndex:
    """Games share an index if they have the same set and score their ends alike."""
    return _index(rules.set, rules.spinner, rules.multiples)
