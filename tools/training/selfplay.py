"""Rounds in which every seat plays by the network, and what there is to learn from them."""

from random import random
from typing import NamedTuple

from dominoes_cli.game.rules import granted
from dominoes_cli.game.tiles import ALL_TILES, HAND_SIZE
from dominoes_cli.players.evaluator import POINTS_SCALE
from dominoes_cli.players.lookup import Lookup, Option
from dominoes_cli.players.masks import pips_in
from dominoes_cli.players.public import (
    LOST, TIED, WON, Public, after_block, after_draw, after_forced_lead, after_pass, after_play,
    need_after_going_out,
)

from .compiled import Array, compiled
from .forward import Net, Sample, rate_lead, rate_play, weigh_turn

TILE_COUNT = len(ALL_TILES)
MOST_SAMPLES = TILE_COUNT + 4  # of one round, with room to work in
TRACE = 0.2  # the lambda of TD(lambda)
ANY_SCORE = 0.25  # the share of matches that start at a random score


class Batch(NamedTuple):
    """The fields of many Samples, then what is noted about each."""

    rows: Array
    hidden: Array
    deep: Array
    outputs: Array
    targets: Array  # a first one below zero is not to be learnt
    best: Array  # the outputs for the best play, whichever was made
    notes: Array  # the seat, the points that the play scored, whether it was made at random


@compiled
def sample_at(batch: Batch, at: int) -> Sample:
    return Sample(batch.rows[at], batch.hidden[at], batch.deep[at], batch.outputs[at])


@compiled
def shuffle(tiles: Array) -> None:
    for at in range(len(tiles) - 1, 0, -1):
        other = int(random() * (at + 1))
        tiles[at], tiles[other] = tiles[other], tiles[at]


@compiled
def between_rounds(
    lookup: Lookup, net: Net, need: int, their_need: int, leads: int, room: Sample
) -> float:
    if need <= 0 or their_need <= 0:
        return 1.0 if need <= 0 else 0.0
    leading = rate_lead(lookup, net, need, their_need, room) if leads else 0.0
    following = 1 - rate_lead(lookup, net, their_need, need, room) if leads < 1 else 0.0
    return (leading + following) / (2 if leads < 0 else 1)


@compiled
def _choose(
    lookup: Lookup, net: Net, public: Public, hand: int, explore: float, batch: Batch, at: int
) -> Option:
    """The play to make, with its sample left at `at`."""
    turn, sample = sample_at(batch, at + 1), sample_at(batch, at)
    shared = weigh_turn(net, public, hand, turn)
    best = other = rated = 0, 0, 0, 0
    top, count, gain = -1.0, 0, 0
    for bit, left, points, marks in lookup.options[public.ends]:
        if bit & hand:
            rated, count = (bit, left, points, marks), count + 1
            chance = rate_play(lookup, net, public, hand, rated, turn, shared, sample)
            if random() * count < 1:
                other = rated
            if chance > top:
                top, best, gain = chance, rated, granted(lookup.exact, public.need, points)
                batch.best[at, 0] = min(chance, 1)
                batch.best[at, 1] = gain / (POINTS_SCALE * lookup.horizon)
                batch.best[at, 1] += sample.outputs[1] if chance <= 1 else 0
                batch.best[at, 2] = sample.outputs[2] if chance <= 1 else 0.5
    made = other if top <= 1 and random() < explore else best
    if explore and made != rated:
        rate_play(lookup, net, public, hand, made, turn, shared, sample)
    batch.notes[at, 1] = granted(lookup.exact, public.need, made[2])
    batch.notes[at, 2] = made != best
    return made


@compiled
def _side_pips(hands: Array, side: int) -> int:
    tiles = 0
    for seat in range(side, len(hands), 2):
        tiles |= int(hands[seat])
    return pips_in(tiles)


@compiled
def play_out(
    lookup: Lookup, net: Net, public: Public, hands: Array, seat: int, stock: Array,
    explore: float, batch: Batch, at: int,
) -> tuple[int, int, int, int]:
    """Returns the needs of seat 0's side and the other, how seat 0 did, and the next free sample.

    With `explore` at 0 no samples are kept.
    """
    top = 0
    while True:
        fits, side = lookup.fits[public.ends], seat % 2
        if public.stock and not int(hands[seat]) & fits:
            drawn = 0
            while drawn < public.stock and not int(hands[seat]) & fits:
                hands[seat] |= stock[top + drawn]
                drawn += 1
            public, top = after_draw(public, drawn), top + drawn
        hand, need, their_need, result = int(hands[seat]), public.need, public.their_need, TIED
        if hand & fits:
            option = _choose(lookup, net, public, hand, explore, batch, at)
            batch.notes[at, 0] = seat
            at += explore > 0
            hands[seat] ^= option[0]
            if not hands[seat]:
                own, theirs = _side_pips(hands, side), _side_pips(hands, 1 - side)
                need, result = need_after_going_out(lookup, need, option[2], own, theirs), WON
                break
            public = after_play(lookup, public, option)
            need = public.their_need
            if need <= 0:
                break
        else:
            public = after_pass(lookup, public)
            if public.passes == len(hands):
                own, theirs = _side_pips(hands, side), _side_pips(hands, 1 - side)
                need, their_need, result = after_block(lookup, need, their_need, own, theirs)
                break
        seat = (seat + 1) % len(hands)
    if side:
        return their_need, need, WON + LOST - result, at
    return need, their_need, result, at


@compiled
def deal(deck: Array, hands: Array) -> None:
    shuffle(deck)
    for seat in range(len(hands)):
        hands[seat] = 0
        for at in range(seat * HAND_SIZE, (seat + 1) * HAND_SIZE):
            hands[seat] |= deck[at]


@compiled
def lead_top_tile(
    lookup: Lookup, public: Public, hands: Array, forced: bool
) -> tuple[Public, int, int]:
    """For a deal with no leader, from seat 0's needs: the table, the mover and the leader."""
    leader = int(hands.argmax())
    ends, unplayed, stock, _, _, _, need, their_need, seats = public
    if leader % 2:
        need, their_need = their_need, need
    public = Public(ends, unplayed, stock, 0, 0, 1, need, their_need, seats)
    if not forced:
        return public, leader, leader
    top = 0, 0, 0, 0
    for bit, left, points, marks in lookup.options[ends]:
        if bit & int(hands[leader]) and bit > top[0]:
            top = bit, left, points, marks
    hands[leader] ^= top[0]
    return after_forced_lead(lookup, public, top), (leader + 1) % len(hands), leader


@compiled
def _set_targets(
    batch: Batch, first: int, end: int, seat: int, win: float, points: float, result: float,
    scale: float,
) -> tuple[float, bool]:
    """Going backward, from the outcome for the seat's side. `points` are those of the round's end.

    Returns the seat's estimate of its chance at the start, and whether it can be trusted.
    """
    trusted = True
    for at in range(end - 1, first - 1, -1):
        mover, scored, at_random = batch.notes[at]
        if mover != seat:
            points += (scored if (mover - seat) % 2 == 0 else -scored) / scale
            trusted = trusted and not at_random
            continue
        target = batch.targets[at]
        target[0], target[1], target[2] = win if trusted else -1, points, result
        trace = TRACE if trusted and not at_random else 0.0
        win += (1 - trace) * (batch.best[at, 0] - win)
        points = trace * (points + scored / scale) + (1 - trace) * batch.best[at, 1]
        result += (1 - trace) * (batch.best[at, 2] - result)
        trusted = True
    return win, trusted


@compiled
def _learn_round(
    lookup: Lookup, net: Net, public: Public, leads: int, forced: bool, deck: Array, hands: Array,
    explore: float, batch: Batch, first: int,
) -> tuple[int, int, int, int]:
    """Seat 0 leads, unless `leads` leaves that to the top tile."""
    deal(deck, hands)
    before, seat, leader, scale = public, 0, 0, POINTS_SCALE * lookup.horizon
    if leads < 0:
        public, seat, leader = lead_top_tile(lookup, public, hands, forced)
    if public.their_need <= 0:
        return 0, 0, -1, first
    margin = (public.their_need - public.need) * (1 if seat % 2 == 0 else -1)
    stock = deck[len(hands) * HAND_SIZE:]
    need, their_need, result, end = play_out(
        lookup, net, public, hands, seat, stock, explore, batch, first
    )
    leads_next = lookup.leads_next[3 * (leader % 2 == 0) + result]
    win = between_rounds(lookup, net, need, their_need, leads_next, sample_at(batch, end))
    points = their_need - need - margin
    for at in range(first, end):
        points -= batch.notes[at, 1] * (1 if batch.notes[at, 0] % 2 == 0 else -1)
    total, count = 0.0, 0
    for seat in range(len(hands)):
        sign = -1 if seat % 2 else 1
        chance, trusted = _set_targets(
            batch, first, end, seat, 0.5 + sign * (win - 0.5), sign * points / scale,
            0.5 + sign * (result - TIED) / 2, scale,
        )
        total, count = total + trusted * (0.5 + sign * (chance - 0.5)), count + trusted
    if leads >= 0:
        rate_lead(lookup, net, before.need, before.their_need, sample_at(batch, end))
        target = batch.targets[end]
        target[0], target[1], target[2] = total / count, batch.outputs[end, 1], result / WON
        end += 1
    return need, their_need, leads_next, end


@compiled
def fill_batch(
    lookup: Lookup, net: Net, opening: Public, forced: bool, matches: Array, deck: Array,
    hands: Array, explore: float, batch: Batch,
) -> int:
    """One more round of each match, held as two needs and who leads. Returns the sample count."""
    count = 0
    for match in matches:
        need, their_need, leads = int(match[0]), int(match[1]), int(match[2])
        if need <= 0 or their_need <= 0:
            need, their_need, leads = lookup.horizon, lookup.horizon, -1
            if random() < ANY_SCORE:
                need, their_need, leads = 1 + int(random() * need), 1 + int(random() * need), 1
            elif random() < ANY_SCORE:
                leads = 1
        if leads == 0:
            need, their_need = their_need, need
        ends, unplayed, stock, _, _, led, _, _, seats = opening
        public = Public(ends, unplayed, stock, 0, 0, led, need, their_need, seats)
        match[0], match[1], match[2], count = _learn_round(
            lookup, net, public, leads, forced, deck, hands, explore, batch, count
        )
    return count
