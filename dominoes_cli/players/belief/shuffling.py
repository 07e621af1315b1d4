"""The spread of deals where there are too many to count: find one, and keep swapping its tiles."""

from collections.abc import Iterator
from functools import cached_property
from math import fsum
from random import Random

from ..fast.masks import members
from .evidence import STOCK, Evidence, Holder

FIRST_STIRS = 20  # So many make a deal forget the one that it started from.
THREE_WAY_SHARE = 0.25  # Some deals cannot be reached by swapping only two tiles at a time.
BALANCING_STEPS = 40


class Shuffled:
    """Each tile, played or unseen, has a place in one lot. The last lot is the stock."""

    def __init__(self, evidence: Evidence, seats: int, stock: int) -> None:
        unseen = [evidence.item(bit) for bit in members(evidence.unseen)]
        items, lots = unseen + evidence.played, evidence.lots
        self._seats, self._bits = seats, [item.bit for item in unseen]
        self._holders = [lot.holder for lot in lots]
        self._sizes = [lot.size for lot in lots]
        self._weights = [[item.weights.get(at, 0.0) for at in range(len(lots))] for item in items]
        if evidence.top_tiles:
            # One of the leader's places becomes a lot of its own, which takes top tiles only.
            top = evidence.top_lot
            self._sizes[top] -= 1
            self._add_lot(self._holders[top], 1, [
                item.weights.get(top, 0.0) if item.bit & evidence.top_tiles else 0.0
                for item in items
            ])
        self._add_lot(STOCK, stock, [1.0] * len(unseen) + [0.0] * len(evidence.played))
        self._first_deal: dict[int, int] = {}
        self.is_possible = all(self._place(item, set()) for item in range(len(items)))

    def _add_lot(self, holder: Holder, size: int, weights: list[float]) -> None:
        self._holders.append(holder)
        self._sizes.append(size)
        for row, weight in zip(self._weights, weights):
            row.append(weight if size else 0.0)

    def _place(self, item: int, tried: set[int]) -> bool:
        """Find a tile a lot, moving other tiles out of the way if need be."""
        for lot, weight in enumerate(self._weights[item]):
            if weight and lot not in tried:
                tried.add(lot)
                inside = [other for other, at in self._first_deal.items() if at == lot]
                if len(inside) < self._sizes[lot] or any(self._place(one, tried) for one in inside):
                    self._first_deal[item] = lot
                    return True
        return False

    def _stir(self, lots: list[int], rng: Random) -> None:
        """Offer each tile one swap, and take it as often as the weights say (Metropolis)."""
        weights, random, count = self._weights, rng.random, len(lots)
        for one in range(count):
            two = int(random() * count)
            three = int(random() * count) if random() < THREE_WAY_SHARE else two
            first, second, third = lots[one], lots[two], lots[three]
            if first == second or three == one:
                continue
            now = weights[one][first] * weights[two][second]
            then = weights[one][second] * weights[three][first]
            if three != two:
                now, then = now * weights[three][third], then * weights[two][third]
            if then >= now or random() * now < then:
                lots[one], lots[two] = second, third
                lots[three] = first

    def holdings(self, rng: Random) -> Iterator[list[int]]:
        lots = [self._first_deal[item] for item in range(len(self._weights))]
        for _ in range(FIRST_STIRS):
            self._stir(lots, rng)
        while True:
            self._stir(lots, rng)
            hands = [0] * self._seats
            for bit, lot in zip(self._bits, lots):
                hands[self._holders[lot]] |= bit
            yield hands

    @cached_property
    def chances(self) -> list[dict[int, float]]:
        """Scale the weights until each tile adds up to one and each lot to its size (Sinkhorn)."""
        rows = self._weights
        for _ in range(BALANCING_STEPS):
            totals = [fsum(column) or 1.0 for column in zip(*rows)]
            scales = [size / total for size, total in zip(self._sizes, totals)]
            rows = [[weight * scale for weight, scale in zip(row, scales)] for row in rows]
            rows = [[weight / total for weight in row] for row, total in zip(rows, map(fsum, rows))]
        return [
            {bit: fsum([share for share, at in zip(row, self._holders) if at == holder]) / fsum(row)
             for bit, row in zip(self._bits, rows)}
            for holder in range(self._seats)
        ]
