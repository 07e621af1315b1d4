"""A prompt for a keyboard that is shared, or that faces a stranger.

Readline will not do there: it can bring back what was erased, and libedit can start programs.
"""

import codecs
import os
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ...screens.style import seen_length
from .writing import write

ENTER = "\r\n"
BACKSPACE = "\b\x7f"
CTRL_C, CTRL_D, CTRL_U, ESCAPE = "\x03", "\x04", "\x15", "\x1b"
JOINERS = "\u200c\u200d"  # Names in some scripts have these, though nothing is printed for them.
ERASE_ROW = "\r\x1b[K"
ROW_UP = "\x1b[A"
LONGEST = 1001  # This is enough for the line to be refused as too long.

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def single_keys() -> Iterator[None]:
        """A Windows console gives them unasked."""
        yield

    def keys() -> Iterator[str]:
        while (key := msvcrt.getwch()) != "\x1a":  # Ctrl-Z ends the input.
            if key in "\0\xe0" and msvcrt.kbhit():  # An arrow comes in two parts.
                msvcrt.getwch()
            else:
                yield key
else:
    import termios

    @contextmanager
    def single_keys() -> Iterator[None]:
        """Have the terminal pass on each key as it is pressed, and show none by itself."""
        usual, single = termios.tcgetattr(0), termios.tcgetattr(0)
        single[3] &= ~(termios.ICANON | termios.ECHO)
        single[6][termios.VMIN], single[6][termios.VTIME] = 1, 0

        def take_over(*_: object) -> None:
            with suppress(termios.error):  # The terminal has hung up.
                termios.tcsetattr(0, termios.TCSANOW, single)

        on_return = signal.signal(signal.SIGCONT, take_over)  # The shell had it after Ctrl-Z.
        try:
            take_over()
            yield
        finally:
            signal.signal(signal.SIGCONT, on_return)
            with suppress(termios.error):
                termios.tcsetattr(0, termios.TCSANOW, usual)

    def _characters() -> Iterator[str]:
        """They are read a byte at a time, so that what is typed ahead stays with the terminal."""
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
        with suppress(OSError):  # The terminal has hung up.
            while byte := os.read(0, 1):
                yield from decoder.decode(byte)

    def keys() -> Iterator[str]:
        """Arrows and the like are left out."""
        characters = _characters()
        for key in characters:
            if key == ESCAPE and (key := next(characters, "")) in "[O":
                next((one for one in characters if "@" <= one <= "~"), "")
            else:
                yield key


def can_erase() -> bool:
    return os.environ.get("TERM") != "dumb"


def rows_taken(text: str) -> int:
    """A letter that does not fit the terminal's row starts the next."""
    width = shutil.get_terminal_size().columns or sys.maxsize
    rows, column = 1, 0
    for columns in map(seen_length, text):
        rows, column = (rows + 1, columns) if column + columns > width else (rows, column + columns)
    return rows


class Editor:
    """It knows its own text, so it can make way for news and then come back."""

    def __init__(self, *, erases: bool = True) -> None:
        """Unless it `erases`, it makes way by starting a new row."""
        self._erases = erases and can_erase()
        self.prompt = ""
        self.text = ""

    @property
    def shown(self) -> str:
        return self.prompt + self.text

    def way_made(self) -> str:
        """What to print so that the cursor is at the start of an empty row."""
        if not self._erases:
            return "\n" if self.shown else ""
        return ROW_UP.join([ERASE_ROW] * rows_taken(self.shown))

    def press(self, key: str) -> str | None:
        """Returns the line after Enter. Ctrl-D on an empty line raises EOFError."""
        if key == CTRL_C:
            raise KeyboardInterrupt
        if key == CTRL_D and not self.text:
            raise EOFError
        if key in ENTER:
            line, self.prompt, self.text = self.text, "", ""
            write("\n")
            return line
        if key in BACKSPACE + CTRL_U:
            self._shorten(0 if key == CTRL_U else len(self.text) - 1)
        elif (key.isprintable() or key in JOINERS or key.isspace()) and len(self.text) < LONGEST:
            self.text += " " if key.isspace() else key
            write(self.text[-1])
        return None

    def _shorten(self, length: int) -> None:
        way, gone = self.way_made(), seen_length(self.text[length:])
        is_on_one_row = rows_taken(self.shown + " ") == 1
        self.text = self.text[:length]
        write("\b \b" * gone if is_on_one_row and gone else way + self.shown)


def read_line(prompt: str) -> str | None:
    """None is the end of input."""
    editor = Editor()
    editor.prompt = prompt
    with single_keys(), suppress(EOFError):
        write(prompt)
        for key in keys():
            if (line := editor.press(key)) is not None:
                return line
    return None
