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

    def stake(self, chance: float) -> float:
        """How much a move matters at this score, where search gives the best one `chance`."""
        return self.evaluator.equity.stake(self.state.target, self.state.needs, chance)

    def stated(self, chance: float) -> float:
        """A chance from search, which stops at the horizon, as one for the real target."""
        return self.evaluator.equity.stated(self.view.table.target, self.view.needs, chance)


def round_of(index: EndsIndex, view: View) -> Round:
    """The fast state for a view, with seats counted from the view's own."""
    table = view.table
    players = table.rules.players
    played_by = [event.by for event in table.moves if isinstance(event, Played)]
    return Round(
        turn=(table.turn - view.seat) % players,
        leader=(table.dealt.leader - view.seat) % players,
        last=((played_by or [table.dealt.leader])[-1] - view.seat) % players,
        ends=index.ends(table.layout.tips),
        unplayed=index.bits.mask(table.rules.all_tiles) ^ index.bits.mask(table.layout.tiles),
        stock=table.drawable,
        may_draw=table.may_draw,
        passes=table.passes,
        target=table.target,
        needs=table.needs_from(table.turn),
        outcome=IN_PLAY,
    )


def within_horizon(evaluator: Evaluator, state: Round) -> Round:
    target, needs = evaluator.equity.within_horizon(state.target, state.needs)
    return state._replace(target=target, needs=needs)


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
    evaluator = evaluator_for(view.table.rules)
    tips = view.table.layout.tips
    index = evaluator.index
    state = within_horizon(evaluator, round_of(index, view))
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


def good_plays(position: Position, look: dict[Play, Value], slack: float) -> list[Play]:
    """The plays that a first look puts within `slack` of the best, in about log-odds."""
    best = max(look.values()).win
    return [play for play in look if best - look[play].win <= slack * position.stake(best) / 4]
