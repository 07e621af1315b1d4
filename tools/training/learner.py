"""A small dense network with its Adam optimiser."""

import numpy as np

from .arrays import Array


class Learner:
    def __init__(self, sizes: tuple[int, ...], rng: np.random.Generator) -> None:
        self.weights = [
            rng.normal(0, (1 / inputs) ** 0.5, (inputs, outputs)).astype(np.float32)
            for inputs, outputs in zip(sizes, sizes[1:])
        ]
        self.biases = [np.full(size, 0.05, np.float32) for size in sizes[1:]]
        self.means = [np.zeros_like(part) for part in self.weights + self.biases]
        self.squares = [np.zeros_like(part) for part in self.means]
        self.steps = 0

    def _layers(self, inputs: Array) -> list[Array]:
        layers = [inputs]
        for weights, biases in zip(self.weights, self.biases):
            layer = layers[-1] @ weights
            layer += biases
            if len(biases) > 1:
                np.maximum(layer, 0, out=layer)
            layers.append(layer)
        layers[-1] = 0.5 + 0.5 * np.tanh(layers[-1] / 2)
        return layers

    def chances(self, inputs: Array) -> Array:
        return self._layers(inputs)[-1][:, 0]

    def learn(self, inputs: Array, targets: Array, rate: float) -> None:
        """One step down the cross-entropy."""
        *layers, chances = self._layers(inputs)
        error = (chances - targets[:, None]) / len(targets)
        weight_slopes: list[Array] = []
        bias_slopes: list[Array] = []
        for layer, weights in zip(reversed(layers), reversed(self.weights)):
            weight_slopes.insert(0, layer.T @ error)
            bias_slopes.insert(0, error.sum(0))
            if layer is not inputs:
                error = (error @ weights.T) * (layer > 0)
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for part, slope, mean, square in zip(
            self.weights + self.biases, weight_slopes + bias_slopes, self.means, self.squares
        ):
            slope += 1e-12  # keeps idle moments out of the slow subnormal range
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part *= 1 - 0.01 * rate
            part -= rate * mean / (np.sqrt(square) + 1e-8)
