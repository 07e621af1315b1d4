"""Pages about the match in play: parts of the table, the log, and a file that was saved."""

from typing import Any, NamedTuple

from ...game.events import Events
from ...game.rules import Rules
from ..json_forms import events_json, view_json
from ..style import Rows, Style
from ..table import line, seats
from ..table.hand import Hand
from ..wording.narration import narrated


class PartPage(NamedTuple):
    key: str  # This is "hand", "score" or "line".
    hand: Hand

    def data(self) -> Any:
        return view_json(self.hand.view)["scores" if self.key == "score" else self.key]

    def rows(self, style: Style) -> Rows:
        table = self.hand.view.table
        if self.key == "hand":
            return self.hand.rows(style) or ["You hold no tiles."]
        if self.key == "score":
            return seats.score(table, style)
        return line.every_tile(table.layout, style)


class LogPage(NamedTuple):
    rules: Rules
    events: Events
    key: str = "log"

    def data(self) -> Any:
        return events_json(self.rules, self.events)

    def rows(self, style: Style) -> Rows:
        return narrated(self.rules, self.events, style) or ["Nothing has happened yet."]


class SavedPage(NamedTuple):
    file: str
    hidden_tiles: bool
    key: str = "save"

    def data(self) -> Any:
        return {"file": self.file, "hidden_tiles": self.hidden_tiles}

    def rows(self, style: Style) -> Rows:
        told = [f"Saved to {self.file}."]
        if self.hidden_tiles:
            told.append("It holds the hidden tiles, so reading it spoils the round.")
        return style.paragraph(*told)
