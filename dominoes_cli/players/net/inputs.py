"""The network's inputs: a play, as its maker sees it.

Each input is a whole number that picks rows of weights. A set picks a row for each of its bits,
and a scale picks one row by its size. Inputs come in blocks, because the plays of one turn share
most of them. The trainer compiles these functions, so they use only integers and tuples.

Each function returns its values in the order of the `_fields` function just above it. They are
plain tuples, because named ones would be built tens of thousands of times for one decision.
"""

from typing import NamedTuple

from ...game.settlement import MOST_SEATS, granted, paid
from ..fast.ends_index import Option
from ..fast.lookup import KNOWN_VALUES, Lookup
from ..fast.masks import Masks, pips_in
from ..fast.rounds import Round, with_needs
from ..fast.tells import Tell, Tells

SET = "set"
SCALE = "scale"


class Field(NamedTuple):
    name: str
    kind: str
    rows: int


Block = list[Field]

# These are places in `blocks`. There is a NEED block for each side, and a SEAT for each other seat.
NEED = 0
DEAL, TABLE, HAND, PLAY, POINTS, HOUSE, SEAT = range(MOST_SEATS, MOST_SEATS + 7)


def blocks(lookup: Lookup) -> list[Block]:
    """The inputs in the order of the first layer's rows. A block that is not used is empty."""
    terms, is_general = lookup.terms, lookup.is_general
    tiles, numbers = lookup.masks.every.bit_count(), len(lookup.masks.suits)
    return [
        *[_need_fields(lookup) if side < terms.sides else [] for side in range(MOST_SEATS)],
        [Field("leader before the deal", SCALE, 2 if terms.sides == 2 else 1 + terms.sides)],
        _table_fields(tiles, numbers),
        _hand_fields(tiles, numbers),
        _play_fields(tiles, numbers),
        _points_fields() if lookup.unit or is_general else [],
        _house_fields() if is_general else [],
        *[_seat_fields(tiles, numbers)] * (terms.players - 1),
    ]


def _house_fields() -> Block:
    """`Lookup.house` holds the values, which never change at one table."""
    return [
        Field("game", SET, 5), Field(" ".join(KNOWN_VALUES), SET, len(KNOWN_VALUES)),
        Field("tiles", SCALE, 12), Field("never seen", SCALE, 16), Field("capicua", SCALE, 12),
        Field("shutout", SCALE, 12), Field("salida", SCALE, 12), Field("round points", SCALE, 18),
    ]


def as_shown(lookup: Lookup, state: Round) -> Round:
    """Where rounds are counted, the network sees every side one point from winning."""
    if not lookup.by_rounds:
        return state
    needs = state.needs
    for _ in range(len(needs)):
        needs = needs[1:] + (1,)
    return with_needs(state, needs)


def _need_fields(lookup: Lookup) -> Block:
    if lookup.is_general:
        return [
            Field("need", SCALE, 68), Field("need in quarter rounds", SCALE, 41),
            Field("entry to make", SCALE, 6),
        ]
    return [Field("need", SCALE, 72)]


def need_inputs(lookup: Lookup, target: int, need: int) -> tuple[int, int, int]:
    """The scale is finest near the finish."""
    if not lookup.is_general:
        return min(need, 10) + need // (lookup.horizon // 62 + 1), 0, 0
    size = min(need, 10) + (min(max(need, 10), 40) - 10) // 2 + (max(need, 40) - 40) // 5
    entry = lookup.terms.entry if need == target else 0
    return size, int(4 * need / lookup.round_points), (entry + 4) // 5


class Odds(NamedTuple):
    """A rough belief about one hand, in which a likely tile weighs three times a doubtful one."""

    possible: int
    likely: int
    held: int
    weight: int


def odds_of(tell: Tell, unseen: int) -> Odds:
    possible = unseen & ~tell.lacks
    likely = possible
    if possible.bit_count() > tell.held:
        likely &= ~(tell.lacked | tell.declined)
    return Odds(possible, likely, tell.held, possible.bit_count() + 2 * likely.bit_count())


def odds_by_seat(tells: Tells, unseen: int) -> tuple[Odds, Odds, Odds]:
    """The odds for the next seat, the last seat but one, and the last. Two seats have just one."""
    if len(tells) == 2:
        return odds_of(tells[1], unseen), Odds(0, 0, 0, 0), Odds(0, 0, 0, 0)
    return odds_of(tells[1], unseen), odds_of(tells[-2], unseen), odds_of(tells[-1], unseen)


def _eighths(odds: Odds, tiles: int) -> int:
    """How many of the tiles a hand should have, in eighths. It is 0 only if it can have none."""
    possible, likely, held, weight = odds
    tiles &= possible
    if not tiles:
        return 0
    share = 8 * held * (tiles.bit_count() + 2 * (tiles & likely).bit_count())
    return (share + weight - 1) // weight


def _by_suit(masks: Masks, tiles: int, steps: int) -> int:
    """A run of `steps` bits for each suit, of which one says how many of its tiles are there."""
    found = 0
    for suit in masks.suits:
        count = (tiles & suit).bit_count()
        found = found << steps | 1 << (count if count < steps else steps - 1)
    return found


def _table_fields(tiles: int, numbers: int) -> Block:
    return [
        Field("unseen", SET, tiles), Field("unseen by suit", SET, 5 * numbers),
        Field("unseen pips", SCALE, 32), Field("stock", SCALE, 15), Field("drawn", SCALE, 3),
        Field("led", SCALE, 2), Field("own lacks", SET, tiles),
        Field("own marks", SET, 3 * numbers),
    ]


def table_inputs(lookup: Lookup, state: Round, own: Tell, unseen: int) -> tuple[int, ...]:
    masks, coarseness = lookup.masks, lookup.coarseness
    unseen_pips = pips_in(masks, unseen) // (4 * coarseness)
    stock = (state.stock + coarseness - 1) // coarseness
    led = int((state.turn - state.leader) % lookup.terms.sides == 0)
    own_lacks = own.lacks & masks.doubles  # A double stands for its suit.
    unseen_by_suit = _by_suit(masks, unseen, 5)
    return unseen, unseen_by_suit, unseen_pips, stock, own.drawn, led, own_lacks, own.marks


def _seat_fields(tiles: int, numbers: int) -> Block:
    return [
        Field("lacks", SET, tiles), Field("lacked", SET, tiles), Field("declined", SET, tiles),
        Field("marks", SET, 3 * numbers), Field("held", SCALE, 14), Field("fresh", SCALE, 6),
        Field("spare", SCALE, 15), Field("pips", SCALE, 28),
    ]


def seat_inputs(lookup: Lookup, tell: Tell, unseen: int) -> tuple[int, ...]:
    possible, likely, held, weight = odds_of(tell, unseen)
    lacks, doubtful = unseen & tell.lacks, possible & ~likely
    lacked, declined = doubtful & tell.lacked, doubtful & tell.declined
    spare = max(possible.bit_count() - held, 0) // lookup.coarseness
    weighted_pips = pips_in(lookup.masks, possible) + 2 * pips_in(lookup.masks, likely)
    pips = held * weighted_pips // (3 * weight + 1) // lookup.coarseness
    return lacks, lacked, declined, tell.marks, held, tell.fresh, spare, pips


def _hand_fields(tiles: int, numbers: int) -> Block:
    return [
        Field("hand", SET, tiles), Field("hand by suit", SET, 4 * numbers),
        Field("size", SCALE, 12), Field("hand pips", SCALE, 32), Field("doubles", SET, 16),
        Field("suits", SCALE, numbers + 1),
    ]


def hand_inputs(lookup: Lookup, hand: int) -> tuple[int, ...]:
    masks, suits, lone_doubles = lookup.masks, 0, 0
    for suit in masks.suits:
        held = hand & suit
        if held:
            suits += 1
            if held & masks.doubles == held:
                lone_doubles += 1
    doubles = 1 << 4 * min(lone_doubles, 3) + min((hand & masks.doubles).bit_count(), 3)
    hand_pips = pips_in(masks, hand) // (2 * lookup.coarseness)
    return hand, _by_suit(masks, hand, 4), hand.bit_count(), hand_pips, doubles, suits


def _standing(odds: Odds, suit: int) -> int:
    """From 0, for a hand that cannot hold the suit, to 3, for one that is likely to."""
    if not odds.possible & suit:
        return 0
    likely = (odds.likely & suit).bit_count()
    return likely + 1 if likely < 2 else 3


def _each_end(
    lookup: Lookup, ends: int, hand: int, unseen: int, odds: tuple[Odds, Odds, Odds]
) -> tuple[int, int, int]:
    """Who holds each open number, as two sets of bits, and how many of them the hand can follow."""
    following, across, previous = odds
    each_end = by_seat = followed = 0
    for suit in lookup.suits[ends]:
        if suit:  # The trainer pads its tables with zeros.
            own, out = (hand & suit).bit_count(), (unseen & suit).bit_count()
            double = suit & lookup.masks.doubles
            double_place = 16 if hand & double else 32 if unseen & double else 0
            each_end |= 1 << double_place + (4 * own if own < 3 else 12) + (out if out < 3 else 3)
            own_place = 4 * own if own < 2 else 8
            by_seat |= 1 << own_place + _standing(following, suit)
            if across.held:
                by_seat |= 1 << 12 + own_place + _standing(across, suit)
                by_seat |= 1 << 24 + own_place + _standing(previous, suit)
            if own:
                followed += 1
    return each_end, by_seat, followed


def _shut_out(lookup: Lookup, ends: int, hand: int, unseen: int, likely: int) -> int:
    """The share of the next seat's replies that would leave the hand with no play, from 0 to 12."""
    replies = shutting = 0
    for reply in lookup.options[ends]:
        if reply.tile & unseen:
            weight = 3 if reply.tile & likely else 1
            replies += weight
            if not hand & lookup.fits[reply.ends]:
                shutting += weight
    return 1 + 11 * shutting // replies if shutting else 0


def _play_fields(tiles: int, numbers: int) -> Block:
    return [
        Field("ends", SET, 5 * numbers), Field("opened", SET, numbers),
        Field("followers", SET, tiles), Field("threats", SET, tiles), Field("each end", SET, 48),
        Field("each end by seat", SET, 36), Field("own fits", SCALE, 7),
        Field("unseen fits", SCALE, 12), Field("next fits", SCALE, 24),
        Field("across fits", SCALE, 20), Field("previous fits", SCALE, 20),
        Field("run of draws", SCALE, 16), Field("shut out", SCALE, 13),
        Field("exposure", SCALE, 16),
    ]


def play_inputs(
    lookup: Lookup, state: Round, hand: int, unseen: int, odds: tuple[Odds, Odds, Odds],
    option: Option,
) -> tuple[int, ...]:
    """`hand` is what is left after the play.

    The values have the names and the order of `_play_fields`. They are a plain tuple because the
    compiled trainer goes through them by number.
    """
    following, across, previous = odds
    ends = option.ends
    fits = lookup.fits[ends]
    followers, threats = hand & fits, following.likely & fits
    each_end, by_seat, followed = _each_end(lookup, ends, hand, unseen, odds)
    own_fits, unseen_fits = followers.bit_count(), (unseen & fits).bit_count()
    next_fits, across_fits, previous_fits = _eighths(following, fits), 0, 0
    if across.held:
        across_fits, previous_fits = _eighths(across, fits), _eighths(previous, fits)
    run_of_draws = min(2 * state.stock // (unseen_fits + 1), 2 * lookup.draws)
    shut_out = _shut_out(lookup, ends, hand, unseen, following.likely) if followed < 2 else 0
    # This says how near the pips in the hand would bring another side to the target.
    excess = paid(lookup.terms.out, 0, pips_in(lookup.masks, hand)) - min(state.needs[1:])
    exposure = max(excess // 3 + 12, 0)
    return (
        lookup.kinds[ends], option.opened, followers, threats, each_end, by_seat, own_fits,
        unseen_fits, next_fits, across_fits, previous_fits, run_of_draws, shut_out, exposure,
    )


def best_points(lookup: Lookup, ends: int, hand: int, target: int, need: int) -> int:
    """The most that a tile from the hand would score on these ends."""
    for points, tiles in lookup.scoring[ends]:
        if hand & tiles and granted(lookup.terms, target, need, points):
            return points
    return 0


def _points_fields() -> Block:
    return [
        Field("count", SCALE, 30), Field("own best", SCALE, 9), Field("their best", SCALE, 9),
        Field("their points", SCALE, 32), Field("their scorers", SCALE, 16),
        Field("their winners", SCALE, 12), Field("unseen scorers", SCALE, 7),
        Field("comeback", SCALE, 24), Field("net reply", SCALE, 20), Field("own winners", SCALE, 9),
    ]


def points_inputs(
    lookup: Lookup, state: Round, need: int, hand: int, unseen: int, following: Odds, ends: int
) -> tuple[int, ...]:
    """What the next seat could score on the ends, and what the hand could score after that."""
    unit = lookup.unit
    likely = following.likely
    target = state.target
    their_need = state.needs[1]
    scorers = winners = expected = 0
    for points, tiles in lookup.scoring[ends]:
        if granted(lookup.terms, target, their_need, points):
            expected += points * _eighths(following, tiles & ~scorers)
            scorers |= tiles
            if points >= their_need:
                winners |= tiles
    replies = answers = net_reply = won = 0
    for reply in lookup.options[ends]:
        tile = reply.tile
        if tile & unseen:
            weight = 3 if tile & likely else 1
            answer = best_points(lookup, reply.ends, hand, target, need)
            replies += weight
            answers += weight * answer
            if answer >= need:
                won += weight
            if tile & scorers and reply.points > answer:
                net_reply += weight * (reply.points - answer)
    own_best = best_points(lookup, ends, hand, target, need) // unit
    their_best = best_points(lookup, ends, following.possible, target, their_need) // unit
    their_scorers, their_winners = _eighths(following, scorers), _eighths(following, winners)
    comeback = 1 + 8 * answers // (unit * replies) if answers else 0
    own_winners = 1 + 7 * won // replies if won else 0
    return (
        lookup.counts[ends], own_best, their_best, expected // unit, their_scorers, their_winners,
        (unseen & scorers).bit_count(), comeback, net_reply // unit, own_winners,
    )
