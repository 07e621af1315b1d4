"""What an activity is. Its scene says what it offers, so that no command has to ask which it is."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, runtime_checkable

from ...game.events import Events
from ...game.layout import Move
from ...game.settings import Options, Settings
from ...screens.reply import Reply, Scene
from ...storage.saved import Game
from ...words.messages import Text
from ..ratings.jobs import Answer


class Activity(Protocol):
    """A method that raises Refusal has changed nothing."""

    @property
    def scene(self) -> Scene: ...

    @property
    def events(self) -> Events:
        """All that has happened, as the person saw it."""

    def take(self, text: str) -> Answer:
        """Take a typed move. This raises NotAMove if the text is nothing of the kind."""

    def make(self, move: Move, *, is_own: bool = True) -> Answer:
        """Make a legal move for the person. It is not their own if the computer chose it."""

    def note_help(self) -> None:
        """The coach has advised on this turn."""


class MatchKind(NamedTuple):
    """What sets played and followed matches apart, before one is open."""

    is_followed: bool
    command: str  # This opens such a match from the shell.
    # It is given the last match's settings, what was asked, and the seed if there is one.
    new_game: Callable[[Settings, Options, int | None], Game]


class MatchActivity(Activity, Protocol):
    """An activity with a match of its own, which the keeper saves."""

    @property
    def kind(self) -> MatchKind: ...

    def open(self, game: Game, how: Text) -> Reply:
        """`how` starts the sentence that introduces it."""

    def undo(self, count: int) -> Reply: ...


@runtime_checkable
class PlayedActivity(MatchActivity, Protocol):
    """A match that is played here, and not at a real table."""

    def make_due_moves(self) -> Reply:
        """Moves become due when quick play is switched on."""
