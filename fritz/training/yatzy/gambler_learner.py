"""This is the gambler's network in floating point, which is fitted to its own games."""

from itertools import pairwise
from pathlib import Path

import numpy as np
from tqdm import tqdm

from fritz.bots.yatzy.gambler.features import FULL, GROUPS, WIDTHS
from fritz.bots.yatzy.gambler.network import FILE, LOG_ODDS_PER_POINT, SIZES
from fritz.training.compiled import Array
from fritz.training.export import write_network
from fritz.training.learner import Learner, layers_of
from fritz.training.yatzy.gambler_games import EDGE, KEY_COUNT, TARGET, play_games
from fritz.training.yatzy.gambler_search import FIRST_KEYS, CompiledNetwork

GAMES_AT_ONCE = 250
BATCH = 256
REPLAYS = 32
"""Each sample is learned from this many times, on average."""
FASTEST, SLOWEST = 3e-3, 3e-4
_ROUNDS_LEFT = 5
"""The key of the group with this index picks the network's output."""


def _inputs_by_key() -> Array:
    inputs = np.zeros((FIRST_KEYS[-1], SIZES[0]), np.float32)
    for group, first, (start, end) in zip(GROUPS, FIRST_KEYS, pairwise(np.cumsum([0, *WIDTHS])), strict=False):
        inputs[first : first + group.size, start:end] = [group.inputs(key) for key in range(group.size)]
    return inputs / FULL


INPUTS = _inputs_by_key()


def net_of(weights: Array) -> CompiledNetwork:
    """Arrange flat weights for the compiled search."""
    first, second, third = layers_of(weights, SIZES)
    rows = INPUTS @ first[:-1]
    rows[: FIRST_KEYS[1]] += first[-1]
    return CompiledNetwork(rows, second[:-1].T.copy(), second[-1], third, np.empty(SIZES[1], np.float32))


def gradient(weights: Array, samples: Array) -> Array:
    """Return the gradient of the cross-entropy, in which lopsided positions weigh a little more."""
    layers, signals = layers_of(weights, SIZES), [INPUTS[samples[:, :KEY_COUNT].astype(int)].sum(axis=1)]
    for layer in layers[:-1]:
        signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
    outputs = signals[-1] @ layers[-1][:-1] + layers[-1][-1]
    used = np.arange(len(samples)), samples[:, _ROUNDS_LEFT].astype(int) - FIRST_KEYS[_ROUNDS_LEFT] - 1
    predicted = 1 / (1 + np.exp(-np.clip(outputs[used] + LOG_ODDS_PER_POINT * samples[:, EDGE], -30, 30)))
    error, slope = np.zeros_like(outputs), np.zeros_like(weights)
    error[used] = (predicted - samples[:, TARGET]) / np.sqrt(4 * predicted * (1 - predicted) + 0.1) / len(samples)
    for layer, signal, part in reversed(list(zip(layers, signals, layers_of(slope, SIZES), strict=True))):
        part[:-1], part[-1] = signal.T @ error, error.sum(axis=0)
        if signal is not signals[0]:
            error = error @ layer[:-1].T * (signal > 0)
    return slope


def train_gambler(folder: Path, table: Array, games: int, seed: int) -> None:
    """Play and learn by turns, and write the network."""
    random = np.random.default_rng(seed)
    learner = Learner.untrained(SIZES, (0.08, 0.15, 0.15), random)
    bar = tqdm(desc="The gambler", total=games, unit=" games", mininterval=1)
    played: list[Array] = []
    for start in range(0, games, GAMES_AT_ONCE):
        count = min(GAMES_AT_ONCE, games - start)
        played.append(play_games(table, net_of(learner.average), count, random))
        # The older half was judged by a worse network.
        samples = np.concatenate(played[len(played) // 2 :])
        rate = FASTEST + (SLOWEST - FASTEST) * start / games
        for _ in range(REPLAYS * len(played[-1]) // BATCH):
            slope = gradient(learner.weights, samples[random.integers(len(samples), size=BATCH)])
            learner.step(slope, rate)
        bar.update(count)
    bar.close()
    write_network(learner.average, folder / FILE)
    print(f"Wrote the gambler's network to {folder}, after {games:,} games. Try it: fritz arena yatzy gambler expert")
