"""One sitting at the prompt: each command goes to the controller, a page or the coach."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..follow.entries import Said
from ..game.errors import Ambiguous, Illegal, Malformed, listed
from ..game.games import GAMES
from ..game.layout import Move, Play
from ..game.tiles import Tile, tile_of
from ..notation.settings import read_mode
from ..players.levels import choose
from ..screens.reply import Reply
from ..screens.style import Page
from ..screens.wording import notes
from . import moves
from .commands import AskReview, Command, Context, Enter, Lay, Miss, New, Word
from .controller import Controller, events_of
from .writing import ProgressLine

if TYPE_CHECKING:
    from .coaching import Coach

DULL_PROMPTS = 3  # Quick play is mentioned after so many prompts in a row that offer no choice.


class Session:
    """Pages and the coach are imported when they are first asked for, to keep the launch short."""

    def __init__(
        self, controller: Controller, progress: ProgressLine,
        remember_quick: Callable[[bool], None], may_tip: bool,
    ) -> None:
        self.controller, self._progress = controller, progress
        self._remember_quick, self._may_tip = remember_quick, may_tip
        self._dull_prompts = 0
        self._coach: Coach | None = None
        self._unplaced: Lay | None = None  # The person has been asked which end this goes on.

    @property
    def coach(self) -> "Coach":
        from .coaching import Coach

        self._coach = self._coach or Coach(self.controller, self._progress)
        return self._coach

    @property
    def _is_drilling(self) -> bool:
        return self._coach is not None and self._coach.drill is not None

    @property
    def context(self) -> Context:
        reply = self.reply()
        return Context(reply.view.table.rules, reply.activity == "follow", reply.awaited)

    def reply(self, **parts: Any) -> Reply:
        reply = (self.coach.drill_reply if self._is_drilling else self.controller.reply)(**parts)
        lay, table = self._unplaced, reply.view.table
        if lay and isinstance(lay.which, Tile):
            by_number = reply.activity == "follow"
            return reply._replace(asking=moves.ends_to_choose(table, lay.which, lay.on, by_number))
        return reply

    def handle(self, command: Command) -> Reply:
        """If this raises Refusal, nothing has changed."""
        if isinstance(command, AskReview):
            return self.reply(page=self.coach.review(command))
        if isinstance(command, Word) and (page := self._page(command)):
            return self.reply(page=page)
        if command == Word("table"):
            return self.reply(table=True)
        reply = self._act(command)
        self._unplaced = None
        return reply

    def _act(self, command: Lay | Miss | Enter | New | Word) -> Reply:
        may_mean_down = self._unplaced and self.context.rules.spinner
        if isinstance(command, Miss) and command.is_just_d and may_mean_down:
            command = Lay(None, "down")
        if isinstance(command, Lay):
            return self._lay(command)
        if isinstance(command, Miss):
            return self._miss(command.said)
        if isinstance(command, Enter):
            return self.controller.enter(command.entry)
        if isinstance(command, New):
            return self._leaving_drill(self.controller.new(command.options))
        return self._word(command)

    def _leaving_drill(self, reply: Reply) -> Reply:
        if self._coach:
            self._coach.drill = None
        return reply

    def _word(self, word: Word) -> Reply:
        controller, (name, text, number) = self.controller, word
        if name == "auto":
            return self._move(choose("normal", self._own_turn().view))
        if name == "drill":
            return self.coach.next_drill(text)
        if name == "retry":
            return self.coach.retry(1 if number is None else number)
        if name == "load":
            return self._leaving_drill(self._load(text))
        if name == "resume" and number is None and self._is_drilling:
            return self._leaving_drill(controller.reply(notes=("Back to your match.",), table=True))
        if name == "resume":
            from .saved_matches import resume

            return self._leaving_drill(resume(controller, number))
        self._check_no_drill(name)
        if name == "forget":
            from .saved_matches import forget

            return forget(controller, number or 0)
        if name == "undo":
            return controller.undo()
        quick = text == "on" if text else not controller.quick
        self._settle_quick(quick)
        return controller.set_quick(quick)

    def _check_no_drill(self, name: str) -> None:
        if self._is_drilling:
            raise Illegal(f'"{name}" is for your match, and this is a drill. Type "resume" first.')

    def _load(self, name: str) -> Reply:
        from ..storage import match_file

        assumed: list[str] = []
        load = match_file.load_seen if self.controller.is_following else match_file.load
        reply = self.controller.load(load(name, notes=assumed))
        return reply._replace(notes=(*reply.notes, *assumed))

    def _own_turn(self) -> Reply:
        reply = self.reply()
        if reply.is_over:
            moves.check_playing(reply.view)
        if reply.awaited is None:
            raise Illegal('Nobody has the lead yet. If it is yours, type "leader you".')
        if not reply.legal_moves:
            raise Illegal("It is not your turn yet. Enter what has happened up to it first.")
        return reply

    def _page(self, word: Word) -> Page | None:
        name, text, _ = word
        if name == "hint":
            reply = self._own_turn()
            return self.coach.hint(reply.view, bool(text), reply.activity != "follow")
        if name == "tiles":
            reply = self.reply()
            if reply.awaited in ("deal", "pips"):
                raise Illegal("No round is being played, so there are no tiles to track.")
            moves.check_playing(reply.view)
            return self.coach.tiles(reply.view)
        if name == "help":
            from ..screens.pages.help import HelpPage

            return HelpPage(text, self.context.is_following)
        if name in ("rules", "house", "games"):
            return self._rules_page(name, text)
        if name == "stats":
            from ..screens.pages.stats import StatsPage

            return StatsPage(self.controller.ledger.read())
        if name == "matches":
            from .saved_matches import listing

            return listing(self.controller.shelf, bool(text))
        if name in ("save", "log", "hand", "score", "line"):
            return self._match_page(name, text)
        return None

    def _rules_page(self, name: str, mode: str) -> Page:
        from ..screens.pages.rules import GamesPage, HousePage, RulesPage

        table = self.reply().view.table
        if name != "rules":
            return HousePage(table.rules) if name == "house" else GamesPage(GAMES)
        if mode:
            return RulesPage(read_mode(mode), read_mode(mode).target)
        return RulesPage(table.rules, table.target)

    def _match_page(self, name: str, file: str) -> Page:
        from ..screens.pages.table import LogPage, PartPage, SavedPage
        from ..screens.table.layouts import hand_of

        match, view = self.controller.match, self.reply().view
        if name == "save":
            from ..storage.match_file import save

            self._check_no_drill(name)
            save(file, match)
            return SavedPage(file, not (match.over or self.controller.is_following))
        if name == "log":
            in_drill = view.table.dealt, *view.table.moves
            return LogPage(view.table.rules, in_drill if self._is_drilling else events_of(match))
        return PartPage(name, hand_of(self.reply()))

    def _lay(self, lay: Lay) -> Reply:
        reply, asked = self.reply(), self._unplaced
        if reply.activity == "follow" and isinstance(lay.which, str):
            lay = _without_hand_numbers(lay, asked)
        if lay.which is None and asked:
            lay = asked._replace(end=lay.end, on=asked.on if lay.on is None else lay.on)
        if reply.activity != "follow":
            moves.check_playing(reply.view, lay.seat)
            lay = lay._replace(which=moves.tile_meant(reply.view, lay.which))
        if not isinstance(lay.which, Tile):
            raise Malformed('Say which tile, like "65".')
        play = Play(lay.which, lay.end)
        try:
            if reply.activity == "follow":
                return self.controller.enter(Said(play, lay.seat, lay.on, may_skip=True))
            return self._move(moves.legal(reply.view, play, lay.on))
        except Ambiguous:
            self._unplaced = lay
            if (choices := self.reply().asking)[0].isdigit():
                question = f" fits more than one end: on {listed(choices, 'or')}?"
                raise Ambiguous(play.tile, question) from None
            raise

    def _miss(self, said: Said) -> Reply:
        reply = self.reply()
        if reply.activity == "follow":
            return self.controller.enter(said._replace(may_skip=True))
        moves.check_playing(reply.view, said.seat)
        return self._move(moves.legal(reply.view, said.move))

    def _move(self, move: Move) -> Reply:
        controller = self.controller
        if self._coach and (compared := self._coach.answer(move)):
            return compared
        if controller.is_following:
            return controller.enter(Said(move, self.reply().view.seat))
        reply = controller.move(move)
        if self._may_tip and not controller.quick:
            is_dull = not reply.is_over and len(reply.view.choices()) < 2
            self._dull_prompts = self._dull_prompts + 1 if is_dull else 0
            if self._dull_prompts == DULL_PROMPTS:
                self._settle_quick(False)
                return reply._replace(tip=notes.QUICK_TIP)
        return reply

    def _settle_quick(self, quick: bool) -> None:
        self._may_tip = False
        self._remember_quick(quick)


def _without_hand_numbers(lay: Lay, asked: Lay | None) -> Lay:
    """In a followed game two digits are a tile, and one is the end that was asked for."""
    digits = str(lay.which)
    if len(digits) == 2 and digits.isdigit():
        return lay._replace(which=tile_of(*map(int, digits)))
    if len(digits) == 1 and asked:
        return Lay(None, on=int(digits))
    raise Malformed('There are no hand numbers here. Give both halves of the tile, like "65".')
