"""The round in small integers: the one state that search, solver, trainer and baselines step.

A `Round` holds only what is public. The hands go beside it, as a mask for each seat of every tile
that it has had, so that only a draw changes them. The trainer compiles `draw` and `step`, so they
use only integers and tuples. Only this file builds or unpacks a `Round` by position.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from ...game.settlement import (
    NOBODY, Ending, LastPlay, Needs, granted, salida_for, settle, shutout_for,
)
from .ends_index import EMPTY_TABLE, Option
from .lookup import Lookup
from .masks import pips_in

IN_PLAY = -2
PASS = Option(0, 0, 0, 0, 0, 0)


class Round(NamedTuple):
    turn: int  # Once the round is over, this is the seat that played last.
    leader: int  # Once the round is over, this seat leads the next, unless it is NOBODY.
    last: int  # This seat played last.
    ends: int
    unplayed: int
    stock: int  # So many tiles may still be drawn in this round.
    may_draw: int  # So many of those may be drawn on this turn.
    passes: int
    target: int
    needs: Needs  # They start with the side of `turn`.
    outcome: int  # This is IN_PLAY, the side that won the round, or NOBODY.


def options(lookup: Lookup, state: Round, hand: int) -> list[Option]:
    """The different plays that a hand has."""
    hand &= state.unplayed
    return [option for option in lookup.options[state.ends] if option.tile & hand]


def draw(
    lookup: Lookup, state: Round, hands: MutableSequence[int], stock: Sequence[int]
) -> Round:
    """Add to the mover's hand until a tile fits. `stock` is drawn from `state.stock` downward."""
    turn, leader, last, ends, unplayed, left, may_draw, passes, target, needs, outcome = state
    fits = lookup.fits[ends] & unplayed
    while may_draw and not hands[turn] & fits:
        left -= 1
        may_draw -= 1
        hands[turn] |= stock[left]
    return Round(turn, leader, last, ends, unplayed, left, may_draw, passes, target, needs, outcome)


def _earned(lookup: Lookup, state: Round, option: Option) -> int:
    if not state.passes:
        return option.points
    tiles_down = (lookup.tiles ^ state.unplayed).bit_count()
    salida = salida_for(lookup.terms, state.passes, tiles_down, state.turn - state.leader)
    return option.points + shutout_for(lookup.terms, state.passes) + salida


def points_for(lookup: Lookup, state: Round, option: Option) -> int:
    """What a play scores, unless it goes out and the end of the round changes that."""
    return granted(lookup.terms, state.target, state.needs[0], _earned(lookup, state, option))


def step(lookup: Lookup, state: Round, hands: Sequence[int], option: Option) -> Round:
    """Make a play, or PASS."""
    turn, leader, last, ends, unplayed, stock, _, passes, target, needs, _ = state
    need = needs[0]
    if option.tile:
        unplayed ^= option.tile
        if not hands[turn] & unplayed:
            return _settled(lookup, state, hands, option)
        if option.points or passes:
            need -= points_for(lookup, state, option)
        ends = option.ends
        last = turn
        passes = 0
        if need <= 0:
            needs = (need,) + needs[1:]
            return Round(turn, leader, last, ends, unplayed, stock, 0, 0, target, needs, NOBODY)
    elif not stock:
        passes += 1
        if passes == len(hands):
            return _settled(lookup, state, hands, option)
    return Round(
        (turn + 1) % len(hands), leader, last, ends, unplayed, stock,
        stock if stock < lookup.draws else lookup.draws, passes, target, needs[1:] + (need,),
        IN_PLAY,
    )


def as_last_play(lookup: Lookup, state: Round, option: Option) -> LastPlay:
    if not option.tile:
        return LastPlay(0, False)
    # A tile matches an end with each half if the number that it opens is also open elsewhere.
    return LastPlay(_earned(lookup, state, option), option.opened & option.left_open != 0)


def _pips(lookup: Lookup, hands: Sequence[int], unplayed: int, seat: int, later: int) -> int:
    """The pips of the seat that comes so many turns later, or 0 if there are not so many seats."""
    if later >= len(hands):
        return 0
    hand = hands[(seat + later) % len(hands)] & unplayed
    return pips_in(lookup.masks, hand) if hand else 0


def _settled(lookup: Lookup, state: Round, hands: Sequence[int], option: Option) -> Round:
    """The round after the play that goes out, or after the pass that blocks it."""
    went_out = option.tile != 0
    last = state.turn if went_out else state.last
    left = state.unplayed ^ option.tile
    pips = (
        _pips(lookup, hands, left, last, 0), _pips(lookup, hands, left, last, 1),
        _pips(lookup, hands, left, last, 2), _pips(lookup, hands, left, last, 3),
    )
    play = as_last_play(lookup, state, option)
    ending = Ending(pips, (state.leader - last) % len(hands), went_out, play)
    result = settle(lookup.terms, state.target, needs_of(state, last), ending)
    needs, leader, winner = result.needs, result.next_leader, result.winner
    return Round(
        last, NOBODY if leader == NOBODY else (last + leader) % len(hands), last,
        option.ends if went_out else state.ends, left, state.stock, 0, 0, state.target, needs,
        NOBODY if winner == NOBODY else (last + winner) % len(needs),
    )


def at_deal(lookup: Lookup, leader: int, stock: int, target: int, needs: Needs) -> Round:
    tiles = lookup.tiles
    return Round(leader, leader, leader, EMPTY_TABLE, tiles, stock, 0, 0, target, needs, IN_PLAY)


def with_needs(state: Round, needs: Needs) -> Round:
    """This does what `_replace` does, which cannot be compiled."""
    turn, leader, last, ends, unplayed, stock, may_draw, passes, target, _, outcome = state
    return Round(
        turn, leader, last, ends, unplayed, stock, may_draw, passes, target, needs, outcome
    )


def needs_of(state: Round, seat: int) -> Needs:
    """The needs, starting with those of one seat's side."""
    needs = state.needs
    for _ in range((seat - state.turn) % len(needs)):
        needs = needs[1:] + needs[:1]
    return needs


def next_leading_side(state: Round, seat: int) -> int:
    """The side that leads after a finished round, counted from that of one seat."""
    return NOBODY if state.leader == NOBODY else (state.leader - seat) % len(state.needs)


def margin(before: Needs, after: Needs) -> int:
    """What the first side scored between two sets of needs, less the most that another did."""
    most = before[1] - after[1]
    for side in range(2, len(before)):
        most = max(most, before[side] - after[side])
    return before[0] - after[0] - most
