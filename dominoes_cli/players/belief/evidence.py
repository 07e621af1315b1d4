"""What the other seats' moves say about where each hidden tile can be.

A hand is made of lots: the tiles that were dealt, and then those kept from each run of draws.
"Holds no fives" binds only the lots that were there at the time, so each lot has its own weight
for each tile. It is zero where the tile is ruled out, and is otherwise moved by the seat's later
choices. A tile that was played may have come from any lot that allowed it.
"""

from typing import NamedTuple

from ...game.events import Drew, Moved, Played
from ...game.view import View
from ..fast.ends_index import index_for
from ..fast.lookup import lookup_of
from ..fast.masks import members, outranking
from .habits import IGNORED, Habits, tiles_by_trait

Holder = int  # This counts seats on from the viewer's, and 0 stands for the stock.
STOCK: Holder = 0


class Lot(NamedTuple):
    holder: Holder
    size: int  # This includes the tiles that have been played from it since.
    weights: dict[int, float]


class Item(NamedTuple):
    """A tile that must be in one of the lots, or else in the stock if it is unseen."""

    bit: int
    weights: dict[int, float]  # These are by the place of each lot that allows the tile.


class Evidence:
    def __init__(self, view: View, habits: Habits) -> None:
        table, rules = view.table, view.table.rules
        self._view, self._habits, self._index = view, habits, index_for(rules)
        self._lookup = lookup_of(rules, self._index, is_general=True)
        self._tiles = members(self._lookup.masks.every)
        self.hand, self.unseen = map(self._index.bits.mask, (view.hand, view.unseen))
        self.lots: list[Lot] = []
        self.played: list[Item] = []
        # The lot at `top_lot` was dealt at least one of `top_tiles`, unless those are none.
        self.top_lot = self.top_tiles = 0
        for holder in range(1, rules.players):
            self._add_lot(holder, rules.tiles)
        if table.dealt.by_top_tile:
            self._note_top_tile()
        moves = table.moves
        for before, event, after in zip((None, *moves), moves, (*moves[1:], None)):
            if holder := (event.by - view.seat) % rules.players:
                if not isinstance(event, Played):
                    self._note_miss(holder, event, after)
                elif not isinstance(before, Drew):  # The tile that ends a draw is in no lot.
                    self._note_play(holder, event)

    def item(self, bit: int, only: Holder | None = None) -> Item:
        return Item(bit, {
            place: lot.weights[bit] for place, lot in enumerate(self.lots)
            if lot.weights[bit] and only in (None, lot.holder)
        })

    def _add_lot(self, holder: Holder, size: int) -> None:
        if size:
            self.lots.append(Lot(holder, size, dict.fromkeys(self._tiles, 1.0)))

    def _weigh(self, holder: Holder | None, tiles: int, factor: float) -> None:
        for lot in self.lots:
            if holder in (None, lot.holder):
                for bit in members(tiles):
                    lot.weights[bit] *= factor

    def _note_miss(self, holder: Holder, event: Moved, after: Moved | None) -> None:
        fits = self._lookup.fits[self._index.ends(event.tips)]
        if isinstance(event, Drew):
            found_a_tile = after is None or isinstance(after, Played)
            self._add_lot(holder, event.count_drawn - found_a_tile)
        self._weigh(holder, fits, 0)
        if isinstance(event, Drew) and after is None:
            self._add_lot(holder, 1)  # The last tile drawn is still in the hand, and may fit.

    def _note_play(self, holder: Holder, event: Played) -> None:
        index = self._index
        self.played.append(self.item(index.bits.bit[event.play.tile], holder))
        if not event.forced and self._habits is not IGNORED:
            option = index.option(event.tips, event.play)
            by_trait = tiles_by_trait(self._lookup, index.ends(event.tips), option)
            for tiles, factor in zip(by_trait, self._habits):
                self._weigh(holder, tiles, factor)

    def _note_top_tile(self) -> None:
        (table, seat, _), bits = self._view, self._index.bits
        plays = [event for event in table.moves if isinstance(event, Played)]
        own = self.hand | bits.mask(one.play.tile for one in plays if one.by == seat)
        higher = outranking(bits.masks, members(own)[-1])
        leader = (table.dealt.leader - seat) % table.rules.players
        if plays and plays[0].forced:
            self._weigh(None, outranking(bits.masks, bits.bit[plays[0].play.tile]), 0)
        elif not leader:
            self._weigh(None, higher, 0)
        elif not table.rules.has_drawing:  # Otherwise the viewer's top tile may have been drawn.
            self.top_lot, self.top_tiles = leader - 1, higher
