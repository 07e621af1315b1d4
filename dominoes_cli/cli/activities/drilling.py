"""A position to solve, while the match waits."""

from functools import partial
from typing import NamedTuple

from ...coach.decisions import Decision, judge
from ...coach.signs import Theme
from ...game.company import ALONE
from ...game.events import Events
from ...game.layout import Move, Play
from ...game.settings import Settings
from ...game.view import View
from ...screens.pages.practice import Answer, DrillPage, RetryPage
from ...screens.reply import Reply, Scene, Wanted
from ...screens.style import Page
from ...storage.contents import with_answer
from ...storage.ledger import Ledger
from .activity import Activity
from .own_moves import MoveReader
from .typed import ends_to_choose


class Drill(NamedTuple):
    position: str  # This is the view as a one-seat file.
    view: View
    theme: Theme | None  # The person asked for this.
    is_own: bool  # The person once went wrong here.


class Puzzle(Activity):
    """A move is judged, and not made."""

    is_in_the_match = False  # The position comes from the match, so its people keep their names.

    def __init__(self, view: View, like: Settings) -> None:
        table = view.table
        self._view = view
        people = like.people if self.is_in_the_match else ALONE
        self._settings = Settings(table.rules, like.level, table.target, people=people)
        self._reader = MoveReader()
        self._wanted = Wanted.BEST_MOVE
        self._had_help = False
        self._is_first_try = True

    @property
    def scene(self) -> Scene:
        view = self._view
        asking = ends_to_choose(view.table, self._reader.asked, by_number=False)
        return Scene(view, self._settings, view.seat, wanted=self._wanted, asking=asking)

    @property
    def events(self) -> Events:
        return self._view.table.dealt, *self._view.table.moves

    def take(self, text: str) -> Reply:
        return self.make(self._reader.read(self.scene, text))

    def make(self, move: Move, *, is_own: bool = True) -> Reply:
        assert isinstance(move, Play), "A puzzle always offers a choice of plays."
        page = self._answered(judge(self._view, move))
        self._reader.asked, self._is_first_try = None, False
        return Reply(self.scene, page=page)

    def note_help(self) -> None:
        self._had_help = True

    def _answered(self, decision: Decision) -> Page:
        raise NotImplementedError


class SecondLook(Puzzle):
    """A mistake in a followed game or among people, from which the computer cannot play on."""

    is_in_the_match = True

    def __init__(self, mistake: Decision, like: Settings) -> None:
        super().__init__(mistake.view, like)
        self._mistake = mistake

    def _answered(self, decision: Decision) -> Page:
        self._wanted = Wanted.NEXT_DRILL
        return RetryPage(self.scene.seating, self._mistake, decision)


class Drilling(Puzzle):
    def __init__(self, drill: Drill, like: Settings, ledger: Ledger) -> None:
        super().__init__(drill.view, like)
        self._drill = drill
        self._ledger = ledger

    @property
    def page(self) -> DrillPage:
        score = self._ledger.read(quietly=True).drills
        return DrillPage(self._drill.theme, self._drill.is_own, score)

    def _answered(self, decision: Decision) -> Page:
        """Only the first answer counts, and a wrong one gets a second try."""
        has_another_try = decision.is_mistake and self._is_first_try
        if self._is_first_try:
            self._ledger.change(partial(
                with_answer, position=self._drill.position, is_right=not decision.is_mistake,
                had_help=self._had_help,
            ))
        if not has_another_try:
            self._wanted = Wanted.NEXT_DRILL
        answer = Answer(self.scene.seating, self._drill.theme, decision, has_another_try)
        return self.page._replace(answer=answer)
