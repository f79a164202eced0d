import numpy as np

from fritz.bots.fritz.features import INPUTS, MAX_LEAD, RAMPS, lead_ramps
from fritz.bots.fritz.network import SIZES
from fritz.training.compiled import Array, compiled
from fritz.training.fritz.rules import active_inputs
from fritz.training.learner import layers_of

LEAD_RAMPS = np.array([lead_ramps(lead) for lead in range(-MAX_LEAD, MAX_LEAD + 1)], np.float32)


def chances(weights: Array, states: Array) -> Array:
    """Return the winning chance of the player about to roll, for each state and each pair of extra-roll counts."""
    return _forward(weights, active_inputs(states))[-1]


def _forward(weights: Array, active: Array) -> tuple[Array, Array, Array]:
    first, second, third = layers_of(weights, SIZES)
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
    """Return the first layer's signals. Neighbouring states differ in few inputs, so each sum starts from the last."""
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
    """Return the gradient of the cross-entropy. Lopsided positions weigh more, so that they too are played well."""
    active, (_, second, third) = active_inputs(states), layers_of(weights, SIZES)
    hidden, deeper, predicted = _forward(weights, active)
    error = (predicted - targets) / np.sqrt(4 * predicted * (1 - predicted) + 0.01) / len(states)
    slope = np.zeros_like(weights)
    first_slope, second_slope, third_slope = layers_of(slope, SIZES)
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
