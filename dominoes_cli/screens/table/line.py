"""The tiles on the table as a list, and the ends as sentences."""

from ...game.ends import BARE, ENDS, HALVES_COUNTED, SPINNER
from ...game.layout import Layout
from ...game.rules import Rules
from ..style import Rows, Style
from .drawing import drawn

HANG = " " * len("down: ")


def end_names(rules: Rules, layout: Layout, style: Style) -> list[str]:
    """A double is named where it counts, and always to a listener."""
    names_doubles = (style.spoken or bool(rules.multiples)) and len(layout.line) > 1
    return [
        f"double {style.half(number)}" if names_doubles and HALVES_COUNTED[kind] == 2
        else style.half(number) for number, kind in layout.tips
    ]


def open_ends(rules: Rules, layout: Layout, style: Style) -> Rows:
    told = []
    for end, tip, number in zip(ENDS, layout.tips, end_names(rules, layout, style)):
        kind = {SPINNER: ", the spinner", BARE: ", with no tile yet"}.get(tip.kind, "")
        told.append(f"The {end} end is {number}{kind}.")
    if (rules.spinner or rules.multiples) and told:
        told.append(f"The count is {sum(layout.halves)}.")
    return style.lines(" ".join(told[:2]) or "The table is empty.", *told[2:])


def at_a_glance(rules: Rules, layout: Layout, style: Style) -> Rows:
    return open_ends(rules, layout, style) if style.spoken else drawn(rules, layout, style)


def every_tile(layout: Layout, style: Style) -> Rows:
    """The line from left to right, and each arm from the spinner outward."""
    parts = ("line", layout.line), ("up", layout.up), ("down", layout.down)
    rows: Rows = []
    for name, row in parts:
        if row and style.spoken:
            rows.append(f"The {name}{'' if name == 'line' else ' arm'} is {style.tiles(row)}.")
        elif row:
            rows += style.flowed(map(style.tile, row), "", f"{name + ':':{len(HANG)}}", HANG)
    return rows or ["The table is empty."]
