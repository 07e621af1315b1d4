"""The listening socket. Whoever connects waits here, at no cost to the table, for their code."""

import select
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from secrets import compare_digest
from threading import Thread

from ...screens.wording import hosting as words
from ..terminal.writing import BAD_USE
from .wire import LOOPBACK, MOST_FROM_A_GUEST, Hello, Link, last_screen

# A real guest sends the code at once, so the stranger who has waited longest makes room.
MOST_STRANGERS = 64
BACKLOG = 256

Admit = Callable[[Link, Hello], None]


class Door:
    def __init__(self) -> None:
        self._listener = socket.create_server((LOOPBACK, 0), backlog=BACKLOG)
        self._listener.setblocking(False)
        self.port: int = self._listener.getsockname()[1]
        self._strangers: list[Link] = []

    def open(self, seats: Mapping[str, Admit]) -> None:
        """Each secret has the function that seats its holder."""
        Thread(target=self._watch, args=[seats], daemon=True).start()

    def _watch(self, seats: Mapping[str, Admit]) -> None:
        while True:
            watched: list[Link | socket.socket] = [self._listener, *self._strangers]
            ready = select.select(watched, [], [])[0]
            for link in [link for link in self._strangers if link in ready]:
                self._hear(link, seats)
            if self._listener in ready:
                with suppress(OSError):
                    self._let_in()

    def _let_in(self) -> None:
        connection = self._listener.accept()[0]
        connection.setblocking(False)
        self._strangers.append(Link(connection, MOST_FROM_A_GUEST))
        if len(self._strangers) > MOST_STRANGERS:
            self._strangers.pop(0).close()

    def _hear(self, link: Link, seats: Mapping[str, Admit]) -> None:
        hello = None
        with suppress(OSError):
            link.fill()
            if not (hello := link.take(Hello)):
                return
        self._strangers.remove(link)
        given = hello.secret.encode(errors="replace") if hello else b""
        opened = [seats[secret] for secret in seats if compare_digest(secret.encode(), given)]
        if hello and opened:
            opened[0](link, hello)
        else:
            link.close(last_screen(words.WRONG_CODE, BAD_USE))
