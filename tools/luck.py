"""How much the deals and draws of a match favoured side 0.

The luck of a deal or a draw is the chance just after it less the chance just before. Both come
from the network playing the round out with the real hands, so luck averages exactly zero whoever
is playing, and taking it from a result leaves the mean alone.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from dominoes_cli.game import engine
from dominoes_cli.game.engine import State
from dominoes_cli.game.match import Match, replay
from dominoes_cli.game.rules import Rules
from dominoes_cli.game.tiles import HAND_SIZE
from dominoes_cli.players import inputs, weights
from dominoes_cli.players.lookup import Lookup
from dominoes_cli.players.masks import BITS, TILES, mask_of
from dominoes_cli.players.position import opening, public_of
from dominoes_cli.players.public import Public
from training.compiled import Array, compiled, seed_compiled, whole_lookup
from training.forward import Net
from training.learner import net_of, new_batch
from training.selfplay import (
    Batch, between_rounds, deal, lead_top_tile, play_out, sample_at, shuffle,
)

PLAY_OUTS = 200
EXPLORE = 0.1  # or with no drawing, every play-out would be the same


@compiled
def _mean_chance(
    lookup: Lookup, net: Net, start: Public, seat: int, dealt: Array, hidden: Array,
    by_top_tile: bool, forced: bool, hands: Array, batch: Batch, play_outs: int,
) -> float:
    """Side 0's. With no hands `dealt`, `hidden` is the whole set, and is dealt each time."""
    total = 0.0
    for _ in range(play_outs):
        public, mover, stock, leader = start, seat, hidden, seat + 1 - start.led
        if len(dealt):
            shuffle(hidden)
            for at in range(len(hands)):
                hands[at] = dealt[at]
        else:
            deal(hidden, hands)
            stock = hidden[len(hands) * HAND_SIZE:]
        if by_top_tile:
            public, mover, leader = lead_top_tile(lookup, start, hands, forced)
        if public.their_need <= 0:
            total += mover % 2
            continue
        need, their_need, result, _ = play_out(
            lookup, net, public, hands, mover, stock, EXPLORE, batch, 0
        )
        leads = lookup.leads_next[3 * (leader % 2 == 0) + result]
        total += between_rounds(lookup, net, need, their_need, leads, sample_at(batch, 0))
    return total / play_outs


class Judge:
    def __init__(self, rules: Rules) -> None:
        self.index, self.lookup = whole_lookup(rules)
        self.net = net_of(inputs.blocks(self.lookup, rules.seats), weights.load(rules).layers)
        self.batch = new_batch(self.net, 1)

    def chance(self, state: State, play_outs: int, before_deal: bool = False) -> float:
        table, rules = state.table, state.table.rules
        public, by_top_tile = public_of(self.index, state.view()), False
        if not table.moves and table.dealt.by_top_tile:
            need, their_need = (min(table.need(side), rules.target) for side in (0, 1))
            public, by_top_tile = opening(rules)._replace(need=need, their_need=their_need), True
        dealt = [] if before_deal else [mask_of(hand) for hand in state.hands]
        hidden = list(TILES) if before_deal else [BITS[tile] for tile in state.stock]
        return _mean_chance(
            self.lookup, self.net, public, table.turn, np.array(dealt, int), np.array(hidden, int),
            by_top_tile, rules.leads_top_tile, np.zeros(rules.seats, int), self.batch, play_outs,
        )


judge_for = cache(Judge)


def strokes(match: Match, play_outs: int = PLAY_OUTS) -> Iterator[tuple[tuple[int, int], float]]:
    """Each stroke of luck, after its round and the number of that round's moves made by then."""
    judge = judge_for(match.settings.mode)
    seed_compiled(hash(match.deals) % 2**32)
    for number in range(1, len(match.rounds) + 1):
        for made, (state, move) in enumerate(replay(match, number)):
            if not made or move == "draw":
                now = judge.chance(state, play_outs)
                if not made:
                    yield (number, 0), now - judge.chance(state, play_outs, before_deal=True)
                else:
                    after = judge.chance(engine.apply(state, move), play_outs)
                    yield (number, made + 1), after - now
