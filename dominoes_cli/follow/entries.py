"""The things that the person can tell us about a match at another table."""

from typing import NamedTuple

from ..game.layout import Move
from ..game.rules import Scores, Seat
from ..game.tiles import Tiles


class Hand(NamedTuple):
    tiles: Tiles


class Leader(NamedTuple):
    seat: Seat  # This seat leads any tile.


class Score(NamedTuple):
    scores: Scores


class Pips(NamedTuple):
    pips: tuple[int, ...]  # The other seats were left with these, in order of play.


class Said(NamedTuple):
    """A move, with as much as was said about it."""

    move: Move
    seat: Seat | None = None
    on: int | None = None  # The tile went on the end that showed this number.
    drawn_count: int | None = None
    drawn_tiles: Tiles = ()
    may_skip: bool = False  # Naming a seat further on passes those in between.
    must_be_top: bool = False  # A lead that proves not to be the top tile is an error.


Entry = Hand | Leader | Score | Pips | Said
