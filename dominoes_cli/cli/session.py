"""One sitting at the prompt: each command goes to the controller, a page or the coach."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ..game import match as matches
from ..game.games import GAMES
from ..game.layout import Move
from ..game.settings import read_mode
from ..players.levels import choose
from ..screens import notes
from ..screens.names import PERSON
from ..screens.reply import Reply
from ..screens.style import Page
from . import moves
from .commands import AskReview, Command, Lay, New, Word
from .controller import Controller

if TYPE_CHECKING:
    from .coaching import Coach

DULL_PROMPTS = 3  # in a row that offer no choice, before quick play is mentioned


class Session:
    """Pages and the coach are imported when first asked for, to keep the launch short."""

    def __init__(
        self, controller: Controller, progress: Callable[[int, int], None],
        remember_quick: Callable[[bool], None], may_tip: bool,
    ) -> None:
        self.controller, self._progress = controller, progress
        self._remember_quick, self._may_tip = remember_quick, may_tip
        self._dull_prompts = 0

    @cached_property
    def coach(self) -> "Coach":
        from .coaching import Coach

        return Coach(self.controller, self._progress)

    def handle(self, command: Command) -> Reply:
        """Raises Refusal, and then nothing has changed."""
        controller = self.controller
        if isinstance(command, Lay):
            return self._move(controller.play_meant(command))
        if isinstance(command, New):
            return controller.new(command.options)
        if isinstance(command, AskReview):
            return controller.reply(page=self.coach.review(command))
        return self._act(command) or controller.reply(page=self._page(command))

    def _act(self, word: Word) -> Reply | None:
        controller, (name, text, number) = self.controller, word
        may_mean_down = controller.asked_about and controller.match.settings.mode.spinner
        if name == "draw" and text == "d" and may_mean_down:
            return self.handle(Lay(None, "down"))
        if name in ("draw", "pass", "auto"):
            moves.check_playing(view := controller.view)
            if name == "auto":
                return self._move(choose("normal", view))
            return self._move(moves.legal(view, "draw" if name == "draw" else "pass"))
        if name == "quick":
            quick = text == "on" if text else not controller.quick
            self._settle_quick(quick)
            return controller.set_quick(quick)
        if name == "load":
            from ..storage.match_file import load

            return controller.load(load(text, {}))
        if name == "retry":
            return self.coach.retry(1 if number is None else number)
        if name == "resume":
            return controller.resume(number)
        if name == "undo":
            return controller.undo()
        return controller.reply(table=True) if name == "table" else None

    def _page(self, word: Word) -> Page:
        controller, (name, text, _) = self.controller, word
        match = controller.match
        if name in ("hint", "tiles"):
            moves.check_playing(controller.view)
            return self.coach.hint() if name == "hint" else self.coach.tiles()
        if name == "help":
            from ..screens.manual import HelpPage

            return HelpPage(text)
        if name in ("rules", "games"):
            from ..screens.rules_pages import GamesPage, RulesPage

            rules = read_mode(text) if text else match.settings.mode
            return RulesPage(rules) if name == "rules" else GamesPage(GAMES)
        if name in ("stats", "matches"):
            from ..screens.record_pages import MatchesPage, StatsPage

            if name == "matches":
                return MatchesPage(controller.kept.contents().matches, controller.kept.is_open)
            contents = controller.record.contents()
            return StatsPage(contents.record, contents.recent)
        from ..screens.match_pages import LogPage, PartPage, SavedPage

        if name == "save":
            from ..storage.match_file import save

            save(text, match)
            return SavedPage(text, not match.over)
        if name == "log":
            return LogPage(match.settings.mode, matches.events_for(PERSON, match))
        return PartPage(name, controller.view)

    def _move(self, move: Move) -> Reply:
        controller = self.controller
        reply = "coach" in vars(self) and self.coach.try_again(move) or controller.move(move)
        if self._may_tip and not controller.quick:
            is_dull = not controller.match.over and len(reply.view.choices()) < 2
            self._dull_prompts = (self._dull_prompts + 1) * is_dull
            if self._dull_prompts == DULL_PROMPTS:
                self._settle_quick(False)
                return reply._replace(tip=notes.QUICK_TIP)
        return reply

    def _settle_quick(self, quick: bool) -> None:
        self._may_tip = False
        self._remember_quick(quick)
