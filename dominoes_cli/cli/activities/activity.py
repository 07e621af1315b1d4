"""What every activity offers, so that no command has to ask which one it has."""

from collections.abc import Callable
from typing import Protocol

from ...follow.match import SeenMatch
from ...game.errors import Illegal, Malformed
from ...game.events import Events
from ...game.layout import Move
from ...screens.reply import Reply, Scene
from ...storage.saved import Game

Amendment = Callable[[SeenMatch], SeenMatch]


def only_at_a_real_table(command: str) -> Malformed:
    return Malformed(f'"{command}" is for a game at a real table: see "dominoes follow".')


class Activity(Protocol):
    """A method that raises Refusal has changed nothing."""

    @property
    def scene(self) -> Scene: ...

    @property
    def events(self) -> Events:
        """All that has happened, as the person saw it."""

    def take(self, text: str) -> Reply:
        """Take a typed move. This raises NotAMove if the text is nothing of the kind."""

    def make(self, move: Move, *, is_own: bool = True) -> Reply:
        """Make a legal move for the person. It is not their own if the computer chose it."""

    def note_help(self) -> None:
        """The coach has advised on this turn."""

    def game_for(self, command: str) -> Game:
        """The match that a command such as `save` is to act on."""
        raise Illegal(f'"{command}" is for your match, and this is a drill. Type "resume" first.')

    def run_on(self) -> Reply:
        """Make any moves that have become due, as they do when quick play is switched on."""
        return Reply(self.scene)

    def undo(self, count: int) -> Reply:
        raise Illegal('"undo" is for your match, and this is a drill. Type "resume" first.')

    def redo(self) -> Reply:
        raise only_at_a_real_table("redo")

    def amend(self, command: str, change: Amendment) -> Reply:
        """Change what was entered earlier."""
        raise only_at_a_real_table(command)


class MatchActivity(Activity, Protocol):
    """An activity with a match of its own, which the keeper saves."""

    def open(self, game: Game) -> Reply: ...
