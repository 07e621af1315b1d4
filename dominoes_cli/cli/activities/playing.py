"""A match against the computer."""

from random import SystemRandom

from ...game import match as matches
from ...game.deals import SEED_RANGE
from ...game.errors import Illegal, Refusal
from ...game.events import Events, is_move_by
from ...game.layout import Move, Play, twins
from ...game.match import Match
from ...game.rules import Seat
from ...game.settings import Person, Settings, default_partner
from ...game.view import View
from ...notation.writing import position_text
from ...players.levels import choose
from ...screens.reply import Offer, Reply, Scene
from ...screens.style import counted, whole_percent
from ...screens.wording import notes
from ...storage.saved import FirstTry, Game, new_id
from ..keeper import Keeper, with_help
from ..verdicts import verdict
from ..writing import ProgressLine
from .activity import Kind, MatchActivity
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


def _new_game(settings: Settings, seed: int | None) -> Game:
    chosen = settings.partner
    settings = settings._replace(
        seed=SystemRandom().randrange(SEED_RANGE) if seed is None else seed,
        partner=(chosen or default_partner(settings)) if settings.rules.teams else None,
    )
    return Game(new_id(), matches.start(settings), chosen_partner=chosen)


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


class Playing(MatchActivity):
    kind = Kind(is_followed=False, command="dominoes", new_game=_new_game)

    def __init__(self, keeper: Keeper, switches: Switches, progress: ProgressLine) -> None:
        self._keeper = keeper
        self._switches = switches
        self._progress = progress
        self._reader = MoveReader()

    @property
    def _seat(self) -> Seat:
        return self._keeper.game.match.settings.persons[0]

    @property
    def scene(self) -> Scene:
        match = _played(self._keeper.game)
        asking = ends_to_choose(match.table, self._reader.asked, by_number=False)
        view = match.state.view(self._seat)
        return Scene(view, match.settings, view.seat, Offer.MATCH | Offer.HAND, asking=asking)

    @property
    def events(self) -> Events:
        return matches.events_for(self._seat, _played(self._keeper.game))

    def open(self, game: Game, how: str) -> Reply:
        """Only what came after the person's last move is told."""
        match = game.match
        reply = self._run_on(game, is_opened=True)
        if match.over and game.practice:
            reply = reply._replace(verdict=verdict(self._keeper, self._progress))
        said = [notes.introduced(how, match.settings, notes.opposition(match.settings))]
        if game.practice and not reply.verdict:
            said.append(notes.PRACTICE)
        seat = self._seat
        moves = sum([is_move_by(seat, event) for one in match.rounds for event in one.table.moves])
        own = [at for at, event in enumerate(reply.events) if is_move_by(seat, event)][:moves]
        return reply._replace(notes=tuple(said), old_events=max(own, default=0))

    def take(self, text: str) -> Reply:
        return self.make(self._reader.read(self.scene.view, text))

    def make(self, move: Move, *, is_own: bool = True) -> Reply:
        if is_own and self._switches.tutor and (warning := self._tutors_warning(move)):
            return warning
        game = self._keeper.game
        unrated = game.unrated or not is_own
        return self._run_on(game._replace(moved=True, undone=False, unrated=unrated), move)

    def note_help(self) -> None:
        game = self._keeper.game
        view = self.scene.view
        if len(view.choices()) > 1 and (helped := with_help(game, view.moment)) is not game:
            self._keeper.keep(helped)

    def run_on(self) -> Reply:
        """Make any moves that have become due, as they do when quick play is switched on."""
        game = self._keeper.game
        if game.match.over or self._is_asked(_played(game), self.scene.view):
            return Reply(self.scene)
        return self._run_on(game)

    def undo(self, count: int) -> Reply:
        before = self._keeper.game
        match = _played(before)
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
        table = turns[-count][0].table
        earlier = matches.back_to(match, table.dealt.round, len(table.moves))
        self._keeper.keep(game._replace(match=earlier, practice=True, undone=True))
        self._reader.asked = None
        told = f"{'Move' if count == 1 else counted(count, 'move')} taken back."
        return Reply(
            self.scene, notes=(told if before.practice else f"{told} {notes.NOW_PRACTICE}",),
            table=True,
        )

    def _tutors_warning(self, move: Move) -> Reply | None:
        # The coach would lengthen the launch.
        from ...coach.decisions import as_listed, clear_mistake
        from ...screens.pages.practice import TutorPage

        view = self.scene.view
        game = self._keeper.game
        if not isinstance(move, Play):
            return None
        if (view.moment, str(as_listed(view, move))) in game.held_back:
            return None
        with self._progress.waiting("The tutor"):
            mistake = clear_mistake(view, move)
        if mistake is None:
            return None
        held_back = *game.held_back, (view.moment, str(mistake.made.move))
        self._keeper.keep(_with_first_try(game, view, move)._replace(held_back=held_back))
        cost = max(whole_percent(mistake.best.win) - whole_percent(mistake.made.win), 1)
        warning = Refusal(f'That gives away {cost}%. Type it again to play it, or "hint".')
        return Reply(self.scene, page=TutorPage(mistake), error=warning)

    def _is_asked(self, match: Match, view: View) -> bool:
        """Whether the move is left to the person."""
        if view.seat not in match.settings.persons or view.table.lead_is_forced:
            return False
        return not self._switches.quick or len(view.choices()) > 1

    def _run_on(self, game: Game, move: Move | None = None, *, is_opened: bool = False) -> Reply:
        """Make the move and all that follow it, until the person is asked for one."""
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
        self._reader.asked = None
        events = matches.events_for(self._seat, match, None if is_opened else before)
        said = verdict(self._keeper, self._progress) if match.over and not before.over else ()
        return Reply(self.scene, events=events, verdict=said, table=True)
