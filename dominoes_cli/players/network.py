"""A small fixed-point neural network, and its weights file.

Each row of weights is packed into one big integer, 32 bits to a unit, so a
single multiplication serves a whole layer. That is ten times as fast as lists,
and integers give the same answer on every machine.
"""

import struct
from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path
from typing import NamedTuple

from ..game.rules import Mode

WEIGHT_BITS = 11  # after the binary point
VALUE_BITS = 10
ONE = 1 << VALUE_BITS
LANE = 32

Matrix = Sequence[Sequence[int]]  # a row for each input, then a row of biases


class Layer(NamedTuple):
    rows: list[int]
    start: int  # the biases, with each lane raised by half its range so that none borrows
    ones: int  # the lowest bit of each lane
    lanes: struct.Struct

    def activate(self, total: int) -> tuple[int, ...]:
        """Add the biases, zero the negative units and unpack."""
        total += self.start
        positive = total >> LANE - 1 & self.ones
        kept = total >> WEIGHT_BITS & positive * ((1 << LANE - 1 - WEIGHT_BITS) - 1)
        return self.lanes.unpack(kept.to_bytes(self.lanes.size, "little"))


class Network(NamedTuple):
    hidden: list[Layer]
    last: list[int]
    last_bias: int

    def weigh(self, first: int, inputs: Sequence[float]) -> int:
        """What a block of inputs, from number `first` on, adds to the first layer."""
        rows = compress(self.hidden[0].rows[first:first + len(inputs)], inputs)
        return sum(map(mul, [int(value * ONE + 0.5) for value in inputs if value], rows))

    def log_odds(self, weighed: int) -> float:
        units = self.hidden[0].activate(weighed)
        for layer in self.hidden[1:]:
            units = layer.activate(sum(map(mul, filter(None, units), compress(layer.rows, units))))
        total: int = sum(map(mul, units, self.last), self.last_bias * ONE)
        return total / (ONE << WEIGHT_BITS)


def _pack(matrix: Matrix) -> Layer:
    width = len(matrix[0])
    signed = struct.Struct(f"<{width}i")
    ones = sum(1 << LANE * lane for lane in range(width))
    half = ones << LANE - 1
    *rows, biases = [(int.from_bytes(signed.pack(*row), "little") ^ half) - half for row in matrix]
    return Layer(rows, biases * ONE + half, ones, signed)


def encode(layers: Sequence[Matrix]) -> bytes:
    """Little-endian 16-bit integers: for each layer its height, its width and its rows."""
    numbers = []
    for matrix in layers:
        numbers += [len(matrix), len(matrix[0]), *(weight for row in matrix for weight in row)]
    return struct.pack(f"<{len(numbers)}h", *numbers)


def decode(data: bytes) -> Network:
    layers, offset = [], 0
    while offset < len(data):
        height, width = struct.unpack_from("<2h", data, offset)
        start, offset = offset + 4, offset + 4 + 2 * height * width
        layers.append(list(struct.iter_unpack(f"<{width}h", data[start:offset])))
    *last, bias = [row[0] for row in layers.pop()]
    return Network([_pack(matrix) for matrix in layers], last, bias)


def weights_path(mode: Mode) -> Path:
    return Path(__file__).with_name("weights") / f"{mode}.bin"


@cache
def network_for(mode: Mode) -> Network:
    return decode(weights_path(mode).read_bytes())
