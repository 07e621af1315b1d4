"""A view in the form that search reads, and the network's first opinion of each play."""

from typing import NamedTuple

from ...game.events import Drew, Played
from ...game.layout import Play
from ...game.view import View
from ..fast import tells as telling
from ..fast.ends_index import EndsIndex, Option
from ..fast.lookup import Lookup
from ..fast.rounds import IN_PLAY, Round
from ..fast.tells import Tells
from .evaluator import Evaluator, Value, evaluator_for


class Position(NamedTuple):
    """Seats count from that of the view, which is to move."""

    view: View
    evaluator: Evaluator
    state: Round
    tells: Tells
    hand: int
    options: dict[Play, Option]


def round_of(index: EndsIndex, view: View) -> Round:
    """The fast state for a view, with seats counted from the view's own."""
    table, players = view.table, view.table.rules.players
    return Round(
        turn=(table.turn - view.seat) % players,
        leader=(table.dealt.leader - view.seat) % players,
        ends=index.ends(table.layout.tips),
        unplayed=index.bits.masks.every ^ index.bits.mask(table.layout.tiles),
        stock=table.drawable,
        passes=table.passes,
        needs=table.needs_from(table.turn),
        outcome=IN_PLAY,
    )


def tells_of(index: EndsIndex, lookup: Lookup, view: View) -> Tells:
    rules = view.table.rules
    tells = telling.at_deal(rules.players, rules.tiles)
    for event in view.table.moves:
        ends = index.ends(event.tips)
        if isinstance(event, Played):
            option = index.option(event.tips, event.play)
            if event.forced:
                tells = telling.after_forced_lead(lookup, tells, option)
            else:
                tells = telling.after_play(lookup, tells, ends, option)
        elif isinstance(event, Drew):
            tells = telling.after_draw(tells, event.count_drawn)
        else:
            tells = telling.after_pass(lookup, tells, ends)
    return tells


def position_of(view: View) -> Position:
    evaluator, tips = evaluator_for(view.table.rules), view.table.layout.tips
    index = evaluator.index
    state = round_of(index, view)._replace(needs=evaluator.within_horizon(view.needs))
    options = {play: index.option(tips, play) for play in view.choices()}
    tells = tells_of(index, evaluator.lookup, view)
    return Position(view, evaluator, state, tells, index.bits.mask(view.hand), options)


def first_look(position: Position) -> dict[Play, Value]:
    _, evaluator, state, tells, hand, options = position
    rated = evaluator.rate(state, tells, hand, list(options.values()))
    return {
        play: evaluator.value(state.needs, state, options[play], outputs)
        for play, outputs in zip(options, rated)
    }
