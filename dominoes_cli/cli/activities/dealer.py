"""Runs a match that is played here: makes the moves that no person is asked for, and saves it."""

from collections.abc import Callable

from ...game import match as matches
from ...game.errors import Illegal, Refusal
from ...game.events import Played
from ...game.layout import Move
from ...game.match import Match
from ...game.settings import OWNER, Level, Person, Settings
from ...game.view import View
from ...players.levels import choose
from ...screens.wording import notes
from ...storage.saved import Game
from ...words.messages import Text, msg, plural, sentences
from ..keeping.keeper import Keeper
from ..ratings.tries import with_first_try, with_help


def _level_for(settings: Settings, view: View) -> Level:
    player = settings.roster[view.seat]
    if not isinstance(player, Person):
        return player
    if len(view.choices()) < 2:
        return "easy"
    return settings.is_persons_partner(view.seat) and settings.partner_level or settings.level


def computers_move(match: Match) -> Move:
    view = match.state.view()
    level = _level_for(match.settings, view)
    return choose(level, view, is_persons_partner=match.settings.is_persons_partner(view.seat))


def played(game: Game) -> Match:
    assert isinstance(game.match, Match)
    return game.match


class Dealer:
    def __init__(self, keeper: Keeper, is_made_for: Callable[[Match, View], bool]) -> None:
        """`is_made_for` says whether a person's move is made without asking them."""
        self.keeper = keeper
        self._is_made_for = is_made_for

    @property
    def match(self) -> Match:
        return played(self.keeper.game)

    def is_asked(self, match: Match, view: View) -> bool:
        """Whether the move is left to a person."""
        if view.seat not in match.settings.persons or view.table.lead_is_forced:
            return False
        return not self._is_made_for(match, view)

    def make(self, move: Move, *, is_own: bool) -> None:
        """The move is not the person's own if the computer chose it."""
        game = self.keeper.game
        unrated = game.unrated or not is_own and game.match.table.turn == OWNER
        self.run_on(game._replace(moved=True, undone=False, unrated=unrated), move)

    def note_help(self, view: View) -> None:
        game = self.keeper.game
        if len(view.choices()) > 1 and (helped := with_help(game, view.moment)) is not game:
            self.keeper.keep(helped)

    def make_due_moves(self) -> bool:
        """Returns whether there were any."""
        is_due = not (self.match.over or self.is_asked(self.match, self.match.state.view()))
        if is_due:
            self.run_on(self.keeper.game)
        return is_due

    def undo(self, count: int) -> Text:
        """Among several people, the last moves are taken back whoever made them."""
        before, match = self.keeper.game, self.match
        if match.over:
            raise Illegal(msg("The match is over, so its moves stand."))
        turns = [
            (state.view(), move)
            for number in range(1, len(match.rounds) + 1)
            for state, move in matches.replay(match, number)
            if self.is_asked(match, state.view())
        ]
        if not turns:
            raise Illegal(msg("You have no move to take back."))
        if count > len(turns):
            raise Illegal(plural(
                "You have only {count} move to take back.",
                "You have only {count} moves to take back.", len(turns),
            ))
        game = before
        for view, move in turns[-count:]:
            game = with_first_try(game, view, move)
        view, move = turns[-count]
        earlier = matches.back_to(match, view.table.dealt.round, len(view.table.moves))
        stood_in = tuple([one for one in game.stood_in if one < earlier.state.view(one[-1]).moment])
        game = game._replace(match=earlier, stood_in=stood_in, practice=True, undone=True)
        self.keeper.keep(game)
        told = notes.taken_back(match.settings, view.seat, move, count)
        return told if before.practice else sentences(told, notes.NOW_PRACTICE)

    def take_back_slip(self, before: Match) -> Text | None:
        """Go back one tile, if nothing hidden has come to light since. That is not practice."""
        match = self.match
        is_same_round = len(match.rounds) == len(before.rounds) and not match.over
        since = match.table.moves[len(before.table.moves):] if is_same_round else ()
        if len(since) != 1 or not isinstance(slip := since[0], Played):
            return None
        self.keeper.keep(self.keeper.game._replace(match=before, undone=True))
        return notes.taken_back(match.settings, slip.by, slip.play, 1)

    def run_on(self, game: Game, move: Move | None = None, *, is_opened: bool = False) -> None:
        """Make the move and all that follow it, until a person is asked for one."""
        given = game
        match = before = played(game)

        def keep() -> None:
            store = self.keeper.finish if match.over and not before.over else self.keeper.keep
            store(game._replace(match=match), is_opened=is_opened)

        try:
            match = matches.advance(match, move) if move else match
            while not (match.over or self.is_asked(match, view := match.state.view())):
                is_choice = len(view.choices()) > 1
                if is_choice and _level_for(match.settings, view) == "expert" and not is_opened:
                    keep()  # It may be killed as it thinks.
                match = matches.advance(match, computers_move(match))
                if is_choice and view.seat in match.settings.persons:
                    game = game._replace(stood_in=(*game.stood_in, view.moment))
        except Refusal:  # The weights cannot be used.
            if not is_opened:
                self.keeper.keep(given)
            raise
        except BaseException:  # A signal must not lose the person's move.
            keep()
            raise
        keep()
