"""What a play and the end of a round are worth, and who leads next.

The engine and the search both call these functions, and the trainer compiles them, so they use
only integers and tuples. A score is given as a need: the points that a side is short of the target.
"""

from typing import NamedTuple

NOBODY = -1  # This stands for the winner of a tied block, and for a lead left to the top tile.
MOST_SEATS = 4

Needs = tuple[int, ...]  # There is one for each side, in order of play.


class Payout(NamedTuple):
    """What winning a round scores: so much for each pip that is left, and a flat sum."""

    theirs: int = 0
    own: int = 0
    flat: int = 0
    nearest: int = 1


class Terms(NamedTuple):
    """The part of `Rules` that scores and leads depend on, as plain numbers."""

    players: int
    sides: int
    out: Payout
    block: Payout  # If it pays nothing, a block has no winner.
    by_side_pips: bool  # Otherwise single hands decide a block.
    hands_compared: int  # So many seats count in a block, from the one that played last.
    tie_goes_to_leader: bool
    tie_goes_to_others: bool  # The side that played last drops out of a tie.
    capicua: int
    shutout: int
    salida: int
    entry: int
    exact: bool
    love: bool
    lead_moves_on: bool
    tie_keeps_leader: bool


class LastPlay(NamedTuple):
    """What a settlement needs to know about the play that goes out."""

    earned: int  # It earned so much by itself, whether or not that counts.
    is_capicua: bool


class Ending(NamedTuple):
    """How a round ended. Seats and sides count from the seat that played last."""

    pips: tuple[int, ...]
    leader: int
    went_out: bool
    play: LastPlay


class Settlement(NamedTuple):
    """Seats and sides count as in the `Ending`."""

    needs: Needs
    next_leader: int
    winner: int
    for_play: int  # These are the last play's points, if they count.
    for_round: int
    due: int  # The round pays so much, whether or not that counts.


def paid(payout: Payout, own_pips: int, their_pips: int) -> int:
    total = max(payout.theirs * their_pips + payout.own * own_pips + payout.flat, 0)
    return (total + payout.nearest // 2) // payout.nearest * payout.nearest


def granted(terms: Terms, target: int, need: int, points: int) -> int:
    """The points that count, for a side that is `need` short of the target."""
    if terms.exact and points > need or points < terms.entry and need == target:
        return 0
    return points


def shutout_for(terms: Terms, passes: int) -> int:
    """What a play earns for coming after so many passes in a row."""
    return terms.shutout if passes == terms.players - 1 else 0


def salida_for(terms: Terms, passes: int, tiles_down: int, seats_from_leader: int) -> int:
    is_due = passes == 1 and tiles_down == 1 and seats_from_leader % terms.sides == 0
    return terms.salida if is_due else 0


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


def lightest_side(terms: Terms, pips: tuple[int, ...], left_out: int) -> int:
    """The side that a block favours, apart from `left_out`, or NOBODY if two tie for that."""
    lightest = NOBODY
    least = -1
    for seat in range(terms.hands_compared):
        side = seat % terms.sides
        if side == left_out:
            continue
        weight = side_pips(terms, pips, side)[0] if terms.by_side_pips else pips[seat]
        if least < 0 or weight < least:
            lightest = side
            least = weight
        elif weight == least and side != lightest:
            lightest = NOBODY
    return lightest


def is_tied(terms: Terms, ending: Ending) -> bool:
    return not ending.went_out and lightest_side(terms, ending.pips, NOBODY) == NOBODY


def round_winner(terms: Terms, ending: Ending) -> int:
    if ending.went_out:
        return 0
    if not (terms.block.theirs or terms.block.flat):
        return NOBODY
    lightest = lightest_side(terms, ending.pips, NOBODY)
    if lightest == NOBODY and terms.tie_goes_to_leader:
        return ending.leader % terms.sides
    if lightest == NOBODY and terms.tie_goes_to_others:
        return lightest_side(terms, ending.pips, 0)
    return lightest


def next_leader(terms: Terms, leader: int, winner: int) -> int:
    if terms.lead_moves_on:
        return (leader + 1) % terms.players
    if winner == NOBODY and terms.tie_keeps_leader:
        return leader
    # Counting from the seat that played last, a side's number is also that of its first seat.
    return winner


def after_round(
    terms: Terms, target: int, needs: Needs, leader: int, winner: int, points: int
) -> tuple[Needs, int]:
    """The needs and the next leader once a side has won so many points."""
    for side in range(len(needs)):
        needs = needs[1:] + (needs[0] - (points if side == winner else 0),)
    if terms.love and max(needs) < target:
        for _ in range(len(needs)):
            needs = needs[1:] + (target,)
        return needs, next_leader(terms, leader, winner) if terms.lead_moves_on else NOBODY
    return needs, next_leader(terms, leader, winner)


def settle(terms: Terms, target: int, needs: Needs, ending: Ending) -> Settlement:
    """Score a round. If a seat went out, `needs` are from before that play."""
    winner = round_winner(terms, ending)
    for_play = for_round = due = 0
    if winner != NOBODY:
        own, theirs = side_pips(terms, ending.pips, winner)
        due = paid(terms.out if ending.went_out else terms.block, own, theirs)
        due += bonus_for(terms, ending.play)
        # The last play's points stand or fall with the round's.
        if granted(terms, target, needs[winner], ending.play.earned + due):
            for_play = ending.play.earned
            for_round = due
    needs, leader = after_round(terms, target, needs, ending.leader, winner, for_play + for_round)
    return Settlement(needs, leader, winner, for_play, for_round, due)
