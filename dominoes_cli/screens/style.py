"""How the parts of a page are written: drawn to a width, or spoken for a screen reader."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from ..game.layout import Move, Play
from ..game.seating import CURLY_APOSTROPHE, JOINERS
from ..game.tiles import Tile
from ..game.vocabulary import (
    NUMBERS, SHORT_SUITS, SUITS, Half, Percent, Suit, end_name, whole_percent,
)
from ..words.letters import unaccented
from ..words.messages import ENGLISH, Language, Text, msg, msg_in, sentences, spaced, typed, worded

MIN_WIDTH = 36
MAX_WIDTH = 80
USUAL_HEIGHT = 24
LONGEST_ECHO = 120
SIGNS = {"+": msg_in("sum", "plus"), "-": msg_in("sum", "minus"), "=": msg_in("sum", "is")}
# These stand in where the encoding lacks a mark.
PLAINER_MARKS = {CURLY_APOSTROPHE: "'", "¿": "", "¡": "", "«": '"', "»": '"', "“": '"', "”": '"'}

Rows = list[str]


class Style(NamedTuple):
    width: int = MAX_WIDTH
    spoken: bool = False  # There are then no drawings or columns, and no breaks in a sentence.
    colour: bool = False
    height: int = USUAL_HEIGHT
    encoding: str = "ascii"
    language: Language = ENGLISH

    def said(self, text: Text) -> str:
        """This is where a message is put into words."""
        return worded(text, self.language, self._spelt)

    def _spelt(self, value: object) -> str:
        match value:
            case Tile():
                return self.tile(value)
            case Play():
                return self.move(value)
            case Half(number):
                return self.half(number)
            case Suit(number):
                return self.suit(number)
            case Percent(amount):
                return self.percent(amount)
        return str(value)

    def shown(self, text: Text) -> str:
        return printable(self.said(text), self.encoding)

    def half(self, number: int) -> str:
        """Spoken halves are words and hand numbers are digits, so the two never run together."""
        return self.said(NUMBERS[number]) if self.spoken else str(number)

    def suit(self, number: int) -> str:
        return self.said((SUITS if self.spoken else SHORT_SUITS)[number])

    def tile(self, halves: tuple[int, int]) -> str:
        one, other = halves
        if not self.spoken:
            return f"[{one}|{other}]"
        if one == other:
            return self.said(msg_in("tile", "double {number}", number=NUMBERS[one]))
        return self.said(spaced(NUMBERS[one], NUMBERS[other]))

    def tiles(self, tiles: Iterable[tuple[int, int]]) -> str:
        return (", " if self.spoken else " ").join(map(self.tile, tiles))

    def move(self, move: Move) -> str:
        if not isinstance(move, Play):
            return self.said(typed(move))
        return self.said(spaced(move.tile, end_name(move.end)))

    def _sign(self, sign: str) -> str:
        return self.said(SIGNS[sign]) if self.spoken else sign

    def sum(self, terms: Sequence[int], total: object, sign: str = "+") -> str:
        plus, equals = (f" {self._sign(one)} " for one in (sign, "="))
        return plus.join(map(str, terms)) + equals + str(total) if len(terms) > 1 else str(total)

    def percent(self, amount: object) -> str:
        return self.said(msg("{amount} percent", amount=amount)) if self.spoken else f"{amount}%"

    def chance(self, chance: float) -> str:
        return self.percent(whole_percent(chance))

    def aside(self, text: Text) -> str:
        return f", {self.said(text)}" if self.spoken else f" ({self.said(text)})"

    def signed(self, number: float) -> str:
        text = f"{round(number, 1) + 0.0:+.1f}"
        return f"{self._sign(text[0])} {text[1:]}" if self.spoken else text

    def painted(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour else text

    def wrapped(self, text: Text, indent: str = "", hang: str = "") -> Rows:
        text = self.shown(text)
        if self.spoken:
            return [indent.lstrip() + text] if text else []
        if seen_length(indent + text) <= self.width:
            return [(indent + text).rstrip()]
        # Textwrap takes every letter for one column, and some scripts take two.
        width = max(self.width - max(seen_length(text) - len(text), 0), self.width // 2)
        return textwrap.wrap(
            text, width, initial_indent=indent, subsequent_indent=hang, break_on_hyphens=False
        )

    def lines(self, *texts: Text) -> Rows:
        return [row for text in texts for row in self.wrapped(text)]

    def paragraph(self, *told: Text) -> Rows:
        return self.lines(*told) if self.spoken else self.wrapped(sentences(*told))

    def flowed(self, pieces: Iterable[str], between: str, indent: str = "", hang: str = "") -> Rows:
        """As many whole pieces to a row as fit."""
        rows: Rows = []
        for piece in pieces:
            if rows and seen_length(rows[-1] + between + piece) <= self.width:
                rows[-1] += between + piece
            else:
                rows.append((hang if rows else indent) + piece)
        return rows or [indent.rstrip()]

    def echoed(self, line: str, column: int) -> str:
        """A piped line as if it had been typed at `column`."""
        text = self.shown(line[:LONGEST_ECHO + 1].replace("\t", " ").replace("\ufeff", ""))
        if len(text) > LONGEST_ECHO:
            text = text[:LONGEST_ECHO - 3] + "..."
        if not self.spoken:
            text, width = " " * column + text, self.width
            text = "\n".join(text[at:at + width] for at in range(0, len(text), width))[column:]
        return text + "\n"


class Page(Protocol):
    """The answer to a command that only shows something."""

    @property
    def key(self) -> str: ...

    def data(self) -> Any:
        """What JSON holds under the key."""

    def rows(self, style: Style) -> Rows: ...


def usable_width(columns: int) -> int:
    return min(max(columns, MIN_WIDTH), MAX_WIDTH)


def printable(text: str, encoding: str = "ascii") -> str:
    """Nothing echoed may carry an escape code to the terminal, or anything else unseen."""
    if text.isascii() and text.isprintable():
        return text
    return re.sub("[^ -~]", lambda found: _as_near_as(found[0], encoding), text)


def _as_near_as(character: str, encoding: str) -> str:
    """A letter that the encoding lacks loses its accent if that helps."""
    if character in JOINERS:
        return character if character.encode(encoding, "ignore") else ""
    if character.isprintable():
        for spelling in character, PLAINER_MARKS.get(character, unaccented(character)):
            if spelling.encode(encoding, "ignore").decode(encoding) == spelling:
                return spelling
    return _escaped(ord(character))


def _escaped(code: int) -> str:
    if 0xDC80 <= code <= 0xDCFF:  # This stands for a byte that was not UTF-8.
        code -= 0xDC00
    return f"\\x{code:02x}" if code < 0x100 else ascii(chr(code))[1:-1]


def _columns(character: str) -> int:
    is_korean_piece = "\u1160" <= character <= "\u11ff"  # It joins the letter before it.
    if unicodedata.category(character) in ("Mn", "Me") or character in JOINERS or is_korean_piece:
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def seen_length(text: str) -> int:
    """The columns that a text takes at a terminal."""
    text = re.sub("\x1b[^m]*m", "", text) if "\x1b" in text else text
    return len(text) if text.isascii() else sum(map(_columns, text))


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - seen_length(text))
