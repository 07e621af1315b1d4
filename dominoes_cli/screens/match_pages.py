"""Pages about the match in play: parts of the table, the log, and a file that was saved."""

from typing import Any, NamedTuple

from ..game.events import Events
from ..game.rules import Rules
from ..game.view import View
from . import line, table
from .json_forms import events_json, view_json
from .narration import narrated
from .style import Rows, Style


class PartPage(NamedTuple):
    key: str  # "hand", "score" or "line"
    view: View

    def data(self) -> Any:
        return view_json(self.view)["scores" if self.key == "score" else self.key]

    def rows(self, style: Style) -> Rows:
        if self.key == "hand":
            return table.hand(self.view, style)
        if self.key == "score":
            return table.score(self.view.table, style)
        return line.whole(self.view.table.rules, self.view.table.layout, style)


class LogPage(NamedTuple):
    rules: Rules
    events: Events
    key: str = "log"

    def data(self) -> Any:
        return events_json(self.rules, self.events)

    def rows(self, style: Style) -> Rows:
        return narrated(self.rules, self.events, style)


class SavedPage(NamedTuple):
    file: str
    hidden_tiles: bool
    key: str = "save"

    def data(self) -> Any:
        return {"file": self.file, "hidden_tiles": self.hidden_tiles}

    def rows(self, style: Style) -> Rows:
        warning = ["It holds the hidden tiles, so reading it spoils the round."] * self.hidden_tiles
        return style.paragraph(f"Saved to {self.file}.", *warning)
