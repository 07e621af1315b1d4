"""All that search and the network need to know about one table's rules, as plain numbers."""

from collections.abc import Mapping, Sequence
from math import gcd
from typing import NamedTuple

from ...game.house import VALUES
from ...game.rules import Rules
from ...game.settlement import Terms, paid
from .ends_index import EndsIndex, Option
from .masks import Masks

LONGEST_HORIZON = 250
HORIZON_ROUNDS = 10


class Lookup(NamedTuple):
    # `EndsIndex` explains these six tables.
    fits: Sequence[int]
    suits: Sequence[tuple[int, ...]]
    kinds: Sequence[int]
    counts: Sequence[int]
    scoring: Sequence[tuple[tuple[int, int], ...]]
    options: Mapping[int, tuple[Option, ...]]
    masks: Masks
    terms: Terms
    unit: int  # All points for the ends are multiples of this, and it is 0 if there are none.
    coarseness: int  # The network counts the larger set's pips and tiles in steps of this.
    is_general: bool  # The network serves a family of rules, and not just these.
    horizon: int  # The network has never seen a side need more points than this.
    round_points: float  # The winner of a round gets roughly so many.
    house: tuple[int, ...]  # These are the rules as inputs to a general network.


def _round_points(rules: Rules) -> int:
    """A rough guess, which lets one network measure very different scores in rounds."""
    seats_a_side, drawable = rules.players // rules.sides, max(rules.undealt - rules.reserve, 0)
    # The average tile has as many pips as the set's highest number.
    hand_pips = rules.set * (2 + drawable // (5 * rules.players) + rules.tiles // 10)
    pips = hand_pips * (seats_a_side - 1), hand_pips * (rules.players - seats_a_side)
    for_round = (3 * paid(rules.terms.out, *pips) + paid(rules.terms.block, *pips)) / 4
    counts = range((3 if rules.spinner else 2) * rules.set + 4)
    for_a_play = 1.5 * sum(map(rules.count_points, counts)) / len(counts)
    plays = rules.tiles * seats_a_side + drawable / (2 * rules.sides)
    bonuses = rules.capicua / 8 + rules.shutout * 2 / rules.players**2
    return max(round(for_round + plays * for_a_play + bonuses), 1)


def _house_inputs(rules: Rules, round_points: int) -> tuple[int, ...]:
    """The values go in the order of `_house_fields` in `inputs.py`."""
    def chosen(name: str) -> int:
        return 1 << list(VALUES[name].values()).index(getattr(rules, name))

    switches = (
        bool(rules.multiples), rules.spinner, rules.exact, rules.draws, rules.tie_keeps_leader,
        rules.lightest == "hand", rules.lead == "next",
    )
    never_seen = min(rules.reserve, rules.undealt)
    return (
        sum([1 << place for place, is_on in enumerate(switches) if is_on]),
        chosen("out"), chosen("block"), chosen("rounding"), rules.tiles - 3, (never_seen + 1) // 2,
        -(-4 * rules.capicua // round_points), -(-4 * rules.shutout // round_points),
        (round_points * round_points).bit_length(),
    )


def lookup_of(rules: Rules, index: EndsIndex, is_general: bool) -> Lookup:
    points = _round_points(rules)
    reach = max(min(HORIZON_ROUNDS * points, LONGEST_HORIZON), rules.target)
    return Lookup(
        index.fits, index.suits, index.kinds, index.counts, index.scoring, index.options,
        masks=index.bits.masks,
        terms=rules.terms,
        unit=gcd(*index.points),
        coarseness=1 if rules.set == 6 else 2,
        is_general=is_general,
        horizon=reach if is_general else rules.target,
        round_points=float(points) if is_general else rules.target / 4,
        house=_house_inputs(rules, points),
    )
