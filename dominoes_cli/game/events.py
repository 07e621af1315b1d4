"""The two seats, and the things that happen in a round."""

from typing import Literal, NamedTuple

from .rules import Move, Play
from .tiles import Tiles

Seat = int
YOU, COMPUTER = SEATS = 0, 1
SEAT_NAMES = "you", "computer"

Scores = tuple[int, int]  # by seat, as are all pairs
Hands = tuple[Tiles, Tiles]


class Dealt(NamedTuple):
    round: int
    leader: Seat


class Played(NamedTuple):
    by: Seat
    play: Play
    points: int
    halves: tuple[int, ...]  # what the count of the ends adds up
    forced: bool  # a lead that the rules chose


class Drew(NamedTuple):
    by: Seat
    number: int
    tiles: Tiles  # empty in the other seat's view


class Passed(NamedTuple):
    by: Seat


class RoundOver(NamedTuple):
    reason: Literal["out", "blocked"]
    winner: Seat | None
    points: int
    hands: Hands


class MatchOver(NamedTuple):
    winner: Seat
    scores: Scores
    seed: int = 0  # filled in by the match; a round does not know it


Moved = Played | Drew | Passed
Event = Dealt | Moved | RoundOver | MatchOver
Events = tuple[Event, ...]


def move_of(event: Moved) -> Move:
    if isinstance(event, Played):
        return event.play
    return "draw" if isinstance(event, Drew) else "pass"


def moves_in(events: Events) -> list[Move]:
    return [move_of(event) for event in events if isinstance(event, Moved)]


def is_your_move(event: Event) -> bool:
    """A forced lead is made for you, so it is not one."""
    forced = isinstance(event, Played) and event.forced
    return isinstance(event, Moved) and event.by == YOU and not forced
