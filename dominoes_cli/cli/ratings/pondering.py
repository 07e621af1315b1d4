"""Analysis while people think. It only fills caches, so nothing shown depends on its pace."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from ...game.errors import Refusal
from ...game.view import View
from ...storage.saved import Game

# These are in seconds.
HEAD_START = 0.03  # A line that is typed ahead is answered before any thinking begins.
SWITCH_INTERVAL = 0.0005  # With Python's usual 5 ms, a move would wait longer than it takes.


def homework(game: Game, turn: View | None, heed: Callable[[], object]) -> Iterator[object]:
    """The next hint, the rating and then the review. The work can be dropped after any step."""
    # The coach would lengthen the launch.
    from ...coach.decisions import judge
    from ...coach.hints import advise, analysis_of
    from ...coach.review import played_rounds, slip
    from .marks import first_choices

    if turn:
        yield analysis_of(turn, heed)
        yield advise(turn)
    for seat in game.match.settings.persons:
        for view, play in first_choices(game, seat).values():
            yield analysis_of(view, heed)
            yield judge(view, play).theme
    for one in played_rounds(game.match, len(game.match.rounds)):
        for view, play in one.choices:
            if view.seat in game.match.settings.persons:
                yield analysis_of(view, heed)
            yield slip(view, play)


class Ponderer:
    def __init__(self) -> None:
        self._subject: tuple[Game, View | None] | None = None
        self._has_news = Event()
        self._may_think = Event()
        sys.setswitchinterval(SWITCH_INTERVAL)
        Thread(target=self._run, daemon=True).start()

    def think_about(self, game: Game, turn: View | None) -> None:
        self._subject = game, turn
        self._has_news.set()
        self._may_think.set()

    def pause(self) -> None:
        self._may_think.clear()

    @contextmanager
    def meanwhile(self, game: Game, turn: View | None) -> Iterator[None]:
        self.think_about(game, turn)
        try:
            yield
        finally:
            self.pause()

    def _heed(self) -> None:
        while not self._may_think.is_set():
            self._may_think.wait()
            time.sleep(HEAD_START)

    def _run(self) -> None:
        with suppress(Refusal):  # Whoever asks for a hint is told that the weights are unusable.
            while self._has_news.wait():
                time.sleep(HEAD_START)
                self._heed()
                self._has_news.clear()
                assert self._subject
                for _ in homework(*self._subject, self._heed):
                    self._heed()
                    if self._has_news.is_set():
                        break
