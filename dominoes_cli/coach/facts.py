"""What is true of a play, and can be checked by counting the hand and the table."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from ..game.ends import open_numbers
from ..game.events import Drew, Played
from ..game.layout import Play
from ..game.rules import Seat
from ..game.table import Table, after_play
from ..game.tiles import Tile, Tiles, pips, without
from ..game.view import View
from ..players.conventions import opponents, partners_numbers
from ..players.fast.lookup import round_points
from ..players.net.equity import BLOCK_SHARE
from ..players.search.search import certain_next_turn
from .closing import closing_fact
from .signs import Fact, Sign

FEWEST_OF_A_SUIT = 2  # Nobody calls one tile a long suit.
MOST_NAMED = 3  # More tiles than this are counted, and not named.
TILES_LEFT = 4  # A block goes by hands of about so many tiles, each with the set's average pips.


class Left(NamedTuple):
    """What a play leaves."""

    view: View  # This is from before it.
    play: Play
    table: Table
    kept: Tiles
    unseen: Tiles
    ends: list[int]
    own: Counter[int]  # So many of the kept tiles carry each number.
    hidden: Counter[int]  # So many of the unseen tiles do.

    def fitting(self, tiles: Tiles) -> Tiles:
        return tuple([tile for tile in tiles if tile.high in self.ends or tile.low in self.ends])


def _numbers(tiles: Tiles) -> Counter[int]:
    return Counter([number for tile in tiles for number in set(tile)])


def _if_few(tiles: Tiles) -> Tiles:
    return tuple(sorted(tiles, reverse=True)) if len(tiles) <= MOST_NAMED else ()


def lacking(table: Table, seat: Seat) -> set[int]:
    """The numbers that a seat drew or passed on, and cannot have drawn since."""
    lacks: set[int] = set()
    for event, after in zip(table.moves, (*table.moves[1:], None)):
        if event.by == seat and not isinstance(event, Played):
            keeps_any = isinstance(event, Drew) and event.count_drawn > isinstance(after, Played)
            lacks = open_numbers(event.tips) | (set() if keeps_any else lacks)
    return lacks


def _opener(table: Table, seat: Seat, number: int) -> Tile:
    """The latest tile with which a seat put the number at an end."""
    return next(
        event.play.tile for event in reversed(table.moves)
        if isinstance(event, Played) and event.by == seat
        and number in table._replace(moves=(event,)).opened_by(seat)
    )


def _pip_worth(view: View) -> float:
    """What a pip is in rounds. It counts for more as an opponent comes near to going out."""
    rules = view.table.rules
    if not rules.terms.out.theirs:
        return BLOCK_SHARE / (TILES_LEFT * rules.set)
    fewest = min([view.table.counts[seat] for seat in opponents(view)])
    return (1 + 2 / fewest) / round_points(rules)


def _doubles(left: Left) -> Iterator[Fact]:
    if left.play.tile.is_double:
        number = left.play.tile.high
        yield Fact(Sign.LAYS_DOUBLE, 1, (number,), counts=(left.own[number] + left.hidden[number],))
    for double in [tile for tile in left.kept if tile.is_double]:
        number = double.high
        if number in left.ends:
            yield Fact(Sign.OPENS_OWN_DOUBLE, 1, (number,), (double,))
        elif left.own[number] == 1 and not left.hidden[number]:
            yield Fact(Sign.DEAD_DOUBLE, 1, (number,), (double,))


def _hand(left: Left) -> Iterator[Fact]:
    view, (tile, _), _, kept, _, _, own, hidden = left
    if view.table.rules.pips_matter:
        yield Fact(Sign.SHEDS, tile.pips * _pip_worth(view), counts=(tile.pips,))
    for number in sorted(set(tile)):
        if not own[number] and hidden[number]:
            yield Fact(Sign.LAST_OF_NUMBER, 1, (number,))
    if not (count := len(left.fitting(kept))):
        yield Fact(Sign.NONE_FIT, 1)
    elif len(kept) == 1:
        yield Fact(Sign.NEXT_OUT, 1, tiles=kept)
    else:
        # One tile to follow with matters most, and each further one less.
        yield Fact(Sign.OWN_FIT, sqrt(count) - 1, counts=(count,))


def _open_numbers(left: Left) -> Iterator[Fact]:
    *_, ends, own, hidden = left
    for number in ends:
        if own[number] and not hidden[number]:
            yield Fact(Sign.CONTROLS, 1, (number,))
        elif own[number] >= FEWEST_OF_A_SUIT:
            share = own[number] / (own[number] + hidden[number])
            yield Fact(Sign.LONG_SUIT, share, (number,), counts=(own[number],))
    if len(ends) == 1 and own[ends[0]]:
        yield Fact(Sign.SQUARES, 1, tuple(ends), counts=(own[ends[0]],))


def _other_seats(left: Left) -> Iterator[Fact]:
    view, _, table, _, unseen, ends, _, hidden = left
    for seat in map(view.seat_after, range(1, table.rules.players)):
        lacks = lacking(table, seat)
        for number in [number for number in ends if hidden[number]]:
            out = hidden[number],
            if seat not in opponents(view):
                if number in lacks:
                    yield Fact(Sign.PARTNER_PASSED, 1, (number,), seat=seat)
                elif number in partners_numbers(view):
                    opener = _opener(table, seat, number)
                    yield Fact(Sign.PARTNERS_NUMBER, 1, (number,), (opener,), seat, out)
            elif number in lacks and seat == table.turn:
                yield Fact(Sign.NEXT_PASSED, hidden[number] / len(unseen), (number,), seat=seat)
            elif number in table.opened_by(seat) - table.missed_by(seat):
                opener = _opener(table, seat, number)
                yield Fact(Sign.THEIR_NUMBER, 1, (number,), (opener,), seat, out)


def _scoring_replies(left: Left) -> Iterator[Fact]:
    """These are what the next seat may hold or draw."""
    table, seat = left.table, left.table.turn
    lacks = set() if table.drawable else lacking(table, seat)
    scores: dict[Tile, int] = {}
    for tile in left.fitting(left.unseen):
        if lacks.isdisjoint(tile):
            if points := max(map(table.points_for, table.layout.plays_of(tile))):
                scores[tile] = points
    if not scores:
        return
    held = table.counts[seat] / len(left.unseen)
    for_out = table.rules.terms.out.flat if table.counts[seat] == 1 else 0
    winners = [tile for tile in scores if scores[tile] + for_out >= table.needs_from(seat)[0]]
    if winners:
        yield Fact(Sign.REPLY_WINS, held * len(winners), tiles=(winners[0],), seat=seat)
    top = max(scores, key=scores.__getitem__)
    size = scores[top] / round_points(table.rules)
    # The top score stands for the lesser ones too, so it falls slowly as the hand shrinks.
    yield Fact(Sign.BIG_REPLY, sqrt(held) * size, (), (top,), seat, (scores[top],))
    yield Fact(Sign.MANY_REPLIES, held * len(scores), (), _if_few((*scores,)), seat, (len(scores),))


def _answers(left: Left) -> Iterator[Fact]:
    view, play, table, kept, unseen, ends, *_ = left
    answers = left.fitting(unseen)
    count, named = len(answers), _if_few(answers)
    numbers = () if named else tuple(ends)
    if table.counts[table.turn] == 1:
        yield Fact(Sign.FEW_GO_OUT, 1 - count / len(unseen), numbers, named, table.turn, (count,))
    else:
        # The step from one tile to none is weighed by the signs below.
        yield Fact(Sign.FEW_FIT, 1 - (count or 1) / len(unseen), numbers, named, counts=(count,))
    if count and table.rules.teams and table.counts[partner := view.seat_after(2)] == 1:
        yield Fact(Sign.PARTNER_GOES_OUT, count / len(unseen), numbers, named, partner, (count,))
    if count:
        yield from _scoring_replies(left) if table.rules.multiples else ()
    elif not left.fitting(kept):
        yield closing_fact(view, play)
    elif later := certain_next_turn(view, play):
        a_round = round_points(table.rules)
        if table.may_draw == table.drawable > 0:
            weight = table.drawable * pips(unseen) / len(unseen) / a_round
            yield Fact(Sign.TAKES_STOCK, weight, seat=table.turn, counts=(table.drawable,))
        else:
            yield Fact(Sign.PLAYS_AGAIN, 1)
        best = max(later.choices(), key=later.table.points_for)
        if points := later.table.points_for(best):
            yield Fact(Sign.SCORES_NEXT, points / a_round, tiles=(best.tile,), counts=(points,))


def facts_of(view: View, play: Play) -> Iterator[Fact]:
    table = after_play(view.table, play)
    if scored := sum(table.scores) - sum(view.table.scores):
        yield Fact(Sign.SCORES, scored / round_points(table.rules), counts=(scored,))
    if table.winner is not None:
        yield Fact(Sign.WINS, 1)
    if not table.finished:
        kept, unseen = without(view.hand, play.tile), view.unseen
        ends = sorted(open_numbers(table.layout.tips))
        left = Left(view, play, table, kept, unseen, ends, _numbers(kept), _numbers(unseen))
        for facts in _doubles, _hand, _open_numbers, _other_seats, _answers:
            yield from facts(left)
