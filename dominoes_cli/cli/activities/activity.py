"""What an activity is, and how it says which commands are of use in it."""

from enum import Flag, auto
from typing import Protocol

from ...game.events import Events
from ...game.layout import Move
from ...screens.reply import Reply, Scene
from ...storage.saved import Game


class Offer(Flag):
    """A command needs some of these, and is refused in an activity that lacks one."""

    NOTHING = 0
    MATCH = auto()  # The open match is what the person has in front of them.
    HAND = auto()  # The person plays from a numbered hand.
    ENTRIES = auto()  # The person tells us what happens at a real table.


class Activity(Protocol):
    """A method that raises Refusal has changed nothing."""

    @property
    def offers(self) -> Offer: ...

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


class MatchActivity(Activity, Protocol):
    """An activity with a match of its own, which the keeper saves."""

    def open(self, game: Game) -> Reply: ...

    def undo(self, count: int) -> Reply: ...
