"""A screen for one person's eyes, of which nothing reaches the scrollback.

No escape code empties the scrollback of every terminal, and one that does takes the player's own
with it. So the cursor never passes the last row, and rows are erased where they stand.
"""

import os
import sys
from contextlib import suppress

from ...screens import handover
from ...screens.style import Rows, Style
from ...screens.text import joined
from .editor import BACKSPACE, CTRL_C, CTRL_U, ENTER, Editor, can_erase, keys, rows_taken
from .writing import encoding, screen_size, write

SCROLLED_ROWS = 200  # A terminal that cannot erase gets so many empty rows instead.
FEWEST_ROWS = 3
# A window that shrinks scrolls by itself, but not on the alternate screen. That is only a second
# guard: GNU screen has none unless it is set up so, and an old Windows console prints the codes.
ALTERNATE, USUAL = ("", "") if sys.platform == "win32" else ("\x1b[?1049h", "\x1b[?1049l")


def _height() -> int:
    return max(screen_size().lines, FEWEST_ROWS)


def _erasure() -> str:
    """Asked to clear the whole screen, tmux and GNU screen would keep a copy of it."""
    return "".join([f"\x1b[{row};1H\x1b[2K" for row in range(_height(), 0, -1)])


def _fitting(rows: Rows, room: int) -> int:
    """How many of the first rows fit in so many of the terminal's."""
    for count, row in enumerate(rows):
        if (room := room - rows_taken(row)) < 0:
            return count
    return len(rows)


def _in_pieces(row: str, room: int) -> Rows:
    """A spoken sentence is one row, which can be more than a small screen holds."""
    if rows_taken(row) <= room:
        return [row]
    size = max(room * (screen_size().columns // 2), 1)  # A letter may take two columns.
    return [row[at:at + size] for at in range(0, len(row), size)]


class PrivateScreen:
    """Until it is opened, and after it is wiped, what is shown scrolls as usual."""

    def __init__(self, *, spoken: bool) -> None:
        self._spoken = spoken
        self._is_open = False
        self._is_taken = False  # Nothing on the screen is from outside the game.
        self._rows: Rows = []

    @property
    def is_open(self) -> bool:
        return self._is_open

    @property
    def _is_counted(self) -> bool:
        return self._is_open and can_erase()

    def open(self) -> None:
        if can_erase() and not self._is_taken:
            write("\n" * (_height() - 1))  # What the player had there goes to their scrollback.
        self._is_open = self._is_taken = True
        if can_erase():
            self._rows = []
            write(_erasure() + ALTERNATE + _erasure())

    def _wiping(self, style: Style) -> str:
        if can_erase():
            return _erasure() + USUAL
        return "\n" * SCROLLED_ROWS + joined(style.lines(handover.STILL_THERE))

    def wipe(self, style: Style) -> None:
        if self._is_open:
            write(self._wiping(style))
            self._is_open = False

    def leave_to_the_shell(self, style: Style) -> None:
        """A signal may come in the middle of a `write`, which cannot be called twice at once."""
        with suppress(OSError):
            os.write(1, (self._wiping(style) if self._is_open else "\n").encode(encoding()))
        self._is_open = self._is_taken = False

    def ask(self, text: str, prompt: str, more: str) -> str:
        """Show the text, a screenful at a time, and read a line. EOFError is the end of input.

        `more` is the prompt between screenfuls. A line that is typed there skips the rest.
        """
        rows = text.splitlines()
        if not self._is_counted:
            write(text)
            return self._read(prompt)
        while _fitting(rows, _height() - rows_taken(prompt + " ")) < len(rows):
            room = max(_height() - rows_taken(more + " ") - 1, 1)  # Enter takes a row too.
            rows = [piece for row in rows for piece in _in_pieces(row, room)]
            count = max(_fitting(rows, room), 1)
            self._redraw(rows[:count])
            if (line := self._read(more)).strip():
                return line
            rows = rows[count:]
            self._redraw([])
        self._make_room(sum(map(rows_taken, rows)) + rows_taken(prompt))
        self._rows += rows
        write(joined(rows))
        return self._read(prompt)

    def _redraw(self, rows: Rows, last: str = "") -> None:
        self._rows = rows
        write(_erasure() + joined(rows) + last)

    def _make_room(self, needed: int, last: str = "") -> None:
        """The top rows go, as if they had scrolled. A screen reader would read the rest again."""
        count = _fitting(self._rows[::-1], _height() - needed)
        if count < len(self._rows):
            self._redraw([] if self._spoken else self._rows[len(self._rows) - count:], last)

    def _read(self, prompt: str) -> str:
        editor = Editor()
        editor.prompt = prompt
        write(prompt)
        for key in keys():
            shown = editor.shown
            if self._is_counted and key not in BACKSPACE + CTRL_U + CTRL_C:
                needed = rows_taken(shown) + 1 if key in ENTER else rows_taken(shown + key)
                if needed >= _height() and key not in ENTER:  # The line fills the screen.
                    continue
                self._make_room(needed, shown)
            if (line := editor.press(key)) is not None:
                if self._is_counted:
                    self._rows.append(shown)
                return line
        raise EOFError
