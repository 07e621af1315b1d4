"""One round with nothing hidden: a state and a move go in, and the next state comes out.

>>> from .deals import seeded_deal
>>> from .games import DEFAULT_GAME as DRAW
>>> state = start_round(DRAW, 100, Start(1, (0, 0)), seeded_deal(DRAW, 7, 1))
>>> [str(move) for move in state.view().legal_moves()]
['6-6']
>>> apply(state, state.view().legal_moves()[0]).table.counts
(6, 7)
"""

from typing import NamedTuple

from .deals import Deal
from .events import Dealt, RoundOver
from .layout import Move, Play
from .rules import Rules, Seat
from .table import Start, Table, after_draw, after_pass, after_play, new_table, settled
from .tiles import Hands, Tiles, lead_rank, pips, without
from .view import View, checked


class State(NamedTuple):
    table: Table
    hands: Hands
    stock: Tiles
    outcome: RoundOver | None = None

    def view(self, seat: Seat | None = None) -> View:
        """What the seat to move can see, unless another seat is named."""
        seat = self.table.turn if seat is None else seat
        return View(self.table, seat, self.hands[seat])

    @property
    def next_leader(self) -> Seat | None:
        return self.outcome.next_leader if self.outcome else None


def start_round(rules: Rules, target: int, start: Start, deal: Deal) -> State:
    """With no leader given, the holder of the top tile leads."""
    number, scores, leader = start
    top = max(range(rules.players), key=lambda seat: max(map(lead_rank, deal.hands[seat])))
    dealt = Dealt(number, top if leader is None else leader, leader is None)
    return State(new_table(rules, target, dealt, scores), *deal)


def apply(state: State, move: Move) -> State:
    table, hands, stock, _ = state
    seat = table.turn
    move = checked(state.view(), move)
    hand = hands[seat]
    if isinstance(move, Play):
        table = after_play(table, move)
        hand = without(hand, move.tile)
    elif move == "draw":
        fitting = (at for at, tile in enumerate(stock, 1) if table.layout.plays_of(tile))
        count = min(next(fitting, len(stock)), table.may_draw)
        table = after_draw(table, count)
        hand += stock[:count]
        stock = stock[count:]
    else:
        table = after_pass(table)
    hands = (*hands[:seat], hand, *hands[seat + 1:])
    if not table.round_ended:
        return State(table, hands, stock)
    table, outcome = settled(table, tuple(map(pips, hands)), hands)
    return State(table, hands, stock, outcome)
