"""The network's inputs, the same for every game: a play, as its maker sees it.

Each input is a whole number that picks rows of weights: a set picks a row for each of its bits,
and a scale picks one row by its size. They come in blocks because the plays of one turn share
most of them. The trainer compiles these functions: keep them to integers and tuples.
"""

from typing import NamedTuple

from ..game.rules import granted, paid
from .lookup import COVERED, Lookup, Option
from .masks import DOUBLES, SUITS, pips_in
from .public import Public, Seen

SET, SCALE = "set", "scale"
Field = tuple[str, str, int]  # name, kind and number of rows

SCORE: tuple[Field, ...] = (
    ("need", SCALE, 72), ("their need", SCALE, 72), ("before the deal", SCALE, 2),
)
TABLE: tuple[Field, ...] = (
    ("unseen", SET, 28), ("unseen by suit", SET, 35), ("unseen pips", SCALE, 32),
    ("stock", SCALE, 15), ("drawn", SCALE, 3), ("led", SCALE, 2), ("own lacks", SET, 28),
    ("own marks", SET, 21),
)
SEAT: tuple[Field, ...] = (
    ("lacks", SET, 28), ("lacked", SET, 28), ("declined", SET, 28), ("marks", SET, 21),
    ("held", SCALE, 14), ("fresh", SCALE, 6), ("spare", SCALE, 15), ("pips", SCALE, 28),
)
HAND: tuple[Field, ...] = (
    ("hand", SET, 28), ("hand by suit", SET, 28), ("size", SCALE, 12), ("hand pips", SCALE, 32),
    ("doubles", SET, 16), ("suits", SCALE, 8),
)
PLAY: tuple[Field, ...] = (
    ("ends", SET, 35), ("opened", SET, 7), ("followers", SET, 28), ("threats", SET, 28),
    ("each end", SET, 48), ("each end by seat", SET, 36), ("own fits", SCALE, 7),
    ("unseen fits", SCALE, 12), ("next fits", SCALE, 24), ("partner fits", SCALE, 20),
    ("previous fits", SCALE, 20), ("run of draws", SCALE, 16), ("shut out", SCALE, 13),
    ("exposure", SCALE, 16),
)
POINTS: tuple[Field, ...] = (
    ("count", SCALE, 30), ("own best", SCALE, 9), ("their best", SCALE, 9),
    ("their points", SCALE, 32), ("their scorers", SCALE, 16), ("their winners", SCALE, 12),
    ("unseen scorers", SCALE, 7), ("comeback", SCALE, 24), ("net reply", SCALE, 20),
    ("own winners", SCALE, 9),
)


def blocks(lookup: Lookup, seats: int) -> list[tuple[Field, ...]]:
    """In the order of the rows of the first layer."""
    return [SCORE, TABLE, HAND, PLAY, POINTS if lookup.unit else (), *[SEAT] * (seats - 1)]


class Odds(NamedTuple):
    """A rough belief about one hand: a likely tile weighs three times a doubtful one."""

    possible: int
    likely: int
    held: int
    weight: int


def _odds(seen: Seen, unseen: int) -> Odds:
    possible = unseen & ~seen.lacks
    likely = possible
    if possible.bit_count() > seen.held:
        likely &= ~(seen.lacked | seen.declined)
    return Odds(possible, likely, seen.held, possible.bit_count() + 2 * likely.bit_count())


def _eighths(odds: Odds, tiles: int) -> int:
    """How many of the tiles the hand should have, in eighths. 0 only if it can have none."""
    possible, likely, held, weight = odds
    tiles &= possible
    return tiles and -(-8 * held * (tiles.bit_count() + 2 * (tiles & likely).bit_count()) // weight)


def odds_by_seat(public: Public, unseen: int) -> tuple[Odds, Odds, Odds]:
    """For the next seat, the partner and the previous seat. With two seats, the first alone."""
    seats, nobody = public.seats, Odds(0, 0, 0, 0)
    if len(seats) == 2:
        return _odds(seats[1], unseen), nobody, nobody
    return _odds(seats[1], unseen), _odds(seats[-2], unseen), _odds(seats[-1], unseen)


def score_inputs(lookup: Lookup, need: int, their_need: int, before_deal: int) -> tuple[int, ...]:
    """Alone and `before_deal`, these stand for having the lead in a new round."""
    step = lookup.horizon // 62 + 1
    return min(need, 10) + need // step, min(their_need, 10) + their_need // step, before_deal


def _by_suit(tiles: int, steps: int) -> int:
    found = 0
    for suit in SUITS:
        found = found << steps | 1 << min((tiles & suit).bit_count(), steps - 1)
    return found


def table_inputs(public: Public, unseen: int) -> tuple[int, ...]:
    own = public.seats[0]
    return (
        unseen, _by_suit(unseen, 5), pips_in(unseen) // 4, public.stock, public.drawn, public.led,
        own.lacks & DOUBLES, own.marks,  # a double stands for its suit
    )


def seat_inputs(seen: Seen, unseen: int) -> tuple[int, ...]:
    possible, likely, held, weight = _odds(seen, unseen)
    return (
        unseen & seen.lacks, possible & seen.lacked & ~likely, possible & seen.declined & ~likely,
        seen.marks, held, seen.fresh, max(possible.bit_count() - held, 0),
        held * (pips_in(possible) + 2 * pips_in(likely)) // (3 * weight + 1),
    )


def hand_inputs(hand: int) -> tuple[int, ...]:
    suits = lone_doubles = 0
    for suit in SUITS:
        held = hand & suit
        if held:
            suits += 1
            lone_doubles += held & DOUBLES == held
    doubles = 4 * min(lone_doubles, 3) + min((hand & DOUBLES).bit_count(), 3)
    return hand, _by_suit(hand, 4), hand.bit_count(), pips_in(hand) // 2, 1 << doubles, suits


def _standing(odds: Odds, suit: int) -> int:
    return min((odds.likely & suit).bit_count(), 2) + 1 if odds.possible & suit else 0


def play_inputs(
    lookup: Lookup, public: Public, hand: int, unseen: int, odds: tuple[Odds, Odds, Odds],
    option: Option,
) -> tuple[int, ...]:
    """`hand` is what is left after the play."""
    _, ends, _, marks = option
    following, partner, previous = odds
    fits = lookup.fits[ends]
    each = by_seat = followed = 0
    for suit in lookup.suits[ends]:
        if suit:
            own, double = min((hand & suit).bit_count(), 3), suit & DOUBLES
            place = 16 if hand & double else 32 if unseen & double else 0
            each |= 1 << place + 4 * own + min((unseen & suit).bit_count(), 3)
            place = 4 * min(own, 2)
            by_seat |= 1 << place + _standing(following, suit)
            if partner.held:
                by_seat |= 1 << 12 + place + _standing(partner, suit)
                by_seat |= 1 << 24 + place + _standing(previous, suit)
            followed += own > 0
    replies = shutting = 0
    if followed < 2:
        for bit, left, _, _ in lookup.options[ends]:
            if bit & unseen:
                weight = 3 if bit & following.likely else 1
                replies += weight
                if not hand & lookup.fits[left]:
                    shutting += weight
    out = (unseen & fits).bit_count()
    exposure = paid(lookup.going_out, 0, pips_in(hand)) - public.their_need
    return (
        lookup.kinds[ends], marks % (1 << COVERED), hand & fits, following.likely & fits,
        each, by_seat, (hand & fits).bit_count(), out, _eighths(following, fits),
        _eighths(partner, fits), _eighths(previous, fits), 2 * public.stock // (out + 1),
        shutting and 1 + 11 * shutting // replies, max(exposure // 3 + 12, 0),
    )


def best_points(lookup: Lookup, ends: int, hand: int, need: int) -> int:
    for points, tiles in lookup.scoring[ends]:
        if hand & tiles and granted(lookup.exact, need, points):
            return points
    return 0


def points_inputs(
    lookup: Lookup, need: int, their_need: int, hand: int, unseen: int, following: Odds, ends: int
) -> tuple[int, ...]:
    """What the next seat could score on the ends, and what the hand could score after that."""
    unit, possible, likely = lookup.unit, following.possible, following.likely
    scorers = winners = expected = 0
    for points, tiles in lookup.scoring[ends]:
        if granted(lookup.exact, their_need, points):
            expected += points * _eighths(following, tiles & ~scorers)
            scorers |= tiles
            if points >= their_need:
                winners |= tiles
    replies = comeback = net = won = 0
    for bit, left, points, _ in lookup.options[ends]:
        if bit & unseen:
            weight = 3 if bit & likely else 1
            answer = best_points(lookup, left, hand, need)
            replies += weight
            comeback += weight * answer
            if answer >= need:
                won += weight
            if points > answer and bit & scorers:
                net += weight * (points - answer)
    return (
        lookup.counts[ends], best_points(lookup, ends, hand, need) // unit,
        best_points(lookup, ends, possible, their_need) // unit, expected // unit,
        _eighths(following, scorers), _eighths(following, winners), (unseen & scorers).bit_count(),
        comeback and 1 + 8 * comeback // (unit * replies), net // unit,
        won and 1 + 7 * won // replies,
    )
