"""A small fixed-point neural network.

Each row of weights is packed into one big integer, a lane to a unit, so that one addition or
multiplication serves a whole layer. That is ten times as fast as lists, and integers give the
same answer on every machine.
"""

import struct
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, compress
from operator import mul
from typing import NamedTuple

from .inputs import SCALE, Field
from .lookup import Memo

VALUE_BITS = 9  # after the binary point, in the first layer's weights and in every unit
WEIGHT_BITS = 11  # in the later layers' weights
OUTPUT_ONE = 1 << VALUE_BITS + WEIGHT_BITS
SETS_KEPT = 1024  # sums remembered for each input that is a set

Matrix = Sequence[Sequence[int]]  # a row for each input, then a row of biases


class Layer(NamedTuple):
    rows: list[int]
    start: int  # the biases, with each lane raised by half its range so that none borrows
    ones: int  # the lowest bit of each lane
    lanes: struct.Struct


def _pack(matrix: Matrix, code: str, bias_bits: int) -> Layer:
    lanes, bits = struct.Struct(f"<{len(matrix[0])}{code}"), 8 * struct.calcsize(code)
    ones = sum(1 << bits * lane for lane in range(len(matrix[0])))
    half = ones << bits - 1
    *rows, biases = [(int.from_bytes(lanes.pack(*row), "little") ^ half) - half for row in matrix]
    return Layer(rows, (biases << bias_bits) + half, ones, lanes)


def _reader(kind: str, rows: list[int]) -> Callable[[int], int]:
    """From an input to what it adds to the first layer."""
    if kind == SCALE:  # each row is the step up from the one before
        totals = list(accumulate(rows))
        return Memo[int, int](lambda size: totals[min(max(size, 0), len(rows) - 1)]).__getitem__

    @lru_cache(SETS_KEPT)
    def total(bits: int) -> int:
        return bits and rows[(bits & -bits).bit_length() - 1] + total(bits & bits - 1)

    return total


class Network:
    def __init__(self, blocks: Sequence[Sequence[Field]], layers: Sequence[Matrix]) -> None:
        first, second, last = layers
        self._first = _pack(first, "h", 0)
        self._second, self._last = (_pack(one, "i", VALUE_BITS) for one in (second, last))
        rows = iter(self._first.rows)
        self._readers = [
            [_reader(kind, [next(rows) for _ in range(size)]) for _, kind, size in block]
            for block in blocks
        ]

    def weigh(self, block: int, inputs: Sequence[int]) -> int:
        """What a block of inputs adds to the first layer."""
        return sum([read(value) for read, value in zip(self._readers[block], inputs) if value])

    def outputs(self, total: int) -> tuple[int, ...]:
        """From the sum of the blocks, in units of OUTPUT_ONE."""
        _, start, ones, lanes = self._first
        total += start
        # A lane's top bit says that its unit is positive, and the others are zeroed.
        total &= (total >> 15 & ones) * 0x7FFF
        units = lanes.unpack(total.to_bytes(lanes.size, "little"))
        rows, start, ones, lanes = self._second
        total = sum(map(mul, filter(None, units), compress(rows, units)), start)
        total = total >> WEIGHT_BITS & (total >> 31 & ones) * ((1 << 31 - WEIGHT_BITS) - 1)
        units = lanes.unpack(total.to_bytes(lanes.size, "little"))
        rows, start, ones, lanes = self._last
        total = sum(map(mul, filter(None, units), compress(rows, units)), start)
        return lanes.unpack((total ^ ones << 31).to_bytes(lanes.size, "little"))
