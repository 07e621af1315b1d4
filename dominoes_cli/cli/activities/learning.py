"""The steps of the course. Each is a position to solve, as a drill is."""

from functools import partial

from ...coach.decisions import Decision
from ...game import engine
from ...game.engine import State
from ...game.errors import Ambiguous, Illegal
from ...game.events import Drew, Events, with_draws_shown
from ...game.layout import Move
from ...game.settings import OWNER, Settings
from ...game.view import View
from ...notation.full_files import to_match
from ...notation.sheet import read_sheet
from ...screens.pages.course import LAST_ANSWERS, FirstStepPage, Heading, ThemePage
from ...screens.pages.practice import Answer
from ...screens.reply import Reply, Wanted
from ...screens.style import Page
from ...screens.wording.first_steps import FirstStep
from ...storage.contents import with_step_done
from ...storage.ledger import Ledger
from ...words.messages import msg
from .drilling import Puzzle


class Learning(Puzzle):
    def __init__(self, heading: Heading, view: View, like: Settings, ledger: Ledger) -> None:
        super().__init__(view, like)
        self.heading = heading
        self.is_finished = False
        self._ledger = ledger
        self._wanted = Wanted.STEP

    @property
    def question(self) -> Reply:
        raise NotImplementedError

    @property
    def is_open(self) -> bool:
        """Whether the course stays here until there is an answer."""
        return self._wanted is Wanted.STEP

    def take(self, text: str) -> Reply:
        try:
            return super().take(text)
        except (Illegal, Ambiguous):
            self._check_unanswered()
            raise

    def _check_unanswered(self) -> None:
        if self._wanted is Wanted.NEXT_STEP:
            self._reader.asked = None
            raise Illegal(msg("No move is wanted now. Press Enter to go on."))

    def _finish(self) -> None:
        self.is_finished = True
        self._ledger.change(partial(with_step_done, step=self.heading.name))


class SetPosition(Learning):
    """One of the first steps. The scene stays at the last choice, and the page shows its result."""

    def __init__(self, heading: Heading, step: FirstStep, like: Settings, ledger: Ledger) -> None:
        self._step = step
        self._state = to_match(read_sheet(step.position)).state
        super().__init__(heading, self._state.view(), like, ledger)

    @property
    def _page(self) -> FirstStepPage:
        return FirstStepPage(self.heading, self._step, self.scene, self._state.table.layout)

    @property
    def question(self) -> Reply:
        return Reply(self.scene, page=self._page)

    def make(self, move: Move, *, is_own: bool = True) -> Reply:
        self._check_unanswered()
        self._reader.asked = None
        if self._step.answer not in ("", str(move)):
            return Reply(self.scene, page=self._page._replace(is_right=False))
        before = self._state
        after = engine.apply(before, move)
        if self._step.has_reply:
            after = engine.apply(after, after.view().legal_moves()[0])
        if move == "draw":
            self._state, self._view = after, after.view()
        else:
            self._wanted = Wanted.NEXT_STEP
            self._finish()
        page = self._page._replace(
            layout=after.table.layout, is_right=True, events=_events_between(before, after),
            is_done=self.is_finished,
        )
        return Reply(self.scene, page=page)


def _events_between(before: State, after: State) -> Events:
    drawn = after.hands[OWNER][len(before.hands[OWNER]):]
    moves = after.table.moves[len(before.table.moves):]
    shown = with_draws_shown(moves, [OWNER], drawn)
    return *shown, *([after.outcome] if after.outcome else [])


def _forced_by(state: State, move: Move) -> State:
    """After the move, and the draws and passes that it forces. A tile that is drawn is played."""
    after = engine.apply(state, move)
    while not after.table.finished and (miss := after.view().legal_moves()[0]) in ("draw", "pass"):
        if miss == "draw" and after.table.turn == OWNER:
            break
        after = engine.apply(after, miss)
    last = after.table.moves[-1]
    if isinstance(last, Drew) and last.by == after.table.turn and not after.table.finished:
        after = engine.apply(after, after.view().legal_moves()[0])
    return after


class ThemeDrill(Learning):
    """`answers` has the first answers on the theme so far, and this adds its own."""

    def __init__(
        self, page: ThemePage, state: State, like: Settings, ledger: Ledger, answers: list[bool]
    ) -> None:
        super().__init__(page.heading, page.view, like, ledger)
        self._page = page._replace(answers=tuple(answers[-LAST_ANSWERS:]))
        self._state = state
        self._answers = answers

    @property
    def question(self) -> Reply:
        return Reply(self.scene, page=self._page, table=True)

    def make(self, move: Move, *, is_own: bool = True) -> Reply:
        self._check_unanswered()
        self._had_help |= not is_own
        return super().make(move)

    def _answered(self, decision: Decision) -> Page:
        has_another_try = decision.is_mistake and self._is_first_try
        if self._is_first_try and not self._page.is_example:
            is_counted = decision.is_mistake or not self._had_help
            if is_counted:
                self._answers.append(not decision.is_mistake)
            latest = tuple(self._answers[-LAST_ANSWERS:])
            self._page = self._page._replace(answers=latest, is_counted=is_counted)
        if not has_another_try:
            self._wanted = Wanted.NEXT_STEP
        if self._page.is_done:
            self._finish()
        answer = Answer(self.scene.seating, self._page.theme, decision, has_another_try)
        page = self._page._replace(answer=answer)
        if not (page.is_example and answer.is_right):
            return page
        after = _forced_by(self._state, decision.made.move)
        return page._replace(events=_events_between(self._state, after), layout=after.table.layout)
