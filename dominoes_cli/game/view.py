"""What one seat can see. Players, the coach and the screens get nothing else."""

from random import Random
from typing import NamedTuple

from . import rules
from .engine import State
from .events import Drew, Events, Scores, Seat, moves_in
from .rules import Line, Mode, Move, Play
from .tiles import ALL_TILES, Tiles, tile_of


class View(NamedTuple):
    mode: Mode
    target: int
    round: int
    seat: Seat
    scores: Scores
    hand: Tiles
    line: Line
    other_count: int
    stock_size: int
    history: Events
    winner: Seat | None

    @property
    def needs(self) -> tuple[int, int]:
        """The points that this seat, then the other, is short of the target."""
        return self.target - self.scores[self.seat], self.target - self.scores[1 - self.seat]

    @property
    def unseen(self) -> Tiles:
        seen = {*self.hand, *(tile_of(*halves) for halves in self.line)}
        return tuple(tile for tile in ALL_TILES if tile not in seen)

    def legal_moves(self) -> list[Move]:
        if self.winner is not None:
            return []
        return rules.legal_moves(self.hand, self.line, self.stock_size)

    def choices(self) -> list[Play]:
        """The different plays, in an order that does not depend on how the hand is held."""
        return rules.distinct_plays(self.mode, tuple(sorted(self.hand)), self.line)

    def dice(self) -> Random:
        """Random numbers that follow from the view alone, never from the deal's seed."""
        seen = *self.needs, *sorted(self.hand), self.stock_size, *moves_in(self.history)
        return Random(" ".join(map(str, seen)))


def seen_by(seat: Seat, events: Events) -> Events:
    return tuple(
        event._replace(tiles=()) if isinstance(event, Drew) and event.by != seat else event
        for event in events
    )


def view_of(state: State, seat: Seat) -> View:
    return View(
        state.mode, state.target, state.round, seat, state.scores, state.hands[seat], state.line,
        len(state.hands[1 - seat]), len(state.stock), seen_by(seat, state.history), state.winner,
    )
