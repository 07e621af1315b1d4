"""The things that happen in a round."""

from typing import Literal, NamedTuple

from .ends import Tips
from .layout import Layout, Move, Play
from .seats import Scores, Seat, Side
from .tiles import Hands, Tiles


class Dealt(NamedTuple):
    round: int
    leader: Seat
    by_top_tile: bool


class Played(NamedTuple):
    by: Seat
    tips: Tips  # before the move, in the next two as well
    play: Play
    points: int
    halves: tuple[int, ...]  # what the count of the ends adds up
    forced: bool  # a lead that the rules chose


class Drew(NamedTuple):
    by: Seat
    tips: Tips
    number: int
    tiles: Tiles = ()  # only ever filled in for showing


class Passed(NamedTuple):
    by: Seat
    tips: Tips


class RoundOver(NamedTuple):
    reason: Literal["out", "blocked"]
    winner: Side | None
    points: int
    hands: Hands
    layout: Layout


class MatchOver(NamedTuple):
    winner: Side
    scores: Scores
    seed: int


Moved = Played | Drew | Passed
Event = Dealt | Moved | RoundOver | MatchOver
Events = tuple[Event, ...]


def move_of(event: Moved) -> Move:
    if isinstance(event, Played):
        return event.play
    return "draw" if isinstance(event, Drew) else "pass"


def is_move_by(seat: Seat, event: Event) -> bool:
    """A forced lead is made for a seat, so it is not one of its moves."""
    forced = isinstance(event, Played) and event.forced
    return isinstance(event, Moved) and event.by == seat and not forced
