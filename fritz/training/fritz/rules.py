"""This is a compiled copy of how a Fritz turn can end. The tests check it against the engine.

A state has two rows: the sheet of the player about to roll, and then the other's. Each holds the marks of the eight
targets, the half mark (0, or 1 + its index in `ALL_BOXES`), the points and the extra rolls.
"""

import numpy as np

from fritz.bots.fritz import features
from fritz.bots.odds import INDEX, PARTS
from fritz.dice import ROLLS
from fritz.games.fritz.sheet import ALL_BOXES, BOXED, BOXES_PER_TARGET, FULL, Sheet, row_with
from fritz.games.fritz.tables import markings, most_points
from fritz.training.compiled import ROLL_COUNT, Array, compiled

TARGETS = len(BOXED)
HALF, POINTS, EXTRAS, WIDTH = range(TARGETS, TARGETS + 4)
MAX_ENDINGS, MAX_COLLECTED = 512, 81
GROUPS, MAX_LEAD, INPUTS = len(features.STARTS), features.MAX_LEAD, features.INPUTS

_CROSSES = sorted({crosses for roll in ROLLS for crosses in markings(roll)})
_WAYS = [
    [(INDEX[roll], INDEX[spares[0]], INDEX[spares[-1]]) for roll in ROLLS if (spares := markings(roll).get(crosses))]
    for crosses in _CROSSES
]
CROSS_BOXES = np.array([[*map(ALL_BOXES.index, crosses), -1, -1, -1, -1, -1][:5] for crosses in _CROSSES], np.int8)
WAYS = np.array([way for ways in _WAYS for way in ways], np.uint16)
"""Each way is a roll that pays for a set of crosses, with the two choices of dice that it may leave over."""
FIRST_WAY = np.cumsum([0, *map(len, _WAYS)])
COLLECTED_POINTS = np.array(
    [[most_points(targets, part) for part in PARTS] for targets in range(1 << TARGETS)], np.uint8
)
BOX_TARGET = np.array([box.target for box in ALL_BOXES], np.uint8)
ROW_WITH = np.array([[row_with(row, box) for row in range(FULL + 1)] for box in ALL_BOXES], np.uint8)
PIPS = np.array([sum(roll) for roll in ROLLS], np.uint8)
MAX_PIPS = int(PIPS.max())
CROSS_COUNT = np.array([row.bit_count() for row in range(FULL + 1)], np.uint8)
ROW_INPUTS, STARTS = np.array(features.ROW_INPUTS, np.uint16), np.array(features.STARTS, np.uint16)


def state_of(mover: Sheet, other: Sheet) -> Array:
    rows = [
        [*sheet.marks, ALL_BOXES.index(sheet.half) + 1 if sheet.half else 0, sheet.points, sheet.extra_rolls]
        for sheet in (mover, other)
    ]
    return np.array(rows, np.int32)


@compiled
def boxes_left(state: Array, side: int) -> int:
    left = TARGETS * BOXES_PER_TARGET
    for target in range(TARGETS):
        left -= CROSS_COUNT[state[side, target]]
    return left


@compiled
def winner(state: Array) -> int:
    """Return the side that has won, or -1."""
    side = 0 if state[0, POINTS] > state[1, POINTS] else 1
    return side if state[0, POINTS] != state[1, POINTS] and boxes_left(state, side) == 0 else -1


@compiled
def has_room(state: Array, side: int, box: int) -> bool:
    row = state[side, BOX_TARGET[box]]
    return bool(ROW_WITH[box, row] != row)


@compiled
def cross(state: Array, side: int, box: int) -> None:
    state[side, BOX_TARGET[box]] = ROW_WITH[box, state[side, BOX_TARGET[box]]]
    if state[side, HALF] and not has_room(state, side, state[side, HALF] - 1):
        state[side, HALF] = 0


@compiled
def _copy(state: Array, to: Array, turned: int) -> None:
    for side in range(2):
        for column in range(WIDTH):
            to[side ^ turned, column] = state[side, column]


@compiled
def _mark(state: Array, crosses: int) -> int:
    """Mark the crosses for side 1. Return the bits of the targets then open to it, or -1 if there was no room."""
    for box in CROSS_BOXES[crosses]:
        if box >= 0:
            if not has_room(state, 1, box):
                return -1
            cross(state, 1, box)
    targets = 0
    for target in range(TARGETS):
        if state[1, target] == FULL and state[0, target] != FULL:
            targets |= 1 << target
    return targets


@compiled
def list_endings(state: Array, endings: Array, allows: Array) -> int:
    """Fill `endings` with the states that the turn can lead to, and count them.

    `allows` gets a row for each, which says for every roll whether it can end in that way.
    """
    count = 0
    is_useless = np.ones(ROLL_COUNT, np.bool_)
    by_points = np.empty(MAX_COLLECTED, np.int16)
    marked = np.empty_like(state)
    for crosses in range(len(CROSS_BOXES)):
        _copy(state, marked, 1)
        targets = _mark(marked, crosses)
        if targets < 0:
            continue
        by_points[:] = -1
        for way in range(FIRST_WAY[crosses], FIRST_WAY[crosses + 1]):
            points = max(COLLECTED_POINTS[targets, WAYS[way, 1]], COLLECTED_POINTS[targets, WAYS[way, 2]])
            if crosses == 0 and points == 0:
                continue
            if by_points[points] < 0:
                by_points[points] = count
                _copy(marked, endings[count], 0)
                endings[count, 1, POINTS] += points
                allows[count] = False
                count += 1
            allows[by_points[points], WAYS[way, 0]], is_useless[WAYS[way, 0]] = True, False
    return count + _list_penalties(state, np.flatnonzero(is_useless), endings[count:], allows[count:])


@compiled
def _list_penalties(state: Array, rolls: Array, endings: Array, allows: Array) -> int:
    """Do as `list_endings` for the penalties, which only these rolls allow."""
    count, half, pays_pips = 0, state[1, HALF], boxes_left(state, 1) == 0
    for pips in range(MAX_PIPS + 1 if pays_pips else 0):
        allows[count] = False
        for roll in rolls:
            allows[count, roll] = PIPS[roll] == pips
        if allows[count].any():
            _copy(state, endings[count], 1)
            endings[count, 0, POINTS] += pips
            count += 1
    for box in range(len(BOX_TARGET)):
        if len(rolls) and (box == half - 1 if half else has_room(state, 1, box)):
            _copy(state, endings[count], 1)
            endings[count, 0, HALF] = 0 if half else box + 1
            if half:
                cross(endings[count], 0, box)
            allows[count] = False
            for roll in rolls:
                allows[count, roll] = True
            count += 1
    return count


@compiled
def active_inputs(states: Array) -> Array:
    """Return `features.active_inputs` for each state, followed by the lead as a number past those of the inputs."""
    active = np.empty((len(states), GROUPS + 1), np.uint16)
    for index in range(len(states)):
        state = states[index]
        for target in range(TARGETS):
            active[index, target] = ROW_INPUTS[target, state[0, target], state[1, target]]
        lead = state[0, POINTS] - state[1, POINTS]
        race = int(lead >= 0) + int(lead > 0)
        for side in range(2):
            box, left = state[side, HALF] - 1, boxes_left(state, side)
            half = 0 if box < 0 else 1 + box * BOXES_PER_TARGET + CROSS_COUNT[state[side, BOX_TARGET[box]]]
            active[index, TARGETS + side] = STARTS[TARGETS + side] + half
            active[index, TARGETS + 2 + side] = STARTS[TARGETS + 2 + side] + left
            race += (6 >> side) * (left == 0)
        active[index, GROUPS - 1] = STARTS[GROUPS - 1] + race
        active[index, GROUPS] = INPUTS + MAX_LEAD + min(MAX_LEAD, max(-MAX_LEAD, lead))
    return active
