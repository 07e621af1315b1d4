"""All that search and the network need to know about one table's rules, as plain numbers."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import gcd
from typing import NamedTuple

from ...game.house import value_text
from ...game.rules import Rules
from ...game.settlement import Terms, paid
from .ends_index import EndsIndex, Option
from .masks import Masks

LONGEST_HORIZON = 250
HORIZON_ROUNDS = 10
# A general network has an input for each of these values, and the weights file names them.
KNOWN_VALUES = (
    "out=theirs", "out=all", "out=difference", "out=one", "out=none",
    "block=theirs", "block=all", "block=difference", "block=one", "block=none",
    "rounding=none", "rounding=out", "rounding=both", "lightest=hand", "lightest=blocker",
    "tie=leader", "lead=next", "blank=no", "draws=1", "draws=2", "draws=3",
)


class Lookup(NamedTuple):
    # `EndsIndex` explains these six tables.
    fits: Sequence[int]
    suits: Sequence[tuple[int, ...]]
    kinds: Sequence[int]
    counts: Sequence[int]
    scoring: Sequence[tuple[tuple[int, int], ...]]
    options: Mapping[int, tuple[Option, ...]]
    masks: Masks
    tiles: int  # These are the tiles of the set.
    draws: int  # A turn may draw so many.
    terms: Terms
    unit: int  # All points for the ends are multiples of this, and it is 0 if there are none.
    coarseness: int  # The network counts the larger set's pips and tiles in steps of this.
    is_general: bool  # The network serves a family of rules, and not just these.
    by_rounds: bool  # The network is asked only who wins the round.
    horizon: int  # No chances are known for a side that needs more points than this.
    round_points: float  # The winner of a round gets roughly so many.
    house: tuple[int, ...]  # These are the rules as inputs to a general network.


@cache
def round_points(rules: Rules) -> int:
    """A rough guess, which lets one network measure very different scores in rounds."""
    seats_a_side = rules.players // rules.sides
    drawable = max(rules.undealt - rules.reserve, 0)
    # The average tile has as many pips as the set's highest number.
    hand_pips = rules.set * (2 + drawable // (5 * rules.players) + rules.tiles // 10)
    pips = hand_pips * (seats_a_side - 1), hand_pips * (rules.players - seats_a_side)
    for_round = (3 * paid(rules.terms.out, *pips) + paid(rules.terms.block, *pips)) / 4
    counts = range((3 if rules.spinner else 2) * rules.set + 4)
    for_a_play = 1.5 * sum(map(rules.count_points, counts)) / len(counts)
    plays = rules.tiles * seats_a_side + drawable / (2 * rules.sides)
    bonuses = rules.capicua / 8 + rules.shutout * 2 / rules.players**2
    return max(round(for_round + plays * for_a_play + bonuses), 1)


def _house_inputs(rules: Rules, a_round: int) -> tuple[int, ...]:
    """The values go in the order of `_house_fields` in `inputs.py`."""
    def bits(switches: Iterable[bool]) -> int:
        return sum([1 << place for place, is_on in enumerate(switches) if is_on])

    def in_quarter_rounds(points: int) -> int:
        return -(-4 * points // a_round)

    game = (
        bool(rules.multiples), rules.spinner, rules.exact, rules.has_drawing,
        rules.tie_keeps_leader,
    )
    pairs = [pair.split("=") for pair in KNOWN_VALUES]
    never_seen = min(rules.reserve, rules.undealt)
    return (
        bits(game), bits(value_text(name, getattr(rules, name)) == text for name, text in pairs),
        rules.tiles - 3, (never_seen + 1) // 2, in_quarter_rounds(rules.capicua),
        in_quarter_rounds(rules.shutout), in_quarter_rounds(rules.salida),
        (a_round * a_round).bit_length(),
    )


def _goes_by_rounds(rules: Rules) -> bool:
    """Whether a round is worth much the same however it is won."""
    is_flat = rules.out == "one" and rules.block in ("one", "none") and not rules.plays_score
    return rules.love or is_flat


def _horizon(rules: Rules) -> int:
    if rules.love:
        return HORIZON_ROUNDS
    if _goes_by_rounds(rules):
        return rules.target  # Every score up to it is worked out, and four sides have many.
    return max(min(HORIZON_ROUNDS * round_points(rules), LONGEST_HORIZON), rules.target)


def lookup_of(rules: Rules, index: EndsIndex, *, is_general: bool) -> Lookup:
    points = round_points(rules)
    return Lookup(
        index.fits, index.suits, index.kinds, index.counts, index.scoring, index.options,
        masks=index.bits.masks,
        tiles=index.bits.mask(rules.all_tiles),
        draws=rules.draws,
        terms=rules.terms,
        unit=gcd(*index.points),
        coarseness=1 if rules.set == 6 else 2,
        is_general=is_general,
        by_rounds=_goes_by_rounds(rules),
        horizon=_horizon(rules) if is_general else rules.target,
        round_points=float(points) if is_general else rules.target / 4,
        house=_house_inputs(rules, points),
    )
