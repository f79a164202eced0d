"""The gambler's network in floating point, and how it is fitted to its own games."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from fritz.bots.duel_features import FULL, GROUPS, WIDTHS
from fritz.bots.duel_network import LOG_ODDS_PER_POINT, SIZES
from fritz.training.compiled import Array, compiled
from fritz.training.duel_games import EDGE, KEY_COUNT, TARGET, play_games
from fritz.training.duel_turns import FIRST_KEYS, Net
from fritz.training.learner import Learner, adam, layers_of

GAMES_AT_ONCE = 250
BATCH = 256
REPLAYS = 32
"""How often a lesson is learned from, on average."""
STRAY = 0.15
FASTEST, SLOWEST = 3e-3, 3e-4
_ROUNDS_LEFT = 5
"""The group whose key picks the output."""


def _inputs_by_key() -> Array:
    inputs = np.zeros((FIRST_KEYS[-1], SIZES[0]), np.float32)
    for group, first, (start, end) in zip(GROUPS, FIRST_KEYS, pairwise(np.cumsum([0, *WIDTHS])), strict=False):
        inputs[first : first + group.size, start:end] = [group.inputs(key) for key in range(group.size)]
    return inputs / FULL


INPUTS = _inputs_by_key()
_FIRST_INPUTS = np.cumsum([0, *WIDTHS])


def net_of(weights: Array) -> Net:
    first, second, third = layers_of(weights, SIZES)
    rows = INPUTS @ first[:-1]
    rows[: FIRST_KEYS[1]] += first[-1]
    return Net(rows, second, third)


def untrained(random: np.random.Generator) -> Learner:
    weights = np.zeros(sum((inputs + 1) * outputs for inputs, outputs in pairwise(SIZES)), np.float32)
    first, second, third = layers_of(weights, SIZES)
    first[:-1] = random.normal(0, 0.08, first[:-1].shape)
    second[:-1] = random.normal(0, 0.15, second[:-1].shape)
    third[:-1] = random.normal(0, 0.15, (len(third) - 1, 1))
    return Learner(weights, weights.copy(), np.zeros_like(weights), np.full_like(weights, 1e-6))


@compiled
def _signals(lessons: Array, inputs: Array) -> Array:
    signals = np.empty((len(lessons), inputs.shape[1]), np.float32)
    for at in range(len(lessons)):
        for group in range(KEY_COUNT):
            key = int(lessons[at, group])
            for one in range(_FIRST_INPUTS[group], _FIRST_INPUTS[group + 1]):
                signals[at, one] = inputs[key, one]
    return signals


def gradient(weights: Array, lessons: Array) -> Array:
    """Of the cross-entropy, with lopsided positions weighted up a little."""
    layers, signals = layers_of(weights, SIZES), [_signals(lessons, INPUTS)]
    for layer in layers[:-1]:
        signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
    outputs = signals[-1] @ layers[-1][:-1] + layers[-1][-1]
    used = np.arange(len(lessons)), lessons[:, _ROUNDS_LEFT].astype(int) - FIRST_KEYS[_ROUNDS_LEFT] - 1
    predicted = 1 / (1 + np.exp(-np.clip(outputs[used] + LOG_ODDS_PER_POINT * lessons[:, EDGE], -30, 30)))
    error, slope = np.zeros_like(outputs), np.zeros_like(weights)
    error[used] = (predicted - lessons[:, TARGET]) / np.sqrt(4 * predicted * (1 - predicted) + 0.1) / len(lessons)
    for layer, signal, part in reversed(list(zip(layers, signals, layers_of(slope, SIZES), strict=True))):
        part[:-1], part[-1] = signal.T @ error, error.sum(axis=0)
        if signal is not signals[0]:
            error = error @ layer[:-1].T * (signal > 0)
    return slope


def learn(learner: Learner, table: Array, games: int, random: np.random.Generator) -> Iterator[int]:
    """Play and learn by turns, yielding each count of games played."""
    played: list[Array] = []
    for start in range(0, games, GAMES_AT_ONCE):
        count = min(GAMES_AT_ONCE, games - start)
        played.append(play_games(table, net_of(learner.average), count, STRAY, random))
        # The older half was judged by a worse network.
        lessons = np.concatenate(played[len(played) // 2 :])
        rate = np.float32(FASTEST + (SLOWEST - FASTEST) * start / games)
        for _ in range(REPLAYS * len(played[-1]) // BATCH):
            slope = gradient(learner.weights, lessons[random.integers(len(lessons), size=BATCH)])
            adam(learner.weights, learner.average, learner.momentum, learner.variance, slope, rate)
        yield count
