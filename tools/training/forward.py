"""The network in floating point, and its opinion of a turn."""

from math import exp
from typing import NamedTuple

from dominoes_cli.game.rules import granted
from dominoes_cli.players import inputs
from dominoes_cli.players.evaluator import HAND, PLAY, POINTS, SCORE, SEAT, TABLE
from dominoes_cli.players.lookup import Lookup, Option
from dominoes_cli.players.public import Public

from .compiled import Array, compiled

MOST_ROWS = 256  # that one position picks


class Net(NamedTuple):
    first: Array  # the last row of each layer holds its biases
    second: Array
    last: Array
    fields: Array  # [block, input]: its first row, and for a scale its last step


class Sample(NamedTuple):
    """Room for one position: the rows that it picks, and each layer's units."""

    rows: Array  # ends at -1
    hidden: Array
    deep: Array
    outputs: Array  # the chance in the match, the points to come, the chance in the round


@compiled
def _pick(net: Net, block: int, values: tuple[int, ...], rows: Array, count: int) -> int:
    for at in range(len(values)):
        value, first, top = values[at], net.fields[block, at, 0], net.fields[block, at, 1]
        if top and value > 0:
            rows[count] = first + min(value, top)
            count += 1
        while value and not top:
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
def rate_lead(lookup: Lookup, net: Net, need: int, their_need: int, sample: Sample) -> float:
    _pick(net, SCORE, inputs.score_inputs(lookup, need, their_need, 1), sample.rows, 0)
    _add_rows(net.first, sample.rows, net.first[-1], sample.hidden)
    _finish(net, sample)
    return float(sample.outputs[0])


@compiled
def weigh_turn(net: Net, public: Public, hand: int, turn: Sample) -> int:
    """The part that the plays of a turn share. Returns the number of rows picked."""
    unseen = public.unplayed ^ hand
    count = _pick(net, TABLE, inputs.table_inputs(public, unseen), turn.rows, 0)
    for seat in range(1, len(public.seats)):
        values = inputs.seat_inputs(public.seats[seat], unseen)
        count = _pick(net, SEAT + seat - 1, values, turn.rows, count)
    _add_rows(net.first, turn.rows, net.first[-1], turn.hidden)
    return count


@compiled
def rate_play(
    lookup: Lookup, net: Net, public: Public, hand: int, option: Option, turn: Sample, shared: int,
    sample: Sample,
) -> float:
    unseen, rows = public.unplayed ^ hand, sample.rows
    need = public.need - granted(lookup.exact, public.need, option[2])
    their_need = public.their_need
    odds, hand = inputs.odds_by_seat(public, unseen), hand ^ option[0]
    for at in range(shared):
        rows[at] = turn.rows[at]
    count = _pick(net, SCORE, inputs.score_inputs(lookup, need, their_need, 0), rows, shared)
    count = _pick(net, HAND, inputs.hand_inputs(hand), rows, count)
    values = inputs.play_inputs(lookup, public, hand, unseen, odds, option)
    count = _pick(net, PLAY, values, rows, count)
    if lookup.unit and need > 0:
        scoring = inputs.points_inputs(lookup, need, their_need, hand, unseen, odds[0], option[1])
        _pick(net, POINTS, scoring, rows, count)
    _add_rows(net.first, rows[shared:], turn.hidden, sample.hidden)
    _finish(net, sample)
    if need <= 0 and hand:
        return 2.0  # a win at once goes before any estimate
    return float(sample.outputs[0])
