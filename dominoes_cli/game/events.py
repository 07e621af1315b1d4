"""The things that happen in a round."""

from collections.abc import Container, Iterable, Iterator
from typing import Literal, NamedTuple

from .ends import Tips, open_numbers
from .layout import Layout, Move, Play
from .rules import Scores, Seat, Side
from .settlement import LastPlay, Payout
from .tiles import Tiles


class Dealt(NamedTuple):
    round: int
    leader: Seat
    by_top_tile: bool


class Played(NamedTuple):
    by: Seat
    tips: Tips  # In every kind of move, these are the ends from before it.
    play: Play
    points: int
    earned: int  # This is more than `points` only if a rule made them void.
    halves: tuple[int, ...]  # These add up to the count of the ends.
    forced: bool  # The rules chose this lead.
    shutout: int = 0  # These two are part of `earned`.
    salida: int = 0

    @property
    def as_last_play(self) -> LastPlay:
        tile = self.play.tile
        return LastPlay(self.earned, not tile.is_double and set(tile) <= open_numbers(self.tips))


class Drew(NamedTuple):
    by: Seat
    tips: Tips
    count_drawn: int
    tiles: Tiles = ()  # These are filled in only for showing, so that a `Table` hides them.


class Passed(NamedTuple):
    by: Seat
    tips: Tips


class Working(NamedTuple):
    """How a round's points came about, so that no screen need work them out again."""

    payout: Payout
    unrounded: int
    due: int  # With the bonus this makes the points, unless a rule made them void.
    bonus: int
    was_tied: bool


class RoundOver(NamedTuple):
    reason: Literal["out", "blocked"]
    last: Seat  # This seat laid the last tile.
    winner: Side | None
    points: int
    working: Working
    is_wiped: bool  # The points left no side on zero, so every score went back to it.
    next_leader: Seat | None  # None leaves the lead to the top tile.
    pips: tuple[int | None, ...]  # In a followed game, pips that nobody called out are None.
    hands: tuple[Tiles | None, ...]  # In a followed game, the others' hands are None.
    layout: Layout


class MatchOver(NamedTuple):
    winner: Side
    scores: Scores
    seed: int | None  # A followed game has none.


Moved = Played | Drew | Passed
Event = Dealt | Moved | RoundOver | MatchOver
Events = tuple[Event, ...]


def move_of(event: Moved) -> Move:
    if isinstance(event, Played):
        return event.play
    return "draw" if isinstance(event, Drew) else "pass"


def with_draws_shown(
    moves: Iterable[Moved], seats: Container[Seat], drawn: Tiles
) -> Iterator[Moved]:
    """The moves, with the draws of some seats filled in from `drawn`, in order."""
    for event in moves:
        if isinstance(event, Drew) and event.by in seats:
            count = event.count_drawn
            event, drawn = event._replace(tiles=drawn[:count]), drawn[count:]
        yield event


def is_move_by(seat: Seat, event: Event) -> bool:
    """A forced lead is made for a seat, so it is not one of its moves."""
    forced = isinstance(event, Played) and event.forced
    return isinstance(event, Moved) and event.by == seat and not forced
