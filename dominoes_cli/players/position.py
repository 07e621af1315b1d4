"""A view in the form that the network reads, and its first opinion of each play."""

from typing import NamedTuple

from ..game.events import Drew, Played
from ..game.layout import Play
from ..game.rules import Rules
from ..game.seats import side_of
from ..game.tiles import ALL_TILES, HAND_SIZE
from ..game.view import View
from .evaluator import Evaluator, Value, evaluator_for
from .lookup import NO_ENDS, Index, Option
from .masks import EVERY_TILE, mask_of
from .public import Public, Seen, after_draw, after_forced_lead, after_pass, after_play


class Position(NamedTuple):
    view: View
    evaluator: Evaluator
    public: Public
    hand: int
    options: dict[Play, Option]


def opening(rules: Rules) -> Public:
    stock = (len(ALL_TILES) - rules.seats * HAND_SIZE) * rules.draws
    seats = (Seen(HAND_SIZE, 0, 0, 0, 0, 0),) * rules.seats
    return Public(NO_ENDS, EVERY_TILE, stock, 0, 0, 1, rules.target, rules.target, seats)


def public_of(index: Index, view: View) -> Public:
    """A long match is played as if the finish were no further than the network can see."""
    lookup, table, public = index.lookup, view.table, opening(index.rules)
    for event in table.moves:
        if isinstance(event, Played):
            after = after_forced_lead if event.forced else after_play
            public = after(lookup, public, index.option(event.tips, event.play))
        elif isinstance(event, Drew):
            public = after_draw(public, event.number)
        else:
            public = after_pass(lookup, public)
    need, their_need = (min(table.need(side_of(table.turn + n)), lookup.horizon) for n in (0, 1))
    return public._replace(need=need, their_need=their_need)


def position_of(view: View) -> Position:
    """For the seat to move."""
    evaluator, tips = evaluator_for(view.table.rules), view.table.layout.tips
    options = {play: evaluator.index.option(tips, play) for play in view.choices()}
    return Position(view, evaluator, public_of(evaluator.index, view), mask_of(view.hand), options)


def first_look(position: Position) -> dict[Play, Value]:
    _, evaluator, public, hand, options = position
    rated = evaluator.rate(public, hand, list(options.values()))
    return {
        play: evaluator.value(public, options[play], outputs)
        for play, outputs in zip(options, rated)
    }
