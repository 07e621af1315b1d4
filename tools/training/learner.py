"""The network's weights as they are learnt: gradients, the Adam optimiser and checkpoints."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from dominoes_cli.game.settlement import MOST_SEATS
from dominoes_cli.players.net.inputs import SCALE, Block
from dominoes_cli.players.net.network import VALUE_BITS, WEIGHT_BITS, Matrix

from .compiled import Array, compiled
from .forward import IS_SET, IS_UNUSED, MOST_ROWS, Net
from .selfplay import MOST_SAMPLES, NOT_LEARNT, Samples

OUTPUT_WEIGHTS = np.array([1, 0.5, 0.1], np.float32)  # The match is what counts.
LARGEST_ERROR = 1.5  # A freak round's points must not drown out the other samples.
SPARSENESS = 1.5e-5  # Active units are charged for, because a decision's time grows with them.
DECAY = 0.01
NEVER_PICKED = 1e-20  # A row whose squared slopes stay under this has learnt nothing.


def fields_of(blocks: Sequence[Block]) -> tuple[Array, Array]:
    """`Net.fields`, and for each row of the first layer whether it is a step of a scale."""
    fields = np.full((len(blocks), max(map(len, blocks)), 2), IS_UNUSED, np.int64)
    steps: list[bool] = []
    for block, inputs in enumerate(blocks):
        for at, (_, kind, size) in enumerate(inputs):
            fields[block, at] = len(steps), size - 1 if kind == SCALE else IS_SET
            steps += [False] + [kind == SCALE] * (size - 1)
    return fields, np.array([*steps, False])


def net_of(blocks: Sequence[Block], layers: Sequence[Matrix]) -> Net:
    """From the layers of a weights file."""
    fields, steps = fields_of(blocks)
    first, second, last = (np.array(layer, np.float32) for layer in layers)
    _add_up(first, steps, first)
    return Net(
        first / (1 << VALUE_BITS), second.T.copy() / (1 << WEIGHT_BITS),
        last.T.copy() / (1 << WEIGHT_BITS), fields,
    )


def new_samples(net: Net, rounds: int) -> Samples:
    def room(*width: int, kind: type = np.float32) -> Array:
        return np.zeros((rounds * MOST_SAMPLES, *width), kind)

    return Samples(
        rows=room(MOST_ROWS, kind=np.int16), hidden=room(net.first.shape[1]),
        deep=room(len(net.second)), outputs=room(3), targets=room(3), best=room(3),
        movers=room(kind=np.int64), at_random=room(kind=np.bool_), scored=room(kind=np.int64),
        needs=room(MOST_SEATS, kind=np.int64),
    )


@compiled
def _add_up(rises: Array, steps: Array, into: Array) -> None:
    """A scale is learnt as its steps, so that neighbouring sizes share what they learn."""
    for row in range(len(rises)):
        below, carried = into[row - 1], np.float32(steps[row])
        for unit in range(rises.shape[1]):
            into[row, unit] = rises[row, unit] + carried * below[unit]


@compiled
def _first_slopes(rows: Array, hidden: Array, errors: Array, steps: Array, slopes: Array) -> None:
    for at in range(len(errors)):
        error, units = errors[at], hidden[at]
        for unit in range(len(error)):
            error[unit] = error[unit] + np.float32(SPARSENESS) if units[unit] > 0 else 0
        for row in rows[at]:
            slope = slopes[row]  # The -1 that ends the rows picks the biases.
            for unit in range(len(error)):
                slope[unit] += error[unit]
            if row < 0:
                break
    for row in range(len(slopes) - 1, 1, -1):
        if steps[row] and steps[row - 1]:
            slope, below = slopes[row], slopes[row - 1]
            for unit in range(len(slope)):
                below[unit] += slope[unit]


@compiled
def _adam(weights: Array, slopes: Array, means: Array, squares: Array, rates: Array) -> None:
    for row in range(len(weights)):
        weight, mean, square, rate = weights[row], means[row], squares[row], rates[row]
        for unit in range(len(weight)):
            # Without this nudge, the moments of idle rows would turn subnormal and slow.
            slope = slopes[row, unit] + np.float32(1e-12)
            mean[unit] += np.float32(0.1) * (slope - mean[unit])
            square[unit] += np.float32(0.001) * (slope * slope - square[unit])
            step = mean[unit] / (np.sqrt(square[unit]) + np.float32(1e-4))
            weight[unit] -= rate * (step + np.float32(DECAY) * weight[unit])
            slopes[row, unit] = 0


class Learner:
    def __init__(self, blocks: Sequence[Block], widths: Sequence[int], seed: int) -> None:
        rng, (wide, deep) = np.random.default_rng(seed), widths
        fields, self.steps = fields_of(blocks)
        first = rng.normal(0, 0.05, (len(self.steps), wide))
        # A scale has many steps that move together, so each moves less; its size 0 adds nothing.
        self.paces = np.ones(len(first), np.float32)
        for start, top in fields.reshape(-1, 2):
            if top > 0:
                self.paces[start:start + top + 1] = [0, *[min(1, 2 / top**0.5)] * top]
        first *= self.paces[:, None] ** 2
        second = rng.normal(0, wide**-0.5, (deep, wide + 1))
        last = rng.normal(0, 0.1, (3, deep + 1))
        self.weights = [part.astype(np.float32) for part in (first, second, last)]
        self.means, self.squares = self.zeros(), self.zeros()
        self.net = Net(self.weights[0].copy(), self.weights[1], self.weights[2], fields)
        self.rounds = 0
        _add_up(self.weights[0], self.steps, self.net.first)

    def start_from(self, layers: Sequence[Matrix]) -> None:
        """Take over the layers of a weights file."""
        first, second, last = (np.array(layer, np.float32) for layer in layers)
        self.weights[0][:] = first / (1 << VALUE_BITS)
        self.weights[1][:] = second.T / (1 << WEIGHT_BITS)
        self.weights[2][:] = last.T / (1 << WEIGHT_BITS)
        _add_up(self.weights[0], self.steps, self.net.first)

    def zeros(self) -> list[Array]:
        return [np.zeros_like(part) for part in self.weights]

    def learn(self, samples: Samples, count: int, rate: float, slopes: list[Array]) -> None:
        """One step down the cross-entropy of the chances and the squared error of the points.

        Threads may call this at the same time, each with its own `slopes` to work in.
        """
        net, targets = self.net, samples.targets[:count]
        hidden, deep = samples.hidden[:count], samples.deep[:count]
        error = (samples.outputs[:count] - targets).clip(-LARGEST_ERROR, LARGEST_ERROR)
        error *= OUTPUT_WEIGHTS * (targets[:, :1] != NOT_LEARNT)
        slopes[2][:, :-1], slopes[2][:, -1] = error.T @ deep, error.sum(0)
        error = error @ net.last[:, :-1] * (deep > 0)
        slopes[1][:, :-1], slopes[1][:, -1] = error.T @ hidden, error.sum(0)
        _first_slopes(samples.rows, hidden, error @ net.second[:, :-1], self.steps, slopes[0])
        for layer, weights in enumerate(self.weights):
            paces = self.paces if layer == 0 else np.ones(len(weights), np.float32)
            _adam(weights, slopes[layer], self.means[layer], self.squares[layer], rate * paces)
        _add_up(self.weights[0], self.steps, net.first)

    def layers(self) -> list[Matrix]:
        """As the weights file holds them. Totals are rounded, not steps, so no error adds up."""
        first = np.rint(self.net.first * (1 << VALUE_BITS))
        first[1:] -= first[:-1] * self.steps[1:, None]
        first[self.squares[0].max(1) < NEVER_PICKED] = 0
        later = [np.rint(layer.T * (1 << WEIGHT_BITS)) for layer in self.weights[1:]]
        return [layer.astype(int).tolist() for layer in (first, *later)]

    def save(self, path: Path) -> None:
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, self.rounds, *self.weights, *self.means, *self.squares)
        draft.replace(path)

    def restore(self, path: Path) -> None:
        rounds, *saved = np.load(path).values()
        for part, values in zip(self.weights + self.means + self.squares, saved, strict=True):
            if part.shape != values.shape:
                raise ValueError(f"{path} is for other inputs or widths")
            part[:] = values
        self.rounds = int(rounds)
        _add_up(self.weights[0], self.steps, self.net.first)
