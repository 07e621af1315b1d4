"""The unseen tiles, and what the computer's draws and passes gave away."""

from typing import NamedTuple

from ..game.events import Drew, Passed, Played
from ..game.rules import Line, lay, open_numbers
from ..game.settings import Level
from ..game.tiles import NUMBERS, Tile, Tiles
from ..game.view import View
from ..players.beliefs import belief_of
from ..players.habits import RANDOM, SKILLED
from ..players.masks import INDEX


class Tracker(NamedTuple):
    chances: dict[Tile, float]  # that the computer holds it, for each unseen tile
    hand: Tiles
    out: tuple[int, ...]  # for each number, the unseen tiles that carry it
    lacks: tuple[int, ...]  # numbers that it drew or passed on, and still cannot hold
    lacked: tuple[int, ...]  # numbers that it drew on, but may have drawn since


def _numbers_missed(view: View) -> list[int]:
    missed: set[int] = set()
    line: Line = ()
    for event in view.history:
        if isinstance(event, Played):
            line = lay(line, event.play)
        elif isinstance(event, Drew | Passed) and event.by != view.seat:
            missed.update(open_numbers(line))
    return sorted(missed)


def track(view: View, level: Level) -> Tracker:
    """The choices of `easy` say next to nothing, so they are not read as a plan."""
    belief = belief_of(view, RANDOM if level == "easy" else SKILLED[view.mode])
    chances = {tile: belief.chances[INDEX[tile]] for tile in reversed(view.unseen)}
    possible = {number for tile in chances if chances[tile] for number in tile}
    missed = _numbers_missed(view)
    return Tracker(
        chances, view.hand, tuple(sum(number in tile for tile in chances) for number in NUMBERS),
        tuple(number for number in missed if number not in possible),
        tuple(number for number in missed if number in possible),
    )
