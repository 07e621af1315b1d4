"""The whole table as the person sees it, drawn as roomily as the screen allows."""

from collections.abc import Iterator

from ...follow.entries import Due
from ...game.events import Drew, Played
from ...game.seating import Seating
from ...game.table import Table
from ...words.messages import Text
from ..reply import Scene
from ..style import Rows, Style, seen_length
from . import line, seats
from .drawing import ROOMY, Marks, drawn
from .hand import ShownHand


def _mark(name: Text, style: Style) -> str:
    """It takes three columns, of which the initial may need two."""
    initial = style.shown(style.said(name)[0])
    return {1: f"^{initial}^", 2: f"^{initial}"}.get(seen_length(initial), "^^^")


def just_played(seating: Seating, table: Table, style: Style) -> Marks:
    """The tiles laid since the reader's last turn, or in public since that of the seat to move.

    With several others, each has its initial.
    """
    marks = {}
    reader = table.turn if seating.is_public else seating.own
    for event in reversed(table.moves):
        if event.by == reader and not isinstance(event, Drew):
            break
        if isinstance(event, Played):
            name = seating.label(event.by)
            marks[event.play.tile] = _mark(name, style) if table.rules.players > 2 else "^^^"
    return marks


def hand_of(scene: Scene) -> ShownHand:
    return ShownHand(scene.view, may_play=scene.is_own_turn, is_numbered=scene.is_numbered)


def layouts(scene: Scene, style: Style) -> Iterator[Rows]:
    """Ways to show the table, each shorter than the one before."""
    table = scene.view.table
    rules = table.rules
    seating = scene.seating
    hand = hand_of(scene)
    score = seats.score(seating, table, style)
    if scene.awaited in (Due.DEAL, Due.SCORE) or style.spoken and scene.is_over:
        yield score
        return
    if style.spoken:
        others = seats.spoken(seating, table, style, with_draws=scene.takes_entries)
        yield line.open_ends(rules, table.layout, style) + hand.rows(style) + others + score
        return
    marks = just_played(seating, table, style)
    row = seats.in_a_row(seating, table, style, with_draws=scene.takes_entries)
    picture = ["", *drawn(rules, table.layout, style, marks)]
    below = [] if scene.is_over or not scene.view.hand else ["", *hand.rows(style)]
    is_plain_round = not (rules.spinner or rules.undealt) and len(table.moves) > 1
    if rules.players > 2 and is_plain_round and style.width >= ROOMY:
        columns = seats.in_columns(seating, table, style)
        if max(map(seen_length, columns)) <= style.width:
            yield score + columns + picture + below
            yield score + columns + picture + below[1:]
    yield score + row + picture + below
    tight_hand = [] if scene.is_over else hand.rows(style, tight=True)
    yield score + row + picture[1:] + tight_hand
    yield score + row + drawn(rules, table.layout, style, marks, tight=True) + tight_hand


def fitted(scene: Scene, style: Style, room: int) -> Rows:
    """The roomiest layout that fits in so many rows, or else the shortest."""
    for rows in layouts(scene, style):
        if len(rows) <= room:
            break
    return rows
