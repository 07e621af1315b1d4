"""A hosted match from one chair, whose owner may have a seat or be watching."""

from collections.abc import Sequence

from ...game import match as matches
from ...game.company import Company
from ...game.errors import Illegal
from ...game.events import Events
from ...game.layout import Move
from ...game.rules import Seat
from ...game.settings import OWNER
from ...game.settlement import NOBODY
from ...game.view import View
from ...screens.pages.people import Member, WhoPage
from ...screens.reply import Offer, Remark, Reply, Scene
from ...screens.wording import hosting as words, notes
from ...storage.people import rivalry_of
from ...storage.saved import Game
from ...words.messages import Text, msg
from ..activities.news import introduction, news_for, old_events
from ..activities.own_moves import MoveReader
from ..activities.playing import Playing, offered_among_people
from ..activities.tutor import tutored
from ..activities.typed import ends_to_choose, plain, read_move
from ..ratings.jobs import Answer
from ..sitting.place import Place, Role
from . import chairing
from .party import Chair, Party, Presence

ALWAYS = Offer.MATCH | Offer.HAND | Offer.QUICK | Offer.TALK


class Seated(Place):
    """Commands leave the news untold, because an answer may have to wait for the person's turn."""

    kind = Playing.kind

    def __init__(self, party: Party, chair: Chair) -> None:
        self.party = party
        self.chair = chair
        self.stamp_seen = 0  # The line that is being answered was typed at this position.
        self._dealer = chairing.dealer_for(party)
        self._moves = MoveReader()

    @property
    def _seat(self) -> Seat:
        """Nobody's draws are shown to a watcher."""
        seat = self.party.seat_of(self.chair)
        return NOBODY if seat is None else seat

    @property
    def role(self) -> Role:
        if self.chair is self.party.host:
            return Role.HOST
        return Role.WATCHER if self._seat == NOBODY else Role.GUEST

    @property
    def last_finished(self) -> Game | None:
        return self.party.finished

    @property
    def scene(self) -> Scene:
        match, role = self.party.match, self.role
        offers = ALWAYS | offered_among_people(self.party.keeper.game)
        offers |= Offer.NOTHING if role is Role.HOST else Offer.VISITING
        if role is Role.WATCHER:
            view = View(match.table, OWNER, ())
            return Scene(view, match.settings, match.table.turn, offers, is_public=True)
        asking = ends_to_choose(match.table, self._moves.asked, by_number=False)
        awaited = self._seat if match.over else match.table.turn
        return Scene(match.state.view(self._seat), match.settings, awaited, offers, asking=asking)

    @property
    def events(self) -> Events:
        return matches.events_for(self._seat, self.party.match)

    @property
    def has_news(self) -> bool:
        return self.chair.told is not self.party.match or self.chair.is_disturbed

    def start_afresh(self, how: Text) -> tuple[Text, ...]:
        """Introduce the match. The next news then goes back to the person's own last move."""
        game = self.party.keeper.game
        self.chair.told = None
        if self.role is Role.WATCHER:
            return introduction(game, words.ON_THE_TABLE)[0], words.YOU_WATCH
        said = introduction(game, how)
        return (*said, words.DEAL_CHOSEN) if game.is_deal_chosen else said

    def catch_up(self) -> Reply:
        if not self.has_news:
            return self._reply()
        match, told = self.party.match, self.chair.told
        self.chair.told, self._moves.asked = match, None
        events, old = news_for(self._seat, match, told)
        if self.role is Role.WATCHER and not told:
            old = max(len(events) - match.table.rules.players, 0)
        elif not (told or self.chair.has_seen_the_match):  # Moves may have been made for them.
            old = old_events(self._seat, events, self.party.as_opened)
        self.chair.has_seen_the_match = True
        verdict = self._verdict() if match.over else ()
        return Reply(self.scene, events=events, old_events=old, table=True, verdict=verdict)

    def _matches_won(self) -> Text:
        if not self.party.match.settings.company.names:
            return ""
        rivalries = self.party.keeper.ledger.read(quietly=True).people
        wins = notes.rivalry_text(rivalry_of(rivalries, self.party.match.settings))
        return msg("Matches won: {wins}.", wins=wins)

    def _verdict(self) -> tuple[Text, ...]:
        keeper = self.party.keeper
        said: list[Text] = [] if self.role is Role.WATCHER else [notes.TRY_REVIEW]
        if not keeper.game.practice:
            said.append(self._matches_won())
            if self.role is Role.HOST and not keeper.ledger.all_saved:
                said.append(notes.UNSAVED_RESULT)
        return tuple(said)

    def _reply(self, *said: Text) -> Reply:
        return Reply(self.scene, notes=said)

    def _refusal_if_stale(self) -> Reply | None:
        if self.stamp_seen == self.party.stamp:
            return None
        return Reply(self.scene, error=Illegal(words.STALE), table=True)

    def take(self, text: str) -> Answer:
        # What is no move at all is refused as that, whoever types it and whenever.
        read_move(plain(text), self.party.match.table.rules, self._moves.asked, draws_told=False)
        if self.role is Role.WATCHER:
            raise Illegal(words.YOU_WATCH)
        return self._refusal_if_stale() or self.make(self._moves.read(self.scene, text))

    def make(self, move: Move, *, is_own: bool = True) -> Answer:
        def make() -> Reply:
            self._dealer.make(move, is_own=is_own)
            return self._reply()

        if refusal := self._refusal_if_stale():
            return refusal
        if is_own and self.chair.switches.tutor and Offer.COACH in self.scene.offers:
            return tutored(self.party.keeper, self.scene, move, make)
        return make()

    def note_help(self) -> None:
        self._dealer.note_help(self.scene.view)

    def make_due_moves(self) -> Reply:
        self._dealer.make_due_moves()
        return self._reply()

    def say(self, text: str) -> Reply:
        self.party.speak(self.chair, Remark(self.chair.name, text))
        return Reply(self.scene, talk=(Remark("", text),))

    def ask_for_another(self) -> Reply:
        if not self.party.match.over:
            raise Illegal(msg("This match is not over, and only the host starts another."))
        self.party.speak(self.chair, words.wants_another(self.chair.name))
        return self._reply(words.WISH_TOLD)

    def who(self) -> Reply:
        party = self.party
        members = [
            Member(
                one.name, one.presence is Presence.HERE, party.seat_of(one) is not None,
                one.has_stand_in,
            )
            for one in party.chairs
        ]
        page = WhoPage(members, words.public(party.match.settings), self._matches_won())
        return Reply(self.scene, page=page)

    def company_for(self, asked: Company | None, last: Company) -> Company | None:
        return chairing.company_for(self.party, asked, last)

    def open(self, game: Game, how: Text) -> Reply:
        codes = chairing.open_match(self.party, game, how)
        return Reply(self.scene, page=codes)

    def undo(self, count: int) -> Reply:
        if refusal := self._refusal_if_stale():
            return refusal
        return Reply(self.scene, notes=chairing.undo(self.party, count), table=True)

    def invite(self, names: Sequence[str]) -> Reply:
        return Reply(self.scene, page=chairing.invite(self.party, names))

    def uninvite(self, name: str) -> Reply:
        return self._reply(*chairing.uninvite(self.party, name))

    def replace(self, name: str) -> Reply:
        return self._reply(*chairing.replace(self.party, name))
