"""What the controller hands to every kind of output."""

from typing import Any, NamedTuple, Protocol

from ..game.events import Events
from ..game.settings import Level
from ..game.view import View


class Shown(NamedTuple):
    """The answer to a command that only shows something."""

    name: str  # the command's, or "round" for `review N`
    value: Any


class Reply(NamedTuple):
    view: View
    level: Level
    asking: bool  # for the end of a tile that fits both
    opening: bool = False  # the first screen
    notes: tuple[str, ...] = ()
    events: Events = ()
    catching_up: bool = False  # the events are the whole of a loaded or resumed match
    verdict: str | None = None  # what a finished match did to the record
    table: bool = False
    shown: Shown | None = None
    error: str | None = None


class Output(Protocol):
    def reply(self, reply: Reply) -> str: ...

    def prompt(self, reply: Reply) -> str: ...

    def shown(self, shown: Shown) -> str:
        """On its own, for `dominoes stats` and `dominoes review`."""
