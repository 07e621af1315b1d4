"""The match that is open, played or followed: its turns, undo, autosave and the record."""

from random import SystemRandom
from typing import Any

from ..follow import match as following
from ..follow.entries import Entry, Said
from ..follow.match import SeenMatch
from ..game import match as matches
from ..game.deals import SEED_RANGE, next_seed
from ..game.errors import Illegal, Refusal
from ..game.events import Events, is_move_by
from ..game.house import house_of, rules_key
from ..game.layout import Move
from ..game.match import Match
from ..game.settings import PERSON, Options, Settings, agrees, default_partner, with_options
from ..game.view import View
from ..players.levels import choose
from ..screens.reply import Reply
from ..screens.wording import notes
from ..storage.contents import Contents, with_counted
from ..storage.ledger import Ledger
from ..storage.record import Result
from ..storage.saved import Game, Label, new_id, text_of
from ..storage.shelf import Shelf


def events_of(match: Match | SeenMatch) -> Events:
    if isinstance(match, SeenMatch):
        return following.events_of(match)
    return matches.events_for(PERSON, match)


def result_of(game: Game) -> Result:
    settings = game.match.settings
    return Result(game.id, rules_key(settings.rules), settings.level, game.match.table.scores)


class Controller:
    """A method that raises Refusal has changed nothing."""

    def __init__(self, shelf: Shelf, ledger: Ledger, is_piped: bool, quick: bool = False) -> None:
        self.shelf, self.ledger, self.quick = shelf, ledger, quick
        self.game: Game
        self._is_piped = is_piped
        self._seed: int | None = None  # Once one is given, those of later matches follow from it.

    @property
    def match(self) -> Match | SeenMatch:
        return self.game.match

    @property
    def is_following(self) -> bool:
        return isinstance(self.match, SeenMatch)

    def reply(self, **parts: Any) -> Reply:
        match = self.match
        if isinstance(match, SeenMatch):
            return Reply(match.view, match.settings, "follow", match.awaited, **parts)
        return Reply(match.view, match.settings, **parts)

    def start(self, options: Options, may_resume: bool, follow: bool = False) -> Reply:
        def is_wanted(label: Label) -> bool:
            settings = label.settings
            return label.followed == follow and settings is not None and agrees(settings, options)

        last = self.shelf.find(is_wanted) if may_resume else None
        if last and not last.match.over:
            self._seed = options.seed
            return self.go_on(last, notes.RESUMED)
        settings = _carried_over(last) if last else Settings()
        if options.mode or not house_of(settings.rules):
            settings = settings._replace(target=settings.rules.target)
        return self._begin(with_options(settings, options), options.seed, follow)

    def new(self, options: Options) -> Reply:
        is_left = self.game.moved and not self.match.over
        settings = with_options(_carried_over(self.game), options)
        seed = None if self._seed is None else next_seed(self._seed)
        reply = self._begin(settings, seed, self.is_following)
        return reply._replace(notes=(notes.LEFT_BEHIND, *reply.notes)) if is_left else reply

    def load(self, match: Match | SeenMatch) -> Reply:
        moved = isinstance(match, SeenMatch) or any(is_move_by(PERSON, e) for e in events_of(match))
        game = Game(new_id(), match, True, moved, chosen_partner=match.settings.partner)
        reply = self.go_on(game, notes.LOADED)
        self._seed = match.settings.seed if isinstance(match, Match) else self._seed
        return reply

    def go_on(self, game: Game, how: str) -> Reply:
        """Open a match that has a past. Only what came after the person's last move is told."""
        past, is_followed = events_of(game.match), isinstance(game.match, SeenMatch)
        last_move = max((at for at, one in enumerate(past) if is_move_by(PERSON, one)), default=0)
        reply = self._open(game)
        if game.match.over and game.practice:
            reply = reply._replace(verdict=self._verdict(game, False))
        said = [notes.introduced(how, game.match.settings, is_followed)]
        if game.practice and not (is_followed or reply.verdict):
            said.append(notes.PRACTICE)
        return reply._replace(notes=tuple(said), old_events=last_move)

    def move(self, move: Move, keeps: bool = True) -> Reply:
        """`keeps` says whether the move earns the match a place among those that are kept."""
        game = self.game._replace(moved=self.game.moved or keeps, undone=False)
        return self._run_on(game, move, False)

    def enter(self, entry: Entry) -> Reply:
        """Take one entry of a followed game."""
        before = self.match
        assert isinstance(before, SeenMatch)
        match = following.enter(before, entry)
        was, now = before.table, match.rounds[len(before.rounds) - 1].table
        said: tuple[str, ...] = ()
        if isinstance(entry, Said) and not was.moves and now.dealt.by_top_tile:
            said = notes.TOP_TILE,
        elif was.moves and was.dealt.by_top_tile and not now.dealt.by_top_tile:
            said = notes.NOT_TOP_TILE,
        game = self.game._replace(match=match, moved=True, undone=False)
        verdict = self._keep(game, False, match.over and not before.over)
        events = following.events_of(match, before)
        return self.reply(notes=said, events=events, verdict=verdict, table=True)

    def undo(self) -> Reply:
        game, match = self.game._replace(practice=True, undone=True), self.match
        if isinstance(match, SeenMatch):
            self._keep(game._replace(match=following.undone(match)), False)
            return self.reply(notes=(notes.ENTRY_TAKEN_BACK,), table=True)
        if match.over:
            raise Illegal("The match is over, so its moves stand.")
        said = notes.TAKEN_BACK if self.game.practice else notes.TAKEN_BACK_AS_PRACTICE
        for number in range(len(match.rounds), 0, -1):
            for made, (state, _) in reversed(list(enumerate(matches.replay(match, number)))):
                if self._is_asked(state.view()):
                    self._keep(game._replace(match=matches.back_to(match, number, made)), False)
                    return self.reply(notes=(said,), table=True)
        raise Illegal("You have no move to take back yet.")

    def set_quick(self, quick: bool) -> Reply:
        self.quick, said = quick, (notes.QUICK[quick],)
        if self.is_following or self.match.over or self._is_asked(self.match.view):
            return self.reply(notes=said)
        return self._run_on(self.game, None, False)._replace(notes=said)

    def close(self) -> None:
        self.ledger.flush()
        if "game" in vars(self):
            self.shelf.close(self.game)

    def _is_asked(self, view: View) -> bool:
        """Whether the move is left to the person."""
        if view.seat != PERSON or view.table.lead_is_forced:
            return False
        return not self.quick or len(view.choices()) > 1

    def _begin(self, settings: Settings, seed: int | None, follow: bool) -> Reply:
        if follow:
            game = Game(new_id(), following.start(settings), practice=True)
        else:
            chosen = settings.partner
            partner = chosen or default_partner(settings, self._is_piped or seed is not None)
            settings = settings._replace(
                seed=SystemRandom().randrange(SEED_RANGE) if seed is None else seed,
                partner=partner if settings.rules.teams else None,
            )
            game = Game(new_id(), matches.start(settings), chosen_partner=chosen)
        reply = self._open(game)
        self._seed = seed
        return reply._replace(notes=(notes.introduced(notes.NEW, settings, follow),))

    def _open(self, game: Game) -> Reply:
        if isinstance(game.match, Match):
            return self._run_on(game, None, True)
        self._keep(game, True)
        return self.reply(events=events_of(game.match), table=True)

    def _run_on(self, game: Game, move: Move | None, is_opened: bool) -> Reply:
        """Make the move and all that follow it, until the person is asked for one."""
        match = before = game.match
        assert isinstance(match, Match) and isinstance(before, Match)
        try:
            match = matches.advance(match, move) if move else match
            while not (match.over or self._is_asked(view := match.state.view())):
                level = match.settings.level_of(view.seat)
                if level == "expert" and len(view.choices()) > 1 and not is_opened:
                    self._keep(game._replace(match=match), False)  # It may be killed as it thinks.
                match = matches.advance(match, choose(level, view))
        except Refusal:  # The weights cannot be used.
            if not is_opened:
                self._keep(game, False)
            raise
        except BaseException:  # A signal must not lose the person's move.
            self._keep(game._replace(match=match), is_opened, match.over and not before.over)
            raise
        ended = match.over and not before.over
        verdict = self._keep(game._replace(match=match), is_opened, ended)
        events = matches.events_for(PERSON, match, None if is_opened else before)
        return self.reply(events=events, verdict=verdict, table=True)

    def _keep(self, game: Game, is_opened: bool, ended: bool = False) -> tuple[str, ...]:
        """Make it the open match and save it. If it has `ended`, say what became of the result."""
        verdict = self._count(game) if ended else ()
        self.game = game
        self.ledger.flush()
        self.shelf.keep(game, is_opened)
        return verdict

    def _count(self, game: Game) -> tuple[str, ...]:
        """The record is written before the match, so a crash in between cannot lose the result."""
        def change(contents: Contents) -> Contents:
            contents = contents._replace(last_finished=text)
            return contents if game.practice else with_counted(contents, result_of(game))

        text, counted_before = text_of(game), game.id in self.ledger.read(quietly=True).counted
        self.ledger.change(change)
        return self._verdict(game, counted_before)

    def _verdict(self, game: Game, counted_before: bool) -> tuple[str, ...]:
        settings = game.match.settings
        if game.practice:
            is_followed = isinstance(game.match, SeenMatch)
            return notes.FOLLOWED_RESULT if is_followed else notes.PRACTICE_RESULT,
        if not self.ledger.all_saved:
            return notes.UNSAVED_RESULT, notes.replay_flags(settings)
        standing = notes.standing(self.ledger.read().record, settings, counted_before)
        return standing, notes.replay_flags(settings)


def _carried_over(game: Game) -> Settings:
    """What the next match takes from this one."""
    settings = game.match.settings
    return Settings(settings.rules, settings.level, settings.target, partner=game.chosen_partner)
