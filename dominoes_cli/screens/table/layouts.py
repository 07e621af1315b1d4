"""The whole table as the person sees it, drawn as roomily as the screen allows."""

from collections.abc import Iterator

from ...game.events import Drew, Played
from ...game.settings import PERSON
from ...game.table import Table
from ..reply import Reply
from ..style import Rows, Style
from ..wording.names import seat_name
from . import line, seats
from .drawing import ROOMY, Marks, drawn
from .hand import Hand


def just_played(table: Table) -> Marks:
    """The tiles laid since the person's last turn. With several others, each has its initial."""
    marks, rules = {}, table.rules
    for event in reversed(table.moves):
        if event.by == PERSON and not isinstance(event, Drew):
            break
        if isinstance(event, Played):
            initial = seat_name(rules, event.by)[0] if rules.players > 2 else "^"
            marks[event.play.tile] = f"^{initial}^"
    return marks


def hand_of(reply: Reply) -> Hand:
    return Hand(reply.view, reply.awaited == PERSON, reply.activity != "follow")


def layouts(reply: Reply, style: Style) -> Iterator[Rows]:
    """Ways to show the table, each shorter than the one before."""
    table, hand, is_followed = reply.view.table, hand_of(reply), reply.activity == "follow"
    rules, score = table.rules, seats.score(table, style)
    if reply.awaited == "deal" or style.spoken and reply.is_over:
        yield score
        return
    if style.spoken:
        ends = line.open_ends(rules, table.layout, style)
        yield ends + hand.rows(style) + seats.spoken(table, style, is_followed) + score
        return
    marks, row = just_played(table), seats.in_a_row(table, style, is_followed)
    picture = ["", *drawn(rules, table.layout, style, marks)]
    below = [] if reply.is_over or not reply.view.hand else ["", *hand.rows(style)]
    is_plain_round = not (rules.spinner or rules.undealt) and len(table.moves) > 1
    if rules.players > 2 and is_plain_round and style.width >= ROOMY:
        yield score + seats.in_columns(table, style) + picture + below
        yield score + seats.in_columns(table, style) + picture + below[1:]
    yield score + row + picture + below
    tight_hand = [] if reply.is_over else hand.rows(style, tight=True)
    yield score + row + picture[1:] + tight_hand
    yield score + row + drawn(rules, table.layout, style, marks, tight=True) + tight_hand


def fitted(reply: Reply, style: Style, room: int) -> Rows:
    """The roomiest layout that fits in so many rows, or else the shortest."""
    for rows in layouts(reply, style):
        if len(rows) <= room:
            break
    return rows
