"""All that can happen to a terminal at a hosted table, in one queue for its main thread.

Windows cannot wait for a keyboard and a socket at once, so each has a thread that only reads.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, Queue
from threading import Semaphore, Thread
from typing import NamedTuple, cast

from .link import Link
from .wire import Farewell, Ping, Progress, Screen

WAKE_EVERY = 1.0  # A signal may be noticed only between waits. This is in seconds.
MOST_WAITING = 8  # A terminal that cannot keep up stops taking screens.


class Input(NamedTuple):
    text: str | None  # This is a key or a whole line, or None at the end.


class Lost(NamedTuple):
    """The link has ended without a farewell."""


Arrival = Input | Screen | Progress | Ping | Farewell | Lost


class Inbox:
    def __init__(self, source: Callable[[], Iterator[str]]) -> None:
        self._arrivals: Queue[Arrival] = Queue(MOST_WAITING)
        self._wanted = Semaphore(0)
        self._is_asked = False
        Thread(target=self._read_input, args=[source, sys.stdin], daemon=True).start()

    def listen_to(self, link: Link) -> None:
        Thread(target=self._read_link, args=[link], daemon=True).start()

    def next(self, seconds: float, *, with_input: bool) -> Arrival | None:
        """None if nothing comes in that time. What is typed ahead is left unread until wanted."""
        if with_input and not self._is_asked:
            self._is_asked = True
            self._wanted.release()
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            with suppress(Empty):
                arrival = self._arrivals.get(timeout=min(left, WAKE_EVERY))
                self._is_asked = self._is_asked and not isinstance(arrival, Input)
                return arrival
        return None

    def _read_input(self, source: Callable[[], Iterator[str]], _stream: object) -> None:
        """Holding the stream keeps Python from closing it at exit, which aborts during a read."""
        texts = source()
        while self._wanted.acquire():
            self._arrivals.put(Input(next(texts, None)))

    def _read_link(self, link: Link) -> None:
        with suppress(OSError):
            while True:
                self._arrivals.put(cast(Arrival, link.read(Screen, Progress, Ping, Farewell)))
        self._arrivals.put(Lost())
