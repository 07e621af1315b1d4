"""Pages about the match in play: parts of the table, the log, and a file that was saved."""

from typing import Any, NamedTuple

from ...game.events import Dealt, Events, Moved
from ...game.seating import Seating
from ...words.messages import msg
from ..json_forms import events_json, view_json
from ..reply import Scene
from ..style import Rows, Style
from ..table import line, seats
from ..table.layouts import hand_of
from ..wording.narration import move_text, narrated


class PartPage(NamedTuple):
    key: str  # This is "hand", "score" or "line".
    scene: Scene

    def data(self) -> Any:
        return view_json(self.scene.view)["scores" if self.key == "score" else self.key]

    def rows(self, style: Style) -> Rows:
        table = self.scene.view.table
        if self.key == "hand":
            return hand_of(self.scene).rows(style) or style.lines(msg("You hold no tiles."))
        if self.key == "score":
            return seats.score(self.scene.seating, table, style)
        return line.every_tile(table.layout, style)


class LogPage(NamedTuple):
    seating: Seating
    events: Events
    is_numbered: bool = False  # The moves that `fix` can mend have their numbers.
    key: str = "log"

    @property
    def _numbered(self) -> range:
        """The places of the moves of the last round that has any."""
        places = [at for at, event in enumerate(self.events) if isinstance(event, Moved)]
        if not (places and self.is_numbered):
            return range(0)
        deals = [at for at in range(places[-1]) if isinstance(self.events[at], Dealt)]
        return range(deals[-1] + 1, places[-1] + 1)

    def data(self) -> Any:
        found = events_json(self.seating, self.events)
        for number, at in enumerate(self._numbered, 1):
            found[at]["number"] = number
        return found

    def rows(self, style: Style) -> Rows:
        numbered = self._numbered
        rows = narrated(self.seating, self.events[:numbered.start], style)
        for number, event in enumerate(self.events[numbered.start:numbered.stop], 1):
            if isinstance(event, Moved):
                told = move_text(self.seating, event, style)
                if style.spoken:
                    rows += style.lines(msg("Move {number}: {news}", number=number, news=told))
                else:
                    rows += style.wrapped(told, f"{number:2}. ", "    ")
        rows += narrated(self.seating, self.events[numbered.stop:], style)
        return rows or style.lines(msg("Nothing has happened yet."))


class SavedPage(NamedTuple):
    file: str
    hidden_tiles: bool
    key: str = "save"

    def data(self) -> Any:
        return {"file": self.file, "hidden_tiles": self.hidden_tiles}

    def rows(self, style: Style) -> Rows:
        told = [msg("Saved to {file}.", file=self.file)]
        if self.hidden_tiles:
            told.append(msg("It holds the hidden tiles, so reading it spoils the round."))
        return style.paragraph(*told)
