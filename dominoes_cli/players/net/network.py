"""A small fixed-point neural network.

Each row of weights is packed into one big integer, with a lane of bits for each unit, so that one
addition or multiplication serves a whole layer. That is ten times as fast as lists, and integers
give the same answer on every machine.
"""

import struct
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, compress
from operator import mul
from typing import NamedTuple

from ..fast.ends_index import Memo
from .inputs import SCALE, Block

VALUE_BITS = 9  # The first layer's weights and every unit have so many bits after the point.
WEIGHT_BITS = 11  # The later layers' weights have so many.
OUTPUT_ONE = 1 << VALUE_BITS + WEIGHT_BITS
SETS_KEPT = 1024  # So many sums are remembered for each input that is a set.
NARROW_LANE, WIDE_LANE = 16, 32  # The first layer's lanes have 16 bits, and the others' have 32.

Matrix = Sequence[Sequence[int]]  # It has a row for each input, and then a row of biases.


class Layer(NamedTuple):
    rows: list[int]
    # These are the biases, with half its range added to each lane. No lane then borrows from its
    # neighbour, and a lane's top bit is set exactly when its sum is not negative.
    start: int
    ones: int  # This has the lowest bit of each lane set.
    lanes: struct.Struct


def _pack(matrix: Matrix, lane_bits: int, bias_bits: int) -> Layer:
    lanes = struct.Struct(f"<{len(matrix[0])}{'h' if lane_bits == NARROW_LANE else 'i'}")
    ones = sum(1 << lane_bits * lane for lane in range(len(matrix[0])))
    half = ones << lane_bits - 1
    *rows, biases = [(int.from_bytes(lanes.pack(*row), "little") ^ half) - half for row in matrix]
    return Layer(rows, (biases << bias_bits) + half, ones, lanes)


def _reader(kind: str, rows: list[int]) -> Callable[[int], int]:
    """A function from the value of one input to what it adds to the first layer."""
    if kind == SCALE:
        totals = list(accumulate(rows))  # Each row of a scale is the step up from the one before.
        return Memo[int, int](lambda size: totals[min(max(size, 0), len(rows) - 1)]).__getitem__

    @lru_cache(SETS_KEPT)
    def total(bits: int) -> int:
        if not bits:
            return 0
        lowest = bits & -bits
        return rows[lowest.bit_length() - 1] + total(bits ^ lowest)

    return total


def _active_units(layer: Layer, sums: int, lane_bits: int, dropped_bits: int) -> tuple[int, ...]:
    """Unpack a layer's sums, with each negative one made zero and the lowest bits dropped."""
    is_positive = sums >> lane_bits - 1 & layer.ones
    kept_bits = (1 << lane_bits - 1 - dropped_bits) - 1
    rectified = sums >> dropped_bits & is_positive * kept_bits
    return layer.lanes.unpack(rectified.to_bytes(layer.lanes.size, "little"))


def _weighted(layer: Layer, units: tuple[int, ...]) -> int:
    """A layer's sums. Most units are zero, and those are skipped."""
    total: int = sum(map(mul, filter(None, units), compress(layer.rows, units)), layer.start)
    return total


class Network:
    def __init__(self, blocks: Sequence[Block], layers: Sequence[Matrix]) -> None:
        first, second, last = layers
        self._first = _pack(first, NARROW_LANE, 0)
        self._second, self._last = (_pack(one, WIDE_LANE, VALUE_BITS) for one in (second, last))
        rows = iter(self._first.rows)
        self._readers = [
            [_reader(field.kind, [next(rows) for _ in range(field.rows)]) for field in block]
            for block in blocks
        ]

    def weigh(self, block: int, inputs: Sequence[int]) -> int:
        """What a block of inputs adds to the first layer."""
        return sum([read(value) for read, value in zip(self._readers[block], inputs) if value])

    def outputs(self, total: int) -> tuple[int, ...]:
        """The outputs, in units of OUTPUT_ONE, for the sum of what the blocks weigh."""
        first, second, last = self._first, self._second, self._last
        units = _active_units(first, total + first.start, NARROW_LANE, 0)
        units = _active_units(second, _weighted(second, units), WIDE_LANE, WEIGHT_BITS)
        # Flipping each lane's top bit takes away the half that `start` added.
        signed = _weighted(last, units) ^ last.ones << WIDE_LANE - 1
        return last.lanes.unpack(signed.to_bytes(last.lanes.size, "little"))
