"""Analysis while the player thinks. It only fills caches, so nothing shown depends on its pace."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from ...game.errors import Refusal
from ...screens.reply import Scene
from ..keeping.keeper import Keeper

# These are in seconds.
HEAD_START = 0.03  # A line that is typed ahead is answered before any thinking begins.
SWITCH_INTERVAL = 0.0005  # With Python's usual 5 ms, a move would wait longer than it takes.


class Ponderer:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._scene: Scene | None = None
        self._has_news = Event()
        self._may_think = Event()
        sys.setswitchinterval(SWITCH_INTERVAL)
        Thread(target=self._run, daemon=True).start()

    def think_about(self, scene: Scene) -> None:
        self._scene = scene
        self._has_news.set()
        self._may_think.set()

    def pause(self) -> None:
        self._may_think.clear()

    @contextmanager
    def meanwhile(self, scene: Scene) -> Iterator[None]:
        self.think_about(scene)
        try:
            yield
        finally:
            self.pause()

    def _heed(self) -> None:
        while not self._may_think.is_set():
            self._may_think.wait()
            time.sleep(HEAD_START)

    def _run(self) -> None:
        self._has_news.wait()
        time.sleep(HEAD_START)
        self._heed()
        from .homework import Homework  # The coach would lengthen the launch.

        homework = Homework(self._keeper, self._heed)
        with suppress(Refusal):  # Whoever asks for a hint is told that the weights are unusable.
            while self._has_news.wait() and self._scene:
                self._has_news.clear()
                time.sleep(HEAD_START)
                self._heed()
                for _ in homework.steps(self._scene):
                    self._heed()
                    if self._has_news.is_set():
                        break
