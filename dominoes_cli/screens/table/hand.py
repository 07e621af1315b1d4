"""The person's tiles, with the ends that each fits."""

from typing import NamedTuple

from ...game.tiles import Tile
from ...game.view import View
from ..style import Rows, Style, counted, seen_length

PLAYABLE = "1;32"
USUAL_ROWS = 4
TALLEST = 8
GUTTER = 3


class Place(NamedTuple):
    end: str  # This is empty for a lead.
    points: int


class ShownHand(NamedTuple):
    view: View
    may_play: bool = True
    is_numbered: bool = True

    def _places(self, tile: Tile) -> list[Place]:
        table = self.view.table
        plays = table.layout.plays_of(tile) if self.may_play and not table.finished else []
        scores = table.rules.plays_score
        return [Place(play.end or "", table.points_for(play) if scores else 0) for play in plays]

    def _scores(self, tile: Tile) -> bool:
        """If one end scores, each gets its figure, so that no figure seems to be for both."""
        return any(place.points for place in self._places(tile))

    def _spoken(self, style: Style) -> Rows:
        fitting = []
        others = []
        for number, tile in enumerate(self.view.hand, 1):
            name = f"tile {number}, {style.tile(tile)}" if self.is_numbered else style.tile(tile)
            scores = self._scores(tile)
            places = [
                (end or "as the lead") + (f" for {counted(points, 'point')}" if scores else "")
                for end, points in self._places(tile)
            ]
            if places:
                fitting.append(f"You can play {name}, {', or '.join(places)}.")
            else:
                others.append(f"{name.capitalize()}.")
        start = "You also hold:" if fitting else "You hold:"
        if self.may_play and not fitting:
            fitting = ["No tile fits."]
        return fitting + (style.flowed([start, *others], " ") if others else [])

    def _cells(self, style: Style, *, is_short: bool) -> list[str]:
        cells = []
        digits = len(str(len(self.view.hand)))
        for number, tile in enumerate(self.view.hand, 1):
            cell = (
                f"{number:{digits}}: {style.tile(tile)}" if self.is_numbered else style.tile(tile)
            )
            scores = self._scores(tile)
            notes = [(end, f"+{points}" if scores else "") for end, points in self._places(tile)]
            if is_short:
                cell += " " + " ".join(end[:1].upper() + points for end, points in notes)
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
        return ["Your tiles", *rows]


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
