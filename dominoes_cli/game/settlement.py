"""What a play and the end of a round are worth, and who leads next.

The engine and the search both call these functions, and the trainer compiles them, so they use
only integers and tuples.
"""

from typing import NamedTuple

NOBODY = -1  # This stands for the winner of a tied block, and for a lead left to the top tile.
MOST_SEATS = 4


class Payout(NamedTuple):
    """What winning a round scores: so much for each pip that is left, and a flat sum."""

    theirs: int = 0
    own: int = 0
    flat: int = 0
    nearest: int = 1


class Terms(NamedTuple):
    """The part of `Rules` that a settlement needs, as plain numbers."""

    players: int
    sides: int
    out: Payout
    block: Payout  # If it pays nothing, a block has no winner.
    by_lightest_hand: bool
    capicua: int
    shutout: int
    exact: bool
    lead_moves_on: bool
    tie_keeps_leader: bool


class LastPlay(NamedTuple):
    """What a settlement needs to know about the play that goes out."""

    earned: int  # It earned so much by itself, before any exact finish is applied.
    is_capicua: bool


class Settlement(NamedTuple):
    winner: int  # The side that played last is 0, the side after it is 1, and so on.
    for_play: int  # These are the last play's points, after the exact finish is applied.
    for_round: int


def paid(payout: Payout, own_pips: int, their_pips: int) -> int:
    total = max(payout.theirs * their_pips + payout.own * own_pips + payout.flat, 0)
    return (total + payout.nearest // 2) // payout.nearest * payout.nearest


def granted(exact: bool, need: int, points: int) -> int:
    """The points that count, for a side that is `need` short of the target."""
    return 0 if exact and points > need else points


def earned_by_play(terms: Terms, for_ends: int, passes: int) -> int:
    """What a play earns when it comes after so many passes in a row."""
    return for_ends + terms.shutout if passes == terms.players - 1 else for_ends


def bonus_for(terms: Terms, last: LastPlay) -> int:
    """What the way of going out adds to the round's points, after any rounding."""
    return terms.capicua if last.is_capicua else 0


def side_pips(terms: Terms, pips: tuple[int, ...], side: int) -> tuple[int, int]:
    """The pips that one side is left with, and those of all the others together."""
    own = theirs = 0
    for seat in range(terms.players):
        if seat % terms.sides == side:
            own += pips[seat]
        else:
            theirs += pips[seat]
    return own, theirs


def lightest_side(terms: Terms, pips: tuple[int, ...]) -> int:
    """The side that a block favours, or NOBODY if two sides tie for that."""
    lightest, least = NOBODY, 0
    for seat in range(terms.players):
        side = seat % terms.sides
        weight = pips[seat] if terms.by_lightest_hand else side_pips(terms, pips, side)[0]
        if seat == 0 or weight < least:
            lightest, least = side, weight
        elif weight == least and side != lightest:
            lightest = NOBODY
    return lightest


def settle(
    terms: Terms, pips: tuple[int, ...], needs: tuple[int, ...], went_out: bool, last: LastPlay
) -> Settlement:
    """Score a round that has ended.

    `pips` is by seat and `needs` is by side, and both start with the seat that played last. If
    that seat went out, `last` is its play, and `needs` is from before that play.
    """
    if went_out:
        own, theirs = side_pips(terms, pips, 0)
        points = paid(terms.out, own, theirs) + bonus_for(terms, last)
        if granted(terms.exact, needs[0], last.earned + points):
            return Settlement(0, last.earned, points)
        return Settlement(0, 0, 0)
    winner = lightest_side(terms, pips)
    if winner == NOBODY or not (terms.block.theirs or terms.block.flat):
        return Settlement(NOBODY, 0, 0)
    own, theirs = side_pips(terms, pips, winner)
    points = paid(terms.block, own, theirs)
    return Settlement(winner, 0, granted(terms.exact, needs[winner], points))


def next_leader(terms: Terms, leader: int, last: int, winner: int) -> int:
    """The seat that leads after a round which `leader` led and in which `last` played last."""
    if terms.lead_moves_on:
        return (leader + 1) % terms.players
    if winner == NOBODY:
        return leader if terms.tie_keeps_leader else NOBODY
    # The winning side's first seat, counting from the one that played last, takes the lead.
    return (last + (winner - last) % terms.sides) % terms.players
