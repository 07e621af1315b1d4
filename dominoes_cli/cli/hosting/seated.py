"""A hosted match from one chair."""

from ...game import match as matches
from ...game.company import ALONE
from ...game.errors import Illegal, Malformed
from ...game.events import Events
from ...game.layout import Move
from ...game.match import Match
from ...game.rules import Seat
from ...game.seating import as_typed
from ...game.settings import Settings
from ...game.view import View
from ...screens.reply import Offer, Reply, Scene
from ...screens.wording import hosting as words, notes
from ...storage.saved import Game
from ...words.messages import Text
from ..activities.dealer import Dealer
from ..activities.news import introduction, news_for, wound_back
from ..activities.own_moves import MoveReader
from ..activities.playing import Playing, offered_among_people
from ..activities.tutor import tutored
from ..activities.typed import ends_to_choose
from ..keeping.verdicts import what_it_counts_for
from ..ratings.jobs import Answer
from ..sitting.place import Place, Role
from .table import Chair, Presence, Table


def _names(settings: Settings) -> list[str]:
    return sorted(map(as_typed, settings.company.names))


class Seated(Place):
    """Commands leave the news untold, because an answer may have to wait for the person's turn."""

    kind = Playing.kind

    def __init__(self, table: Table, chair: Chair) -> None:
        self.table = table
        self.chair = chair
        self._keeper = table.keeper
        self._dealer = Dealer(table.keeper, self._is_made_for)
        self._moves = MoveReader()
        self._told: Match | None = None

    @property
    def role(self) -> Role:
        return Role.HOST if self.chair is self.table.host else Role.GUEST

    @property
    def last_finished(self) -> Game | None:
        return self.table.finished

    @property
    def _seat(self) -> Seat:
        return self.table.seat_of(self.chair)

    @property
    def scene(self) -> Scene:
        game, match = self._keeper.game, self._dealer.match
        offers = Offer.MATCH | Offer.HAND | Offer.QUICK | Offer.TALK
        offers |= offered_among_people(game) if match.settings.is_shared else Offer.USUAL
        offers |= Offer.HOSTING if self.role is Role.HOST else Offer.NOTHING
        asking = ends_to_choose(match.table, self._moves.asked, by_number=False)
        awaited = self._seat if match.over else match.table.turn
        return Scene(match.state.view(self._seat), match.settings, awaited, offers, asking=asking)

    @property
    def events(self) -> Events:
        return matches.events_for(self._seat, self._dealer.match)

    @property
    def has_news(self) -> bool:
        return self._told is not self._dealer.match

    def catch_up(self) -> Reply:
        if not self.has_news:
            return Reply(self.scene)
        match, told = self._dealer.match, self._told
        if told and self.table.undone_to and not matches.is_stage_of(told, match):
            told = wound_back(told, self.table.undone_to)
        events, old = news_for(self._seat, match, told)
        self._told, self._moves.asked = match, None
        record = what_it_counts_for(self._keeper) if match.over and self.role is Role.HOST else ()
        verdict = (notes.TRY_REVIEW, *record) if match.over else ()
        return Reply(self.scene, events=events, old_events=old, table=True, verdict=verdict)

    def start_afresh(self, how: Text) -> tuple[Text, ...]:
        """Introduce the match. The next news then goes back to the person's own last move."""
        self._told = None
        said = introduction(self._keeper.game, how)
        return (*said, words.DEAL_CHOSEN) if self._keeper.game.is_deal_chosen else said

    def open(self, game: Game, how: Text) -> Reply:
        table, settings = self.table, game.match.settings
        if not (table.guests or settings.company.names):
            raise Illegal(words.NOBODY_TO_HOST)
        last = self._keeper.game if table.guests else None
        if last and _names(settings) != _names(last.match.settings):
            raise Illegal(words.PEOPLE_STAY)
        # A deal that guests may have seen is kept even if nobody moves.
        self._dealer.run_on(game._replace(moved=game.moved or settings.is_shared), is_opened=True)
        table.how = how
        table.host.name = self.scene.own_name
        if last and last.match.over:
            table.finished = last
            for chair in table.guests:
                chair.unconfirmed.append(words.last_result(last.match.settings, last.match.table))
        return Reply(self.scene)

    def take(self, text: str) -> Answer:
        return self.make(self._moves.read(self.scene, text))

    def make(self, move: Move, *, is_own: bool = True) -> Answer:
        def make() -> Reply:
            self._dealer.make(move, is_own=is_own)
            return Reply(self.scene)

        if is_own and self.chair.switches.tutor and Offer.COACH in self.scene.offers:
            return tutored(self._keeper, self.scene, move, make)
        return make()

    def note_help(self) -> None:
        self._dealer.note_help(self.scene.view)

    def make_due_moves(self) -> Reply:
        self._dealer.make_due_moves()
        return Reply(self.scene)

    def undo(self, count: int) -> Reply:
        said = self._dealer.undo(count)
        self.table.undone_to = self._dealer.match
        self.table.tell(f"{self.chair.name} used undo. {said}", but=self.chair)
        return Reply(self.scene, notes=(said,), table=True)

    def say(self, text: str) -> Reply:
        return Reply(self.scene, talk=(self.table.say(self.chair, text)._replace(name=""),))

    def replace(self, name: str) -> Reply:
        game, guests = self._keeper.game, self.table.chairs[1:]
        chair = next((one for one in guests if as_typed(one.name) == as_typed(name)), None)
        if chair is None:
            raise Malformed(words.no_such_guest([one.name for one in guests]))
        if game.match.over:
            raise Illegal(words.REPLACE_LATER)
        seat, settings = self.table.seat_of(chair), game.match.settings
        people = tuple([None if at == seat else one for at, one in enumerate(settings.people)])
        has_others = len(guests) > 1
        settings = settings._replace(people=people if has_others else ALONE)
        self._keeper.keep(game._replace(
            match=game.match._replace(settings=settings), practice=True, hosted=has_others,
            hints=game.hints and has_others,
        ))
        chair.presence = Presence.REPLACED
        told = words.replaced(chair.name)
        self.table.tell(told, but=self.chair)
        return self.make_due_moves()._replace(notes=(told, notes.NOW_PRACTICE))

    def _is_made_for(self, match: Match, view: View) -> bool:
        guests = [one for one in self.table.guests if match.settings.seat_of(one.name) == view.seat]
        chairs = guests if view.seat else [self.table.host]
        return any(chair.switches.quick for chair in chairs) and len(view.choices()) < 2
