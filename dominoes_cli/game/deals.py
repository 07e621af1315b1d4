"""Deals, and how a seed makes them."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple, TypeVar

from .tiles import ALL_TILES, HAND_SIZE, Hands, Tiles

SEED_RANGE = 10**9  # short enough to read out, and exact as a JSON number

Item = TypeVar("Item")


class Deal(NamedTuple):
    hands: Hands
    stock: Tiles  # in drawing order


def deal_from(tiles: Tiles, seats: int) -> Deal:
    hands = tuple(tiles[seat * HAND_SIZE:][:HAND_SIZE] for seat in range(seats))
    return Deal(hands, tiles[seats * HAND_SIZE:])


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    """Python keeps `random()` the same from version to version, but not `shuffle`."""
    return sorted(items, key=lambda _: rng.random())


def seeded_deal(seed: int, round_number: int, seats: int) -> Deal:
    # Seeded with text, because Random(-5) is Random(5).
    return deal_from(tuple(shuffled(ALL_TILES, Random(f"deal {seed} {round_number}"))), seats)


def next_seed(seed: int, purpose: str = "after") -> int:
    return int(Random(f"{purpose} {seed}").random() * SEED_RANGE)
