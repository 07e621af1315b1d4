"""One thread for each chair, which carries lines and screens between a link and the table.

It sends without the table's lock, and keeps nothing for a link that has not taken its last screen.
So a person who floods, or who stops reading, holds up nobody else.
"""

import select
import socket
import time
from collections import deque
from contextlib import suppress
from threading import Thread

from ...screens.reply import Reply
from ...screens.wording import hosting as words
from ..sitting.session import Session
from ..terminal.progress import ProgressLine
from ..terminal.writing import BAD_USE
from .seated import Seated
from .table import Chair, Presence, Table
from .visit import Visit
from .wire import CHUNK, PATIENCE, Hello, Line, Link, Screen, last_screen

# So many seconds pass between one person's commands, and between their arrivals.
REST = 0.005
BETWEEN_ARRIVALS = 0.5


def _sleep_until(moment: float) -> None:
    if (seconds := moment - time.monotonic()) > 0:
        time.sleep(seconds)


class Steward:
    def __init__(self, table: Table, chair: Chair) -> None:
        self._table = table
        self._chair = chair
        self._seated = Seated(table, chair)
        progress = ProgressLine(visible=False)
        setattr(progress, "show", lambda text: self._show_progress(str(text)))
        self.session = Session(
            table.keeper, chair.switches, progress, is_at_terminal=False, place=self._seated
        )
        self.first: Reply | None = None  # The first screen adds this to the news.
        self._newcomer: tuple[Link, Hello] | None = None
        self._link: Link | None = None
        self._visit: Visit | None = None
        self._due: deque[Screen] = deque()
        self._next_command_at = self._next_arrival_at = 0.0
        self._alarm, self._waker = socket.socketpair()
        self._waker.setblocking(False)
        self._thread = Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._table.watchers.append(self._wake)
        self._thread.start()

    def admit(self, link: Link, hello: Hello) -> None:
        link.connection.settimeout(None if self._chair is self._table.host else PATIENCE)
        with self._table.lock:
            if self._is_over:
                return link.close(last_screen(words.WRONG_CODE, BAD_USE))
            if self._newcomer:
                self._newcomer[0].close(last_screen(words.TAKEN_OVER))
            self._newcomer = link, hello
            self._wake()

    def see_off(self, deadline: float) -> None:
        """The table is closed. A person for whom the coach is still thinking is told so too."""
        self._thread.join(max(deadline - time.monotonic(), 0))
        if link := self._link:
            link.connection.settimeout(0)
            link.close(self._farewell())

    @property
    def _is_over(self) -> bool:
        return self._table.is_closed or self._chair.presence is Presence.REPLACED

    def _farewell(self) -> Screen:
        if self._chair is self._table.host:
            return last_screen("")
        if self._chair.presence is Presence.REPLACED:
            return last_screen(words.SEAT_GIVEN_AWAY)
        return last_screen(words.HOST_LEFT[self._table.keeper.shelf.all_saved])

    def _wake(self) -> None:
        """The screen is made at once, or a match could give way to the next with its end untold."""
        if self._visit and not self._due and self._chair.presence is Presence.HERE:
            self._due.extend(filter(None, [self._visit.screen_due()]))
        with suppress(BlockingIOError):
            self._waker.send(b"!")

    def _show_progress(self, text: str) -> None:
        if self._link and self._chair.is_live:
            self._link.send(Screen(progress=text))

    def _run(self) -> None:
        try:
            while self._due or not self._is_over:
                try:
                    self._step()
                except OSError:
                    self._part()
            self._part(self._farewell())
        finally:
            self._part()
            if self._newcomer:
                self._newcomer[0].close(self._farewell())

    def _step(self) -> None:
        if self._due and self._link:
            self._link.send(self._due[0])
            with self._table.lock:
                self._due.popleft()
                self._wake()
        elif self._newcomer:
            self._seat_newcomer()
        elif self._link and self._visit and self._is_free and (line := self._link.take(Line)):
            self._answer(self._visit, line)
        else:
            self._wait()

    @property
    def _is_free(self) -> bool:
        with self._table.lock:
            return bool(self._visit and self._visit.is_answered and not self._due)

    def _wait(self) -> None:
        watched: list[Link | socket.socket] = [self._alarm, *filter(None, [self._link])]
        if self._alarm in select.select(watched, [], [])[0]:
            self._alarm.recv(CHUNK)
        elif self._link:
            self._link.fill()

    def _seat_newcomer(self) -> None:
        _sleep_until(self._next_arrival_at)
        if self._link:
            self._link.close(last_screen(words.TAKEN_OVER))
        with self._table.lock:
            assert self._newcomer
            (self._link, hello), self._newcomer = self._newcomer, None
            self._due.clear()
            if not self._is_over:
                self._visit = Visit(self.session, self._seated, hello, self.first)
                self._table.changed()
        self._next_arrival_at = time.monotonic() + BETWEEN_ARRIVALS

    def _answer(self, visit: Visit, line: Line) -> None:
        _sleep_until(self._next_command_at)
        with self._table.lock:
            stays = self._is_over or visit.take(line)
            self._table.changed()
        self._next_command_at = time.monotonic() + REST
        if not stays:
            self._part(last_screen("" if self._chair is self._table.host else words.SEAT_WAITS))

    def _part(self, last: Screen | None = None) -> None:
        with self._table.lock:
            link, self._link, self._visit = self._link, None, None
            self._due.clear()
            if not self._table.is_closed:
                self._table.go(self._chair)
                self._table.changed()
        if link:
            link.close(last)
