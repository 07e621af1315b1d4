"""The unseen tiles, and what the other seats' draws and passes gave away."""

from typing import NamedTuple

from ..game.rules import Seat
from ..game.settings import Level
from ..game.tiles import Tile
from ..game.view import View
from ..players.belief.beliefs import Belief
from ..players.belief.evidence import STOCK
from ..players.net.evaluator import evaluator_for
from ..players.search.reading import belief_in


class Holding(NamedTuple):
    chances: dict[Tile, float]  # There is one for each unseen tile.
    lacks: list[int]  # The seat drew or passed on these numbers, and still cannot hold them.
    lacked: list[int]  # It drew on these, but may have drawn one of them since.


class Tracked(NamedTuple):
    holdings: dict[Seat, Holding]
    opposed: dict[Tile, float]  # This is the chance that any opponent holds the tile.


def track(view: View, level: Level) -> Tracked:
    """The choices of `easy` say next to nothing, and are read that way."""
    table, rules, evaluator = view.table, view.table.rules, evaluator_for(view.table.rules)
    bit = evaluator.index.bits.bit
    belief = Belief(view, evaluator.constants.blind_habits) if level == "easy" else belief_in(view)
    believed, holdings, opposed = belief.chances, {}, {}
    for holder in range(1, rules.players):
        chances = {tile: believed[holder][bit[tile]] for tile in reversed(view.unseen)}
        possible = {number for tile in chances if chances[tile] for number in tile}
        missed = table.missed_by(view.seat_after(holder))
        holding = Holding(chances, sorted(missed - possible), sorted(missed & possible))
        holdings[view.seat_after(holder)] = holding
    for tile in reversed(view.unseen):
        shares = [chances[bit[tile]] for chances in believed]
        elsewhere = shares[STOCK] + (shares[2] if rules.teams else 0)
        is_possible = any(share for holder, share in enumerate(shares) if holder % rules.sides)
        # Taken this way round, a certainty stays exact.
        opposed[tile] = max(1 - elsewhere, 0.0) if is_possible else 0.0
    return Tracked(holdings, opposed)
