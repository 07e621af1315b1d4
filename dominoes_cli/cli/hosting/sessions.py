"""What a guest may do at a hosted table, and what the host may."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...game.company import ALONE
from ...game.errors import Illegal, Malformed
from ...game.match import Match
from ...game.seating import as_typed
from ...game.settings import Options, Settings
from ...screens.reply import Reply
from ...screens.wording import hosting as words, notes
from ...storage.ledger import Ledger
from ...storage.saved import Game
from ...storage.shelf import Shelf
from ..activities.activity import MatchActivity
from ..sitting.session import Session
from ..terminal.writing import ProgressLine
from .seated import Seated
from .table import Chair, Presence, Table

# A command that is in neither list is refused at a hosted table.
FOR_GUESTS = frozenset({
    "play", "left", "draw", "pass", "auto", "quick", "say", "quit",
    "log", "hand", "score", "line", "rules", "house", "games", "help",
    "hint", "why", "tiles", "tutor", "review",
})
FOR_THE_HOST = FOR_GUESTS | {
    "undo", "replace", "new", "again", "level", "mode", "name",
    "matches", "resume", "save", "stats",
}


class Unseated(Exception):
    """The person lost their seat while the coach was thinking for them."""


class Thinking(ProgressLine):
    """While the coach thinks for one person, the table is free for the others."""

    def __init__(self, table: Table, chair: Chair, show: Callable[[str], None]) -> None:
        super().__init__(visible=False)
        self._table = table
        self._chair = chair
        self._send = show

    def show(self, text: str) -> None:
        self._send(text)

    @contextmanager
    def apart(self) -> Iterator[None]:
        self._table.lock.release()
        try:
            yield
        finally:
            self._table.lock.acquire()
        if self._table.is_closed or self._chair.presence is Presence.REPLACED:
            raise Unseated

    @contextmanager
    def waiting(self, task: str) -> Iterator[None]:
        before = self._table.keeper.game.match
        with self.apart(), super().waiting(task):
            yield
        if self._table.keeper.game.match is not before:
            raise Illegal(words.MOVED_ON)


class SeatedSession(Session):
    is_hosted = True
    can_practise = False

    def __init__(self, table: Table, chair: Chair, progress: ProgressLine) -> None:
        super().__init__(table.keeper, chair.switches, progress, is_at_terminal=False)
        self.table = table
        self.chair = chair
        self.match_activity = self.seated = Seated(table, chair, progress)

    @property
    def game_to_review(self) -> Game:
        game = self.keeper.game
        return game if game.match.over else self.table.finished or game


class GuestSession(SeatedSession):
    @property
    def ledger(self) -> Ledger:
        """A guest has no record, tables or saved matches here."""
        return Ledger(None)

    @property
    def shelf(self) -> Shelf:
        return Shelf(None, self.ledger, waits_for_a_move=False)

    def why_not(self, command: str) -> str:
        return "" if command in FOR_GUESTS else words.NOT_FOR_GUESTS


def _names(settings: Settings) -> list[str]:
    return sorted(map(as_typed, settings.company.names))


class HostSession(SeatedSession):
    def why_not(self, command: str) -> str:
        return "" if command in FOR_THE_HOST else words.NOT_WHILE_HOSTING

    def open(self, game: Game, how: str) -> Reply:
        table, settings = self.table, game.match.settings
        if not (table.guests or settings.company.names):
            raise Illegal(words.NOBODY_TO_HOST)
        last = self.keeper.game if table.guests else None
        if last and _names(settings) != _names(last.match.settings):
            raise Illegal(words.PEOPLE_STAY)
        # A deal that guests may have seen is kept even if nobody moves.
        reply = super().open(game._replace(moved=game.moved or settings.is_shared), how)
        table.host.name = self.scene.own_name
        if last and last.match.over:
            table.finished = last
            for chair in table.guests:
                chair.unconfirmed.append(words.last_result(last.match.settings, last.match.table))
        return reply

    def new(self, options: Options) -> Reply:
        """A match's seed is public at its end, so the next must not follow from it."""
        self._take_seed(None)
        return super().new(options)

    def replace(self, name: str) -> Reply:
        game, guests = self.keeper.game, self.table.chairs[1:]
        chair = next((one for one in guests if as_typed(one.name) == as_typed(name)), None)
        if chair is None:
            raise Malformed(words.no_such_guest([one.name for one in guests]))
        if game.match.over:
            raise Illegal(words.REPLACE_LATER)
        assert isinstance(game.match, Match)
        seat, settings = self.table.seat_of(chair), game.match.settings
        people = tuple([None if at == seat else one for at, one in enumerate(settings.people)])
        has_others = len(guests) > 1
        settings = settings._replace(people=people if has_others else ALONE)
        self.keeper.keep(game._replace(
            match=game.match._replace(settings=settings), practice=True, hosted=has_others,
            hints=game.hints and has_others,
        ))
        chair.presence = Presence.REPLACED
        told = words.replaced(chair.name)
        self.table.tell(told, but=self.chair)
        return self.seated.run_on()._replace(notes=(told, notes.NOW_PRACTICE))

    def _activity_for(self, game: Game) -> MatchActivity:
        return self.seated
