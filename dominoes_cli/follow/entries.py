"""The things that the person can tell us about a match at another table."""

from enum import Enum
from typing import NamedTuple

from ..game.errors import Illegal
from ..game.layout import Move
from ..game.rules import Scores, Seat
from ..game.tiles import Tile, Tiles
from ..words.messages import Text


class Due(Enum):
    """What a followed game may be waiting for, other than a move."""

    DEAL = "deal"
    PIPS = "pips"
    SCORE = "score"


Awaited = Seat | Due | None  # None means that the leader is not known, or that the match is over.


class Hand(NamedTuple):
    tiles: Tiles


class Leader(NamedTuple):
    seat: Seat | None  # This seat leads any tile. With None, the top tile leads.


class Score(NamedTuple):
    scores: Scores


class Pips(NamedTuple):
    pips: tuple[int, ...]  # The other seats were left with these, in order of play.


class Skip(NamedTuple):
    """The round is given up."""


class Said(NamedTuple):
    """A move, with as much as was said about it. Naming a later seat passes those between."""

    move: Move
    seat: Seat | None = None
    on: int | None = None  # The tile went on the end that showed this number.
    drawn_count: int | None = None
    drawn_tiles: Tiles = ()
    must_be_top: bool = False  # A lead that proves not to be the top tile is an error.


class MoveFix(NamedTuple):
    number: int
    moves: tuple[Said, ...]  # These take that move's place.


class TileFix(NamedTuple):
    wrong: Tile
    right: Tile


Entry = Hand | Leader | Score | Pips | Skip | Said
Change = Entry | MoveFix | TileFix
Mend = int | Text  # This is the number of a move to fix, or the whole command that fixes a tile.


class Conflict(Illegal):
    """An entry that would stand but for an earlier one, which may have been the slip."""

    def __init__(self, text: Text, mend: Mend) -> None:
        super().__init__(text)
        self.mend = mend
