"""Both networks are fitted by the Adam optimiser, with their weights in one flat array."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from fritz.training.compiled import Array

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
    def untrained(cls, sizes: tuple[int, ...], spreads: tuple[float, ...], random: np.random.Generator) -> Self:
        weights = np.zeros(sum((inputs + 1) * outputs for inputs, outputs in pairwise(sizes)), np.float32)
        first, second, third = layers_of(weights, sizes)
        first[:-1] = random.normal(0, spreads[0], first[:-1].shape)
        second[:-1] = random.normal(0, spreads[1], second[:-1].shape)
        third[:-1] = random.normal(0, spreads[2], (len(third) - 1, 1))
        return cls(weights, weights.copy(), np.zeros_like(weights), np.full_like(weights, 1e-6))

    def step(self, slope: Array, rate: float) -> None:
        self.momentum += 0.1 * (slope - self.momentum)
        self.variance += 0.002 * (slope * slope - self.variance)
        self.weights -= rate * (self.momentum / (np.sqrt(self.variance) + 1e-7) + WEIGHT_DECAY * self.weights)
        self.average += (self.weights - self.average) / AVERAGE_OVER
