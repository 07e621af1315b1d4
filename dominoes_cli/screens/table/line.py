"""The tiles on the table as a list, and the ends as sentences."""

from ...game.ends import BARE, ENDS, HALVES_COUNTED, SPINNER
from ...game.layout import Layout
from ...game.rules import Rules
from ...game.vocabulary import Half, end_name
from ...words.messages import Text, msg, msg_in, sentences
from ..style import Rows, Style, padded, seen_length
from .drawing import drawn

EMPTY = msg("The table is empty.")


def _end_names(rules: Rules, layout: Layout, style: Style) -> list[str]:
    """A double is named where it counts, and always to a listener."""
    names_doubles = (style.spoken or bool(rules.multiples)) and len(layout.line) > 1
    return [
        style.said(msg_in("tile", "double {number}", number=Half(number)))
        if names_doubles and HALVES_COUNTED[kind] == 2 else style.half(number)
        for number, kind in layout.tips
    ]


def _open_end(end: Text, kind: int, number: str) -> Text:
    if kind == SPINNER:
        return msg("The {end} end is {number}, the spinner.", end=end, number=number)
    if kind == BARE:
        return msg("The {end} end is {number}, with no tile yet.", end=end, number=number)
    # Translators: The end is the word that is typed for it: left, right, up or down.
    return msg("The {end} end is {number}.", end=end, number=number)


def open_ends(rules: Rules, layout: Layout, style: Style) -> Rows:
    told = [
        _open_end(end_name(end), tip.kind, number)
        for end, tip, number in zip(ENDS, layout.tips, _end_names(rules, layout, style))
    ]
    if (rules.spinner or rules.multiples) and told:
        told.append(msg("The count is {total}.", total=sum(layout.halves)))
    return style.lines(sentences(*told[:2]) or EMPTY, *told[2:])


def at_a_glance(rules: Rules, layout: Layout, style: Style) -> Rows:
    return open_ends(rules, layout, style) if style.spoken else drawn(rules, layout, style)


def _spoken_tiles(layout: Layout, style: Style) -> Rows:
    arms = [
        msg("The {end} arm is {tiles}.", end=end_name(end), tiles=style.tiles(arm))
        for end, arm in zip(ENDS[2:], (layout.up, layout.down)) if arm
    ]
    return style.lines(msg("The line is {tiles}.", tiles=style.tiles(layout.line)), *arms)


def every_tile(layout: Layout, style: Style) -> Rows:
    """The line from left to right, and each arm from the spinner outward."""
    if not layout.line:
        return style.lines(EMPTY)
    if style.spoken:
        return _spoken_tiles(layout, style)
    names = msg_in("the row of tiles on the table", "line"), *map(end_name, ENDS[2:])
    labels = [f"{style.shown(name)}: " for name in names]
    width = max(map(seen_length, labels))
    return [
        row for label, tiles in zip(labels, (layout.line, layout.up, layout.down)) if tiles
        for row in style.flowed(map(style.tile, tiles), "", padded(label, width), " " * width)
    ]
