"""How a position with every hand known turns out, when the network plays it on many times.

The rounds are played by the trainer's compiled code, so this needs numba.
"""

from functools import lru_cache
from random import Random
from statistics import fmean

import numpy as np

from dominoes_cli.game import engine
from dominoes_cli.game.engine import State
from dominoes_cli.game.rules import Rules
from dominoes_cli.game.settlement import NOBODY, Needs
from dominoes_cli.players.fast import rounds as fast
from dominoes_cli.players.fast.ends_index import index_for
from dominoes_cli.players.fast.rounds import Round
from dominoes_cli.players.fast.tells import Tells
from dominoes_cli.players.net import inputs, weights
from dominoes_cli.players.net.evaluator import evaluator_for
from dominoes_cli.players.net.position import round_of, tells_of, within_horizon
from training import selfplay
from training.compiled import seed_compiled, whole_lookup
from training.learner import net_of, new_samples
from training.selfplay import Dealer

EXPLORE = 0.1  # Without some random plays, every play-out of a round with no draws is the same.


class PlayOuts:
    """Each method gives finished rounds, with the real target and needs, and seats as dealt."""

    def __init__(self, rules: Rules) -> None:
        scope = weights.scope_of(rules)
        self.evaluator = evaluator_for(rules)
        self._index = index_for(rules)
        self._lookup = whole_lookup(rules, is_general=scope.is_general)
        blocks = inputs.blocks(self._lookup)
        self._net = net_of(blocks, weights.load(scope, blocks).layers)
        self._samples = new_samples(self._net, 1)
        self._dealer = selfplay.dealer_for(rules)

    def _finish(self, now: Round, tells: Tells, dealer: Dealer, explore: float) -> Round:
        near = within_horizon(self.evaluator, now)
        end, _ = selfplay.play_out(
            self._lookup, self._net, near, tells, dealer, explore, self._samples, 0
        )
        if self._lookup.terms.love and min(end.needs) == end.target:
            return end._replace(target=now.target, needs=(now.target,) * len(end.needs))
        parts = [fast.needs_of(one, end.turn) for one in (end, now, near)]
        needs = tuple([left + real - shown for left, real, shown in zip(*parts)])
        return end._replace(target=now.target, needs=needs)

    def from_deal(self, target: int, needs: Needs, leader: int, explore: float = 0.0) -> Round:
        selfplay.deal(self._dealer)
        now, tells = selfplay.opening(self._lookup, self._dealer, target, needs, leader)
        return self._finish(now, tells, self._dealer, explore)

    def from_position(self, state: State, count: int, explore: float = 0.0) -> list[Round]:
        """The stock is shuffled afresh for each."""
        if state.table.lead_is_forced:
            state = engine.apply(state, state.view().legal_moves()[0])
        now, bits = round_of(self._index, state.view(0)), self._index.bits
        if state.table.finished:
            return [now._replace(outcome=NOBODY)] * count
        tells = tells_of(self._index, self._lookup, state.view())
        hands = np.array([bits.mask(hand) for hand in state.hands])
        stock = np.array([bits.bit[tile] for tile in state.stock], np.int64)
        ends = []
        for _ in range(count):
            selfplay.shuffle(stock)
            dealer = self._dealer._replace(deck=stock, hands=hands.copy())
            ends.append(self._finish(now, tells, dealer, explore))
        return ends


play_outs_for = lru_cache(2)(PlayOuts)


def chance(state: State, count: int, rng: Random, before_deal: bool = False) -> float:
    """Side 0's chance, by the network's estimate at the end of the round."""
    seed_compiled(rng.getrandbits(32))
    table = state.table
    plays = play_outs_for(table.rules)
    if before_deal:
        leader = NOBODY if table.dealt.by_top_tile else table.dealt.leader
        ends = [
            plays.from_deal(table.target, table.needs_from(0), leader, EXPLORE)
            for _ in range(count)
        ]
    else:
        ends = plays.from_position(state, count, EXPLORE)
    near = [within_horizon(plays.evaluator, end) for end in ends]
    return fmean(plays.evaluator.at_end(end.needs, end).win for end in near)


def share_won(state: State, count: int, rng: Random) -> float:
    """How often the side to move wins matches played to the very end, with no estimate at all."""
    seed_compiled(rng.getrandbits(32))
    rules, target, *_ = state.table
    plays = play_outs_for(rules)

    def won(end: Round) -> float:
        while min(end.needs) > 0:
            if rules.love and min(end.needs) == target and end.leader == NOBODY:
                return 1 / rules.sides  # The sides stand exactly alike after a wipe.
            end = plays.from_deal(target, fast.needs_of(end, 0), end.leader)
        return fast.needs_of(end, state.table.turn)[0] <= 0

    return fmean(map(won, plays.from_position(state, count)))
