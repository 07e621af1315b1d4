"""Carries orders and screens between one connection and the table.

Nothing is made for a connection that has not taken its last screen, and the coach works on another
thread. So a person who floods, stops reading or asks for a review holds up nobody else.
"""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from itertools import count
from threading import Event
from typing import Any

from ...screens.wording import waiting
from ...words.messages import Text
from ..ratings.jobs import Job, thinker
from ..terminal.progress import Stopped
from .connection import Connection
from .visit import Visit
from .wire import Farewell, Order, Packet, Ping, Progress, Stop

REST = 0.005  # So many seconds pass between one person's orders.


class Steward:
    def __init__(
        self, visit: Visit, connection: Connection, ordered: Callable[[], None],
        changed: Callable[[], None],
    ) -> None:
        """`ordered` comes before each order, and `changed` whenever the table may have news."""
        self.visit = visit
        self.is_thinking = False
        self._connection = connection
        self._ordered = ordered
        self._changed = changed
        self._is_answered = asyncio.Event()
        self._stop = Event()
        self._is_held_up = False
        self._tasks: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        """Go on until the person quits, the connection ends or they are dismissed."""
        await asyncio.wait([self._start(self._listen())])

    def dismiss(self, why: Text | None) -> None:
        """With None, the person is left to think that the link is lost."""
        self._stop.set()
        self._connection.close(None if why is None else Farewell(self.visit.style.said(why)))
        for task in self._tasks:
            task.cancel()

    def refresh(self) -> None:
        """The screen is made at once, or a match could give way to the next with its end untold."""
        if self._connection.is_backed_up:
            if not self._is_held_up:
                self._is_held_up = True
                self._start(self._refresh_later())
        elif screen := self.visit.screen_due():
            self._connection.send(screen)
            if screen.is_answer:
                self._is_answered.set()

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._after)
        return task

    def _after(self, task: asyncio.Task[None]) -> None:
        """A fault ends one connection, and leaves neither it nor the table hanging."""
        self._tasks.discard(task)
        if not task.cancelled() and (fault := task.exception()):
            self.dismiss(None)
            raise fault

    async def _refresh_later(self) -> None:
        with suppress(OSError):
            await self._connection.drained()
            self._is_held_up = False
            self.refresh()

    async def _listen(self) -> None:
        with suppress(OSError):
            while not self.visit.has_quit:
                packet: Packet = await self._connection.read(Order, Ping, Stop)
                if isinstance(packet, Order):
                    await self._is_answered.wait()
                    self._take(packet)
                elif isinstance(packet, Stop):
                    self._stop.set()
                else:
                    self._connection.send(packet)
                await self._connection.drained()
                await asyncio.sleep(REST)

    def _take(self, order: Order) -> None:
        self._ordered()
        self._is_answered.clear()
        if job := self.visit.take(order):
            self.is_thinking, self._stop = True, Event()
            self._start(self._think(job, self._stop))
        self._changed()

    async def _think(self, job: Job, stop: Event) -> None:
        step = [0, 0]

        def note(done: int, total: int) -> None:
            step[:] = done, total

        def heed() -> None:
            if stop.is_set():
                raise Stopped(waiting.STOPPED)

        work = asyncio.get_running_loop().run_in_executor(None, job.work, thinker(note, heed))
        try:
            for seconds in count(waiting.EVERY, waiting.EVERY):
                if (await asyncio.wait([work], timeout=waiting.EVERY))[0]:
                    break
                if self.visit.is_live and not self._connection.is_backed_up:
                    text = self.visit.style.said(waiting.progress(seconds, *step))
                    self._connection.send(Progress(text))
        finally:
            work.cancel()  # Once the person has gone, nobody asks how the work ended.
        self.visit.finish(job, work.result)
        self.is_thinking = False
        self._changed()
