"""Fitting ASCII text to a width."""

import re
import textwrap
from collections.abc import Iterable, Sequence

MIN_WIDTH, MAX_WIDTH = 36, 80
LONGEST_ECHO = 120
GUTTER = 3


def printable(text: str) -> str:
    """Plain ASCII, so that nothing echoed can carry an escape code to the terminal."""
    return re.sub("[^ -~]", lambda found: _escaped(ord(found[0])), text)


def _escaped(code: int) -> str:
    code -= 0xDC00 * (0xDC80 <= code <= 0xDCFF)  # a byte that was not UTF-8
    return f"\\x{code:02x}" if code < 0x100 else ascii(chr(code))[1:-1]


def echoed(line: str, column: int, width: int) -> str:
    """A piped line as if it had been typed at `column`."""
    text = printable(line[:LONGEST_ECHO + 1].replace("\t", " ").replace("\ufeff", ""))
    if len(text) > LONGEST_ECHO:
        text = text[:LONGEST_ECHO - 3] + "..."
    text = " " * column + text
    return "\n".join(text[at:at + width] for at in range(0, len(text), width))[column:] + "\n"


def wrapped(text: str, width: int, indent: str = "", hang: str = "") -> list[str]:
    text = printable(text)
    if len(indent + text) <= width:
        return [indent + text if text else ""]
    return textwrap.wrap(
        text, width, initial_indent=indent, subsequent_indent=hang, break_on_hyphens=False
    )


def paragraphs(texts: Iterable[str], width: int) -> list[str]:
    return [row for text in texts for row in wrapped(text, width)]


def seen_length(text: str) -> int:
    return len(re.sub("\x1b\\[[0-9;]*m", "", text) if "\x1b" in text else text)


def flowed(pieces: Iterable[str], width: int, between: str = "", indent: str = "") -> list[str]:
    """As many whole pieces to a row as fit."""
    rows: list[str] = []
    for piece in pieces:
        if rows and seen_length(rows[-1] + between + piece) <= width:
            rows[-1] += between + piece
        else:
            rows.append(indent + piece)
    return rows


def columns(cells: Sequence[str], height: int, indent: str) -> list[str]:
    """Cells running down columns of `height`."""
    rows = [indent] * min(height, len(cells))
    for start in range(0, len(cells), height):
        column = cells[start:start + height]
        widest = max(map(seen_length, column))
        for at, cell in enumerate(column):
            rows[at] += cell + " " * (widest - seen_length(cell) + GUTTER)
    return [row.rstrip() for row in rows]


def joined(rows: Iterable[str]) -> str:
    return "".join(row + "\n" for row in rows)
