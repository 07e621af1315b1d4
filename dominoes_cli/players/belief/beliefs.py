"""What the other hands may hold, from everything that their owners have done."""

from collections.abc import Iterator, Sequence
from math import prod
from random import Random
from typing import NamedTuple

from ...game.deals import shuffled
from ...game.view import View
from ..fast.masks import members
from .counting import Counted
from .evidence import STOCK, Evidence, Holder
from .habits import IGNORED, Habits
from .shuffling import Shuffled

# Counting may take so many steps. Two seats with the double-six set seldom need more.
MOST_COUNTING = 25_000


class ImaginedDeal(NamedTuple):
    hands: list[int]  # They start with the viewer's.
    stock: list[int]


def is_possible(view: View) -> bool:
    """Whether any deal agrees with all that the seat has seen."""
    table = view.table
    return Shuffled(Evidence(view, IGNORED), table.rules.players, table.stock).is_possible


def _counting_steps(view: View, evidence: Evidence) -> int:
    held = [view.table.counts[view.seat_after(lot.holder)] for lot in evidence.lots]
    rooms = prod([min(lot.size, most) + 1 for lot, most in zip(evidence.lots, held)])
    return rooms * evidence.unseen.bit_count()


class Belief:
    """The deals that a view allows, and how likely each is.

    Imagined deals spread most evenly over the tiles that are in most of the masks `important`.
    """

    def __init__(self, view: View, habits: Habits, important: Sequence[int] = ()) -> None:
        table, evidence = view.table, Evidence(view, habits)
        self._hand, self._draws = evidence.hand, table.drawable > 0
        self._tiles = members(evidence.unseen)
        self._tiles.sort(key=lambda bit: -sum([bool(bit & mask) for mask in important]))
        self._spread: Counted | Shuffled
        if _counting_steps(view, evidence) <= MOST_COUNTING:
            self._spread = Counted(evidence, self._tiles, table.rules.players, table.stock > 0)
        else:
            self._spread = Shuffled(evidence, table.rules.players, table.stock)

    @property
    def chances(self) -> list[dict[int, float]]:
        """These go by holder and tile, and are exactly 0 or 1 only when that is certain."""
        return self._spread.chances

    def may_hold(self, holder: Holder) -> int:
        return sum([bit for bit, chance in self._spread.chances[holder].items() if chance])

    @property
    def is_one_deal(self) -> bool:
        """Whether nothing that matters is hidden."""
        if self._draws:
            return False
        return all(chance in (0, 1) for held in self._spread.chances for chance in held.values())

    def _holdings(self, rng: Random) -> Iterator[list[int]]:
        return self._spread.holdings(rng)

    def deals(self, rng: Random) -> Iterator[ImaginedDeal]:
        """An endless run of deals, in which each comes up as often as it is due."""
        for hands in self._holdings(rng):
            stock, hands[STOCK] = hands[STOCK], self._hand
            yield ImaginedDeal(hands, shuffled(members(stock), rng) if self._draws else [])
