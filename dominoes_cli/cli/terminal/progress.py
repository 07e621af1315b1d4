"""A line that rewrites itself in place during a long task, and is wiped afterwards."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from threading import Event, Thread

from ...game.errors import Refusal
from ...screens.style import Style, seen_length
from ...screens.wording import waiting
from ...words.messages import Text
from .writing import ReaderGone, write


class Stopped(Refusal):
    """Ctrl-C has stopped the task, and not the game."""


class ProgressLine:
    def __init__(
        self, *, visible: bool, stoppable: bool = False,
        shown: Callable[[Text], str] = Style().shown,
    ) -> None:
        self._visible = visible
        self._stoppable = stoppable
        self._shown = shown
        self._length = 0
        self._step = 0, 0

    def show(self, text: Text) -> None:
        if self._visible:
            row = self._shown(text)
            self._length = max(self._length, seen_length(row))
            write("\r" + row + " " * (self._length - seen_length(row)))

    def count(self, done: int, total: int) -> None:
        self._step = done, total

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Nothing is shown for a task that is soon done."""
        def tick() -> None:
            with suppress(OSError, ReaderGone):
                for seconds in count(waiting.EVERY, waiting.EVERY):
                    if is_done.wait(waiting.EVERY):
                        break
                    self.show(waiting.progress(seconds, *self._step))

        self._step = 0, 0
        is_done = Event()
        ticker = Thread(target=tick, daemon=True)
        ticker.start()
        try:
            yield
        except KeyboardInterrupt:
            if self._stoppable:
                raise Stopped(waiting.STOPPED) from None
            raise
        finally:
            is_done.set()
            ticker.join()
            self.wipe()

    def wipe(self) -> None:
        if self._length:
            write("\r" + " " * (self._length + len("^C")) + "\r")
            self._length = 0
