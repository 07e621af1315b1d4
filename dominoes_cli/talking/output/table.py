"""The drawn table: scores, the line and the numbered hand."""

from ...game.events import COMPUTER, YOU
from ...game.rules import End, Line, counts_twice, open_number, play_points, plays_of
from ...game.settings import MODE_NAMES
from ...game.tiles import Tile
from ...game.view import View
from .layout import columns, flowed, seen_length

OPEN_END, PLAYABLE = "1;36", "1;32"
INDENT = "  "
TALLEST_HAND = 8  # rows, before the notes are shortened to keep the score on the screen


def _painted(text: str, code: str, colour: bool) -> str:
    return f"\x1b[{code}m{text}\x1b[0m" if colour else text


def _status(view: View, width: int) -> list[str]:
    scores = f"You {view.scores[YOU]}  Computer {view.scores[COMPUTER]}"
    match = f"{MODE_NAMES[view.mode]}, first to {view.target}", f"Round {view.round}", scores
    counts = f"Computer holds {view.other_count}", f"Stock {view.stock_size}"
    return flowed(match, width, " | ") + flowed(counts, width, " | ")


def _label(view: View, end: End) -> str:
    double = " (double)" * counts_twice(view.mode, view.line, end)
    return f"{end} {open_number(view.line, end)}{double}"


def _faces(line: Line) -> list[str]:
    return [f"[{one}|{other}]" for one, other in line]


def _line(view: View, width: int, colour: bool) -> list[str]:
    if not view.line:
        return [INDENT + "(empty: lead any tile)"]
    left = _painted(f"{_label(view, 'left')} >", OPEN_END, colour)
    right = _painted(f"< {_label(view, 'right')}", OPEN_END, colour)
    pieces = _faces(view.line)
    pieces[0] = f"{left} {pieces[0]}"
    pieces[-1] = f"{pieces[-1]} {right}"
    return flowed(pieces, width, indent=INDENT)


def _where(view: View, tile: Tile, short: bool) -> str:
    places = []
    for play in plays_of(tile, view.line):
        points = play_points(view.mode, view.line, play)
        end, score = play.end or "", f"+{points}" if points else ""
        places.append(end[:1].upper() + score if short else f"{end} {score}".strip())
    return (" " if short else ", ").join(places)


def _cells(view: View, short: bool, colour: bool) -> list[str]:
    cells = []
    for number, tile in enumerate(view.hand, 1):
        cell = f"{number:{len(str(len(view.hand)))}}: {tile.face}"
        if plays_of(tile, view.line):
            cell = f"{cell}{' ' if short else '  '}{_where(view, tile, short)}".rstrip()
            cell = _painted(cell, PLAYABLE, colour)
        cells.append(cell)
    return cells


def _grid(cells: list[str], width: int, indent: str) -> list[str]:
    """A hand of up to four is one column; a larger one spreads as far as the width allows."""
    for height in range(4, len(cells)):
        rows = columns(cells, height, indent)
        if max(map(seen_length, rows)) <= width:
            return rows
    return columns(cells, len(cells), indent)


def _hand(view: View, width: int, colour: bool) -> list[str]:
    rows = _grid(_cells(view, False, colour), width, INDENT)
    return rows if len(rows) <= TALLEST_HAND else _grid(_cells(view, True, colour), width, "")


def table(view: View, width: int, colour: bool) -> list[str]:
    return [
        *_status(view, width), "", *_line(view, width, colour), "",
        "Your tiles", *_hand(view, width, colour),
    ]


def final_table(view: View, width: int, colour: bool) -> list[str]:
    return [*_status(view, width), "", *_line(view, width, colour)]
