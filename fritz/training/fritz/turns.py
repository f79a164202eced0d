"""This module solves and plays one turn in each of many Fritz games at once.

Values have 16 lanes. A lane's index is 4 times the extra rolls of the player whose value it is, plus the other's.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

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
    stop_or_throw,
    value_keeps,
)
from fritz.training.fritz.rules import EXTRAS, MAX_ENDINGS, MAX_LINKS, WIDTH, list_endings, winner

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


def play_turns(states: Array, evaluate: BatchEvaluator, careless: Array, random: np.random.Generator) -> PlayedTurns:
    """Play each turn as well as the evaluator allows, but end it at random where `careless` says so."""
    endings, first_ending, links, first_link = _all_endings(states)
    worth = _to_the_mover(endings, evaluate(endings))
    return PlayedTurns(*_play_all(states, endings, worth, first_ending, links, first_link, careless, random))


def lanes_of(states: Array) -> Array:
    """Return, for each state, the lane that matches the extra rolls that the two players really have."""
    lanes: Array = states[:, 0, EXTRAS] * EXTRA_COUNTS + states[:, 1, EXTRAS]
    return lanes


@compiled
def winners(states: Array) -> Array:
    return np.array([winner(state) for state in states])


@compiled
def _all_endings(states: Array) -> tuple[Array, Array, Array, Array]:
    endings = np.empty((len(states) * MAX_ENDINGS, 2, WIDTH), np.int32)
    links = np.empty((len(states) * MAX_LINKS, 2), np.uint16)
    first_ending, first_link = np.zeros(len(states) + 1, np.int64), np.zeros(len(states) + 1, np.int64)
    for game in range(len(states)):
        count, linked = list_endings(states[game], endings[first_ending[game] :], links[first_link[game] :])
        first_ending[game + 1], first_link[game + 1] = first_ending[game] + count, first_link[game] + linked
    return endings[: first_ending[-1]], first_ending, links, first_link


@compiled
def _to_the_mover(endings: Array, chances: Array) -> Array:
    worth = np.empty_like(chances)
    for index in range(len(endings)):
        won = winner(endings[index])
        for lane in range(LANES):
            worth[index, lane] = 1 - chances[index, OTHER_LANE[lane]] if won < 0 else won
    return worth


@compiled
def _value_stops(worth: Array, links: Array, stops: Array) -> None:
    """Give each roll the worth of its best ending."""
    for link in range(len(links)):
        roll, ending = links[link, 0], links[link, 1]
        for lane in range(stops.shape[1]):
            stops[roll, lane] = max(stops[roll, lane], worth[ending, lane])


@compiled
def _solve(stops: Array, throws: Array) -> None:
    """Fill `throws[n]` with the value of each keep when n more ordinary rolls will follow its throw."""
    last, spent = throws[0], throws[1]
    _copy(stops, last, 0)
    for _ in range(EXTRA_COUNTS - 1):
        value_keeps(last)
        _copy(last, spent, EXTRA_COUNTS)
        for first in range(0, spent.shape[1], LANES):
            spent[ROLL_COUNT:, first : first + EXTRA_COUNTS] = NEVER
        stop_or_throw(stops, spent, last)
    value_keeps(last)
    for left in range(1, ROLLS_PER_TURN):
        stop_or_throw(stops, throws[left - 1], throws[left])
        value_keeps(throws[left])


@compiled
def _copy(values: Array, to: Array, shift: int) -> None:
    source, target = values.ravel(), to.ravel()[shift:]
    for at in range(len(source) - shift):
        target[at] = source[at]


@compiled
def _throw_dice(stops: Array, throws: Array, lane: int, random: np.random.Generator) -> tuple[int, int]:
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
    states: Array,
    endings: Array,
    worth: Array,
    first_ending: Array,
    links: Array,
    first_link: Array,
    careless: Array,
    random: np.random.Generator,
) -> tuple[Array, Array, Array]:
    values, after, reached = np.empty((len(states), LANES), np.float32), np.empty_like(states), np.empty(len(states))
    stops, own_stops = np.zeros((ROLL_COUNT, TOGETHER * LANES), np.float32), np.empty((ROLL_COUNT, LANES), np.float32)
    throws = np.empty((ROLLS_PER_TURN, PART_COUNT, TOGETHER * LANES), np.float32)
    for game in range(len(states)):
        if game % TOGETHER == 0:
            for slot in range(min(TOGETHER, len(states) - game)):
                at = game + slot
                own_stops[:] = NEVER
                _value_stops(worth[first_ending[at] :], links[first_link[at] : first_link[at + 1]], own_stops)
                for roll in range(ROLL_COUNT):
                    for lane in range(LANES):
                        stops[roll, slot * LANES + lane] = own_stops[roll, lane]
            _solve(stops, throws)
        own_worth, own_links = worth[first_ending[game] :], links[first_link[game] : first_link[game + 1]]
        own = slice(game % TOGETHER * LANES, (game % TOGETHER + 1) * LANES)
        for lane in range(LANES):  # Assigning a whole array would take seconds to compile.
            values[game, lane] = throws[-1, NOTHING, own.start + lane]
        lane = states[game, 0, EXTRAS] * EXTRA_COUNTS + states[game, 1, EXTRAS]
        roll, lane = _throw_dice(stops[:, own], throws[:, :, own], lane, random)
        chosen, best = 0, -1e9
        for link in range(len(own_links)):
            if own_links[link, 0] == roll:
                appeal = random.random() if careless[game] else own_worth[own_links[link, 1], lane]
                if appeal > best:
                    chosen, best = own_links[link, 1], appeal
        _copy(endings[first_ending[game] + chosen], after[game], 0)
        after[game, 1, EXTRAS] = lane // EXTRA_COUNTS
        reached[game] = own_worth[chosen, lane]
    return values, after, reached
