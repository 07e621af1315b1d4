"""What is true of a play, by the hand and the table alone."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..game.ends import open_numbers
from ..game.layout import Play
from ..game.table import Table, after_draw, after_pass, after_play
from ..game.tiles import Tile, Tiles, pips, without
from ..game.view import View
from ..players.conventions import opponents, partners_numbers
from ..players.fast.lookup import round_points
from .signs import Fact, Sign

LONGEST_RUN = 4


class Left(NamedTuple):
    """What a play leaves."""

    view: View  # This is from before it.
    tile: Tile
    table: Table
    kept: Tiles
    ends: list[int]
    own: Counter[int]  # So many of the kept tiles carry each number.
    hidden: Counter[int]  # So many of the unseen tiles do.


def _numbers(tiles: Tiles) -> Counter[int]:
    return Counter([number for tile in tiles for number in set(tile)])


def lateness(view: View) -> float:
    """This rises to 1 as an opponent comes near to going out."""
    return 1 / min([view.table.counts[seat] for seat in opponents(view)])


def _doubles(left: Left) -> Iterator[Fact]:
    view, tile, _, kept, ends, own, hidden = left
    unseen = view.unseen
    if tile.is_double:
        yield Fact(Sign.LAYS_DOUBLE, 1)
    for number in view.table.rules.numbers:
        double = Tile(number, number)
        others = own[number] + hidden[number] - 1
        if number in ends and double in kept:
            yield Fact(Sign.OPENS_OWN_DOUBLE, 1, (number,), (double,))
        elif number in ends and double in unseen:
            yield Fact(Sign.OPENS_THEIR_DOUBLE, 1, (number,), (double,))
        elif double in kept and not others:
            yield Fact(Sign.DEAD_DOUBLE, 1, (number,), (double,))
        elif double in unseen and not others:
            yield Fact(Sign.STRANDS, 1, (number,), (double,))


def _hand(left: Left) -> Iterator[Fact]:
    view, played, _, kept, ends, own, hidden = left
    rules = view.table.rules
    if rules.pips_matter and played.pips:
        amount = played.pips / round_points(rules) * (0.5 + lateness(view))
        yield Fact(Sign.SHEDS, amount, counts=(played.pips,))
    for number in sorted(set(played)):
        if not own[number] and hidden[number]:
            amount = hidden[number] / rules.set
            yield Fact(Sign.LAST_OF_NUMBER, amount, (number,), counts=(hidden[number],))
    for tile in kept if len(kept) > 1 else ():
        if all(own[number] == 1 and number not in ends for number in tile):
            yield Fact(Sign.ISOLATES, 1, tiles=(tile,))
    if len(kept) == 1 and (fitting := [number for number in ends if number in kept[0]]):
        yield Fact(Sign.NEXT_OUT, len(fitting) / len(ends), tuple(fitting), kept)
    if len(run := _longest_run(ends, kept)) > 1:
        yield Fact(Sign.RUN, len(run) - 1, tiles=run)


def _longest_run(ends: list[int], hand: Tiles, most: int = LONGEST_RUN) -> Tiles:
    """Tiles of the hand that can be laid one on another, from an open number on."""
    best: Tiles = ()
    for number in ends if most else ():
        for tile in hand:
            if number in tile and len(best) < most:
                run = tile, *_longest_run([tile.pips - number], without(hand, tile), most - 1)
                best = max(best, run, key=len)
    return best


def _open_numbers(left: Left) -> Iterator[Fact]:
    view, _, _, _, ends, own, hidden = left
    for number in ends:
        if not own[number]:
            yield Fact(Sign.CANNOT_FOLLOW, 1 / len(ends), (number,))
        elif not hidden[number]:
            yield Fact(Sign.CONTROLS, 1, (number,), counts=(own[number],))
    if contested := [number for number in ends if own[number] and hidden[number]]:
        best = max(contested, key=lambda number: own[number] / hidden[number])
        counts = own[best], own[best] + hidden[best]
        yield Fact(Sign.LONG_SUIT, counts[0] / counts[1], (best,), counts=counts)
    if len(ends) == 1 and own[ends[0]]:
        yield Fact(Sign.SQUARES, 1, tuple(ends), counts=(own[ends[0]],))
    for number in sorted(open_numbers(view.table.layout.tips) - set(ends)):
        if not hidden[number]:
            yield Fact(Sign.SPENDS_CONTROL, 1, (number,))


def _other_seats(left: Left) -> Iterator[Fact]:
    view, _, table, _, ends, _, hidden = left
    for number in [number for number in ends if hidden[number]]:
        if number in partners_numbers(view):
            yield Fact(Sign.PARTNERS_NUMBER, 1, (number,))
        for seat in opponents(view):
            if number in table.opened_by(seat) - table.missed_by(seat):
                yield Fact(Sign.THEIR_NUMBER, 1, (number,), seat=seat)


def _no_answer(left: Left) -> Iterator[Fact]:
    view, _, table, kept, ends, _, hidden = left
    if any(hidden[number] for number in ends):
        return
    a_round = round_points(table.rules)
    if table.may_draw == table.drawable > 0:
        weight = table.drawable * pips(view.unseen) / len(view.unseen) / a_round
        yield Fact(Sign.TAKES_STOCK, weight, seat=table.turn, counts=(table.drawable,))
    if plays := [play for tile in kept for play in table.layout.plays_of(tile)]:
        yield Fact(Sign.PLAYS_AGAIN, 1, tuple(ends))
        while table.turn != view.seat:
            table = after_pass(after_draw(table, table.may_draw) if table.may_draw else table)
        best = max(plays, key=table.points_for)
        if points := table.points_for(best):
            yield Fact(Sign.SCORES_NEXT, points / a_round, tiles=(best.tile,), counts=(points,))


def plain_facts(view: View, play: Play) -> Iterator[Fact]:
    table = after_play(view.table, play)
    if scored := sum(table.scores) - sum(view.table.scores):
        yield Fact(Sign.SCORES, scored / round_points(table.rules), counts=(scored,))
    if table.winner is not None:
        yield Fact(Sign.WINS, 1)
    if not table.finished:
        kept = without(view.hand, play.tile)
        ends = sorted(open_numbers(table.layout.tips))
        left = Left(view, play.tile, table, kept, ends, _numbers(kept), _numbers(view.unseen))
        for facts in _doubles, _hand, _open_numbers, _other_seats, _no_answer:
            yield from facts(left)
