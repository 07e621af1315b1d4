"""The one owner of a hosted table: a loop that takes a packet at a time, from anybody."""

import asyncio
import socket
import time
from collections import defaultdict
from contextlib import suppress

from ...screens.wording import hosting as words
from ..ratings.pondering import Ponderer
from .connection import Connection
from .door import BACKLOG, let_in
from .party import Chair, Party
from .seated import Seated
from .steward import Steward
from .visit import Visit, session_at
from .wire import MOST_FROM_A_GUEST

# A real guest proves the code at once, so the stranger who has waited longest makes room.
MOST_STRANGERS = 64
BETWEEN_ARRIVALS = 0.5  # So many seconds pass between one person's arrivals.


class Room:
    def __init__(self, party: Party, ponderer: Ponderer | None) -> None:
        self._party = party
        self._ponderer = ponderer
        self._stewards: dict[Chair, Steward] = {}
        self._strangers: list[Connection] = []
        self._next_arrival: dict[Chair, float] = defaultdict(float)
        self._callers: set[asyncio.Task[None]] = set()

    async def keep_open(self, listener: socket.socket, own_end: socket.socket, own: Visit) -> None:
        """The table lasts for as long as its host's own connection."""
        ends = await asyncio.open_connection(sock=own_end, limit=MOST_FROM_A_GUEST)
        door = await asyncio.start_server(
            self._called, sock=listener, limit=MOST_FROM_A_GUEST, backlog=BACKLOG
        )
        try:
            await self._attend(own, Connection(*ends))
        finally:
            door.close()
            self._party.keeper.close(on_purpose=False)
            farewell = words.HOST_LEFT[self._party.keeper.shelf.all_saved]
            while self._stewards:
                self._stewards.popitem()[1].dismiss(farewell)

    def _called(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # Otherwise a move would wait until the screen before it had been acknowledged.
        with suppress(OSError):
            writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        # The loop itself holds a task only weakly.
        task = asyncio.create_task(self._receive(Connection(reader, writer)))
        self._callers.add(task)
        task.add_done_callback(self._callers.discard)

    async def _receive(self, connection: Connection) -> None:
        self._strangers.append(connection)
        if len(self._strangers) > MOST_STRANGERS:
            self._strangers.pop(0).close()
        try:
            with suppress(OSError):
                chair, hello = await let_in(connection, lambda: self._party.guests)
                while (delay := self._next_arrival[chair] - time.monotonic()) > 0:
                    await asyncio.sleep(delay)
                    if connection not in self._strangers:
                        return
                self._next_arrival[chair] = time.monotonic() + BETWEEN_ARRIVALS
                if connection in self._strangers and chair in self._party.guests:
                    self._strangers.remove(connection)
                    visit = Visit(session_at(Seated(self._party, chair)), hello)
                    await self._attend(visit, connection)
        finally:
            with suppress(ValueError):
                self._strangers.remove(connection)
            connection.close()

    async def _attend(self, visit: Visit, connection: Connection) -> None:
        chair = visit.chair
        if old := self._stewards.get(chair):
            old.dismiss(words.TAKEN_OVER)
        steward = self._stewards[chair] = Steward(visit, connection, self._hush, self._changed)
        try:
            self._changed()
            await steward.serve()
        finally:
            if self._stewards.get(chair) is steward:
                del self._stewards[chair]
                is_host = chair is self._party.host
                farewell = "" if is_host else words.PLACE_WAITS
                steward.dismiss(farewell if visit.has_quit else None)
                if not is_host:
                    self._party.go(chair)
                    self._changed()

    def _hush(self) -> None:
        """The thinking ahead would compete with an order for the processor."""
        if self._ponderer:
            self._ponderer.pause()

    def _changed(self) -> None:
        party = self._party
        for chair in reversed(list(self._stewards)):
            if chair in party.chairs:
                self._stewards[chair].refresh()
            else:
                self._stewards.pop(chair).dismiss(words.SHUT_OUT)
        self._hush()
        if self._ponderer and not any(steward.is_thinking for steward in self._stewards.values()):
            turn = None if party.match.over else party.match.state.view()
            self._ponderer.think_about(party.keeper.game, turn)
