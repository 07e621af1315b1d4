"""What the other hand may hold, from everything that its owner has done.

A hand is made of batches: the tiles dealt, then those kept from each run of
draws. "Holds no fives" binds only the batches that were there at the time, so
each batch has its own weight for each tile: zero where the tile is ruled out,
and otherwise moved by the choices made since. A played tile may have come from
any batch that allows it, and all those possibilities are kept.
"""

from math import fsum
from random import Random
from typing import NamedTuple

from ..game.deals import shuffled
from ..game.events import Drew, Events, Passed, Played, Seat
from ..game.rules import Line, Mode, lay, lead_rank
from ..game.tiles import ALL_TILES, HAND_SIZE
from ..game.view import View
from .habits import Habits, odds_factors
from .masks import INDEX, TILE_COUNT, ends_of, mask_of, members, option_of, table_for

BITS = 4
ONE_COUNT = (1 << BITS) - 1
Counts = int  # how many tiles each batch still has, BITS to a batch
Ways = dict[Counts, float]
Sources = list[tuple[int, float]]


class Evidence(NamedTuple):
    batches: list[list[float]]
    ways: Ways

    def sources(self, tile: int) -> Sources:
        """The batches that allow a tile: their place in Counts, and their weight for it."""
        return [(BITS * at, batch[tile]) for at, batch in enumerate(self.batches) if batch[tile]]


def _take(ways: Ways, sources: Sources, into: Ways) -> Ways:
    """Add to `into` the ways for one tile to come out of one of the batches."""
    for counts, weight in ways.items():
        for shift, share in sources:
            if counts >> shift & ONE_COUNT:
                fewer = counts - (1 << shift)
                into[fewer] = into.get(fewer, 0) + weight * share
    return into


def gather(mode: Mode, history: Events, holder: Seat, habits: Habits) -> Evidence:
    """What a round's public history says about one seat's hand."""
    batches, ways = [[1.0] * TILE_COUNT], {HAND_SIZE: 1.0}
    line: Line = ()

    def weigh(factors: list[float] | tuple[float, ...]) -> None:
        batches[:] = [[one * other for one, other in zip(batch, factors)] for batch in batches]

    for before, event, after in zip(history, history[1:], (*history[2:], None)):
        ends = ends_of(mode, line)
        if isinstance(event, Played):
            # The tile that ends a run of draws is played at once, and is in no batch.
            if event.by == holder and not isinstance(before, Drew):
                ways = _take(ways, Evidence(batches, ways).sources(INDEX[event.play.tile]), {})
                if not event.forced:
                    weigh(odds_factors(mode, habits, ends, option_of(mode, line, event.play)))
            if event.forced:
                weigh([lead_rank(tile) < lead_rank(event.play.tile) for tile in ALL_TILES])
            line = lay(line, event.play)
        elif isinstance(event, Drew | Passed) and event.by == holder:
            kept = event.number - (not isinstance(after, Passed)) if isinstance(event, Drew) else 0
            if kept:
                ways = {counts + (kept << BITS * len(batches)): ways[counts] for counts in ways}
                batches.append([1.0] * TILE_COUNT)
            fits = table_for(mode).fits[ends]
            weigh([not fits >> tile & 1 for tile in range(TILE_COUNT)])
    return Evidence(batches, ways)


class Belief:
    """The exact spread of hands that evidence allows among some unseen tiles."""

    def __init__(self, evidence: Evidence, unseen: int) -> None:
        self.unseen = unseen
        self.chances = [0.0] * TILE_COUNT  # exactly 0 or 1 only when certain
        tiles = members(unseen)
        # Forward: what can be left to fill before each tile. Backward: the ways to fill it.
        sources = [evidence.sources(tile) for tile in tiles]
        reached = [evidence.ways]
        for source in sources[:-1]:
            reached.append(_take(reached[-1], source, dict(reached[-1])))
        fill: Ways = {0: 1.0}
        self._steps: list[tuple[int, dict[Counts, list[tuple[float, Counts]]]]] = []
        for tile, source, ways in reversed(list(zip(tiles, sources, reached))):
            fill = self._step_back(tile, source, ways, fill)
        self._steps.reverse()
        self._starts = _cuts([(way * fill.get(n, 0), n) for n, way in evidence.ways.items()])

    def _step_back(self, tile: int, source: Sources, ways: Ways, fill: Ways) -> Ways:
        held = free = 0.0
        earlier: Ways = {}
        branches = {}
        for counts, weight in ways.items():
            total = fill.get(counts, 0.0)
            free += weight * total
            branch = [(total, counts)]
            for shift, share in source:
                fewer = counts - (1 << shift)
                if counts >> shift & ONE_COUNT and fewer in fill:
                    held += weight * share * fill[fewer]
                    total += share * fill[fewer]
                    branch.append((total, fewer))
            if total:
                earlier[counts], branches[counts] = total, branch
        self.chances[tile] = held / (held + free)
        self._steps.append((tile, branches))
        return earlier

    def sample(self, rng: Random) -> tuple[int, list[int]]:
        """One hand, as likely as it should be, and the stock in drawing order."""
        hand, counts = 0, _pick(self._starts, rng)
        for tile, branches in self._steps:
            if not counts:
                break
            left = _pick(branches[counts], rng)
            if left != counts:
                hand, counts = hand | 1 << tile, left
        return hand, shuffled(members(self.unseen ^ hand), rng)


def _cuts(weighted: list[tuple[float, Counts]]) -> list[tuple[float, Counts]]:
    weighted = [item for item in weighted if item[0]]
    return [(fsum(w for w, _ in weighted[:at]), n) for at, (_, n) in enumerate(weighted, 1)]


def _pick(cuts: list[tuple[float, Counts]], rng: Random) -> Counts:
    """Choose from (running total of weight, choice) pairs."""
    point = rng.random() * cuts[-1][0]
    for cut, counts in cuts:
        if point < cut:
            break
    return counts


def belief_of(view: View, habits: Habits) -> Belief:
    return Belief(gather(view.mode, view.history, 1 - view.seat, habits), mask_of(view.unseen))
