"""Deals, and how a seed makes them."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple, TypeVar

from .rules import Rules
from .tiles import Hands, Tiles

SEED_RANGE = 10**9  # A seed is short enough to read out, and exact as a JSON number.
# Among people it must also be too long to find by trying every seed against one's own hand.
SHARED_SEED_RANGE = 10**15

Item = TypeVar("Item")


class Deal(NamedTuple):
    hands: Hands
    stock: Tiles  # It is in drawing order.


def deal_from(rules: Rules, tiles: Tiles) -> Deal:
    size = rules.tiles
    hands = tuple(tiles[seat * size:(seat + 1) * size] for seat in range(rules.players))
    return Deal(hands, tiles[rules.players * size:])


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    """Python keeps `random()` the same from version to version, but not `shuffle`."""
    return sorted(items, key=lambda _: rng.random())


def seeded_deal(rules: Rules, seed: int, round_number: int) -> Deal:
    # The generator is seeded with text, because Random(-5) is the same as Random(5).
    rng = Random(f"deal {seed} {round_number}")
    return deal_from(rules, tuple(shuffled(rules.all_tiles, rng)))


def next_seed(seed: int, purpose: str = "after") -> int:
    return int(Random(f"{purpose} {seed}").random() * SEED_RANGE)
