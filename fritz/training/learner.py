"""Both networks are fitted by the Adam optimiser, with their weights in one flat array."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from fritz.training.compiled import Array, compiled

WEIGHT_DECAY = 0.01
AVERAGE_OVER = 1000
"""The network that is kept is a running mean over about this many steps, which is steadier than the latest one."""


def layers_of(weights: Array, sizes: tuple[int, ...]) -> list[Array]:
    """Return views of the flat weights: a matrix for each layer, whose last row is the bias."""
    shapes = [(inputs + 1, outputs) for inputs, outputs in pairwise(sizes)]
    ends = np.cumsum([rows * columns for rows, columns in shapes])
    return [part.reshape(shape) for part, shape in zip(np.split(weights, ends[:-1]), shapes, strict=True)]


@dataclass
class Learner:
    """A learner holds a network's weights, their running mean, and the state of the Adam optimiser."""

    weights: Array
    average: Array
    momentum: Array
    variance: Array

    @classmethod
    def untrained(
        cls, sizes: tuple[int, ...], spreads: tuple[float, float, float], random: np.random.Generator
    ) -> "Learner":
        weights = np.zeros(sum((inputs + 1) * outputs for inputs, outputs in pairwise(sizes)), np.float32)
        first, second, third = layers_of(weights, sizes)
        first[:-1] = random.normal(0, spreads[0], first[:-1].shape)
        second[:-1] = random.normal(0, spreads[1], second[:-1].shape)
        third[:-1] = random.normal(0, spreads[2], (len(third) - 1, 1))
        return cls(weights, weights.copy(), np.zeros_like(weights), np.full_like(weights, 1e-6))

    def step(self, slope: Array, rate: float) -> None:
        adam(self.weights, self.average, self.momentum, self.variance, slope, np.float32(rate))


@compiled
def adam(weights: Array, average: Array, momentum: Array, variance: Array, slope: Array, rate: np.float32) -> None:
    for at in range(len(weights)):
        momentum[at] += np.float32(0.1) * (slope[at] - momentum[at])
        variance[at] += np.float32(0.002) * (slope[at] * slope[at] - variance[at])
        pull = momentum[at] / (np.sqrt(variance[at]) + np.float32(1e-7)) + np.float32(WEIGHT_DECAY) * weights[at]
        weights[at] -= rate * pull
        average[at] += (weights[at] - average[at]) / np.float32(AVERAGE_OVER)
