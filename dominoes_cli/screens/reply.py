"""What the controller has to show after a command, whatever the kind of output."""

from typing import NamedTuple

from ..game.ends import End
from ..game.errors import Refusal
from ..game.events import Events
from ..game.settings import Level
from ..game.view import View
from .style import Page


class Reply(NamedTuple):
    view: View
    level: Level
    asking: tuple[End | None, ...] = ()  # which of these ends a tile is to go on
    opening: bool = False  # the first screen
    notes: tuple[str, ...] = ()
    events: Events = ()
    old_events: int = 0  # how many of them a person need not be told again
    verdict: str | None = None  # what a finished match did to the record
    table: bool = False
    tip: str | None = None  # for a person, never a program
    page: Page | None = None
    error: Refusal | None = None
