"""One round with nothing hidden: a state and a move go in, the next state comes out."""

from typing import NamedTuple

from .deals import Deal
from .events import Dealt, Played, RoundOver
from .layout import Move, Play
from .rules import Rules, granted, paid, wins_block
from .seats import Scores, Seat, side_of
from .table import Table, after_draw, after_pass, after_play, new_table, with_points
from .tiles import Hands, Tiles, lead_rank, pips
from .view import View, checked


class State(NamedTuple):
    table: Table
    hands: Hands
    stock: Tiles
    outcome: RoundOver | None = None

    def view(self, seat: Seat | None = None) -> View:
        """That of the seat to move, unless another is named."""
        seat = self.table.turn if seat is None else seat
        return View(self.table, seat, self.hands[seat])

    @property
    def next_leader(self) -> Seat | None:
        table = self.table
        last = next(event.by for event in reversed(table.moves) if isinstance(event, Played))
        winner = self.outcome.winner if self.outcome else None
        return table.rules.next_leader(table.dealt.leader, last, winner)


def start_round(
    rules: Rules, target: int, number: int, scores: Scores, deal: Deal, leader: Seat | None
) -> State:
    """With no `leader`, the holder of the top tile leads."""
    top = max(range(rules.seats), key=lambda seat: max(map(lead_rank, deal.hands[seat])))
    dealt = Dealt(number, top if leader is None else leader, leader is None)
    return State(new_table(rules, target, dealt, scores), *deal)


def apply(state: State, move: Move) -> State:
    table, hands, stock, _ = state
    seat, move = table.turn, checked(state.view(), move)
    hand = hands[seat]
    if isinstance(move, Play):
        table, hand = after_play(table, move), tuple([tile for tile in hand if tile != move.tile])
    elif move == "draw":
        fitting = (at for at, tile in enumerate(stock, 1) if table.layout.plays_of(tile))
        number = next(fitting, len(stock))
        table, hand, stock = after_draw(table, number), hand + stock[:number], stock[number:]
    else:
        table = after_pass(table)
    state = State(table, (*hands[:seat], hand, *hands[seat + 1:]), stock)
    return _settled(state, seat) if not hand or move == "pass" and table.blocked else state


def pips_by_side(hands: Hands) -> Scores:
    return sum(map(pips, hands[0::2])), sum(map(pips, hands[1::2]))


def _settled(state: State, mover: Seat) -> State:
    table, hands, _, _ = state
    rules, left = table.rules, pips_by_side(hands)
    if hands[mover]:
        side = left.index(min(left))
        winner = side if wins_block(rules.block, left[side], left[1 - side]) else None
        points = 0 if winner is None else paid(rules.block, left[side], left[1 - side])
    else:
        winner = side = side_of(mover)
        points = paid(rules.going_out, left[side], left[1 - side])
        last = table.moves[-1]
        if isinstance(last, Played) and last.points != rules.count_points(sum(last.halves)):
            points = 0  # it fell with the points for the ends
    points = granted(rules.exact, table.need(side), points)
    outcome = RoundOver("blocked" if hands[mover] else "out", winner, points, hands, table.layout)
    scored = table._replace(scores=with_points(table.scores, winner, points))
    return state._replace(table=scored, outcome=outcome)
