"""What the other hands may hold, from everything that their owners have done.

A hand is made of batches: the tiles dealt, then those kept from each run of
draws. "Holds no fives" binds only the batches that were there at the time, so
each batch has its own weight for each tile: zero where the tile is ruled out,
and otherwise moved by the choices made since. A played tile may have come from
any batch that allows it, and all those possibilities are kept.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from ..game.deals import shuffled
from ..game.events import Drew, Passed, Played
from ..game.tiles import HAND_SIZE
from ..game.view import View
from .habits import IGNORED, Habits, tiles_by_trait
from .lookup import index_for
from .masks import EVERY_TILE, TILES, above, mask_of, members

# Counts says how many tiles each batch still has, COUNT_BITS to a batch. Its lowest bit says that
# a leader by the top tile has yet to be given a tile that outranks the viewer's.
Counts = int
COUNT_BITS = 4
ONE_COUNT = (1 << COUNT_BITS) - 1
OWES_TOP_TILE = 1
GOLDEN = 0.6180339887498949  # steps of this size around a circle spread out most evenly

Ways = dict[Counts, float]
Holder = int  # seats after the viewer's; 0 stands for the stock
Source = tuple[Holder, int, float, int]  # with the batch's place in Counts, its weight, and a mask
Branch = tuple[float, float, Holder, Counts]  # the span of chance that leads there


class Batch(NamedTuple):
    holder: Holder
    weights: dict[int, float]
    top_tiles: int = 0  # of which it holds one at least


class Evidence:
    """What a view says about each of the other hands."""

    def __init__(self, view: View, habits: Habits) -> None:
        table, seats, index = view.table, view.table.rules.seats, index_for(view.table.rules)
        self.batches: list[Batch] = []
        self.ways: Ways = {0: 1.0}
        for holder in range(1, seats):
            self._add_batch(holder, HAND_SIZE)
        if table.dealt.by_top_tile:
            self._note_top_tile(view)
        moves = table.moves
        for before, event, after in zip((None, *moves), moves, (*moves[1:], None)):
            holder, ends = (event.by - view.seat) % seats, index.ends(event.tips)
            if holder and not isinstance(event, Played):
                kept = event.number - (not isinstance(after, Passed)) if type(event) is Drew else 0
                if kept:
                    self._add_batch(holder, kept)
                self._weigh(holder, index.lookup.fits[ends], 0)
            # The tile that ends a run of draws is played at once, and is in no batch.
            elif holder and isinstance(event, Played) and not isinstance(before, Drew):
                option = index.option(event.tips, event.play)
                self.ways = take(self.ways, self.sources(option[0], holder), {})
                if not event.forced and habits is not IGNORED:
                    for tiles, factor in zip(tiles_by_trait(index.lookup, ends, option), habits):
                        self._weigh(holder, tiles, factor)

    def _add_batch(self, holder: Holder, size: int) -> None:
        shift = 1 + COUNT_BITS * len(self.batches)
        self.ways = {counts + (size << shift): weight for counts, weight in self.ways.items()}
        self.batches.append(Batch(holder, dict.fromkeys(TILES, 1.0)))

    def _weigh(self, holder: Holder | None, tiles: int, factor: float) -> None:
        for batch in self.batches:
            if holder in (None, batch.holder):
                for bit in members(tiles):
                    batch.weights[bit] *= factor

    def _note_top_tile(self, view: View) -> None:
        table = view.table
        plays = [event for event in table.moves if isinstance(event, Played)]
        own = mask_of(view.hand) | mask_of(one.play.tile for one in plays if one.by == view.seat)
        higher = above(1 << own.bit_length() - 1)
        leader = (table.dealt.leader - view.seat) % table.rules.seats
        if plays and plays[0].forced:
            self._weigh(None, above(mask_of([plays[0].play.tile])), 0)
        elif not leader:
            self._weigh(None, higher, 0)
        elif not table.rules.draws:  # or the viewer's top tile might be one that it drew
            self.batches[leader - 1] = self.batches[leader - 1]._replace(top_tiles=higher)
            self.ways = {counts | OWES_TOP_TILE: weight for counts, weight in self.ways.items()}

    def sources(self, bit: int, only: Holder | None = None) -> list[Source]:
        """The batches that allow a tile."""
        return [
            (holder, 1 + COUNT_BITS * at, weights[bit], ~OWES_TOP_TILE if bit & top_tiles else -1)
            for at, (holder, weights, top_tiles) in enumerate(self.batches)
            if weights[bit] and only in (None, holder)
        ]


def take(ways: Ways, sources: list[Source], into: Ways) -> Ways:
    """Add to `into` the ways for one tile to come out of one of the batches."""
    for counts, weight in ways.items():
        for _, shift, share, mask in sources:
            if counts >> shift & ONE_COUNT:
                fewer = counts - (1 << shift) & mask
                into[fewer] = into.get(fewer, 0) + weight * share
    return into


def _spans(weighted: list[tuple[float, Holder, Counts]]) -> tuple[float, list[Branch]]:
    cuts = list(accumulate([weight for weight, _, _ in weighted], initial=0.0))
    return cuts[-1], [
        (low / cuts[-1], weight / cuts[-1], holder, counts)
        for low, (weight, holder, counts) in zip(cuts, weighted)
    ][::-1]


class Belief:
    """The exact spread of deals that a view allows.

    Sampled deals spread most evenly over the tiles that come early in `first`, a list of masks.
    """

    def __init__(self, view: View, habits: Habits, first: Sequence[int] = ()) -> None:
        evidence, self.hand = Evidence(view, habits), mask_of(view.hand)
        self.unseen = EVERY_TILE ^ self.hand ^ mask_of(view.table.layout.tiles)
        self._has_stock, self._draws = view.table.stock > 0, view.table.may_draw
        # By holder and tile; exactly 0 or 1 only when certain.
        self.chances = [dict.fromkeys(members(self.unseen), 0.0) for _ in view.table.counts]
        tiles = sorted(self.chances[0], key=lambda bit: -sum([bool(bit & one) for one in first]))
        # Forward: what can be left to fill before each tile. Backward: the ways to fill it.
        sources, reached = [evidence.sources(bit) for bit in tiles], [evidence.ways]
        for source in sources[:-1]:
            reached.append(take(reached[-1], source, dict(reached[-1]) if self._has_stock else {}))
        fill: Ways = {0: 1.0}
        self._steps: list[tuple[int, dict[Counts, list[Branch]]]] = []
        for bit, source, ways in reversed(list(zip(tiles, sources, reached))):
            fill = self._step_back(bit, source, ways, fill)
        starts = [(weight * fill[n], 0, n) for n, weight in evidence.ways.items() if n in fill]
        self.possible = bool(starts)
        self._steps = [(0, {-1: _spans(starts)[1]}), *reversed(self._steps)]

    def _step_back(self, bit: int, sources: list[Source], ways: Ways, fill: Ways) -> Ways:
        held, earlier, branches = [0.0] * len(self.chances), {}, {}
        for counts, weight in ways.items():
            weighted = [(fill[counts], 0, counts)] if self._has_stock and counts in fill else []
            for holder, shift, share, mask in sources:
                fewer = counts - (1 << shift) & mask
                if counts >> shift & ONE_COUNT and fewer in fill:
                    weighted.append((share * fill[fewer], holder, fewer))
            if weighted:
                earlier[counts], branches[counts] = _spans(weighted)
                for share, holder, _ in weighted:
                    held[holder] += weight * share
        *_, total = accumulate(held)
        for chances, share in zip(self.chances, held):
            chances[bit] = share and share / total
        self._steps.append((bit, branches))
        return earlier

    def may_hold(self, holder: Holder) -> int:
        return sum([bit for bit, chance in self.chances[holder].items() if chance])

    def chance_of_any(self, holder: Holder, tiles: int) -> float:
        """That a hand has at least one of the tiles."""
        ways, found = {-1: 1.0}, 0.0
        for bit, branches in self._steps:
            before, ways = ways, {}
            for counts, chance in before.items():
                for _, width, taker, fewer in branches[counts]:
                    if taker == holder and bit & tiles:
                        found += chance * width
                    else:
                        ways[fewer] = ways.get(fewer, 0) + chance * width
        return found if ways else 1.0

    @property
    def is_one_deal(self) -> bool:
        """Whether nothing that matters is hidden."""
        chances = (chance for held in self.chances for chance in held.values())
        return not self._draws and all(chance in (0, 1) for chance in chances)

    def deals(self, rng: Random) -> Iterator[tuple[list[int], list[int]]]:
        """Every hand from the viewer's on, and the stock to draw; each as often as it is due."""
        start = rng.random()
        while True:
            point = start = (start + GOLDEN) % 1
            hands, counts = [0] * len(self.chances), -1
            for bit, branches in self._steps:
                for low, width, holder, counts in branches[counts]:
                    if point >= low:
                        break
                point = (point - low) / width
                hands[holder] |= bit
            stock, hands[0] = hands[0], self.hand
            yield hands, shuffled(members(stock), rng) if self._draws else []
