"""The tiles on the table as a picture: both ends on one row, and a spinner as a cross."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...game.ends import DOUBLE, ENDS, End
from ...game.layout import Layout
from ...game.rules import Rules
from ...game.tiles import Tile, tile_of
from ...game.vocabulary import end_name
from ...words.messages import msg, msg_in
from ..style import Rows, Style, seen_length

OPEN_END = "1;36"
JUST_PLAYED = "1;33"
NARROW = 46  # Below so many columns a spinner's labels are single letters.
ROOMY = 60

EMPTY = msg("(the table is empty)")
BETWEEN = msg_in("label of the tiles that a picture leaves out", "between")
SHORT_ENDS = {
    # Translators: Each of these four is the shortest that can be typed for its end.
    "left": msg_in("short end", "L"), "right": msg_in("short end", "R"),
    "up": msg_in("short end", "U"), "down": msg_in("short end", "D"),
}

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


def end_label(end: End | None, style: Style, *, is_short: bool) -> str:
    return style.shown(SHORT_ENDS[end] if end and is_short else end_name(end))


def _label(layout: Layout, end: End, style: Style, *, points_right: bool, is_short: bool) -> Piece:
    tip = layout.tips[ENDS.index(end)]
    text = f"{end_label(end, style, is_short=is_short)} {tip.number}"
    if end in ENDS[2:] and tip.kind == DOUBLE and not is_short:
        text = style.shown(msg("{end} (double)", end=text))
    return Piece(f"{text} > " if points_right else f" < {text}", colour=OPEN_END)


def _arm(
    layout: Layout, end: End, column: int, marks: Marks, style: Style, *, is_short: bool
) -> tuple[list[Piece], list[tuple[int, int]]]:
    """An arm that starts in the spinner's column, and the tiles that are left out of it."""
    if ENDS.index(end) >= len(layout.tips):
        return [], []
    arm = layout.up if end == "up" else layout.down
    room_right = style.width - column - 1
    label = _label(layout, end, style, points_right=False, is_short=is_short)
    runs_left = 5 * len(arm) + len(label.text) > room_right and column > room_right
    label = _label(layout, end, style, points_right=runs_left, is_short=is_short)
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
    count = style.shown(msg("Count {sum}", sum=style.sum(layout.halves, sum(layout.halves))))
    spare = style.width - seen_length(rows[-1]) - len(count)
    if spare >= 4 and len(rows) > 1:
        return [*rows[:-1], rows[-1] + " " * min(spare, 8) + count]
    return rows + style.wrapped(count, indent, indent)


def _picture(
    layout: Layout, style: Style, marks: Marks, indent: str, *, is_short: bool
) -> tuple[Rows, list[tuple[int, int]]]:
    """The rows, and the tiles that are left out of them."""
    gap = " ... " if indent else "..."
    tiles = [_tile(one, marks)._replace(is_spinner=one == layout.spinner) for one in layout.line]
    left = _label(layout, "left", style, points_right=True, is_short=is_short)
    right = _label(layout, "right", style, points_right=False, is_short=is_short)
    hidden = _to_hide(tiles, style.width - len(indent + left.text + right.text), gap)
    row = [Piece(indent), left, *_with_gaps(tiles, hidden, gap), right]
    rows = _main_rows(row, style)
    between = [layout.line[at] for at in sorted(hidden)]
    if layout.spinner:
        column = _width(row[:[piece.is_spinner for piece in row].index(True)]) + 1
        up, up_hidden = _arm(layout, "up", column, marks, style, is_short=is_short)
        down, down_hidden = _arm(layout, "down", column, marks, style, is_short=is_short)
        if up:
            rows = [*_marks_row(up), _painted(up, style), *rows, _painted(down, style)]
            rows += _marks_row(down)
        between += up_hidden + down_hidden
    return rows, between


def drawn(
    rules: Rules, layout: Layout, style: Style, marks: Marks = {}, *, tight: bool = False
) -> Rows:
    """Tiles that do not fit are listed below the picture, unless it is to be `tight`."""
    indent = "  " if style.width >= ROOMY else ""
    if not layout.line:
        return style.wrapped(EMPTY, indent)
    is_short = bool(layout.spinner) and style.width < NARROW
    rows, between = _picture(layout, style, marks, indent, is_short=is_short)
    if max(map(seen_length, rows)) > style.width:  # Some languages have long words for the ends.
        rows, between = _picture(layout, style, marks, indent, is_short=True)
    if rules.spinner or rules.multiples:
        rows = _with_count(rows, layout, indent, style)
    if between and not tight:
        label = f"{indent}{style.shown(BETWEEN)}: "
        rows += style.flowed(map(style.tile, between), "", label, " " * seen_length(label))
    return rows


def flat(layout: Layout, style: Style, indent: str) -> Rows:
    """Every tile in as few rows as it takes, for a page with several positions."""
    if not layout.line:
        return style.wrapped(EMPTY, indent)

    def label(end: End) -> str:
        is_short = style.width < ROOMY
        piece = _label(layout, end, style, points_right=end == "left", is_short=is_short)
        return _painted([piece], style)

    pieces = list(map(style.tile, layout.line))
    pieces[0] = label("left") + pieces[0]
    pieces[-1] += label("right")
    rows = style.flowed(pieces, "", indent, indent)
    for end, arm, _ in zip(ENDS[2:], (layout.up, layout.down), layout.tips[2:]):
        pieces = ["+", *map(style.tile, arm)]
        pieces[-1] += label(end)
        if seen_length(joined := f"{rows[-1]}   {''.join(pieces)}") <= style.width:
            rows[-1] = joined
        else:
            rows += style.flowed(pieces, "", indent, indent)
    return rows
