"""Shows that a network's sums fit the lanes that they are packed into, whatever the inputs."""

from collections.abc import Sequence

import numpy as np

from dominoes_cli.players.net.inputs import SCALE, Block
from dominoes_cli.players.net.network import NARROW_LANE, Matrix

from .compiled import Array

MOST_HALVINGS = 2  # Each costs a unit one bit of its precision.


def first_range(blocks: Sequence[Block], first: Matrix) -> tuple[Array, Array]:
    """The least and the most that each unit can sum to. Any bits of a set may be on together."""
    rows = np.array(first, np.int64)
    least = rows[-1].copy()
    most = rows[-1].copy()
    at = 0
    for field in (field for block in blocks for field in block):
        part = rows[at:at + field.rows]
        at += field.rows
        if field.kind == SCALE:
            least += part.cumsum(0).min(0).clip(max=0)
            most += part.cumsum(0).max(0).clip(min=0)
        else:
            least += part.clip(max=0).sum(0)
            most += part.clip(min=0).sum(0)
    return least, most


def check_lanes(blocks: Sequence[Block], layers: Sequence[Matrix]) -> None:
    """Raises ValueError if a sum could overflow."""
    least, most = first_range(blocks, layers[0])
    if (reach := max(-least.min(), most.max())) >= 1 << NARROW_LANE - 1:
        raise ValueError(f"a sum in the first layer could overflow: it may reach {reach}")


def _halved(blocks: Sequence[Block], layers: Sequence[Matrix]) -> list[Matrix]:
    first, second, last = (np.array(layer, np.int64) for layer in layers)
    least, most = first_range(blocks, layers[0])
    too_large = np.maximum(-least, most) >= 1 << NARROW_LANE - 1
    at = 0
    for field in (field for block in blocks for field in block):
        part = first[at:at + field.rows, too_large]
        # A scale's totals are rounded, not its steps, so that no error adds up.
        totals = np.rint((part.cumsum(0) if field.kind == SCALE else part) / 2)
        halved = np.diff(totals, axis=0, prepend=0) if field.kind == SCALE else totals
        first[at:at + field.rows, too_large] = halved
        at += field.rows
    first[-1, too_large] = np.rint(first[-1, too_large] / 2)
    second[:-1][too_large] *= 2
    return [layer.tolist() for layer in (first, second, last)]


def within_lanes(blocks: Sequence[Block], layers: Sequence[Matrix]) -> Sequence[Matrix]:
    """The same network, with each unit that could overflow halved and its effect doubled."""
    for _ in range(MOST_HALVINGS):
        layers = _halved(blocks, layers)
    return layers
