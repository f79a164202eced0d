"""All compiled code shares these settings for Numba, and the odds of a throw as arrays.

An array of values has a row for each part of `odds.PARTS`, and a column, called a lane, for each of many turns that are
solved at once.
"""

import os
from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import numba
import numpy as np

from fritz.bots.odds import INDEX, PARTS, one_fewer, one_more
from fritz.dice import DICE_COUNT, FACES, ROLLS, keeps
from fritz.games.protocol import ROLLS_PER_TURN

Array = np.ndarray
P = ParamSpec("P")
R = TypeVar("R")

ROLL_COUNT, PART_COUNT, SIDES = len(ROLLS), len(PARTS), len(FACES)
NOTHING = PART_COUNT - 1
UPWARDS = np.arange(PART_COUNT, dtype=np.uint16)
DOWNWARDS = UPWARDS[::-1].copy()
"""Looping over these in place of a range lets the compiler vectorise the inner loops, for 8 times the speed."""


def padded(rows: list[list[int]]) -> Array:
    """Make rows equally long by repeating an item, which changes no maximum."""
    width = max(map(len, rows))
    return np.array([row + row[:1] * (width - len(row)) for row in rows], np.uint16)


MORE = np.array([one_more(part) if len(part) < DICE_COUNT else [0] * SIDES for part in PARTS], np.uint16)
FEWER = padded([one_fewer(part) for part in PARTS[:-1]])
KEEPS = padded([[INDEX[keep] for keep in keeps(roll)] for roll in ROLLS])


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    # Numba's cache misses a change in another file, so it is used only where somebody has chosen a folder for it.
    compiler = numba.njit(fastmath=True, error_model="numpy", cache="NUMBA_CACHE_DIR" in os.environ)
    return cast(Callable[P, R], compiler(function))


def compiled_without_refcounts(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a function that makes no array. Counting references would cost more than a short call's work."""
    jit = numba.njit(fastmath=True, error_model="numpy", _nrt=False)  # type: ignore[call-overload]
    return cast(Callable[P, R], jit(function))


@compiled
def value_keeps(values: Array) -> None:
    """Given the rolls' rows of `values`, fill in those of the keeps."""
    for part in UPWARDS[ROLL_COUNT:]:
        a, b, c, d, e, f = MORE[part, 0], MORE[part, 1], MORE[part, 2], MORE[part, 3], MORE[part, 4], MORE[part, 5]
        for lane in range(values.shape[1]):
            half = values[a, lane] + values[b, lane] + values[c, lane]
            values[part, lane] = (half + values[d, lane] + values[e, lane] + values[f, lane]) / np.float32(SIDES)


@compiled
def stop_or_throw(stops: Array, keeps: Array, best: Array) -> None:
    """Fill the rolls' rows of `best` with the better of stopping and the best keep."""
    for lane in range(best.shape[1]):
        best[NOTHING, lane] = keeps[NOTHING, lane]
    best_of_fewer(keeps, best, DOWNWARDS[1 : PART_COUNT - ROLL_COUNT])
    best_of_fewer(stops, best, UPWARDS[:ROLL_COUNT])


@compiled
def solve_throws(stops: Array, throws: Array) -> None:
    """Given the rolls' rows of `throws[0]`, fill `throws[n]` with the values when n more ordinary throws may follow."""
    value_keeps(throws[0])
    for left in range(1, ROLLS_PER_TURN):
        stop_or_throw(stops, throws[left - 1], throws[left])
        value_keeps(throws[left])


@compiled
def best_of_fewer(own: Array, best: Array, parts: Array) -> None:
    """Give each of these parts the best of its own value and those of the parts with one die fewer."""
    for part in parts:
        a, b, c, d, e = FEWER[part, 0], FEWER[part, 1], FEWER[part, 2], FEWER[part, 3], FEWER[part, 4]
        for lane in range(best.shape[1]):
            half = max(max(own[part, lane], best[a, lane]), best[b, lane])
            best[part, lane] = max(max(half, best[c, lane]), max(best[d, lane], best[e, lane]))
