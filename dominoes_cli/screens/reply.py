"""What there is to show after a command, whatever the kind of output."""

from enum import Enum, Flag, auto
from typing import NamedTuple

from ..follow.entries import Awaited, Due
from ..game.errors import Refusal
from ..game.events import Events
from ..game.layout import Move
from ..game.seating import Seating, capitalised
from ..game.settings import Settings
from ..game.view import View
from ..words.messages import Series, Text, msg
from .style import Page


class Offer(Flag):
    """What an activity offers. A command needs some of these, and is refused where one lacks."""

    NOTHING = 0
    MATCH = auto()  # The open match is what the person has in front of them.
    HAND = auto()  # The person plays from a numbered hand.
    ENTRIES = auto()  # The person tells us what happens at a real table.
    COACH = auto()  # Advice and `undo` are allowed.
    OPEN = auto()  # Nothing that a file or a review would show is a secret from another person.
    QUICK = auto()  # Moves can be made for the person without giving their hand away.
    TALK = auto()  # The other people are at terminals of their own.
    VISITING = auto()  # This person is a guest, and cannot start a match.
    USUAL = COACH | OPEN  # Only other people take these away.


class Wanted(Enum):
    """What the prompt asks for on the person's turn."""

    MOVE = auto()
    BEST_MOVE = auto()
    NEXT_DRILL = auto()
    STEP = auto()  # A step of the course is set.
    NEXT_STEP = auto()


class Scene(NamedTuple):
    """What the person has in front of them."""

    view: View
    settings: Settings
    awaited: Awaited
    offers: Offer = Offer.HAND | Offer.USUAL
    wanted: Wanted = Wanted.MOVE
    asking: tuple[str, ...] = ()  # One of these must be typed, to say which end a tile goes on.
    is_public: bool = False  # The whole table reads it, and its view has no hand.

    @property
    def seating(self) -> Seating:
        return self.settings.seating_for(self.view.seat)._replace(is_public=self.is_public)

    @property
    def own_name(self) -> str:
        """This is empty for somebody who plays alone."""
        name = self.settings.is_shared and self.settings.people[self.view.seat]
        return capitalised(name or "")

    @property
    def takes_entries(self) -> bool:
        return Offer.ENTRIES in self.offers

    @property
    def is_numbered(self) -> bool:
        return Offer.HAND in self.offers

    @property
    def is_over(self) -> bool:
        return self.view.table.winner is not None and self.awaited is not Due.PIPS

    @property
    def is_own_turn(self) -> bool:
        return self.awaited == self.view.seat and not self.is_public

    @property
    def legal_moves(self) -> list[Move]:
        """The person's own."""
        return self.view.legal_moves() if self.is_own_turn else []

    @property
    def only_move(self) -> Move | None:
        """The move that needs no choice and no more typing."""
        moves = self.legal_moves
        plays = self.view.choices() if moves else []
        if not moves or len(plays) > 1 or self.takes_entries and moves == ["draw"]:
            return None
        return plays[0] if plays else moves[0]


class Remark(NamedTuple):
    name: str  # This is empty for the reader's own.
    text: str

    @property
    def lead_in(self) -> Text:
        said = msg("{who} says:", who=self.name) if self.name else msg("You say:")
        return Series((said, " "), "")


class Reply(NamedTuple):
    scene: Scene
    opening: bool = False  # This is the first screen.
    notes: tuple[Text, ...] = ()
    events: Events = ()
    old_events: int = 0  # A person need not be told so many of the events again.
    afterwards: tuple[Text, ...] = ()  # These notes come after the events.
    talk: tuple[Remark, ...] = ()
    verdict: tuple[Text, ...] = ()  # This says what a finished match did to the record.
    is_rating_due: bool = False  # It is shown below the verdict, once it has been worked out.
    table: bool = False
    page: Page | None = None
    error: Refusal | None = None
    is_for_all: bool = False  # At one keyboard, everybody sees this before a hand is shown.
