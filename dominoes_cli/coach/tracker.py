"""The unseen tiles, and what the other seats' draws and passes gave away."""

from typing import NamedTuple

from ..game.seats import Seat
from ..game.settings import Level
from ..game.tiles import Tile
from ..game.view import View
from ..players.beliefs import Belief
from ..players.evaluator import evaluator_for
from ..players.masks import BITS


class Holding(NamedTuple):
    chances: dict[Tile, float]  # for each unseen tile
    lacks: list[int]  # numbers that the seat drew or passed on, and still cannot hold
    lacked: list[int]  # numbers that it drew on, but may have drawn since


def track(view: View, level: Level) -> dict[Seat, Holding]:
    """For each other seat. The choices of `easy` say next to nothing, and are read that way."""
    table, constants = view.table, evaluator_for(view.table.rules).constants
    belief = Belief(view, constants.blind_habits if level == "easy" else constants.habits)
    found = {}
    for holder in range(1, table.rules.seats):
        seat = (view.seat + holder) % table.rules.seats
        chances = {tile: belief.chances[holder][BITS[tile]] for tile in reversed(view.unseen)}
        possible = {number for tile in chances if chances[tile] for number in tile}
        missed = table.missed_by(seat)
        found[seat] = Holding(chances, sorted(missed - possible), sorted(missed & possible))
    return found
