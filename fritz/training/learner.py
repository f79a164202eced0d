"""The Fritz network in floating point, and how it is fitted."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from fritz.bots.features import INPUTS, MAX_LEAD, RAMPS, lead_ramps
from fritz.bots.network import SIZES
from fritz.training.compiled import Array, compiled
from fritz.training.fritz_rules import active_inputs

LEAD_RAMPS = np.array([lead_ramps(lead) for lead in range(-MAX_LEAD, MAX_LEAD + 1)], np.float32)
WEIGHT_DECAY = 0.01
AVERAGE_OVER = 1000
"""Steps. The network that is kept is a running mean, which is steadier than the latest one."""


def layers_of(weights: Array, sizes: tuple[int, ...] = SIZES) -> list[Array]:
    """Views of the flat weights: a matrix for each layer, whose last row is the bias."""
    shapes = [(inputs + 1, outputs) for inputs, outputs in pairwise(sizes)]
    ends = np.cumsum([rows * columns for rows, columns in shapes])
    return [part.reshape(shape) for part, shape in zip(np.split(weights, ends[:-1]), shapes, strict=True)]


def chances(weights: Array, states: Array) -> Array:
    """The winning chance of the player about to roll, for each state and each pair of counts of extra rolls."""
    return _forward(weights, active_inputs(states))[-1]


def _forward(weights: Array, active: Array) -> tuple[Array, Array, Array]:
    first, second, third = layers_of(weights)
    rows = np.empty((INPUTS + len(LEAD_RAMPS), first.shape[1]), np.float32)
    rows[:INPUTS] = first[:-1]
    np.matmul(LEAD_RAMPS, first[:RAMPS], out=rows[INPUTS:])
    hidden = _first_layer(rows, first[-1], active)
    deeper = hidden @ second[:-1]
    deeper += second[-1]
    logits = np.maximum(deeper, 0, out=deeper) @ third[:-1] + third[-1]
    return hidden, deeper, 1 / (1 + np.exp(-np.clip(logits, -30, 30)))


@compiled
def _first_layer(rows: Array, bias: Array, active: Array) -> Array:
    """Neighbouring states differ in few inputs, so each sum starts from the last."""
    width = rows.shape[1]
    hidden, total = np.empty((len(active), width), np.float32), np.zeros(width, np.float32)
    for index in range(len(active)):
        afresh = index % 64 == 0  # Or rounding errors would pile up.
        if afresh:
            for unit in range(width):
                total[unit] = bias[unit]
        for group in range(active.shape[1]):
            new, old = active[index, group], active[index - 1, group]
            if afresh:
                for unit in range(width):
                    total[unit] += rows[new, unit]
            elif new != old:
                for unit in range(width):
                    total[unit] += rows[new, unit] - rows[old, unit]
        for unit in range(width):
            hidden[index, unit] = max(total[unit], np.float32(0))
    return hidden


def gradient(weights: Array, states: Array, targets: Array) -> Array:
    """Of the cross-entropy, with lopsided positions weighted up so that a won or lost game is still played well."""
    active, (_, second, third) = active_inputs(states), layers_of(weights)
    hidden, deeper, predicted = _forward(weights, active)
    error = (predicted - targets) / np.sqrt(4 * predicted * (1 - predicted) + 0.01) / len(states)
    slope = np.zeros_like(weights)
    first_slope, second_slope, third_slope = layers_of(slope)
    for layer, signal, part in ((third, deeper, third_slope), (second, hidden, second_slope)):
        part[:-1], part[-1] = signal.T @ error, error.sum(axis=0)
        error = error @ layer[:-1].T * (signal > 0)
    _add_to_rows(first_slope, active[:, :-1], error)
    first_slope[:RAMPS], first_slope[-1] = LEAD_RAMPS[active[:, -1] - INPUTS].T @ error, error.sum(axis=0)
    return slope


@compiled
def _add_to_rows(matrix: Array, active: Array, error: Array) -> None:
    for index in range(len(active)):
        for row in active[index]:
            for unit in range(matrix.shape[1]):
                matrix[row, unit] += error[index, unit]


@dataclass
class Learner:
    """Weights under training by Adam."""

    weights: Array
    average: Array
    momentum: Array
    variance: Array

    @classmethod
    def untrained(cls, random: np.random.Generator) -> "Learner":
        weights = np.zeros(sum((inputs + 1) * outputs for inputs, outputs in pairwise(SIZES)), np.float32)
        first, second, third = layers_of(weights)
        first[:-1] = random.normal(0, 0.08, first[:-1].shape)
        second[:-1] = random.normal(0, 0.08, second[:-1].shape)
        third[:-1] = random.normal(0, 0.08, (len(third) - 1, 1))
        return cls(weights, weights.copy(), np.zeros_like(weights), np.full_like(weights, 1e-6))

    def step(self, states: Array, targets: Array, rate: float) -> None:
        slope = gradient(self.weights, states, targets)
        adam(self.weights, self.average, self.momentum, self.variance, slope, np.float32(rate))


@compiled
def adam(weights: Array, average: Array, momentum: Array, variance: Array, slope: Array, rate: np.float32) -> None:
    for at in range(len(weights)):
        momentum[at] += np.float32(0.1) * (slope[at] - momentum[at])
        variance[at] += np.float32(0.002) * (slope[at] * slope[at] - variance[at])
        pull = momentum[at] / (np.sqrt(variance[at]) + np.float32(1e-7)) + np.float32(WEIGHT_DECAY) * weights[at]
        weights[at] -= rate * pull
        average[at] += (weights[at] - average[at]) / np.float32(AVERAGE_OVER)
