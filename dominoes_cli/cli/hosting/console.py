"""A person's own end of the link. It prints what the table sends, and sends what is typed."""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Lock, Thread

from ...screens.style import printable
from ...screens.table.drawing import JUST_PLAYED, OPEN_END
from ...screens.table.hand import PLAYABLE
from ...screens.text import joined
from ...screens.wording import hosting as words
from ..terminal import reading, writing
from ..terminal.keyboard import can_clear
from ..terminal.output import Output
from ..terminal.progress import ProgressLine
from ..terminal.writing import FAILED, is_terminal, write
from .wire import Hello, Line, Link, Screen, last_screen

OWN_COLOURS = re.compile(f"(\x1b\\[(?:0|{PLAYABLE}|{OPEN_END}|{JUST_PLAYED})m)")
ERASE_ROW = "\r\x1b[K"
BELL = "\a"
WAKE_EVERY = 1.0  # On Windows, Ctrl-C is noticed only between waits. This is in seconds.


def harmless(text: str, encoding: str, *, colour: bool) -> str:
    """Rows of text and the game's own colours, with nothing else that a terminal would obey."""
    def plain(part: str) -> str:
        rows = ["".join(filter(str.isprintable, row)) for row in part.split("\n")]
        return "\n".join([printable(row, encoding) for row in rows])

    parts = OWN_COLOURS.split(text)
    return "".join([part * colour if at % 2 else plain(part) for at, part in enumerate(parts)])


class Console:
    """The main thread reads the keyboard, and another reads the link."""

    def __init__(self, output: Output, on_leaving: Callable[[], None] = lambda: None) -> None:
        self._output = output
        self._on_leaving = on_leaving
        is_seen = is_terminal(sys.stdin) and is_terminal(sys.stdout)
        self.is_live = is_seen and not output.as_json
        self._restore_terminal = reading.terminal_restorer() if self.is_live else lambda: None
        self.ask = reading.asker(output, self._completions, is_seen=is_seen)
        self._progress = ProgressLine(visible=self.is_live and not output.spoken)
        self._commands: list[str] = []
        self._prompt = ""
        self._is_typing = False
        self._status: int | None = None
        self._answered = Event()
        self._printing = Lock()

    def hello(self, secret: str, *, quick: bool) -> Hello:
        style = self._output.style
        return Hello(
            secret, style.width, style.height, style.colour, style.spoken, self._output.as_json,
            quick, self.is_live,
        )

    def run(self, link: Link) -> int:
        """Go on until either side leaves. Returns the exit status."""
        Thread(target=self._listen, args=[link], daemon=True).start()
        try:
            return self._converse(link)
        finally:
            with self._printing:
                self._status = self._status or 0  # The other thread now prints nothing more.

    def _converse(self, link: Link) -> int:
        while True:
            while not self._answered.wait(WAKE_EVERY):
                pass
            with self._printing:
                if self._status is not None:
                    return self._status
                self._answered.clear()
                self._is_typing = True
            if (text := self._typed()) is None:
                return 0
            with suppress(OSError):  # The other thread tells why the link is gone.
                link.send(Line(text[:reading.MAX_LINE + 1], writing.width(), writing.height()))

    def _typed(self) -> str | None:
        text = None
        try:
            return (text := self.ask(self._prompt))
        finally:
            with self._printing:
                self._is_typing = False
                if text is None:
                    self._status = 0
                    with suppress(OSError, writing.ReaderGone):
                        write("\n" if self._prompt else "")

    def _completions(self, before: str, word: str) -> list[str]:
        return [] if before.strip() else [one for one in self._commands if one.startswith(word)]

    def _listen(self, link: Link) -> None:
        last = last_screen(words.LINK_LOST, FAILED)
        try:
            while not (screen := self._next_on(link)).is_last:
                with self._printing:
                    self._show(screen)
            last = screen
        except writing.ReaderGone:
            last = last_screen("")
        except OSError:
            pass
        finally:
            with self._printing:
                self._end(last)

    @staticmethod
    def _next_on(link: Link) -> Screen:
        while not (screen := link.take(Screen)):
            link.fill()
        return screen

    def _harmless(self, text: str) -> str:
        return harmless(text, writing.encoding(), colour=self._output.style.colour)

    def _clear_the_prompt(self) -> str:
        self._progress.wipe()
        if not (self._is_typing and (self._prompt or self.is_live)):
            return ""
        return ERASE_ROW if self.is_live and can_clear() and not self._output.spoken else "\n"

    def _show(self, screen: Screen) -> None:
        if self._status is not None:
            return
        if screen.progress:
            return self._progress.show(self._harmless(screen.progress))
        text = self._clear_the_prompt() + self._harmless(screen.text)
        self._prompt, self._commands = self._harmless(screen.prompt), screen.commands.split()
        if self._is_typing:
            text += self._prompt + reading.half_typed()
        write(BELL + text if screen.rings and self.is_live else text)
        if screen.is_answer:
            self._answered.set()

    def _end(self, last: Screen) -> None:
        if self._status is not None:
            return
        self._status = last.status if last.status in (0, writing.BAD_USE) else FAILED
        with suppress(OSError, writing.ReaderGone):
            write(self._clear_the_prompt())
            if self._status or self._output.as_json and last.text:
                writing.warn(self._harmless(last.text))
            elif last.text:
                write(joined(self._output.style.lines(self._harmless(last.text))))
        self._answered.set()
        if self._is_typing:  # Nothing else would get the main thread out of its wait for a line.
            self._on_leaving()
            self._restore_terminal()
            os._exit(self._status)
