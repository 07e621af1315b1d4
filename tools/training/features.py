"""dominoes_cli.players.features for whole batches. A test holds the two equal."""

import numpy as np

from dominoes_cli.players.features import BLOCK_SIZES, HORIZON, SCORES, STEP
from dominoes_cli.players.masks import DOUBLE, DOUBLES, END_KINDS

from .arrays import PIPS, SUITS, Array, Tables, flags, size_of

IN_SUIT = flags(SUITS).T
MOST_REPLIES = 14
INPUTS = sum(BLOCK_SIZES)


def _block(*parts: Array) -> Array:
    columns = [part if part.ndim == 2 else part[:, None] for part in parts]
    return np.concatenate(columns, axis=1, dtype=np.float32, casting="unsafe")


def _steps(count: Array, size: int) -> Array:
    return count[:, None] > np.arange(size)


def _log_lacks(chances: Array) -> Array:
    logs: Array = np.log(np.maximum(1 - chances, 1e-9))
    return logs


def score_inputs(tables: Tables, need: Array, their_need: Array, before_deal: bool) -> Array:
    parts: list[Array] = [np.full(len(need), before_deal)]
    highs = np.arange(STEP, HORIZON + 1, STEP, dtype=np.float32)
    for points in need, their_need:
        if tables.mode == "fives":
            points = points + -points % STEP
        points = points.astype(np.float32)
        parts += [points / 50 - 1, np.clip((highs - points[:, None]) / STEP, 0, 1)]
    return _block(*parts)


def guess_inputs(chances: Array, unseen: Array, held: Array, shown_voids: Array) -> Array:
    counts = size_of(unseen[:, None] & SUITS)
    out, held_pips = flags(unseen), chances @ PIPS
    return _block(
        chances, out, np.exp(_log_lacks(chances) @ IN_SUIT), counts == 0, counts == 1,
        _steps(held, 12), _steps(size_of(unseen) - held, 14),
        held / 7, held_pips / 40, (out @ PIPS - held_pips) / 60, flags(shown_voids, len(SUITS)),
    )


def hand_inputs(hand: Array) -> Array:
    counts = size_of(hand[:, None] & SUITS)
    held, size = flags(hand), size_of(hand)
    return _block(
        held, counts == 0, counts >= 3, _steps(size, 9),
        size / 7, held @ PIPS / 30, size_of(hand & DOUBLES) / 2, (counts == 0).sum(1) / 4,
    )


def _end_summary(hand: Array, unseen: Array, lacks: Array, number: Array) -> list[Array]:
    suit = SUITS[number]
    mine, out = size_of(hand & suit), size_of(unseen & suit)
    lacking = np.exp(lacks[np.arange(len(hand)), number])
    return [mine / 2, out / 3, mine == 0, out == 0, hand & suit & DOUBLES != 0, lacking]


def _reply_summary(tables: Tables, hand: Array, chances: Array, ends: Array) -> list[Array]:
    bit, tile, left, points = (
        field[:, :MOST_REPLIES][ends]
        for field in (tables.bit, tables.tile, tables.ends, tables.points)
    )
    chance = np.take_along_axis(chances, tile, 1) * (bit != 0)
    stuck = hand[:, None] & tables.fits[left] == 0
    answer = tables.best_points(hand[:, None], left)
    replies, lacks = chance.sum(1) + 0.01, _log_lacks(chance)

    def total(one: Array, other: Array) -> Array:
        sums: Array = np.einsum("ij,ij->i", one, other.astype(np.float32))
        return sums

    return [
        total(chance, stuck) / replies,
        total(chance, answer) / replies / 5,
        total(chance, np.maximum(points - answer, 0)) / 10,
        1 - np.exp(total(lacks, stuck)),
        *[1 - np.exp(total(lacks, points >= low)) for low in SCORES],
    ]


def ends_inputs(
    tables: Tables, hand: Array, chances: Array, unseen: Array, held: Array, ends: Array
) -> Array:
    fits = tables.fits[ends]
    threats = chances * flags(fits)
    no_answer, answers = np.exp(_log_lacks(threats).sum(1)), threats.sum(1)
    low, high = np.divmod(ends, END_KINDS)
    kinds = np.eye(END_KINDS, dtype=np.float32)
    out = size_of(unseen & fits)
    one, other = low % DOUBLE, high % DOUBLE
    swap = size_of(hand & SUITS[one]) < size_of(hand & SUITS[other])
    lacks = _log_lacks(chances) @ IN_SUIT
    return _block(
        flags(hand & fits), threats, kinds[low] + kinds[high],
        *_end_summary(hand, unseen, lacks, np.where(swap, other, one)),
        *_end_summary(hand, unseen, lacks, np.where(swap, one, other)),
        *_reply_summary(tables, hand, chances, ends),
        one == other, out == 0, hand & fits == 0, no_answer, answers / 2, (out - answers) / 4,
        no_answer * (size_of(unseen) - held) / (out + 1) / 3, tables.best_points(hand, ends) / 10,
    )


def lead_inputs(tables: Tables, need: Array, their_need: Array) -> Array:
    """Having the lead in a round that is not dealt yet."""
    inputs = np.zeros((len(need), INPUTS), np.float32)
    inputs[:, :BLOCK_SIZES[0]] = score_inputs(tables, need, their_need, True)
    return inputs
