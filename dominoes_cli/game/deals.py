"""Deals, and how a seed makes them."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple, TypeVar

from .events import Hands
from .tiles import ALL_TILES, HAND_SIZE, Tiles

SEED_RANGE = 10**9  # short enough to read out, and exact as a JSON number

Item = TypeVar("Item")


class Deal(NamedTuple):
    hands: Hands
    stock: Tiles  # in drawing order

    @property
    def tiles(self) -> Tiles:
        return self.hands[0] + self.hands[1] + self.stock


def deal_from(tiles: Tiles) -> Deal:
    return Deal((tiles[:HAND_SIZE], tiles[HAND_SIZE:2 * HAND_SIZE]), tiles[2 * HAND_SIZE:])


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    """Python keeps `random()` the same from version to version, but not `shuffle`."""
    return sorted(items, key=lambda _: rng.random())


def seeded_deal(seed: int, round_number: int) -> Deal:
    # Seeded with text, because Random(-5) is Random(5).
    return deal_from(tuple(shuffled(ALL_TILES, Random(f"deal {seed} {round_number}"))))


def next_seed(seed: int) -> int:
    return int(Random(f"after {seed}").random() * SEED_RANGE)
