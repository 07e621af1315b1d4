"""What the controller has to show after a command, whatever the kind of output."""

from typing import Literal, NamedTuple

from ..follow.match import Awaited
from ..game.errors import Refusal
from ..game.events import Events
from ..game.layout import Move
from ..game.settings import PERSON, Settings
from ..game.view import View
from .style import Page

Activity = Literal["play", "follow", "drill", "drill answered"]


class Reply(NamedTuple):
    view: View
    settings: Settings
    activity: Activity = "play"
    awaited: Awaited = PERSON  # Only in a followed game can it be anything else.
    asking: tuple[str, ...] = ()  # One of these must be typed, to say which end a tile goes on.
    opening: bool = False  # This is the first screen.
    notes: tuple[str, ...] = ()
    events: Events = ()
    old_events: int = 0  # A person need not be told so many of the events again.
    verdict: tuple[str, ...] = ()  # This says what a finished match did to the record.
    table: bool = False
    tip: str | None = None  # This is for a person, and never goes into JSON.
    page: Page | None = None
    error: Refusal | None = None

    @property
    def is_over(self) -> bool:
        return self.view.table.winner is not None and self.awaited != "pips"

    @property
    def legal_moves(self) -> list[Move]:
        """The person's own."""
        return self.view.legal_moves() if self.awaited == PERSON else []
