"""The match in play: turns, undo, autosave and the record."""

from collections.abc import Callable
from random import SystemRandom
from typing import Any

from ..game import match as matches
from ..game.deals import SEED_RANGE, next_seed
from ..game.errors import Ambiguous, Illegal, Refusal
from ..game.events import is_move_by
from ..game.layout import Move, Play, distinct_plays
from ..game.match import Match
from ..game.settings import Options, Settings, with_options
from ..game.tiles import Tile
from ..game.view import View
from ..players.levels import check_level, choose, level_of
from ..screens import notes
from ..screens.names import PERSON
from ..screens.reply import Reply
from ..storage.entries import Entry, Game, new_id
from ..storage.store import Store
from . import moves
from .commands import Lay


class Controller:
    """At a terminal the two stores are one; for piped input the matches are kept in memory.

    A method that raises Refusal has changed nothing.
    """

    def __init__(self, kept: Store, record: Store, quick: bool = False) -> None:
        self.kept, self.record, self.quick = kept, record, quick
        self.game: Game
        self.asked_about: Tile | None = None
        self._seed: int | None = None  # once one is given, those of later matches follow from it

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def view(self) -> View:
        return self.match.state.view(PERSON)

    def reply(self, **parts: Any) -> Reply:
        table, tile = self.match.table, self.asked_about
        plays = distinct_plays(table.rules, table.layout, tile) if tile else ()
        return Reply(self.view, self.match.settings.level, tuple(one.end for one in plays), **parts)

    def start(self, options: Options, may_resume: bool) -> Reply:
        settings = Settings()
        last = self.kept.reopen(lambda entry: entry.agrees_with(options)) if may_resume else None
        if last and not last.match.over:
            self._seed = options.get("seed")
            return self.go_on(last, notes.RESUMED)
        if last:
            rules, level, *_ = last.match.settings
            settings = Settings(rules, level, rules.target)
        return self._begin(with_options(settings, options), options.get("seed"))

    def new(self, options: Options) -> Reply:
        left = self.game.moved and not self.match.over
        settings = with_options(Settings(*self.match.settings[:3]), options)
        reply = self._begin(settings, None if self._seed is None else next_seed(self._seed))
        return reply._replace(notes=(notes.LEFT_BEHIND, *reply.notes)) if left else reply

    def load(self, match: Match) -> Reply:
        moved = any(is_move_by(PERSON, one) for state in match.rounds for one in state.table.moves)
        reply = self.go_on(Game(new_id(), match, practice=True, moved=moved), notes.LOADED)
        self._seed = match.settings.seed
        return reply

    def entry(self, number: int) -> Entry:
        entries = self.kept.contents().matches
        if not 1 <= number <= len(entries):
            raise Illegal(f'There is no match {number}: "matches" lists {len(entries)}.')
        return entries[number - 1]

    def resume(self, number: int | None) -> Reply:
        def is_other(entry: Entry) -> bool:
            return entry.moved and not entry.over and not self.kept.is_open(entry)

        wanted: Callable[[Entry], bool] = is_other if number is None else self.entry(number).__eq__
        game = self.kept.reopen(wanted)
        if game is None:
            raise Illegal('There is no other unfinished match. Play on, or type "n" for a new one.'
                          if number is None else f"Match {number} is damaged.")
        return self.go_on(game, notes.REOPENED if game.match.over else notes.RESUMED)

    def go_on(self, game: Game, how: str) -> Reply:
        past = matches.events_for(PERSON, game.match)
        last_move = max((at for at, one in enumerate(past) if is_move_by(PERSON, one)), default=0)
        reply = self._run_on(game, None, None)
        verdict = notes.PRACTICE_RESULT if game.match.over and game.practice else reply.verdict
        is_news = game.practice and not verdict  # a verdict says it too
        said = (notes.introduced(how, game.match.settings), *[notes.PRACTICE] * is_news)
        return reply._replace(notes=said, old_events=last_move, verdict=verdict)

    def play_meant(self, lay: Lay) -> Move:
        moves.check_playing(self.view)
        tile = moves.tile_meant(self.view, lay.which or self.asked_about)
        try:
            return moves.legal(self.view, Play(tile, lay.end))
        except Ambiguous:
            self.asked_about = tile
            raise

    def move(self, move: Move, keeps: bool = True) -> Reply:
        """`keeps` says whether the move earns the match a place among those kept."""
        return self._run_on(self.game._replace(moved=self.game.moved or keeps), move, self.match)

    def undo(self) -> Reply:
        match, said = self.match, notes.TAKEN_BACK + notes.NOW_PRACTICE * (not self.game.practice)
        if match.over:
            raise Illegal("The match is over, so its moves stand.")
        for number in range(len(match.rounds), 0, -1):
            for made, (state, _) in reversed(list(enumerate(matches.replay(match, number)))):
                if self._is_asked(state.view()):
                    before = matches.back_to(match, number, made)
                    game = self.game._replace(match=before, practice=True)
                    self._keep(game)
                    return self.reply(notes=(said,), table=True)
        raise Illegal("You have no move to take back yet.")

    def set_quick(self, quick: bool) -> Reply:
        self.quick, said = quick, (notes.QUICK[quick],)
        if self.match.over or self._is_asked(self.view):
            return self.reply(notes=said)
        return self._run_on(self.game, None, self.match)._replace(notes=said)

    def _is_asked(self, view: View) -> bool:
        """Whether the move is left to the person."""
        if view.seat != PERSON or view.table.lead_is_forced:
            return False
        return not self.quick or len(view.choices()) > 1

    def _begin(self, settings: Settings, seed: int | None) -> Reply:
        dealing = SystemRandom().randrange(SEED_RANGE) if seed is None else seed
        match = matches.start(settings._replace(seed=dealing))
        reply = self._run_on(Game(new_id(), match), None, None)
        self._seed = seed
        return reply._replace(notes=(notes.introduced(notes.NEW, settings),))

    def _run_on(self, game: Game, move: Move | None, since: Match | None) -> Reply:
        """Make the move and all that follow until the person is asked. Tell those after `since`."""
        match, level = game.match, game.match.settings.level
        check_level(match.settings.mode, level)
        try:
            match = matches.advance(match, move) if move else match
            while not (match.over or self._is_asked(view := match.state.view())):
                if level == "expert" and len(view.choices()) > 1:  # long enough to be killed in
                    self._keep(game._replace(match=match))
                match = matches.advance(match, choose(level_of(view.seat, level, PERSON), view))
        except Refusal:  # weights that cannot be used
            if since:
                self._keep(game)
            raise
        except BaseException:  # a signal must not lose the person's move
            self._keep(game._replace(match=match))
            raise
        ended, game = match.over and not game.match.over, game._replace(match=match)
        verdict = self._count(game) if ended else None
        self._keep(game)
        events = matches.events_for(PERSON, match, since)
        return self.reply(events=events, verdict=verdict, table=True)

    def _count(self, game: Game) -> str:
        """Put a finished match in the record, and say what became of it."""
        counted_before = game.id in self.record.contents(writing=True).counted
        self.record.note_result(game)
        if game.practice:
            return notes.PRACTICE_RESULT
        return notes.standing(self.record.contents().record, game.match.settings, counted_before)

    def _keep(self, game: Game) -> None:
        self.game, self.asked_about = game, None
        self.kept.note_match(game)
        self.record.flush()
