"""The round in small integers: the one state that search, solver, trainer and baselines step.

A `Round` holds only what is public. The hands go beside it, as a mask for each seat of every tile
that it has had, so that only a draw changes them. The trainer compiles `draw` and `step`, so they
use only integers and tuples.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from ...game.settlement import NOBODY, LastPlay, earned_by_play, granted, settle
from .ends_index import Option
from .lookup import Lookup
from .masks import pips_in

IN_PLAY = -2
PASS = Option(0, 0, 0, 0, 0, 0)


class Round(NamedTuple):
    turn: int  # Once the round is over, this stays with the seat that moved last.
    leader: int
    ends: int
    unplayed: int
    stock: int  # So many tiles may still be drawn.
    passes: int
    needs: tuple[int, ...]  # Each side is so far from the target, starting with that of `turn`.
    outcome: int  # This is IN_PLAY, the side that won the round, or NOBODY.


def options(lookup: Lookup, state: Round, hand: int) -> list[Option]:
    """The different plays that a hand has."""
    hand &= state.unplayed
    return [option for option in lookup.options[state.ends] if option.tile & hand]


def draw(
    lookup: Lookup, state: Round, hands: MutableSequence[int], stock: Sequence[int]
) -> Round:
    """Add to the mover's hand until a tile fits. `stock` is drawn from `state.stock` downward."""
    turn, leader, ends, unplayed, left, passes, needs, outcome = state
    fits = lookup.fits[ends] & unplayed
    while left and not hands[turn] & fits:
        left -= 1
        hands[turn] |= stock[left]
    return Round(turn, leader, ends, unplayed, left, passes, needs, outcome)


def points_for(lookup: Lookup, state: Round, option: Option) -> int:
    """What a play scores, unless it goes out and the end of the round voids that."""
    terms = lookup.terms
    return granted(terms.exact, state.needs[0], earned_by_play(terms, option.points, state.passes))


def step(lookup: Lookup, state: Round, hands: Sequence[int], option: Option) -> Round:
    """Make a play, or PASS."""
    turn, leader, ends, unplayed, stock, passes, needs, _ = state
    players, need = len(hands), needs[0]
    if option.tile:
        unplayed ^= option.tile
        if not hands[turn] & unplayed:
            return _settled(lookup, state, hands, option)
        if option.points or passes:
            need -= points_for(lookup, state, option)
        ends, passes = option.ends, 0
        if need <= 0:
            return Round(turn, leader, ends, unplayed, stock, 0, (need,) + needs[1:], NOBODY)
    else:
        passes += 1
        if passes == players:
            return _settled(lookup, state, hands, option)
    needs = needs[1:] + (need,)
    return Round((turn + 1) % players, leader, ends, unplayed, stock, passes, needs, IN_PLAY)


def as_last_play(lookup: Lookup, state: Round, option: Option) -> LastPlay:
    # A tile matches an end with each half if the number that it opens is also open elsewhere.
    is_capicua = option.opened & option.left_open != 0
    return LastPlay(earned_by_play(lookup.terms, option.points, state.passes), is_capicua)


def _pips(lookup: Lookup, hands: Sequence[int], unplayed: int, turn: int, later: int) -> int:
    """The pips of the seat that comes so many turns later, or 0 if there are not so many seats."""
    if later >= len(hands):
        return 0
    hand = hands[(turn + later) % len(hands)] & unplayed
    return pips_in(lookup.masks, hand) if hand else 0


def _settled(lookup: Lookup, state: Round, hands: Sequence[int], option: Option) -> Round:
    """The round after the play that goes out, or after the pass that blocks it."""
    turn, leader, ends, unplayed, stock, _, needs, _ = state
    terms, left, went_out = lookup.terms, unplayed ^ option.tile, option.tile != 0
    pips = (
        _pips(lookup, hands, left, turn, 0), _pips(lookup, hands, left, turn, 1),
        _pips(lookup, hands, left, turn, 2), _pips(lookup, hands, left, turn, 3),
    )
    last = as_last_play(lookup, state, option)
    winner, for_play, for_round = settle(terms, pips, needs, went_out, last)
    for side in range(len(needs)):
        needs = needs[1:] + (needs[0] - (for_play + for_round if side == winner else 0),)
    outcome = NOBODY if winner == NOBODY else (turn + winner) % terms.sides
    return Round(turn, leader, option.ends if went_out else ends, left, stock, 0, needs, outcome)


def needs_of(state: Round, seat: int) -> tuple[int, ...]:
    """The needs, starting with those of one seat's side."""
    needs = state.needs
    for _ in range((seat - state.turn) % len(needs)):
        needs = needs[1:] + needs[:1]
    return needs


def margin(before: tuple[int, ...], after: tuple[int, ...]) -> int:
    """What the first side scored between two sets of needs, less the most that another did."""
    most = 0
    for side in range(1, len(before)):
        most = max(most, before[side] - after[side])
    return before[0] - after[0] - most
