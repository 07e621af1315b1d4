"""The game's own small words, as values for messages."""

from typing import NamedTuple

from ..words.messages import Message, Text, msg_in, spaced, typed
from .ends import End
from .layout import Move, Play

NUMBERS = (
    msg_in("number", "blank"), msg_in("number", "one"), msg_in("number", "two"),
    msg_in("number", "three"), msg_in("number", "four"), msg_in("number", "five"),
    msg_in("number", "six"), msg_in("number", "seven"), msg_in("number", "eight"),
    msg_in("number", "nine"),
)
SUITS = (
    msg_in("suit", "blanks"), msg_in("suit", "ones"), msg_in("suit", "twos"),
    msg_in("suit", "threes"), msg_in("suit", "fours"), msg_in("suit", "fives"),
    msg_in("suit", "sixes"), msg_in("suit", "sevens"), msg_in("suit", "eights"),
    msg_in("suit", "nines"),
)
SHORT_SUITS = (
    # Translators: The tiles that carry a number, where the screen is not all words.
    msg_in("suit", "0s"), msg_in("suit", "1s"), msg_in("suit", "2s"), msg_in("suit", "3s"),
    msg_in("suit", "4s"), msg_in("suit", "5s"), msg_in("suit", "6s"), msg_in("suit", "7s"),
    msg_in("suit", "8s"), msg_in("suit", "9s"),
)
_LEVELS = {
    "easy": msg_in("level", "easy"), "normal": msg_in("level", "normal"),
    "hard": msg_in("level", "hard"), "expert": msg_in("level", "expert"),
}


class Half(NamedTuple):
    """A number on a tile: "5", or "five" in words."""

    number: int

    def __str__(self) -> str:
        return str(self.number)


class Suit(NamedTuple):
    """The tiles that carry a number: "5s", or "fives" in words."""

    number: int

    def __str__(self) -> str:
        return str(SHORT_SUITS[self.number])


class Percent(NamedTuple):
    amount: object

    def __str__(self) -> str:
        return f"{self.amount}%"


def chance(share: float) -> Percent:
    return Percent(whole_percent(share))


def whole_percent(share: float) -> int:
    """This is 0 or 100 only for what is certain."""
    return round(100 * share) if share in (0, 1) else min(max(round(100 * share), 1), 99)


def end_name(end: End | None) -> Text:
    """An end is shown by the word that is typed for it. A lead has none."""
    return typed(end or "")


def level_name(level: str) -> Message | str:
    """A level that a later version stored keeps its own name."""
    return _LEVELS.get(level, level)


def typed_move(move: Move) -> Text:
    """A move as the reader would type it: "6-4 left" or "pass"."""
    return spaced(str(move.tile), end_name(move.end)) if isinstance(move, Play) else typed(move)
