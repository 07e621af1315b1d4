"""The tiles on the table, drawn or spoken."""

from ..game.ends import BARE, ENDS, HALVES_COUNTED, SPINNER, End
from ..game.layout import Layout, Row
from ..game.rules import Rules
from .style import Rows, Style

OPEN_END = "1;36"
INDENT = "  "


def _doubled(layout: Layout, end: End) -> bool:
    return len(layout.line) > 1 and HALVES_COUNTED[layout.tips[ENDS.index(end)].kind] == 2


def _label(rules: Rules, layout: Layout, end: End) -> str:
    double = " (double)" * (bool(rules.multiples) and _doubled(layout, end))
    return f"{layout.tips[ENDS.index(end)].number}{double}"


def _count(layout: Layout, style: Style) -> str:
    return style.sum(layout.halves, sum(layout.halves))


def _straight(rules: Rules, layout: Layout, style: Style) -> Rows:
    left = style.painted(f"left {_label(rules, layout, 'left')} >", OPEN_END)
    right = style.painted(f"< right {_label(rules, layout, 'right')}", OPEN_END)
    pieces = [style.tile(halves) for halves in layout.line]
    pieces[0] = f"{left} {pieces[0]}"
    pieces[-1] = f"{pieces[-1]} {right}"
    return style.flowed(pieces, "", INDENT, INDENT)


def _arms(layout: Layout) -> list[Row]:
    """Each from its open end in to the spinner."""
    at = layout.line.index(layout.spinner)
    outward = layout.line[at + 1:], layout.up, layout.down
    return [layout.line[:at], *[tuple((b, a) for a, b in reversed(arm)) for arm in outward]]


def _cross(rules: Rules, layout: Layout, style: Style) -> Rows:
    labels = [_label(rules, layout, end) for end in ENDS[:len(layout.tips)]]
    rows, wide = [], max(map(len, labels))
    for at, (end, arm) in enumerate(zip(ENDS, _arms(layout))):
        if at >= len(labels):
            rows.append(f"{INDENT}{end:6}opens after left and right")
            continue
        start = f"{end:6}{labels[at]:{wide}} >"
        pieces = [style.tile(halves) for halves in arm] or ["the spinner"]
        indent = f"{INDENT}{style.painted(start, OPEN_END)} "
        rows += style.flowed(pieces, "", indent, " " * len(f"{INDENT}{start} "))
    return rows


def drawn(rules: Rules, layout: Layout, style: Style) -> Rows:
    if not layout.line:
        return [INDENT + "(empty: lead any tile)"]
    if not rules.spinner:
        return _straight(rules, layout, style)
    spinner = f"Spinner {style.tile(layout.spinner)}" if layout.spinner else "No spinner yet"
    title = style.flowed((spinner, f"Count {_count(layout, style)}"), " | ", INDENT, INDENT)
    return title + (_cross if layout.spinner else _straight)(rules, layout, style)


def end_names(rules: Rules, layout: Layout, style: Style) -> list[str]:
    """A double is named where it counts, and always to a listener."""
    shown = style.spoken or bool(rules.multiples)
    return [
        "double " * (shown and _doubled(layout, end)) + style.half(tip.number)
        for end, tip in zip(ENDS, layout.tips)
    ]


def open_ends(rules: Rules, layout: Layout, style: Style) -> Rows:
    """In sentences."""
    told = []
    for end, tip, number in zip(ENDS, layout.tips, end_names(rules, layout, style)):
        kind = {SPINNER: ", the spinner", BARE: ", with no tile yet"}.get(tip.kind, "")
        told.append(f"The {end} end is {number}{kind}.")
    if rules.spinner and told:
        told.append(f"The count is {_count(layout, style)}.")
    return style.lines(" ".join(told[:2]) or "The table is empty.", *told[2:])


def whole(rules: Rules, layout: Layout, style: Style) -> Rows:
    """Every tile, in either style."""
    if not style.spoken:
        return drawn(rules, layout, style)
    parts = ("The line", layout.line), ("The up arm", layout.up), ("The down arm", layout.down)
    told = [f"{name} is {style.tiles(row)}." for name, row in parts if row]
    return told or ["The table is empty."]
