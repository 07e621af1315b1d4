"""A match that is played here, by one person or by several who share the keyboard."""

from ...game import match as matches
from ...game.events import Drew, Events, RoundOver
from ...game.layout import Move
from ...game.match import Match
from ...game.rules import Seat
from ...game.view import View
from ...screens import handover
from ...screens.reply import Offer, Reply, Scene
from ...storage.saved import Game
from ...words.messages import Text, msg
from ..keeping.keeper import Keeper
from ..keeping.verdicts import verdict
from ..ratings.jobs import Answer
from .activity import MatchKind, PlayedActivity
from .dealer import Dealer, played
from .new_games import new_game
from .news import introduction, news_for, old_events, wound_back
from .own_moves import MoveReader
from .typed import ends_to_choose

FORCED_RUN = 3  # Quick play is offered after so many moves in a row with no choice.
QUICK_OFFER = msg('Type "quick" to have moves that offer no choice made for you.')


class Switches:
    def __init__(self, *, quick: bool = False, tutor: bool = False, is_live: bool = False) -> None:
        self.quick = quick
        self.tutor = tutor
        self.is_live = is_live  # People read this at a terminal, so no script counts on each move.
        self.quick_for_all = False  # This is for one keyboard, and lasts only for the sitting.


def offered_among_people(game: Game) -> Offer:
    return Offer.USUAL if game.match.over else Offer.COACH if game.hints else Offer.NOTHING


def _has_just_drawn(view: View) -> bool:
    return any(isinstance(event, Drew) for event in view.table.moves[-1:])


class Playing(PlayedActivity):
    kind = MatchKind(is_followed=False, command="dominoes", new_game=new_game)

    def __init__(self, keeper: Keeper, switches: Switches) -> None:
        self._keeper = keeper
        self._switches = switches
        self._dealer = Dealer(keeper, self._is_made_for)
        self._moves = MoveReader()
        self._told: dict[Seat, Match] = {}  # Each person has been told of the match up to here.
        self._last_reader: Seat | None = None
        self._before_last_move: Match | None = None  # An `undo` forgets it.
        self._forced_run = 0

    @property
    def reader(self) -> Seat:
        """The person who is to move, and at the end the first of them."""
        match = self._dealer.match
        persons = match.settings.persons
        return match.table.turn if match.table.turn in persons and not match.over else persons[0]

    @property
    def offers(self) -> Offer:
        game = self._keeper.game
        if not game.match.settings.is_shared:
            return Offer.MATCH | Offer.HAND | Offer.USUAL | Offer.QUICK
        quick = Offer.QUICK if self._switches.is_live else Offer.NOTHING
        return Offer.MATCH | Offer.HAND | quick | offered_among_people(game)

    @property
    def scene(self) -> Scene:
        match = self._dealer.match
        asking = ends_to_choose(match.table, self._moves.asked, by_number=False)
        view = match.state.view(self.reader)
        awaited = view.seat if match.over else match.table.turn
        return Scene(view, match.settings, awaited, self.offers, asking=asking)

    @property
    def events(self) -> Events:
        return matches.events_for(self.reader, self._dealer.match)

    def open(self, game: Game, how: Text) -> Reply:
        """The whole match, of which a person is shown what came after their last move."""
        self._dealer.run_on(game, is_opened=True)
        reply, said = self._news(), introduction(self._keeper.game, how)
        if self._switches.quick_for_all and Offer.OPEN not in self.offers:
            said += handover.QUICK_FOR_ALL,
        return reply._replace(
            notes=said,
            old_events=old_events(self.reader, reply.events, played(game)),
            verdict=reply.verdict if game.practice or not game.match.over else (),
        )

    def _news(self) -> Reply:
        """What has happened since the reader's last answer."""
        match, seat = self._dealer.match, self.reader
        events, old = news_for(seat, match, self._told.get(seat))
        has_news_for_all = match.over or any(isinstance(event, RoundOver) for event in events)
        is_for_all = match.settings.is_shared and (seat != self._last_reader or has_news_for_all)
        self._told[seat], self._last_reader, self._moves.asked = match, seat, None
        return Reply(
            self.scene, events=events, old_events=old, table=True, is_for_all=is_for_all,
            verdict=verdict(self._keeper) if match.over else (),
            is_rating_due=bool(self._keeper.to_be_rated),
        )

    def take(self, text: str) -> Answer:
        return self.make(self._moves.read(self.scene, text))

    def make(self, move: Move, *, is_own: bool = True) -> Answer:
        def make() -> Reply:
            before = self._dealer.match
            self._dealer.make(move, is_own=is_own)
            self._before_last_move = before
            self._forced_run = 0 if before.state.view().choices()[1:] else self._forced_run + 1
            return self._news()._replace(afterwards=self._quick_offer())

        if not (is_own and self._switches.tutor and Offer.COACH in self.offers):
            return make()
        from .tutor import tutored  # The coach would lengthen the launch.

        return tutored(self._keeper, self.scene, move, make)

    def _quick_offer(self) -> tuple[Text, ...]:
        match = self._dealer.match
        is_due = self._forced_run == FORCED_RUN and self._switches.is_live
        if not is_due or match.over or match.settings.is_shared:
            return ()
        return (QUICK_OFFER,) if self._keeper.ledger.is_first_telling("quick") else ()

    def note_help(self) -> None:
        self._dealer.note_help(self.scene.view)

    def make_due_moves(self) -> Reply:
        return self._news() if self._dealer.make_due_moves() else Reply(self.scene)

    def undo(self, count: int) -> Reply:
        return self._taken_back(self._dealer.undo(count))

    def take_back_slip(self) -> Reply | None:
        """This returns None if the last move has to stand."""
        said = self._before_last_move and self._dealer.take_back_slip(self._before_last_move)
        return self._taken_back(said) if said else None

    def _taken_back(self, said: Text) -> Reply:
        earlier, self._before_last_move = self._dealer.match, None
        self._told = {seat: wound_back(told, earlier) for seat, told in self._told.items()}
        return self._news()._replace(notes=(said,))

    def _is_made_for(self, match: Match, view: View) -> bool:
        if not match.settings.is_shared:
            return self._switches.quick and len(view.choices()) < 2
        if not self._switches.is_live:  # A script types every move but a pass without a draw.
            return view.legal_moves() == ["pass"] and not _has_just_drawn(view)
        choices = len(view.choices())
        # Everybody knows that there was no other tile to lay, so skipping gives nothing away.
        is_plain = not choices or len(view.hand) == 1 or _has_just_drawn(view)
        return choices < 2 and (is_plain or self._switches.quick_for_all)
