"""The one controller behind every output: turns, undo, autosave and the record."""

from collections.abc import Callable
from random import SystemRandom
from typing import Any

from ..game import match as matches
from ..game.deals import SEED_RANGE, next_seed
from ..game.errors import Ambiguous, Illegal
from ..game.events import COMPUTER, YOU
from ..game.match import Match
from ..game.rules import Move, Play
from ..game.settings import Settings, Wishes
from ..game.tiles import Tile
from ..game.view import View, seen_by, view_of
from ..keeping.entries import Entry, Game, new_id
from ..keeping.keeper import Keeper
from ..players.levels import choose
from . import moves, notes, questions
from .commands import Command, Lay, LayOpen, New, Save
from .reply import Reply, Shown


def _agrees(wishes: Wishes, entry: Entry) -> bool:
    return wishes.over(entry.settings) == entry.settings


class Controller:
    """`shelf` holds the open matches and `book` the record. At a terminal they are one;
    for piped input the shelf is in memory.
    """

    def __init__(self, shelf: Keeper, book: Keeper, progress: Callable[[int, int], None]) -> None:
        self.shelf, self.book, self.progress = shelf, book, progress
        self.game: Game
        self._seed: int | None = None  # once one is given, those of later matches follow from it
        self._asked_about: Tile | None = None

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def view(self) -> View:
        return view_of(self.match.state, YOU)

    def start(self, wishes: Wishes, may_resume: bool) -> Reply:
        self._seed, settings = wishes.seed, Settings()
        last = self.shelf.reopen(lambda entry: _agrees(wishes, entry)) if may_resume else None
        if last and not last.match.over:
            return self._go_on(last, notes.RESUMED)
        if last:
            settings = Settings(last.match.settings.mode, last.match.settings.level)
        return self._begin(wishes.over(settings))

    def load(self, match: Match) -> Reply:
        self._seed = match.settings.seed
        return self._go_on(Game(new_id(), match, practice=True), notes.LOADED)

    def handle(self, command: Command) -> Reply:
        """Raises Refusal, and then nothing has changed."""
        if isinstance(command, Lay):
            return self._move(self._play_for(command))
        if isinstance(command, New):
            return self._new(command.wishes)
        if isinstance(command, Save):
            return self.reply(shown=questions.save(self.match, command.name))
        if isinstance(command, LayOpen):
            return self.reply(shown=questions.review(self.match, command.round, self.progress))
        return self._obey(command.name)

    def reply(self, **parts: Any) -> Reply:
        return Reply(self.view, self.match.settings.level, self._asked_about is not None, **parts)

    def _obey(self, name: str) -> Reply:
        if name in ("draw", "pass", "auto"):
            moves.check_playing(self.match.state)
            if name == "auto":
                return self._move(choose("normal", self.view))
            return self._move(moves.checked(self.match.state, "draw" if name == "draw" else "pass"))
        if name == "undo":
            said = notes.TAKEN_BACK + notes.NOW_PRACTICE * (not self.game.practice)
            self._keep(Game(self.game.id, matches.take_back(self.match), practice=True))
            return self.reply(notes=(said,), table=True)
        if name == "resume":
            return self._resume()
        if name == "table":
            return self.reply(table=True)
        if name == "stats":
            return self.reply(shown=Shown(name, self.book.contents().record))
        return self.reply(shown=questions.answer(name, self.match, self.progress))

    def _play_for(self, lay: Lay) -> Play:
        state = self.match.state
        moves.check_playing(state)
        tile = moves.tile_meant(state, lay.which or self._asked_about)
        try:
            return moves.play_meant(state, tile, lay.end)
        except Ambiguous:
            self._asked_about = tile
            raise

    def _resume(self) -> Reply:
        def is_other(entry: Entry) -> bool:
            return entry.moved and not entry.over and not self.shelf.is_open(entry)

        game = self.shelf.reopen(is_other)
        if game is None:
            raise Illegal('There is no other unfinished match. Play on, or type "n" for a new one.')
        return self._go_on(game, notes.RESUMED)

    def _new(self, wishes: Wishes) -> Reply:
        old, left = self.match.settings, self.match.you_moved and not self.match.over
        self._seed = None if self._seed is None else next_seed(self._seed)
        reply = self._begin(wishes.over(Settings(old.mode, old.level, old.target)))
        return reply._replace(notes=(notes.LEFT_BEHIND, *reply.notes)) if left else reply

    def _begin(self, settings: Settings) -> Reply:
        seed = SystemRandom().randrange(SEED_RANGE) if self._seed is None else self._seed
        self._keep(Game(new_id(), matches.start(settings._replace(seed=seed)), practice=False))
        verdict = self._run_on()
        said = (notes.introduced(notes.NEW, settings),)
        events = seen_by(YOU, self.match.events())
        return self.reply(notes=said, events=events, verdict=verdict, table=True)

    def _go_on(self, game: Game, how: str) -> Reply:
        self._keep(game)
        verdict = notes.PRACTICE_RESULT if game.match.over else self._run_on()
        is_news = game.practice and not verdict  # a verdict says it too
        said = (notes.introduced(how, game.match.settings), *[notes.PRACTICE] * is_news)
        events = seen_by(YOU, self.match.events())
        return self.reply(notes=said, events=events, catching_up=True, verdict=verdict, table=True)

    def _move(self, move: Move) -> Reply:
        before = self.match
        verdict = self._advance(move) or self._run_on()
        events = seen_by(YOU, matches.events_between(before, self.match))
        return self.reply(events=events, verdict=verdict, table=True)

    def _run_on(self) -> str | None:
        """Make forced leads and the computer's moves until it is your turn."""
        verdict = None
        while not self.match.over:
            state = self.match.state
            if state.forced:
                verdict = self._advance(Play(state.forced))
            elif state.turn == COMPUTER:
                verdict = self._advance(choose(self.match.settings.level, view_of(state, COMPUTER)))
            else:
                break
        return verdict

    def _advance(self, move: Move) -> str | None:
        """Make and save one move. If it ends the match, say what became of the result."""
        game = self.game._replace(match=matches.advance(self.match, move))
        if not game.match.over:
            self._keep(game)
            return None
        counted_before = game.id in self.book.contents().counted
        self.book.note_result(game)
        self._keep(game)
        if game.practice:
            return notes.PRACTICE_RESULT
        return notes.standing(self.book.contents().record, game.match.settings, counted_before)

    def _keep(self, game: Game) -> None:
        self.game, self._asked_about = game, None
        self.shelf.note_match(game)
        self.book.flush()
