"""Rounds in which every seat plays by the network, and what there is to learn from them."""

from random import random
from typing import NamedTuple

import numpy as np

from dominoes_cli.game.rules import Rules
from dominoes_cli.game.settlement import NOBODY, Needs
from dominoes_cli.players.fast import rounds as fast
from dominoes_cli.players.fast import tells as telling
from dominoes_cli.players.fast.ends_index import EMPTY_TABLE, Option
from dominoes_cli.players.fast.lookup import Lookup
from dominoes_cli.players.fast.masks import bits_for
from dominoes_cli.players.fast.rounds import IN_PLAY, PASS, Round
from dominoes_cli.players.fast.tells import Tells
from dominoes_cli.players.net.inputs import as_shown

from .compiled import Array, compiled
from .forward import WINS_AT_ONCE, Net, Sample, between_rounds, rate_deal, rate_play, weigh_turn

MOST_SAMPLES = 64  # One round needs no more, with room to work in.
TRACE = 0.2  # This is the lambda of TD(lambda).
NOT_LEARNT = -1.0
FIRST_ROUNDS = 0.2  # So many of the rounds are the first of a match.


class Samples(NamedTuple):
    """The fields of many a `Sample`, and then what is noted about each."""

    rows: Array
    hidden: Array
    deep: Array
    outputs: Array
    targets: Array
    best: Array  # These are the outputs for the best play, whichever play was made.
    movers: Array
    at_random: Array
    scored: Array
    needs: Array  # They are from before the play, and start with the mover's side.


class Dealer(NamedTuple):
    """What it takes to deal a round at one table."""

    deck: Array
    hands: Array
    tells: Tells
    drawable: int
    leads_top_tile: bool


def dealer_for(rules: Rules) -> Dealer:
    return Dealer(
        np.array([bits_for(rules.set).bit[tile] for tile in rules.all_tiles]),
        np.zeros(rules.players, np.int64),
        telling.at_deal(rules.players, rules.tiles), max(rules.undealt - rules.reserve, 0),
        rules.leads_top_tile,
    )


@compiled
def sample_at(samples: Samples, at: int) -> Sample:
    return Sample(samples.rows[at], samples.hidden[at], samples.deep[at], samples.outputs[at])


@compiled
def shuffle(tiles: Array) -> None:
    for at in range(len(tiles) - 1, 0, -1):
        other = int(random() * (at + 1))
        tiles[at], tiles[other] = tiles[other], tiles[at]


@compiled
def deal(dealer: Dealer) -> None:
    """The hands come from the end of the deck, so that its start is the stock."""
    shuffle(dealer.deck)
    at = len(dealer.deck)
    for seat in range(len(dealer.hands)):
        dealer.hands[seat] = 0
        for _ in range(dealer.tells[0].held):
            at -= 1
            dealer.hands[seat] |= dealer.deck[at]


@compiled
def opening(
    lookup: Lookup, dealer: Dealer, target: int, needs: Needs, leader: int
) -> tuple[Round, Tells]:
    """The round that has just been dealt, after any forced lead. `needs` start with side 0."""
    hands, seat = dealer.hands, int(dealer.hands.argmax()) if leader == NOBODY else leader
    for _ in range(seat):
        needs = needs[1:] + needs[:1]
    state = fast.at_deal(lookup, seat, dealer.drawable, target, needs)
    if leader != NOBODY or not dealer.leads_top_tile:
        return state, dealer.tells
    top = lookup.options[EMPTY_TABLE][0]
    for option in lookup.options[EMPTY_TABLE]:
        if option.tile & hands[seat]:
            top = option
    tells = telling.after_forced_lead(lookup, dealer.tells, top)
    return fast.step(lookup, state, hands, top), tells  # type: ignore[arg-type]


@compiled
def _choose(
    lookup: Lookup, net: Net, state: Round, tells: Tells, hand: int, explore: float,
    samples: Samples, at: int,
) -> Option:
    """The play to make. Its sample is left at `at`."""
    turn, sample = sample_at(samples, at + 1), sample_at(samples, at)
    shared, options = weigh_turn(lookup, net, state, tells, hand, turn), lookup.options[state.ends]
    best = any_play = rated = count = 0
    top = -1.0
    for place in range(len(options)):
        if options[place].tile & hand:
            rated, count = place, count + 1
            chance = rate_play(
                lookup, net, state, tells, hand, options[place], turn, shared, sample
            )
            if random() * count < 1:
                any_play = place
            if chance > top:
                top, best = chance, place
                gain = fast.points_for(lookup, state, options[place]) / lookup.round_points
                samples.best[at, 0] = min(chance, 1)
                samples.best[at, 1] = gain if chance == WINS_AT_ONCE else gain + sample.outputs[1]
                samples.best[at, 2] = sample.outputs[2]
    made = any_play if top != WINS_AT_ONCE and random() < explore else best
    if explore and made != rated:
        rate_play(lookup, net, state, tells, hand, options[made], turn, shared, sample)
    samples.movers[at], samples.at_random[at] = state.turn, made != best
    samples.scored[at] = fast.points_for(lookup, state, options[made])
    for side in range(len(state.needs)):
        samples.needs[at, side] = state.needs[side]
    return options[made]


@compiled
def play_out(
    lookup: Lookup, net: Net, state: Round, tells: Tells, dealer: Dealer, explore: float,
    samples: Samples, at: int,
) -> tuple[Round, int]:
    """Returns the finished round and the next free sample. With no `explore`, none are kept."""
    hands: list[int] = dealer.hands  # type: ignore[assignment]
    while state.outcome == IN_PLAY:
        after = fast.draw(lookup, state, hands, dealer.deck)  # type: ignore[arg-type]
        if after.stock < state.stock:
            state, tells = after, telling.after_draw(tells, state.stock - after.stock)
        hand = int(hands[state.turn]) & state.unplayed
        if hand & lookup.fits[state.ends]:
            shown = as_shown(lookup, state)
            option = _choose(lookup, net, shown, tells, hand, explore, samples, at)
            if explore:
                at += 1
            tells = telling.after_play(lookup, tells, state.ends, option)
            state = fast.step(lookup, state, hands, option)
        else:
            tells = telling.after_pass(lookup, tells, state.ends)
            state = fast.step(lookup, state, hands, PASS)
    return state, at


@compiled
def chance_after(lookup: Lookup, net: Net, end: Round, seat: int, room: Sample) -> float:
    """The chance in the match of one seat's side, once the round is over."""
    leading_side = fast.next_leading_side(end, seat)
    return between_rounds(lookup, net, end.target, fast.needs_of(end, seat), leading_side, room)


@compiled
def _set_targets(
    lookup: Lookup, samples: Samples, first: int, last: int, end: Round, seat: int, win: float
) -> float:
    """Give one seat's samples their targets, going backward from its chance `win` at the end.

    Returns the seat's estimate of its chance at the start, or NOT_LEARNT if a play that another
    seat made at random spoils it.
    """
    needs, sides = fast.needs_of(end, seat), lookup.terms.sides
    result = 1 / sides if end.outcome == NOBODY else 1.0 * (end.outcome == seat % sides)
    # Later estimates of the points are worth so much more than what really came of them.
    surplus, is_trusted = 0.0, True
    for at in range(last - 1, first - 1, -1):
        if samples.movers[at] != seat:
            is_trusted = is_trusted and not samples.at_random[at]
            continue
        came = fast.margin(samples.needs[at, :sides], needs) / lookup.round_points  # type: ignore
        target = samples.targets[at]
        target[0] = win if is_trusted else NOT_LEARNT
        target[1] = came - samples.scored[at] / lookup.round_points + surplus
        target[2] = result
        trace = TRACE if is_trusted and not samples.at_random[at] else 0.0
        win += (1 - trace) * (samples.best[at, 0] - win)
        surplus += (1 - trace) * (samples.best[at, 1] - came - surplus)
        result += (1 - trace) * (samples.best[at, 2] - result)
        is_trusted = True
    return win if is_trusted else NOT_LEARNT


@compiled
def _learn_round(
    lookup: Lookup, net: Net, dealer: Dealer, target: int, needs: Needs, leader: int,
    explore: float, samples: Samples, first: int,
) -> int:
    """Play one round, and return the next free sample."""
    deal(dealer)
    state, tells = opening(lookup, dealer, target, needs, leader)
    end, last = play_out(lookup, net, state, tells, dealer, explore, samples, first)
    free, sides = last, len(needs)
    for seat in range(len(dealer.hands)):
        win = chance_after(lookup, net, end, seat, sample_at(samples, free))
        # Each seat's first estimate teaches the chance before the deal.
        start = _set_targets(lookup, samples, first, last, end, seat, win)
        if leader != NOBODY and start != NOT_LEARNT:
            leading_side, sample = (leader - seat) % sides, sample_at(samples, free)
            if sides == 2 and leading_side:
                rate_deal(lookup, net, target, needs[1:] + needs[:1], leading_side - 1, sample)
                start = 1 - start
            else:
                rate_deal(lookup, net, target, needs, leading_side, sample)
            wanted = samples.targets[free]
            wanted[0] = start
            wanted[1] = sample.outputs[1]
            wanted[2] = sample.outputs[2]
            free += 1
        needs = needs[1:] + needs[:1]
    return free


@compiled
def play_rounds(
    lookup: Lookup, net: Net, dealer: Dealer, start: tuple[int, ...], rounds: int, explore: float,
    samples: Samples, count: int,
) -> int:
    """Play rounds at random stages of a match that began at the needs `start`.

    Their samples go after the first `count`, and the new count is returned.
    """
    for _ in range(rounds):
        needs = start
        is_first = random() < FIRST_ROUNDS
        if not is_first:
            # Scores tend to rise together, so one draw sets how far the match has gone.
            progress = min(0.2 + 1.2 * random(), 1.0)
            for _ in range(len(needs)):
                score = int(random() * progress * needs[0])
                needs = needs[1:] + (needs[0] - (score if score >= lookup.terms.entry else 0),)
        by_top_tile = random() < (0.6 if is_first else 0.03)
        leader = NOBODY if by_top_tile else int(random() * len(dealer.hands))
        count = _learn_round(lookup, net, dealer, start[0], needs, leader, explore, samples, count)
    return count
