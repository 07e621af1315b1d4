"""A match that is played here, by one person or by several who share the keyboard."""

from ...game import match as matches
from ...game.events import Drew, Events, RoundOver
from ...game.layout import Move
from ...game.match import Match
from ...game.rules import Seat
from ...game.view import View
from ...screens.reply import Offer, Reply, Scene
from ...storage.saved import Game
from ..keeping.keeper import Keeper
from ..keeping.verdicts import verdict
from ..ratings.jobs import Answer
from .activity import MatchKind, PlayedActivity
from .dealer import Dealer, played
from .new_games import new_game
from .news import introduction, news_for, old_events, wound_back
from .own_moves import MoveReader
from .typed import ends_to_choose


class Switches:
    def __init__(self, *, quick: bool = False, tutor: bool = False) -> None:
        self.quick = quick
        self.tutor = tutor


def offered_among_people(game: Game) -> Offer:
    return Offer.USUAL if game.match.over else Offer.COACH if game.hints else Offer.NOTHING


class Playing(PlayedActivity):
    kind = MatchKind(is_followed=False, command="dominoes", new_game=new_game)

    def __init__(self, keeper: Keeper, switches: Switches) -> None:
        self._keeper = keeper
        self._switches = switches
        self._dealer = Dealer(keeper, self._is_made_for)
        self._moves = MoveReader()
        self._told: dict[Seat, Match] = {}  # Each person has been told of the match up to here.
        self._last_reader: Seat | None = None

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
        return Offer.MATCH | Offer.HAND | offered_among_people(game)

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

    def open(self, game: Game, how: str) -> Reply:
        """The whole match, of which a person is shown what came after their last move."""
        self._dealer.run_on(game, is_opened=True)
        reply = self._news()
        return reply._replace(
            notes=introduction(self._keeper.game, how),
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
            self._dealer.make(move, is_own=is_own)
            return self._news()

        if not (is_own and self._switches.tutor and Offer.COACH in self.offers):
            return make()
        from .tutor import tutored  # The coach would lengthen the launch.

        return tutored(self._keeper, self.scene, move, make)

    def note_help(self) -> None:
        self._dealer.note_help(self.scene.view)

    def make_due_moves(self) -> Reply:
        return self._news() if self._dealer.make_due_moves() else Reply(self.scene)

    def undo(self, count: int) -> Reply:
        said = self._dealer.undo(count)
        earlier = self._dealer.match
        self._told = {seat: wound_back(told, earlier) for seat, told in self._told.items()}
        return self._news()._replace(notes=(said,))

    def _is_made_for(self, match: Match, view: View) -> bool:
        if not match.settings.is_shared:
            return self._switches.quick and len(view.choices()) < 2
        # Nobody takes the keyboard just to pass. Skipping any other turn would give a hand away.
        return view.legal_moves() == ["pass"] and not isinstance(view.table.moves[-1], Drew)
