"""The exact spread of deals, found by counting the ways to fill the lots tile by tile."""

from collections.abc import Iterator
from itertools import accumulate
from math import fsum
from random import Random
from typing import NamedTuple

from .evidence import STOCK, Evidence, Holder, Item

# `Room` says how many tiles each lot still has room for, in COUNT_BITS bits for each. Its lowest
# bit says that the leader has yet to be given one of the top tiles.
Room = int
COUNT_BITS = 6
ONE_COUNT = (1 << COUNT_BITS) - 1
OWES_TOP_TILE = 1
START: Room = -1
GOLDEN = 0.6180339887498949  # Steps of this size around a circle spread out most evenly.

Ways = dict[Room, float]


class Source(NamedTuple):
    """A lot that allows one tile."""

    holder: Holder
    shift: int  # The lot's count starts at this bit of a `Room`.
    weight: float
    keep: int  # This mask clears OWES_TOP_TILE if the tile pays that debt.


# A branch has the start and the width of its span of chance, the tile's holder and the room left.
# It is a plain tuple, because a decision makes thousands and named ones take four times as long.
Branch = tuple[float, float, Holder, Room]
Place = tuple[float, Holder, Room]  # A tile goes to a holder in so many ways, and leaves a room.


def _sources(evidence: Evidence, item: Item) -> list[Source]:
    found = []
    for place, weight in item.weights.items():
        is_top = place == evidence.top_lot and item.bit & evidence.top_tiles
        keep = ~OWES_TOP_TILE if is_top else -1
        found.append(Source(evidence.lots[place].holder, 1 + COUNT_BITS * place, weight, keep))
    return found


def _take(ways: Ways, sources: list[Source], into: Ways) -> Ways:
    """Add to `into` the ways for one tile to go into one of the lots."""
    for room, weight in ways.items():
        for _, shift, share, keep in sources:
            if room >> shift & ONE_COUNT:
                less = room - (1 << shift) & keep
                into[less] = into.get(less, 0) + weight * share
    return into


def _spans(weighted: list[Place]) -> tuple[float, list[Branch]]:
    """The total weight, and a branch for each choice. The last choice comes first."""
    cuts = list(accumulate([weight for weight, _, _ in weighted], initial=0.0))
    return cuts[-1], [
        (low / cuts[-1], weight / cuts[-1], holder, room)
        for low, (weight, holder, room) in zip(cuts, weighted)
    ][::-1]


class Counted:
    """Deals spread most evenly over the tiles that come early in `tiles`."""

    def __init__(self, evidence: Evidence, tiles: list[int], seats: int, has_stock: bool) -> None:
        self._has_stock = has_stock
        self.chances = [dict.fromkeys(tiles, 0.0) for _ in range(seats)]
        full = sum([lot.size << 1 + COUNT_BITS * at for at, lot in enumerate(evidence.lots)])
        starts: Ways = {full + (OWES_TOP_TILE if evidence.top_tiles else 0): 1.0}
        for item in evidence.played:
            starts = _take(starts, _sources(evidence, item), {})
        # Going forward finds the room that can be left before each tile.
        sources, reached = [_sources(evidence, evidence.item(bit)) for bit in tiles], [starts]
        for source in sources[:-1]:
            reached.append(_take(reached[-1], source, dict(reached[-1]) if has_stock else {}))
        # Going backward counts the ways to fill that room with the tiles that are left.
        fill: Ways = {0: 1.0}
        self._steps: list[tuple[int, dict[Room, list[Branch]]]] = []
        for bit, source, ways in reversed(list(zip(tiles, sources, reached))):
            fill = self._step_back(bit, source, ways, fill)
        firsts = [(ways * fill[room], STOCK, room) for room, ways in starts.items() if room in fill]
        self._steps = [(0, {START: _spans(firsts)[1]}), *reversed(self._steps)]

    def _places(self, room: Room, sources: list[Source], fill: Ways) -> list[Place]:
        """Where a tile can go so that the later tiles still fill the room that it leaves."""
        places = [(fill[room], STOCK, room)] if self._has_stock and room in fill else []
        for holder, shift, share, keep in sources:
            less = room - (1 << shift) & keep
            if room >> shift & ONE_COUNT and less in fill:
                places.append((share * fill[less], holder, less))
        return places

    def _step_back(self, bit: int, sources: list[Source], reached: Ways, fill: Ways) -> Ways:
        """From the ways to fill each room after a tile, the ways to fill each room before it.

        The ways to reach a room times the ways to fill it are all the deals that pass through it,
        which also gives the chance that each holder has the tile.
        """
        deals_by_holder = [0.0] * len(self.chances)
        fill_before, branches = {}, {}
        for room, ways_to_reach in reached.items():
            if places := self._places(room, sources, fill):
                fill_before[room], branches[room] = _spans(places)
                for ways_to_fill, holder, _ in places:
                    deals_by_holder[holder] += ways_to_reach * ways_to_fill
        for chances, deals in zip(self.chances, deals_by_holder):
            chances[bit] = deals / fsum(deals_by_holder) if deals else 0.0
        self._steps.append((bit, branches))
        return fill_before

    def holdings(self, rng: Random) -> Iterator[list[int]]:
        start = rng.random()
        while True:
            point = start = (start + GOLDEN) % 1
            hands, room = [0] * len(self.chances), START
            for bit, branches in self._steps:
                for low, width, holder, room in branches[room]:
                    if point >= low:
                        break
                point = (point - low) / width
                hands[holder] |= bit
            yield hands
