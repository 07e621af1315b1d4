"""The network in floating point, and its opinion of a turn."""

from math import exp
from typing import NamedTuple

from dominoes_cli.game.settlement import NOBODY, Needs
from dominoes_cli.players.fast import rounds as fast
from dominoes_cli.players.fast.ends_index import Option
from dominoes_cli.players.fast.lookup import Lookup
from dominoes_cli.players.fast.rounds import Round
from dominoes_cli.players.fast.tells import Tells
from dominoes_cli.players.net import inputs
from dominoes_cli.players.net.inputs import DEAL, HAND, HOUSE, NEED, PLAY, POINTS, SEAT, TABLE

from .compiled import Array, compiled

MOST_ROWS = 512  # No position picks more rows of the first layer than this.
# In `Net.fields`, these stand where a scale has its last step.
IS_SET = 0
IS_UNUSED = -1
WINS_AT_ONCE = 2.0  # This is above any chance, so such a play goes before any estimate.


class Net(NamedTuple):
    first: Array  # The last row of each layer holds its biases.
    second: Array
    last: Array
    fields: Array  # By block and input, this has the first row and the last step.


class Sample(NamedTuple):
    """Room for one position: the rows that it picks, and each layer's units."""

    rows: Array  # The list ends at -1.
    hidden: Array
    deep: Array
    outputs: Array  # These are the chance in the match, the points to come and that in the round.


@compiled
def _pick(net: Net, block: int, values: tuple[int, ...], rows: Array, count: int) -> int:
    """Add the rows that a block picks to the first `count` in `rows`. Returns the new count."""
    for at in range(len(values)):
        value, first, top = values[at], net.fields[block, at, 0], net.fields[block, at, 1]
        if top > 0 and value > 0:
            rows[count] = first + min(value, top)
            count += 1
        while value and top == IS_SET:
            rows[count] = first + ((value & -value) - 1).bit_count()
            value &= value - 1
            count += 1
    rows[count] = -1
    return count


@compiled
def _add_rows(matrix: Array, rows: Array, start: Array, total: Array) -> None:
    for unit in range(len(total)):
        total[unit] = start[unit]
    at = 0
    while rows[at] >= 0 and rows[at + 1] >= 0 and rows[at + 2] >= 0 and rows[at + 3] >= 0:
        a, b = matrix[rows[at]], matrix[rows[at + 1]]
        c, d = matrix[rows[at + 2]], matrix[rows[at + 3]]
        for unit in range(len(total)):
            total[unit] += a[unit] + b[unit] + c[unit] + d[unit]
        at += 4
    while rows[at] >= 0:
        a = matrix[rows[at]]
        for unit in range(len(total)):
            total[unit] += a[unit]
        at += 1


@compiled
def _layer(matrix: Array, units: Array, into: Array) -> None:
    """`matrix` is stored by columns, so that each sum runs along memory."""
    for unit in range(len(units)):
        units[unit] = units[unit] if units[unit] > 0 else 0
    for out in range(len(into)):
        column = matrix[out]
        total = column[len(units)]
        for unit in range(len(units)):
            total += column[unit] * units[unit]
        into[out] = total


@compiled
def _finish(net: Net, sample: Sample) -> None:
    _layer(net.second, sample.hidden, sample.deep)
    _layer(net.last, sample.deep, sample.outputs)
    for output in 0, 2:
        sample.outputs[output] = 1 / (1 + exp(-sample.outputs[output]))


@compiled
def _pick_others(lookup: Lookup, net: Net, target: int, needs: Needs, rows: Array) -> int:
    """Start a list of rows with those for the rules and for the other sides' needs."""
    count = _pick(net, HOUSE, lookup.house, rows, 0)
    for side in range(1, len(needs)):
        values = inputs.need_inputs(lookup, target, needs[side])
        count = _pick(net, NEED + side, values, rows, count)
    return count


@compiled
def rate_deal(
    lookup: Lookup, net: Net, target: int, needs: Needs, leading_side: int, sample: Sample
) -> float:
    count = _pick_others(lookup, net, target, needs, sample.rows)
    count = _pick(net, NEED, inputs.need_inputs(lookup, target, needs[0]), sample.rows, count)
    _pick(net, DEAL, (1 + leading_side,), sample.rows, count)
    _add_rows(net.first, sample.rows, net.first[-1], sample.hidden)
    _finish(net, sample)
    return float(sample.outputs[0])


@compiled
def between_rounds(
    lookup: Lookup, net: Net, target: int, needs: Needs, leading_side: int, room: Sample
) -> float:
    """As `Equity.before_deal` does, this gives the first side's chance."""
    if min(needs) <= 0:
        return 1.0 if needs[0] <= 0 else 0.0
    total = 0.0
    for side in range(len(needs)):
        if leading_side in (side, NOBODY):
            if len(needs) == 2 and side:
                total += 1 - rate_deal(lookup, net, target, needs[1:] + needs[:1], side - 1, room)
            else:
                total += rate_deal(lookup, net, target, needs, side, room)
    return total / len(needs) if leading_side == NOBODY else total


@compiled
def weigh_turn(
    lookup: Lookup, net: Net, state: Round, tells: Tells, hand: int, turn: Sample
) -> int:
    """Weigh the part that the plays of a turn share. Returns the number of rows picked."""
    unseen, rows = state.unplayed ^ hand, turn.rows
    count = _pick_others(lookup, net, state.target, state.needs, rows)
    count = _pick(net, TABLE, inputs.table_inputs(lookup, state, tells[0], unseen), rows, count)
    for seat in range(1, len(tells)):
        values = inputs.seat_inputs(lookup, tells[seat], unseen)
        count = _pick(net, SEAT + seat - 1, values, rows, count)
    _add_rows(net.first, rows, net.first[-1], turn.hidden)
    return count


@compiled
def rate_play(
    lookup: Lookup, net: Net, state: Round, tells: Tells, hand: int, option: Option, turn: Sample,
    shared: int, sample: Sample,
) -> float:
    unseen, kept, rows = state.unplayed ^ hand, hand ^ option.tile, sample.rows
    need = state.needs[0] - fast.points_for(lookup, state, option)
    odds = inputs.odds_by_seat(tells, unseen)
    for at in range(shared):
        rows[at] = turn.rows[at]
    count = _pick(net, NEED, inputs.need_inputs(lookup, state.target, need), rows, shared)
    count = _pick(net, HAND, inputs.hand_inputs(lookup, kept), rows, count)
    values = inputs.play_inputs(lookup, state, kept, unseen, odds, option)
    count = _pick(net, PLAY, values, rows, count)
    if lookup.unit and need > 0:
        scoring = inputs.points_inputs(lookup, state, need, kept, unseen, odds[0], option.ends)
        _pick(net, POINTS, scoring, rows, count)
    _add_rows(net.first, rows[shared:], turn.hidden, sample.hidden)
    _finish(net, sample)
    if need <= 0 and (kept != 0 or not lookup.terms.exact):
        return WINS_AT_ONCE
    return float(sample.outputs[0])
