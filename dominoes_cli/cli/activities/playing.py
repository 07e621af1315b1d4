"""A match that is played here, by one person or by several who share the keyboard."""

from ...game import match as matches
from ...game.errors import Illegal, Refusal
from ...game.events import Drew, Events, RoundOver, is_move_by
from ...game.layout import Move, Play, twins
from ...game.match import Match
from ...game.rules import Seat
from ...game.settings import Person
from ...game.view import View
from ...notation.writing import position_text
from ...players.levels import choose
from ...screens.reply import Offer, Reply, Scene
from ...screens.style import Style, counted
from ...screens.wording import notes
from ...storage.saved import FirstTry, Game
from ..keeping.keeper import Keeper, with_help
from ..keeping.verdicts import Verdict, verdict
from ..terminal.writing import ProgressLine
from .activity import MatchActivity, MatchKind
from .new_games import new_game
from .own_moves import MoveReader
from .typed import ends_to_choose


class Switches:
    def __init__(self, *, quick: bool = False, tutor: bool = False) -> None:
        self.quick = quick
        self.tutor = tutor


def computers_move(match: Match) -> Move:
    view = match.state.view()
    player = match.settings.roster[view.seat]
    level = "easy" if isinstance(player, Person) else player  # A person's move here is forced.
    return choose(level, view, is_persons_partner=match.settings.is_persons_partner(view.seat))


def _played(game: Game) -> Match:
    assert isinstance(game.match, Match)
    return game.match


def _with_first_try(game: Game, view: View, move: Move) -> Game:
    is_first = all(one.moment != view.moment for one in game.first_tries)
    if not (is_first and isinstance(move, Play) and len(view.choices()) > 1):
        return game
    tiles = matches.dealt_and_drawn(_played(game), view.table.dealt.round, view.seat)
    play = twins(view.table.rules, view.table.layout, move)[0]
    first = FirstTry(view.moment, str(play), position_text(view, *tiles))
    return game._replace(first_tries=(*game.first_tries, first))


def _old_events(seat: Seat, events: Events, known: Match) -> int:
    """How many events come before the last move that a person has made in `known`."""
    moves = sum([is_move_by(seat, event) for one in known.rounds for event in one.table.moves])
    return max([at for at, event in enumerate(events) if is_move_by(seat, event)][:moves] or [0])


class Playing(MatchActivity):
    kind = MatchKind(is_followed=False, command="dominoes", new_game=new_game)

    def __init__(self, keeper: Keeper, switches: Switches, progress: ProgressLine) -> None:
        self._keeper = keeper
        self._switches = switches
        self._progress = progress
        self._moves = MoveReader()
        self._told: dict[Seat, Match] = {}  # Each person has been told of the match up to here.
        self._last_reader: Seat | None = None

    @property
    def _match(self) -> Match:
        return _played(self._keeper.game)

    @property
    def reader(self) -> Seat:
        """The person who is to move, and at the end the first of them."""
        match = self._match
        persons = match.settings.persons
        return match.table.turn if match.table.turn in persons and not match.over else persons[0]

    @property
    def offers(self) -> Offer:
        game = self._keeper.game
        if not game.match.settings.is_shared:
            return Offer.MATCH | Offer.HAND | Offer.USUAL | Offer.QUICK
        allowed = Offer.USUAL if game.match.over else Offer.COACH if game.hints else Offer.NOTHING
        return Offer.MATCH | Offer.HAND | allowed

    @property
    def scene(self) -> Scene:
        match = self._match
        asking = ends_to_choose(match.table, self._moves.asked, by_number=False)
        view = match.state.view(self.reader)
        awaited = view.seat if match.over else match.table.turn
        return Scene(view, match.settings, awaited, self.offers, asking=asking)

    @property
    def events(self) -> Events:
        return matches.events_for(self.reader, self._match)

    def open(self, game: Game, how: str) -> Reply:
        self._run_on(game, is_opened=True)
        return self.introduction(how, _played(game))

    def introduction(self, how: str, known: Match) -> Reply:
        """The whole match, of which a person is shown what came after their last move."""
        game = self._keeper.game
        settings = known.settings
        self._told = {}
        reply = self.news(has_ended=game.match.over and (game.practice or not known.over))
        said = [notes.introduced(how, settings, notes.opposition(settings))]
        if settings.is_shared and not game.match.over:
            said.append(notes.on_hints(allowed=game.hints, hosted=game.hosted))
        if game.practice and not reply.verdict:
            said.append(notes.PRACTICE)
        old_events = _old_events(self.reader, reply.events, known)
        return reply._replace(notes=tuple(said), old_events=old_events)

    def news(self, *, has_ended: bool | None = None) -> Reply:
        """What has happened since the reader's last answer."""
        match, seat = self._match, self.reader
        told = self._told.get(seat)
        since = told if told and matches.is_stage_of(told, match) else None
        events = matches.events_for(seat, match, since)
        has_news_for_all = match.over or any(isinstance(event, RoundOver) for event in events)
        is_for_all = match.settings.is_shared and (seat != self._last_reader or has_news_for_all)
        self._told[seat], self._last_reader, self._moves.asked = match, seat, None
        return Reply(
            self.scene, events=events, old_events=0 if since else _old_events(seat, events, match),
            verdict=self._verdict() if (match.over if has_ended is None else has_ended) else (),
            table=True, is_for_all=is_for_all,
        )

    def _verdict(self) -> Verdict:
        return verdict(self._keeper, self._progress)

    def take(self, text: str) -> Reply:
        return self.make(self._moves.read(self.scene, text))

    def make(self, move: Move, *, is_own: bool = True) -> Reply:
        is_tutored = is_own and self._switches.tutor and Offer.COACH in self.offers
        if is_tutored and (warning := self._tutors_warning(move)):
            return warning
        game = self._keeper.game
        unrated = game.unrated or not is_own and self.reader == game.match.settings.persons[0]
        self._run_on(game._replace(moved=True, undone=False, unrated=unrated), move)
        return self.news()

    def note_help(self) -> None:
        game = self._keeper.game
        view = self.scene.view
        if len(view.choices()) > 1 and (helped := with_help(game, view.moment)) is not game:
            self._keeper.keep(helped)

    def run_on(self) -> Reply:
        """Make any moves that have become due, as they do when quick play is switched on."""
        if self._match.over or self._is_asked(self._match, self._match.state.view()):
            return Reply(self.scene)
        self._run_on(self._keeper.game)
        return self.news()

    def undo(self, count: int) -> Reply:
        """Among several people, the last moves are taken back whoever made them."""
        before, match = self._keeper.game, self._match
        if match.over:
            raise Illegal("The match is over, so its moves stand.")
        turns = [
            (state.view(), move)
            for number in range(1, len(match.rounds) + 1)
            for state, move in matches.replay(match, number)
            if self._is_asked(match, state.view())
        ]
        if count > len(turns):
            made_so_far = f"only {counted(len(turns), 'move')}" if turns else "no move"
            raise Illegal(f"You have {made_so_far} to take back.")
        game = before
        for view, move in turns[-count:]:
            game = _with_first_try(game, view, move)
        view, move = turns[-count]
        earlier = matches.back_to(match, view.table.dealt.round, len(view.table.moves))
        self._keeper.keep(game._replace(match=earlier, practice=True, undone=True))
        self._wind_back(earlier)
        told = notes.taken_back(match.settings, view.seat, move, count)
        said = told if before.practice else f"{told} {notes.NOW_PRACTICE}"
        return self.news()._replace(notes=(said,))

    def _wind_back(self, earlier: Match) -> None:
        """What a person was told before an `undo` is not news after it."""
        for seat, told in self._told.items():
            self._told[seat] = told if matches.is_stage_of(told, earlier) else earlier

    def _tutors_warning(self, move: Move) -> Reply | None:
        # The coach would lengthen the launch.
        from ...coach.decisions import as_listed, clear_mistake
        from ...screens.pages.practice import TutorPage
        from ...screens.wording.decisions import tutors_warning

        scene, game = self.scene, self._keeper.game
        view = scene.view
        if not isinstance(move, Play):
            return None
        if (tried := (view.moment, str(as_listed(view, move)))) in game.held_back:
            return None
        with self._progress.waiting("The tutor"):
            mistake = clear_mistake(view, move)
        if mistake is None:
            return None
        game = _with_first_try(game, view, move)
        self._keeper.keep(game._replace(held_back=(*game.held_back, tried)))
        warning = Refusal(tutors_warning(scene.seating, mistake, Style()))
        return Reply(self.scene, page=TutorPage(mistake), error=warning)

    def _is_asked(self, match: Match, view: View) -> bool:
        """Whether the move is left to a person."""
        if view.seat not in match.settings.persons or view.table.lead_is_forced:
            return False
        return not self._is_made_for(match, view)

    def _is_made_for(self, match: Match, view: View) -> bool:
        if switches := self._switches_at(match, view.seat):
            return switches.quick and len(view.choices()) < 2
        # Nobody takes the keyboard just to pass. Skipping any other turn would give a hand away.
        return view.legal_moves() == ["pass"] and not isinstance(view.table.moves[-1], Drew)

    def _switches_at(self, match: Match, seat: Seat) -> Switches | None:
        """People who share a keyboard have none of their own."""
        return None if match.settings.is_shared else self._switches

    def _run_on(self, game: Game, move: Move | None = None, *, is_opened: bool = False) -> None:
        """Make the move and all that follow it, until a person is asked for one."""
        match = before = _played(game)

        def keep() -> None:
            store = self._keeper.finish if match.over and not before.over else self._keeper.keep
            store(game._replace(match=match), is_opened=is_opened)

        try:
            match = matches.advance(match, move) if move else match
            while not (match.over or self._is_asked(match, view := match.state.view())):
                thinks = match.settings.roster[view.seat] == "expert" and view.choices()[1:]
                if thinks and not is_opened:
                    keep()  # It may be killed as it thinks.
                match = matches.advance(match, computers_move(match))
        except Refusal:  # The weights cannot be used.
            if not is_opened:
                self._keeper.keep(game)
            raise
        except BaseException:  # A signal must not lose the person's move.
            keep()
            raise
        keep()
