"""The tiles on the table as a picture: both ends on one row, and a spinner as a cross."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...game.ends import DOUBLE, ENDS, End
from ...game.layout import Layout, Row
from ...game.rules import Rules
from ...game.tiles import Tile, tile_of
from ..style import Rows, Style, seen_length

OPEN_END = "1;36"
JUST_PLAYED = "1;33"
NARROW = 46  # Below so many columns a spinner's labels are single letters.
ROOMY = 60

Marks = Mapping[Tile, str]  # Each tile that was just played has three characters to go under it.


class Piece(NamedTuple):
    """Part of a row, with what goes above and below it."""

    text: str
    across: str = ""  # A double has its number above and below.
    mark: str = ""
    colour: str = ""
    is_spinner: bool = False


def _tile(halves: tuple[int, int], marks: Marks, *, may_cross: bool = True) -> Piece:
    mark = marks.get(tile_of(*halves), "")
    piece = Piece("[{}|{}]".format(*halves), "", mark, JUST_PLAYED if mark else "")
    if may_cross and halves[0] == halves[1]:
        return piece._replace(text="[-]", across=str(halves[0]))
    return piece


def _width(pieces: Sequence[Piece]) -> int:
    return sum([len(piece.text) for piece in pieces])


def _painted(pieces: Sequence[Piece], style: Style) -> str:
    return "".join(
        [style.painted(one.text, one.colour) if one.colour else one.text for one in pieces]
    )


def _beside(pieces: Sequence[Piece], texts: Sequence[str]) -> str:
    """A row with each text in line with the middle of its piece."""
    spans = [len(one.text) + len(text) - seen_length(text) for one, text in zip(pieces, texts)]
    return "".join([f"{text:^{max(span, 0)}}" for span, text in zip(spans, texts)]).rstrip()


def _marks_row(pieces: Sequence[Piece]) -> Rows:
    row = _beside(pieces, [piece.mark for piece in pieces])
    return [row] if row else []


def _with_gaps(pieces: Sequence[Piece], hidden: set[int], gap: str) -> list[Piece]:
    return [
        Piece(gap) if at in hidden else piece for at, piece in enumerate(pieces)
        if not (at in hidden and at - 1 in hidden)
    ]


def _to_hide(pieces: Sequence[Piece], room: int, gap: str) -> set[int]:
    """The places of the tiles that do not fit. Those furthest from an end go first."""
    last, hidden = len(pieces) - 1, set[int]()
    for at in sorted(range(1, last), key=lambda at: -min(at, last - at)):
        if _width(_with_gaps(pieces, hidden, gap)) <= room:
            break
        if not pieces[at].is_spinner:
            hidden.add(at)
    return hidden


def _label(layout: Layout, end: End, *, points_right: bool, is_short: bool) -> Piece:
    tip = layout.tips[ENDS.index(end)]
    text = f"{end[0].upper() if is_short else end} {tip.number}"
    if end in ENDS[2:] and tip.kind == DOUBLE and not is_short:
        text += " (double)"
    return Piece(f"{text} > " if points_right else f" < {text}", colour=OPEN_END)


def _arm(
    layout: Layout, end: End, arm: Row, column: int, marks: Marks, style: Style
) -> tuple[list[Piece], list[tuple[int, int]]]:
    """An arm that starts in the spinner's column, and the tiles that are left out of it."""
    is_short = style.width < NARROW
    if ENDS.index(end) >= len(layout.tips):
        return [], []
    room_right = style.width - column - 1
    whole = 5 * len(arm) + len(_label(layout, end, points_right=False, is_short=is_short).text)
    runs_left = whole > room_right and column > room_right
    label = _label(layout, end, points_right=runs_left, is_short=is_short)
    room = column if runs_left else room_right
    fitting = (room - len(label.text)) // 5
    if fitting < len(arm):
        fitting = max((room - len(label.text) - len("...")) // 5, 0)
    hidden, shown = list(arm[:max(len(arm) - fitting, 0)]), arm[max(len(arm) - fitting, 0):]
    tiles = [_tile((b, a) if runs_left else (a, b), marks, may_cross=False) for a, b in shown]
    pieces = [Piece("+"), *([Piece("...")] if hidden else []), *tiles, label]
    if runs_left:
        return [Piece(" " * (column + 1 - _width(pieces))), *reversed(pieces)], hidden
    return [Piece(" " * column), *pieces], hidden


def _main_rows(row: list[Piece], style: Style) -> Rows:
    across = _beside(row, [piece.across for piece in row])
    above = [across] if across else []
    if any(piece.mark and piece.across for piece in row):
        return [*above, _painted(row, style), across, *_marks_row(row)]
    below = _beside(row, [piece.mark or piece.across for piece in row])
    return [*above, _painted(row, style), *([below] if below else [])]


def _with_count(rows: Rows, layout: Layout, indent: str, style: Style) -> Rows:
    count = f"Count {style.sum(layout.halves, sum(layout.halves))}"
    spare = style.width - seen_length(rows[-1]) - len(count)
    if spare >= 4 and len(rows) > 1:
        return [*rows[:-1], rows[-1] + " " * min(spare, 8) + count]
    return rows + style.wrapped(count, indent, indent)


def drawn(
    rules: Rules, layout: Layout, style: Style, marks: Marks = {}, *, tight: bool = False
) -> Rows:
    """Tiles that do not fit are listed below the picture, unless it is to be `tight`."""
    is_short = bool(layout.spinner) and style.width < NARROW
    indent, gap = ("  ", " ... ") if style.width >= ROOMY else ("", "...")
    if not layout.line:
        return [indent + "(the table is empty)"]
    tiles = [_tile(one, marks)._replace(is_spinner=one == layout.spinner) for one in layout.line]
    left = _label(layout, "left", points_right=True, is_short=is_short)
    right = _label(layout, "right", points_right=False, is_short=is_short)
    hidden = _to_hide(tiles, style.width - len(indent + left.text + right.text), gap)
    row = [Piece(indent), left, *_with_gaps(tiles, hidden, gap), right]
    rows = _main_rows(row, style)
    between = [layout.line[at] for at in sorted(hidden)]
    if layout.spinner:
        column = _width(row[:[piece.is_spinner for piece in row].index(True)]) + 1
        up, up_hidden = _arm(layout, "up", layout.up, column, marks, style)
        down, down_hidden = _arm(layout, "down", layout.down, column, marks, style)
        if up:
            rows = [*_marks_row(up), _painted(up, style), *rows, _painted(down, style)]
            rows += _marks_row(down)
        between += up_hidden + down_hidden
    if rules.spinner or rules.multiples:
        rows = _with_count(rows, layout, indent, style)
    if between and not tight:
        rows += style.flowed(map(style.tile, between), "", f"{indent}between: ", indent + " " * 9)
    return rows


def flat(layout: Layout, style: Style, indent: str) -> Rows:
    """The ends and the tiles next to them on one row, for a page with several positions."""
    if not layout.line:
        return [indent + "(the table is empty)"]
    is_short = style.width < ROOMY
    left = _label(layout, "left", points_right=True, is_short=is_short)
    right = _label(layout, "right", points_right=False, is_short=is_short)
    tiles = [_tile(one, {}, may_cross=False) for one in layout.line]
    arms = ", ".join([f"{end} {tip.number}" for end, tip in zip(ENDS[2:], layout.tips[2:])])
    hidden = _to_hide(tiles, style.width - len(indent + left.text + right.text), "...")
    row = indent + _painted([left, *_with_gaps(tiles, hidden, "..."), right], style)
    return style.flowed([row, arms] if arms else [row], "   ", hang=indent)
