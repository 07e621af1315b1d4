"""The table as one seat sees it: the score, the seats, the line and the numbered hand."""

from ..game.errors import listed
from ..game.events import Played
from ..game.table import Table
from ..game.tiles import Tile
from ..game.view import View
from . import line
from .line import INDENT
from .names import in_sentence, seat_name, side_name
from .style import Rows, Style, counted, seen_length

PLAYABLE = "1;32"
TALLEST_HAND = 8  # rows, before the notes are shortened to keep the score on the screen
GUTTER = 3
ROOMY = 60  # columns


def score(table: Table, style: Style) -> Rows:
    rules, (own, theirs), number = table.rules, table.scores, table.dealt.round
    names = [side_name(rules, side) for side in (0, 1)]
    if style.spoken:
        has = f"You have {own}, the computer"
        if rules.seats > 2:
            has = f"Your side has {own}, theirs"
        return [f"{rules.name} to {table.target}, round {number}. {has} {theirs}."]
    goal = f"{rules.name}, {'exactly' if rules.exact else 'first to'} {table.target}"
    pieces = goal, f"Round {number}", f"{names[0]} {own}  {names[1]} {theirs}"
    return style.flowed(pieces, " | ")


def _missed(view: View, seat: int) -> list[int]:
    """Where tiles are drawn, a miss soon says little, and `tiles` is the place for it."""
    return [] if view.table.rules.draws else sorted(view.table.missed_by(seat))


def _spoken_seats(view: View, style: Style) -> Rows:
    table, told = view.table, []
    for seat, count in enumerate(table.counts):
        if seat != view.seat:
            name, missed = in_sentence(table.rules, seat), map(style.half, _missed(view, seat))
            passed = f", and has passed on {listed(missed)}" if _missed(view, seat) else ""
            told.append(f"{name[0].upper()}{name[1:]} holds {counted(count, 'tile')}{passed}.")
    return told + [f"The stock has {table.stock}."] * table.rules.draws


def _opponent(view: View, style: Style) -> Rows:
    table, seat = view.table, 1 - view.seat
    pieces = [f"{seat_name(table.rules, seat)} holds {table.counts[seat]}"]
    if missed := _missed(view, seat):
        pieces.append(f"Passed on {' '.join(map(str, missed))}")
    stock = f"Stock {table.stock}" + " (not drawn)" * (not table.rules.draws)
    return style.flowed([*pieces, stock], " | ")


def _seats(view: View, style: Style) -> Rows:
    """A row for each seat from the leader on, so that the moves read down and then across."""
    table, roomy = view.table, style.width >= ROOMY
    seats = [(table.dealt.leader + turn) % table.rules.seats for turn in range(table.rules.seats)]
    missed = {seat: (" " * roomy).join(map(str, _missed(view, seat))) or "-" for seat in seats}
    title = "Passed on" if roomy else "Lacks"
    wide = max(len(title), *map(len, missed.values())) + 1 + roomy
    rows = ["", f"{'':9}Has  {title:{wide}}Played"]
    for seat in seats:
        mark = ">" if seat == table.turn and not table.finished else " "
        name = seat_name(table.rules, seat)
        start = f"{mark} {name:8}{table.counts[seat]:2}  {missed[seat]:{wide}}"
        moves = [
            (style.tile if roomy else str)(event.play.tile) if isinstance(event, Played)
            else "pass " if roomy else "---" for event in table.moves if event.by == seat
        ]
        rows += [row.rstrip() for row in style.flowed(moves, " ", start, " " * len(start))]
    return rows


def _places(view: View, tile: Tile) -> list[tuple[str, int]]:
    table = view.table
    plays = [] if table.finished else table.layout.plays_of(tile)
    return [(one.end or "", table.points_for(one) if table.rules.multiples else 0) for one in plays]


def _spoken_hand(view: View, style: Style) -> Rows:
    fitting, others = [], []
    for number, tile in enumerate(view.hand, 1):
        places = [
            (end or "as the lead") + f" for {counted(points, 'point')}" * bool(points)
            for end, points in _places(view, tile)
        ]
        if places:
            where = ", or ".join(places)
            fitting.append(f"You can play tile {number}, {style.tile(tile)}, {where}.")
        else:
            others.append(f"Tile {number}, {style.tile(tile)}.")
    start = "You also hold:" if fitting else "You hold:"
    return (fitting or ["No tile fits."]) + (style.flowed([start, *others], " ") if others else [])


def _cells(view: View, style: Style, short: bool) -> list[str]:
    cells = []
    for number, tile in enumerate(view.hand, 1):
        cell = f"{number:{len(str(len(view.hand)))}}: {style.tile(tile)}"
        notes = [(end, f"+{points}" * bool(points)) for end, points in _places(view, tile)]
        if short:
            cell += " " + " ".join(end[:1].upper() + points for end, points in notes)
        else:
            cell += "  " + ", ".join(f"{end} {points}".strip() for end, points in notes)
        cells.append(style.painted(cell.rstrip(), PLAYABLE) if notes else cell.rstrip())
    return cells


def _grid(cells: list[str], width: int, indent: str) -> Rows:
    """A hand of up to four is one column; a larger one spreads as far as the width allows."""
    for height in range(4, len(cells) + 5):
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


def hand(view: View, style: Style) -> Rows:
    if style.spoken:
        return _spoken_hand(view, style)
    rows = _grid(_cells(view, style, False), style.width, INDENT)
    if len(rows) > TALLEST_HAND or any(seen_length(row) > style.width for row in rows):
        rows = _grid(_cells(view, style, True), style.width, "")
    return ["Your tiles", *rows]


def whole(view: View, style: Style, just_dealt: bool) -> Rows:
    """Just after a deal four seats have little to show, and the last round needs the room."""
    table = view.table
    rules, playing = table.rules, table.winner is None
    if style.spoken:
        told = line.open_ends(rules, table.layout, style) + hand(view, style)
        return (told + _spoken_seats(view, style)) * playing + score(table, style)
    seats = _opponent(view, style) if rules.seats == 2 else _seats(view, style) * (not just_dealt)
    rows = [*score(table, style), *seats, "", *line.drawn(rules, table.layout, style)]
    return [*rows, "", *hand(view, style)] if playing else rows
