"""This module solves and plays one turn in each of many Fritz games at once.

Values have 16 lanes. A lane's index is 4 times the extra rolls of the player whose value it is, plus the other's.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from fritz.bots.fritz.features import EXTRA_COUNTS, OUTPUTS
from fritz.games.protocol import ROLLS_PER_TURN
from fritz.training.compiled import (
    KEEPS,
    MORE,
    NOTHING,
    PART_COUNT,
    ROLL_COUNT,
    SIDES,
    Array,
    compiled,
    solve_throws,
    stop_or_throw,
    value_keeps,
)
from fritz.training.fritz.rules import EXTRAS, MAX_ENDINGS, WIDTH, list_endings, winner

BatchEvaluator = Callable[[Array], Array]
"""An evaluator takes many states, and returns the winning chances of the player about to roll, in 16 lanes."""

LANES = OUTPUTS
TOGETHER = 4
"""One pass solves this many games, with their lanes side by side."""
NEVER = np.float32(-1e9)
OTHER_LANE = np.array([lane % EXTRA_COUNTS * EXTRA_COUNTS + lane // EXTRA_COUNTS for lane in range(LANES)], np.uint8)


class PlayedTurns(NamedTuple):
    """This holds one played turn from each game, with a row for each."""

    values: Array
    """This is the exact value of each turn before its first roll, in 16 lanes."""
    after: Array
    reached: Array
    """This is the value of the ending that was chosen, to the player who moved."""


def play_turns(states: Array, evaluate: BatchEvaluator, careless: Array, random: Generator) -> PlayedTurns:
    """Play each turn as well as the evaluator allows, but end it at random where `careless` says so."""
    endings, allows, firsts = _all_endings(states)
    worth = _to_the_mover(endings, evaluate(endings))
    return PlayedTurns(*_play_all(states, endings, worth, allows, firsts, careless, random))


@compiled
def lanes_of(states: Array) -> Array:
    """Return, for each state, the lane that matches the extra rolls that the two players really have."""
    lanes: Array = states[:, 0, EXTRAS] * EXTRA_COUNTS + states[:, 1, EXTRAS]
    return lanes


@compiled
def winners(states: Array) -> Array:
    return np.array([winner(state) for state in states])


@compiled
def _all_endings(states: Array) -> tuple[Array, Array, Array]:
    """Return what `list_endings` gives for all the games, and the index at which each game's share starts."""
    endings = np.empty((len(states) * MAX_ENDINGS, 2, WIDTH), np.int32)
    allows, firsts = np.empty((len(endings), ROLL_COUNT), np.bool_), np.zeros(len(states) + 1, np.int64)
    for game in range(len(states)):
        firsts[game + 1] = firsts[game] + list_endings(states[game], endings[firsts[game] :], allows[firsts[game] :])
    return endings[: firsts[-1]], allows, firsts


@compiled
def _to_the_mover(endings: Array, chances: Array) -> Array:
    worth = np.empty_like(chances)
    for index in range(len(endings)):
        won = winner(endings[index])
        for lane in range(LANES):
            worth[index, lane] = 1 - chances[index, OTHER_LANE[lane]] if won < 0 else won
    return worth


@compiled
def _value_stops(worth: Array, allows: Array, firsts: Array, stops: Array) -> None:
    """Give each roll the worth of its best ending, in each of the games whose endings start at `firsts`."""
    stops[:] = NEVER
    for game in range(len(firsts) - 1):
        own = stops[:, game * LANES :]
        for ending in range(firsts[game], firsts[game + 1]):
            for roll in range(ROLL_COUNT):
                if allows[ending, roll]:
                    for lane in range(LANES):
                        own[roll, lane] = max(own[roll, lane], worth[ending, lane])


@compiled
def _solve(stops: Array, throws: Array) -> None:
    """Do as `solve_throws`, with the extra rolls that may follow the last ordinary one."""
    last, spent = throws[0], throws[1]
    _copy(stops, last, 0)
    for _ in range(EXTRA_COUNTS - 1):
        value_keeps(last)
        _copy(last, spent, EXTRA_COUNTS)
        for first in range(0, spent.shape[1], LANES):
            spent[ROLL_COUNT:, first : first + EXTRA_COUNTS] = NEVER
        stop_or_throw(stops, spent, last)
    solve_throws(stops, throws)


@compiled
def _copy(values: Array, to: Array, shift: int) -> None:
    """Copy an array, `shift` places further on. Assigning a whole array would take seconds to compile."""
    source, target = values.ravel(), to.ravel()[shift:]
    for at in range(len(source) - shift):
        target[at] = source[at]


@compiled
def _throw_dice(stops: Array, throws: Array, lane: int, random: Generator) -> tuple[int, int]:
    """Roll until stopping is best. Return the roll and the lane, which falls with each extra roll."""
    part, left = NOTHING, ROLLS_PER_TURN - 1
    while True:
        while part >= ROLL_COUNT:
            part = MORE[part, int(random.random() * SIDES)]
        next_left, next_lane = (left - 1, lane) if left else (0, lane - EXTRA_COUNTS)
        roll, best = part, stops[part, lane] + 1e-7
        for keep in KEEPS[roll]:
            if next_lane >= 0 and throws[next_left, keep, next_lane] > best:
                part, best = keep, throws[next_left, keep, next_lane]
        if part == roll:
            return roll, lane
        left, lane = next_left, next_lane


@compiled
def _play_all(
    states: Array, endings: Array, worth: Array, allows: Array, firsts: Array, careless: Array, random: Generator
) -> tuple[Array, Array, Array]:
    values, after, reached = np.empty((len(states), LANES), np.float32), np.empty_like(states), np.empty(len(states))
    stops = np.empty((ROLL_COUNT, TOGETHER * LANES), np.float32)
    throws = np.empty((ROLLS_PER_TURN, PART_COUNT, TOGETHER * LANES), np.float32)
    for game, first_lane in enumerate(lanes_of(states)):
        if game % TOGETHER == 0:
            _value_stops(worth, allows, firsts[game : game + TOGETHER + 1], stops)
            _solve(stops, throws)
        own = slice(game % TOGETHER * LANES, (game % TOGETHER + 1) * LANES)
        _copy(throws[-1, NOTHING, own], values[game], 0)
        roll, lane = _throw_dice(stops[:, own], throws[:, :, own], first_lane, random)
        chosen, best = 0, -1e9
        for ending in range(firsts[game], firsts[game + 1]):
            if allows[ending, roll]:
                appeal = random.random() if careless[game] else worth[ending, lane]
                if appeal > best:
                    chosen, best = ending, appeal
        _copy(endings[chosen], after[game], 0)
        after[game, 1, EXTRAS] = lane // EXTRA_COUNTS
        reached[game] = worth[chosen, lane]
    return values, after, reached
