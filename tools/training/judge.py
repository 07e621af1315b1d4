"""How a position with every hand known turns out, when the network plays it on many times."""

from functools import cache

import numpy as np

from dominoes_cli.game.engine import State
from dominoes_cli.game.rules import Rules
from dominoes_cli.game.tiles import HAND_SIZE
from dominoes_cli.players import inputs, weights
from dominoes_cli.players.lookup import Lookup
from dominoes_cli.players.masks import BITS, TILES, mask_of
from dominoes_cli.players.position import opening, public_of
from dominoes_cli.players.public import Public

from .compiled import Array, compiled, whole_lookup
from .forward import Net
from .learner import net_of, new_batch
from .selfplay import Batch, between_rounds, deal, lead_top_tile, play_out, sample_at, shuffle

EXPLORE = 0.1  # or with no drawing, every play-out of a round would be the same


@compiled
def _finish_round(
    lookup: Lookup, net: Net, public: Public, seat: int, by_top_tile: bool, forced: bool,
    hands: Array, stock: Array, explore: float, batch: Batch,
) -> tuple[int, int, int]:
    """Returns the needs of side 0 and side 1, and whether side 0 leads next."""
    leader = seat + 1 - public.led
    if by_top_tile:
        public, seat, leader = lead_top_tile(lookup, public, hands, forced)
    if public.their_need <= 0:
        return (0, public.need, -1) if seat % 2 else (public.need, 0, -1)
    need, their_need, result, _ = play_out(
        lookup, net, public, hands, seat, stock, explore, batch, 0
    )
    return need, their_need, lookup.leads_next[3 * (leader % 2 == 0) + result]


@compiled
def _mean_chance(
    lookup: Lookup, net: Net, public: Public, seat: int, by_top_tile: bool, forced: bool,
    dealt: Array, hidden: Array, hands: Array, batch: Batch, play_outs: int,
) -> float:
    """With no hands `dealt`, `hidden` is the whole set, and is dealt each time."""
    total = 0.0
    for _ in range(play_outs):
        stock = hidden
        if len(dealt):
            shuffle(hidden)
            for at in range(len(hands)):
                hands[at] = dealt[at]
        else:
            deal(hidden, hands)
            stock = hidden[len(hands) * HAND_SIZE:]
        need, their_need, leads = _finish_round(
            lookup, net, public, seat, by_top_tile, forced, hands, stock, EXPLORE, batch
        )
        total += between_rounds(lookup, net, need, their_need, leads, sample_at(batch, 0))
    return total / play_outs


@compiled
def _wins_match(
    lookup: Lookup, net: Net, start: Public, need: int, their_need: int, leads: int, forced: bool,
    deck: Array, hands: Array, batch: Batch,
) -> bool:
    """Whether side 0 does, from between rounds. Each round looks no further than the horizon."""
    ends, unplayed, stock, _, _, led, _, _, seats = start
    while need > 0 and their_need > 0:
        near, their_near = min(need, lookup.horizon), min(their_need, lookup.horizon)
        seat = int(leads == 0)
        first, second = (their_near, near) if seat else (near, their_near)
        deal(deck, hands)
        left, their_left, leads = _finish_round(
            lookup, net, Public(ends, unplayed, stock, 0, 0, led, first, second, seats), seat,
            leads < 0, forced, hands, deck[len(hands) * HAND_SIZE:], 0.0, batch,
        )
        need, their_need = need - near + left, their_need - their_near + their_left
    return need <= 0


class Judge:
    """Its answers are for side 0."""

    def __init__(self, rules: Rules) -> None:
        self.rules, (self.index, self.lookup) = rules, whole_lookup(rules)
        self.net = net_of(inputs.blocks(self.lookup, rules.seats), weights.load(rules).layers)
        self.batch, self.deck = new_batch(self.net, 1), np.array(list(TILES))

    def _public(self, state: State) -> tuple[Public, bool]:
        """And whether the top tile has yet to choose the leader."""
        table = state.table
        if table.moves or not table.dealt.by_top_tile:
            return public_of(self.index, state.view()), False
        need, their_need = (min(table.need(side), self.rules.target) for side in (0, 1))
        return opening(self.rules)._replace(need=need, their_need=their_need), True

    def chance(self, state: State, play_outs: int, before_deal: bool = False) -> float:
        """By the network's estimate at the end of the round."""
        dealt = [] if before_deal else [mask_of(hand) for hand in state.hands]
        hidden = list(TILES) if before_deal else [BITS[tile] for tile in state.stock]
        public, by_top_tile = self._public(state)
        return _mean_chance(
            self.lookup, self.net, public, state.table.turn, by_top_tile, self.rules.leads_top_tile,
            np.array(dealt, int), np.array(hidden, int), np.zeros(self.rules.seats, int),
            self.batch, play_outs,
        )

    def share_won(self, state: State, play_outs: int) -> float:
        """Of matches played to their very end, so that no estimate comes into it."""
        table, forced, won = state.table, self.rules.leads_top_tile, 0
        public, by_top_tile = self._public(state)
        beyond = [max(table.need(side) - self.rules.target, 0) for side in (0, 1)]
        stock = np.array([BITS[tile] for tile in state.stock], int)
        for _ in range(play_outs):
            shuffle(stock)
            hands = np.array([mask_of(hand) for hand in state.hands])
            need, their_need, leads = _finish_round(
                self.lookup, self.net, public, table.turn, by_top_tile, forced, hands, stock, 0.0,
                self.batch,
            )
            won += _wins_match(
                self.lookup, self.net, opening(self.rules), need + beyond[0],
                their_need + beyond[1], leads, forced, self.deck, hands, self.batch,
            )
        return won / play_outs


judge_for = cache(Judge)
