"""A prompt for a keyboard that is shared, or that faces a stranger.

Readline will not do there: it can bring back what was erased, and libedit can start programs.
"""

import codecs
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from ...screens.style import seen_length
from .writing import screen_size, write

ENTER = "\r\n"
BACKSPACE = "\b\x7f"
CTRL_C, CTRL_D, CTRL_U, ESCAPE = "\x03", "\x04", "\x15", "\x1b"
JOINERS = "\u200c\u200d"  # Names in some scripts have these, though nothing is printed for them.
ERASE_ROW = "\r\x1b[K"
ROW_UP = "\x1b[A"
LONGEST = 1001  # This is enough for the line to be refused as too long.
WAKE_EVERY = 1.0  # A signal that comes just before a wait is heeded within so many seconds.

Hook = Callable[[], None]


def _nothing() -> None:
    pass


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def single_keys(on_leaving: Hook = _nothing, on_return: Hook = _nothing) -> Iterator[None]:
        """A Windows console gives them unasked."""
        yield

    def keys() -> Iterator[str]:
        while (key := msvcrt.getwch()) != "\x1a":  # Ctrl-Z ends the input.
            if key in "\0\xe0" and msvcrt.kbhit():  # An arrow comes in two parts.
                msvcrt.getwch()
            else:
                yield key
else:
    import select
    import termios

    @contextmanager
    def single_keys(on_leaving: Hook = _nothing, on_return: Hook = _nothing) -> Iterator[None]:
        """Have the terminal pass on each key as it is pressed, and show none by itself.

        The hooks are called before Ctrl-Z or Ctrl-\\ takes effect, and after `fg`.
        """
        usual, single = termios.tcgetattr(0), termios.tcgetattr(0)
        single[3] &= ~(termios.ICANON | termios.ECHO)
        single[6][termios.VMIN], single[6][termios.VTIME] = 1, 0

        def switch_to(modes: list[Any]) -> None:
            with suppress(termios.error):  # The terminal has hung up.
                termios.tcsetattr(0, termios.TCSANOW, modes)

        def step_out(number: int, _: object) -> None:
            on_leaving()
            switch_to(usual)
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
            signal.signal(number, step_out)
            switch_to(single)
            on_return()

        before = {signal.SIGCONT: signal.signal(signal.SIGCONT, lambda *_: switch_to(single))}
        try:
            for number in signal.SIGTSTP, signal.SIGQUIT:
                if signal.getsignal(number) == signal.SIG_DFL:
                    before[number] = signal.signal(number, step_out)
            switch_to(single)
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
            switch_to(usual)

    def _byte() -> bytes:
        while not select.select([0], [], [], WAKE_EVERY)[0]:
            pass
        return os.read(0, 1)

    def _characters() -> Iterator[str]:
        """They are read a byte at a time, so that what is typed ahead stays with the terminal."""
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
        with suppress(OSError):  # The terminal has hung up.
            while byte := _byte():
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
    """A Windows console can, and has no TERM."""
    return os.environ.get("TERM") != "dumb"


def rows_taken(text: str) -> int:
    """A letter that does not fit the terminal's row starts the next."""
    width = screen_size().columns
    rows, column = 1, 0
    for columns in map(seen_length, re.sub("\x1b[^m]*m", "", text)):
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
        if key in BACKSPACE + CTRL_U and self.text:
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
