"""The network's inputs: a position just after a play, as its maker sees it.

They come in blocks because search changes one block at a time and reuses the
rest. tools/training/features.py computes the same numbers for whole batches.
"""

from math import fsum, prod

from .guess import Guess
from .masks import (
    DOUBLES, END_KINDS, PIPS, SUITS, TILE_COUNT, Table, end_numbers, members, pips_in,
)

HORIZON = 100  # the most points that a side can need, as far as the network knows
STEP = 5
SCORES = (5, 10, 15, 20)
BLOCK_SIZES = (43, 113, 55, 98)  # score, guess, hand, ends


def _flags(mask: int, size: int = TILE_COUNT) -> list[float]:
    flags = [0.0] * size
    for index in members(mask):
        flags[index] = 1.0
    return flags


def _steps(count: int, size: int) -> list[float]:
    return [1.0] * min(count, size) + [0.0] * (size - count)


def score_inputs(table: Table, need: int, their_need: int, before_deal: bool) -> list[float]:
    """Alone and with `before_deal`, these stand for having the lead in a new round."""
    inputs = [float(before_deal)]
    for points in need, their_need:
        if table.mode == "fives":
            points += -points % STEP
        inputs.append(points / 50 - 1)
        inputs += [min(max((low + STEP - points) / STEP, 0), 1) for low in range(0, HORIZON, STEP)]
    return inputs


def guess_inputs(guess: Guess, shown_voids: int) -> list[float]:
    """The other hand, and the numbers that the mover is known to lack."""
    chances, unseen = guess.chances, guess.unseen
    counts = [(unseen & suit).bit_count() for suit in SUITS]
    held_pips = fsum(chances[tile] * PIPS[tile] for tile in members(unseen))
    return [
        *chances,
        *_flags(unseen),
        *[prod([1 - chances[tile] for tile in members(unseen & suit)]) for suit in SUITS],
        *[count == 0 for count in counts],
        *[count == 1 for count in counts],
        *_steps(guess.held, 12),
        *_steps(guess.stock_size, 14),
        guess.held / 7,
        held_pips / 40,
        (pips_in(unseen) - held_pips) / 60,
        *_flags(shown_voids, len(SUITS)),
    ]


def hand_inputs(hand: int) -> list[float]:
    counts = [(hand & suit).bit_count() for suit in SUITS]
    return [
        *_flags(hand),
        *[count == 0 for count in counts],
        *[count >= 3 for count in counts],
        *_steps(hand.bit_count(), 9),
        hand.bit_count() / 7,
        pips_in(hand) / 30,
        (hand & DOUBLES).bit_count() / 2,
        counts.count(0) / 4,
    ]


def _end_summary(hand: int, guess: Guess, number: int) -> tuple[float, ...]:
    suit = SUITS[number]
    mine, out = (hand & suit).bit_count(), (guess.unseen & suit).bit_count()
    lacks = prod([1 - guess.chances[tile] for tile in members(guess.unseen & suit)])
    return mine / 2, out / 3, mine == 0, out == 0, hand & suit & DOUBLES != 0, lacks


def _reply_summary(table: Table, hand: int, guess: Guess, ends: int) -> list[float]:
    """What the other side's possible plays would score, and leave for the mover."""
    replies = answers = stuck = best_gain = 0.0
    never_stuck = 1.0
    never_scores = [1.0] * len(SCORES)
    for tile, left, points in table.options[ends]:
        chance = guess.chances[tile]
        if chance:
            replies += chance
            if hand & table.fits[left]:
                answer = table.best_points(hand, left)
                answers += chance * answer
            else:
                answer = 0
                stuck += chance
                never_stuck *= 1 - chance
            if points:
                best_gain += chance * max(points - answer, 0)
                for level in range(min(points // STEP, len(SCORES))):
                    never_scores[level] *= 1 - chance
    return [
        stuck / (replies + 0.01),
        answers / (replies + 0.01) / 5,
        best_gain / 10,
        1 - never_stuck,
        *[1 - never for never in never_scores],
    ]


def ends_inputs(table: Table, hand: int, guess: Guess, ends: int) -> list[float]:
    fits = table.fits[ends]
    threats = [0.0] * TILE_COUNT
    no_answer, answers = 1.0, 0.0
    for tile in members(guess.unseen & fits):
        threats[tile] = chance = guess.chances[tile]
        no_answer *= 1 - chance
        answers += chance
    kinds = [0.0] * END_KINDS
    for kind in divmod(ends, END_KINDS):
        kinds[kind] += 1
    out = (guess.unseen & fits).bit_count()
    one, other = end_numbers(ends)
    # The end that the mover holds more of comes first, so that all numbers share what is learnt.
    if (hand & SUITS[one]).bit_count() < (hand & SUITS[other]).bit_count():
        one, other = other, one
    return [
        *_flags(hand & fits),
        *threats,
        *kinds,
        *_end_summary(hand, guess, one),
        *_end_summary(hand, guess, other),
        *_reply_summary(table, hand, guess, ends),
        one == other,
        out == 0,
        not hand & fits,
        no_answer,
        answers / 2,
        (out - answers) / 4,
        no_answer * guess.stock_size / (out + 1) / 3,
        table.best_points(hand, ends) / 10,
    ]
