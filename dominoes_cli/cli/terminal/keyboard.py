"""One keyboard for several people: nobody's hand stays behind when it passes to the next."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ...screens import handover
from ...screens.reply import Reply
from ...screens.text import joined
from .editor import single_keys
from .output import Output
from .private_screen import PrivateScreen
from .reading import MAX_LINE
from .writing import ReaderGone, warnings_held, write

QUIET = 0.6  # The next person is called once no key has come for so many seconds.


class _Returned(Exception):
    """The game was stopped and goes on, and anybody may be at the keyboard now."""


def _wait_for_quiet() -> None:
    """A doubled or held Enter must not show the next hand."""
    if sys.platform == "win32":
        import msvcrt

        while True:
            time.sleep(QUIET)
            if not msvcrt.kbhit():
                return
            while msvcrt.kbhit():
                msvcrt.getwch()
    else:
        import select

        with suppress(OSError):  # The terminal has hung up.
            while select.select([0], [], [], QUIET)[0] and os.read(0, MAX_LINE):
                pass


class Keyboard:
    def __init__(self, output: Callable[[], Output]) -> None:
        """The output is asked for each time, since its language can change."""
        self._output = output
        self._screen = PrivateScreen(spoken=output().spoken)
        self._warnings: list[str] = []
        self._unseen: Reply | None = None  # This is for the person who has been called.
        self._is_asking = False
        self.is_at_the_call = False  # Anybody may have typed the last line, and all can see.

    @contextmanager
    def shared(self) -> Iterator[None]:
        """However this ends, no hand is left on the screen."""
        with warnings_held() as self._warnings, single_keys(self._on_leaving, self._on_return):
            try:
                yield
            finally:
                with suppress(OSError, ReaderGone):
                    self._screen.wipe(self._output().style)

    def _on_leaving(self) -> None:
        self._screen.leave_to_the_shell(self._output().style)

    def _on_return(self) -> None:
        if self._is_asking:
            self._is_asking = False
            raise _Returned

    def line_after(self, reply: Reply) -> str:
        """Show the reply to those whom it is for, and read a line. EOFError is the end of input."""
        is_for_all = reply.is_for_all or self.is_at_the_call
        if not is_for_all:
            self._unseen = reply
        elif reply.events or not self._unseen or self._unseen.scene != reply.scene:
            self._unseen = handover.for_the_reader(reply, self._output().style)
        table = Reply(reply.scene, table=True)
        for_all, own = reply if is_for_all else table, self._unseen
        while True:
            try:
                self._is_asking = True
                if is_for_all or not self._screen.is_open:
                    if line := self._call(for_all):
                        return line
                    own = own._replace(table=True)
                line, self._unseen = self._ask(own), None
                return line
            except _Returned:
                for_all = table
            finally:
                self._is_asking = False

    def _text(self, reply: Reply) -> str:
        warnings, self._warnings[:] = self._warnings[:], []
        return joined(self._output().style.lines(*warnings)) + self._output().reply(reply)

    def _call(self, reply: Reply) -> str:
        """Show everybody the table. Returns what was typed instead of Enter, if anything."""
        style = self._output().style
        self._screen.wipe(style)
        write(self._text(handover.for_the_table(reply)))
        _wait_for_quiet()
        self.is_at_the_call = True
        line = self._screen.ask(joined(["", *handover.call(reply.scene, style)]), "", "").strip()
        if not line:
            self.is_at_the_call = False
            self._screen.open()
        return line

    def _ask(self, reply: Reply) -> str:
        output = self._output()
        prompt = output.prompt(reply.scene, enter_moves=True)
        return self._screen.ask(self._text(reply), prompt, handover.more(output.style))
