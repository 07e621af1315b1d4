"""A batch of rounds played in step. Seat 0 leads, and the seats alternate."""

from typing import NamedTuple

import numpy as np

from dominoes_cli.game.rules import going_out_points
from dominoes_cli.game.tiles import HAND_SIZE
from dominoes_cli.players.masks import DOUBLE, END_KINDS, NO_ENDS, TILE_COUNT

from . import features
from .arrays import BIT, PIPS, Array, Tables, after_draws, flags, rescaled, scale_odds, size_of

PLACES = np.arange(TILE_COUNT)


class Choices(NamedTuple):
    """Every play open to the movers, one to a row, in order of round."""

    round: Array
    place: Array
    inputs: Array
    wins: Array


class Rounds:
    """Arrays that start with the seat are that seat's; `chances` is its guess at the other."""

    def __init__(self, tables: Tables, needs: Array, rng: np.random.Generator) -> None:
        count = needs.shape[1]
        self.tables = tables
        self.needs = needs.copy()
        self.deck = BIT[rng.random((count, TILE_COUNT)).argsort(1)]
        dealt = self.deck[:, :2 * HAND_SIZE].reshape(count, 2, HAND_SIZE)
        self.hands = dealt.sum(2, dtype=np.int32).T.copy()
        self.drawn = np.full(count, 2 * HAND_SIZE)
        self.unseen = BIT.sum(dtype=np.int32) ^ self.hands
        self.chances = np.stack([flags(unseen) / 3 for unseen in self.unseen])
        self.voids = np.zeros((2, count), np.int32)
        self.ends = np.full(count, NO_ENDS)
        self.passes = np.zeros(count, np.int32)
        self.just_drew = np.zeros(count, bool)
        self.live = np.ones(count, bool)
        self.winner = np.full(count, -1)

    def _can_play(self, seat: int) -> Array:
        fitting: Array = self.hands[seat] & self.tables.fits[self.ends] != 0
        return fitting

    def draw_or_pass(self, seat: int) -> None:
        self.just_drew = self.live & ~self._can_play(seat)
        at = np.flatnonzero(self.just_drew)
        fits, deck = self.tables.fits[self.ends[at]], self.deck[at]
        in_stock = PLACES >= self.drawn[at, None]
        fitting = in_stock & (deck & fits[:, None] != 0)
        found = fitting.any(1)
        stop = np.where(found, fitting.argmax(1) + 1, TILE_COUNT)
        taken = (deck * (in_stock & (PLACES < stop[:, None]))).sum(1, dtype=np.int32)
        kept = size_of(taken) - found
        self.chances[1 - seat, at] = after_draws(
            self.chances[1 - seat, at], self.unseen[1 - seat, at] & ~fits,
            size_of(self.hands[seat, at]), kept,
        )
        self.hands[seat, at] |= taken
        self.unseen[seat, at] &= ~taken
        self.drawn[at] = stop
        self.chances[seat, at] = rescaled(
            self.chances[seat, at] * flags(self.unseen[seat, at]), size_of(self.hands[1 - seat, at])
        )
        shown = 1 << self.ends[at] // END_KINDS % DOUBLE | 1 << self.ends[at] % DOUBLE
        self.voids[seat, at] = shown | np.where(kept > 0, 0, self.voids[seat, at])
        self.passes[at[~found]] += 1
        self._block(at[self.passes[at] == 2])

    def _block(self, at: Array) -> None:
        lead = (flags(self.hands[1, at]) - flags(self.hands[0, at])) @ PIPS
        self.needs[0, at] -= np.maximum(lead, 0).astype(int)
        self.needs[1, at] -= np.maximum(-lead, 0).astype(int)
        self.winner[at] = np.where(lead == 0, -1, lead < 0)
        self.live[at] = False

    def choices(self, seat: int) -> Choices:
        tables = self.tables
        movers = np.flatnonzero(self.live & self._can_play(seat))
        unseen, held = self.unseen[seat, movers], size_of(self.hands[1 - seat, movers])
        no_stock = self.drawn[movers, None] == TILE_COUNT
        chances = np.where(no_stock, flags(unseen), self.chances[seat, movers])
        row, place = np.nonzero(tables.bit[self.ends[movers]] & self.hands[seat, movers, None])
        at = movers[row]
        option = self.ends[at], place
        hand = self.hands[seat, at] ^ tables.bit[option]
        need = self.needs[seat, at] - tables.points[option]
        inputs = np.hstack([
            features.score_inputs(tables, need, self.needs[1 - seat, at], False),
            features.guess_inputs(chances, unseen, held, self.voids[seat, movers])[row],
            features.hand_inputs(hand),
            features.ends_inputs(
                tables, hand, chances[row], unseen[row], held[row], tables.ends[option]
            ),
        ])
        return Choices(at, place, inputs, need <= 0)

    def play(self, seat: int, at: Array, place: Array) -> None:
        tables, other = self.tables, 1 - seat
        option = self.ends[at], place
        self.hands[seat, at] ^= tables.bit[option]
        self.unseen[other, at] ^= tables.bit[option]
        self.needs[seat, at] -= tables.points[option]
        factors = np.where(self.just_drew[at, None], 1, tables.factors[option])
        chances = scale_odds(self.chances[other, at] * flags(self.unseen[other, at]), factors)
        self.chances[other, at] = rescaled(chances, size_of(self.hands[seat, at]))
        self.ends[at] = tables.ends[option]
        self.passes[at] = 0
        out = at[self.hands[seat, at] == 0]
        left = (flags(self.hands[other, out]) @ PIPS).astype(int).tolist()
        self.needs[seat, out] -= np.array([going_out_points(tables.mode, n) for n in left], int)
        self.winner[out] = seat
        self.live[out] = False
        self.live[at[self.needs[seat, at] <= 0]] = False
