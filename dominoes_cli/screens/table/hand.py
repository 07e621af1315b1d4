"""The person's tiles, with the ends that each fits."""

from functools import reduce
from typing import NamedTuple

from ...game.ends import End
from ...game.tiles import Tile
from ...game.view import View
from ...game.vocabulary import end_name
from ...words.messages import Text, msg, msg_in, plural
from ..style import Rows, Style, seen_length
from .drawing import end_label

PLAYABLE = "1;32"
USUAL_ROWS = 4
TALLEST = 8
GUTTER = 3


class Slot(NamedTuple):
    end: End | None  # A lead has none.
    points: int


def _spoken_place(place: Slot, *, scores: bool) -> Text:
    where = end_name(place.end) or msg("as the lead")
    if not scores:
        return where
    return plural(
        "{where} for {count} point", "{where} for {count} points", place.points, where=where
    )


def _or_else(places: Text, place: Text) -> Text:
    return msg("{places}, or {place}", places=places, place=place)


class ShownHand(NamedTuple):
    view: View
    may_play: bool = True
    is_numbered: bool = True

    def _places(self, tile: Tile) -> list[Slot]:
        table = self.view.table
        plays = table.layout.plays_of(tile) if self.may_play and not table.finished else []
        scores = table.rules.plays_score
        return [Slot(play.end, table.points_for(play) if scores else 0) for play in plays]

    def _scores(self, tile: Tile) -> bool:
        """If one end scores, each gets its figure, so that no figure seems to be for both."""
        return any(place.points for place in self._places(tile))

    def _spoken(self, style: Style) -> Rows:
        fitting: list[Text] = []
        others: list[Text] = []
        for number, tile in enumerate(self.view.hand, 1):
            numbered = msg("tile {number}, {tile}", number=number, tile=tile)
            name = numbered if self.is_numbered else style.tile(tile)
            places = [_spoken_place(one, scores=self._scores(tile)) for one in self._places(tile)]
            if places:
                where = reduce(_or_else, places)
                # Translators: "You can play tile 2, six four, left, or right."
                fitting.append(msg("You can play {tile}, {where}.", tile=name, where=where))
            else:
                others.append(msg_in("one of a list of tiles", "{Tile}.", tile=name))
        start = msg("You also hold:") if fitting else msg("You hold:")
        if self.may_play and not fitting:
            fitting = [msg("No tile fits.")]
        held = style.flowed(map(style.shown, [start, *others]), " ") if others else []
        return style.lines(*fitting) + held

    def _cells(self, style: Style, *, is_short: bool) -> list[str]:
        cells = []
        digits = len(str(len(self.view.hand)))
        for number, tile in enumerate(self.view.hand, 1):
            cell = (
                f"{number:{digits}}: {style.tile(tile)}" if self.is_numbered else style.tile(tile)
            )
            scores = self._scores(tile)
            notes = [
                (end_label(end, style, is_short=is_short), f"+{points}" if scores else "")
                for end, points in self._places(tile)
            ]
            if is_short:
                cell += " " + " ".join(end + points for end, points in notes)
            else:
                cell += "  " + ", ".join(f"{end} {points}".strip() for end, points in notes)
            cells.append(style.painted(cell.rstrip(), PLAYABLE) if notes else cell.rstrip())
        return cells

    def rows(self, style: Style, *, tight: bool = False) -> Rows:
        if not self.view.hand:
            return []
        if style.spoken:
            return self._spoken(style)
        fewest = USUAL_ROWS if self.is_numbered and not tight else 1
        rows = _grid(self._cells(style, is_short=False), style.width, "  ", fewest)
        is_too_tall = len(rows) > (USUAL_ROWS - 1 if tight else TALLEST)
        if is_too_tall or any(seen_length(row) > style.width for row in rows):
            rows = _grid(self._cells(style, is_short=True), style.width, "", fewest)
        return [style.shown(msg("Your tiles")), *rows]


def _grid(cells: list[str], width: int, indent: str, fewest_rows: int) -> Rows:
    """The cells run down and then across, in as few rows as the width allows."""
    for height in range(fewest_rows, len(cells) + fewest_rows + 1):
        rows = [indent] * min(height, len(cells))
        for start in range(0, len(cells), height):
            column = cells[start:start + height]
            widest = max(map(seen_length, column))
            for at, cell in enumerate(column):
                rows[at] += cell + " " * (widest - seen_length(cell) + GUTTER)
        rows = [row.rstrip() for row in rows]
        if all(seen_length(row) <= width for row in rows):
            break
    return rows
