"""A person's own terminal. It prints what the table sends, and sends what is typed."""

import re
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial

from ...game.seating import JOINERS
from ...screens.style import Style, printable, seen_length
from ...screens.table.drawing import JUST_PLAYED, OPEN_END
from ...screens.table.hand import PLAYABLE
from ...screens.text import joined
from ...screens.wording import hosting as words
from ...words.languages import code_of, with_code
from ...words.messages import Text
from ..terminal import reading, writing
from ..terminal.editor import Editor, keys, single_keys
from ..terminal.output import Output
from ..terminal.progress import ProgressLine
from ..terminal.writing import FAILED, is_terminal, write
from .inbox import Arrival, Inbox, Input, Lost
from .link import Link
from .wire import Farewell, Hello, Order, Ping, Progress, Screen, Stop

OWN_COLOURS = re.compile(f"(\x1b\\[(?:0|{PLAYABLE}|{OPEN_END}|{JUST_PLAYED})m)")
BY_SIGNAL = 128
BELL = "\a"
GRACE = 2.0  # For so many seconds after the coach has answered, Ctrl-C is taken as meant for it.
QUIET = 2.0  # After so many seconds with no word, a guest's terminal asks if the host is there.
PATIENT_FOR = 2  # It tells the guest once so many more such spells have passed.


def harmless(text: str, encoding: str, *, colour: bool) -> str:
    """Rows of text and the game's own colours, with nothing else that a terminal would obey."""
    def plain(row: str) -> str:
        kept = row if row.isprintable() else [c for c in row if c.isprintable() or c in JOINERS]
        return printable("".join(kept), encoding)

    return "".join([
        part * colour if at % 2 else "\n".join(map(plain, part.split("\n")))
        for at, part in enumerate(OWN_COLOURS.split(text))
    ])


class Console:
    def __init__(self, output: Output) -> None:
        self.output = output
        self.language = output.style.language
        self._is_seen = is_terminal(sys.stdin) and is_terminal(sys.stdout)
        self.is_live = self._is_seen and not output.as_json
        self._inbox = Inbox(keys if self.is_live else reading.plain_lines)
        self._editor = Editor(erases=self.is_live and not output.spoken)
        self._progress = ProgressLine(
            visible=self.is_live and not output.spoken, shown=lambda text: self._harmless(str(text))
        )
        self._is_typing = False
        self._stamp = 0
        self._stamp_of_dropped: int | None = None
        self._has_asked_to_stop = False
        self._grace_ends = 0.0
        self._silent_spells = 0

    @property
    def style(self) -> Style:
        return self.output.style._replace(language=self.language)

    def hello(self, *, quick: bool) -> Hello:
        style = self.style
        return Hello(
            "", style.width, style.height, style.colour, style.spoken, self.output.as_json, quick,
            self.is_live, code_of(self.language),
        )

    @contextmanager
    def opened(self) -> Iterator[None]:
        if sys.platform != "win32":  # A core dump would hold codes, and a stranger may cause it.
            signal.signal(signal.SIGQUIT, lambda number, _: sys.exit(BY_SIGNAL + number))
        redraw = partial(self._print, "")
        with single_keys(on_return=redraw) if self.is_live else nullcontext():
            try:
                yield
            finally:
                with suppress(OSError, writing.ReaderGone):  # This leaves the shell a fresh row.
                    write("\n" if self._editor.shown else "")

    def tell(self, *texts: Text) -> None:
        self._print(joined(self.style.lines(*texts)))

    def ask_in_secret(self, prompt: str, seconds: float) -> str | None:
        """None at the end of input, or if nothing is typed for that long."""
        self._editor.prompt = prompt
        write(prompt)
        with suppress(EOFError):
            while isinstance(arrival := self._inbox.next(seconds, with_input=True), Input):
                if (line := self._line_after(arrival, is_echoed=False)) is not None:
                    return line
        return None

    def run(self, link: Link, *, is_guest: bool) -> int:
        """Go on until either side leaves. Returns the exit status."""
        self._inbox.listen_to(link)
        while True:
            try:
                arrival = self._inbox.next(QUIET, with_input=self._is_typing)
                if isinstance(arrival, (Farewell, Lost)):
                    return self._end(arrival)
                if is_guest and self.is_live:
                    self._mind_the_host(link, arrival)
                self._take(link, arrival)
            except EOFError:
                return 0
            except KeyboardInterrupt:
                if not (self.is_live and self._may_mean_the_coach()):
                    raise
                self._has_asked_to_stop = True
                link.send(Stop())

    def _may_mean_the_coach(self) -> bool:
        """One Ctrl-C that comes just too late must not close the table for everybody."""
        is_thinking = not self._is_typing or time.monotonic() < self._grace_ends
        return is_thinking and not self._has_asked_to_stop

    def _take(self, link: Link, arrival: Arrival | None) -> None:
        if isinstance(arrival, Progress):
            self._progress.show(arrival.text)
        elif isinstance(arrival, Screen):
            self._show(arrival)
        elif isinstance(arrival, Input) and (line := self._line_after(arrival)) is not None:
            # An Enter that was meant for the dropped text must not make a move of its own.
            dropped = None if line.strip() else self._stamp_of_dropped
            stamp = self._stamp if dropped is None else dropped
            self._is_typing, self._has_asked_to_stop, self._stamp_of_dropped = False, False, None
            link.send(Order(line[:reading.MAX_LINE + 1], stamp, writing.width(), writing.height()))

    def _line_after(self, typed: Input, *, is_echoed: bool = True) -> str | None:
        if typed.text is None:
            raise EOFError
        if self.is_live:
            return self._editor.press(typed.text)
        prompt, self._editor.prompt = self._editor.prompt, ""
        if prompt and not self._is_seen:
            write(self.style.echoed(typed.text * is_echoed, seen_length(prompt)))
        return typed.text

    def _mind_the_host(self, link: Link, arrival: Arrival | None) -> None:
        if arrival is None:
            if not self._silent_spells:
                link.send(Ping())
            elif self._silent_spells == PATIENT_FOR:
                self.tell(words.HOST_IS_SILENT)
            self._silent_spells += 1
        elif not isinstance(arrival, Input):
            if self._silent_spells > PATIENT_FOR:
                self.tell(words.HOST_IS_BACK)
            self._silent_spells = 0

    def _harmless(self, text: str) -> str:
        return harmless(text, writing.encoding(), colour=self.style.colour)

    def _print(self, rows: str) -> None:
        """The rows go above whatever is being typed."""
        write(self._way_made() + rows + self._editor.shown)

    def _way_made(self) -> str:
        self._progress.wipe()
        return self._editor.way_made() if self._editor.shown else ""

    def _show(self, screen: Screen) -> None:
        self.language = with_code(screen.language) or self.language
        editor = self._editor
        text = self._way_made() + self._harmless(screen.text)
        first = "".join(editor.text.lower().split()[:1])
        if screen.spares and not any(word.startswith(first) for word in screen.spares.split()):
            text = text + joined(self.style.lines(words.DROPPED))
            editor.text, self._stamp_of_dropped = "", self._stamp
        self._stamp = screen.stamp
        if screen.ends_a_wait:
            self._grace_ends = time.monotonic() + GRACE
        self._is_typing = self._is_typing or screen.is_answer
        editor.prompt = self._harmless(screen.prompt) if self._is_typing else ""
        write(BELL * (screen.rings and self.is_live) + text + editor.shown)

    def _end(self, last: Farewell | Lost) -> int:
        with suppress(OSError, writing.ReaderGone):
            write(self._way_made())
            self._editor.prompt = self._editor.text = ""
            if isinstance(last, Lost):
                writing.warn(self.style.said(words.LINK_LOST))
            elif last.text and self.output.as_json:
                writing.warn(self._harmless(last.text))
            elif last.text:
                self.tell(self._harmless(last.text))
        return FAILED if isinstance(last, Lost) else 0
