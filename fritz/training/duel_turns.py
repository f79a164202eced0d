"""A compiled copy of the gambler's search, which plays the games that its network learns from.

An entry is a number here: its place in `SLOTS`, times four, plus the jokers left. A keep of five dice ends the turn.
"""

from collections import Counter
from itertools import product
from math import exp
from typing import NamedTuple

import numpy as np

from fritz.bots import duel_features
from fritz.bots.duel_features import GROUPS, Side
from fritz.bots.duel_network import LOG_ODDS_PER_POINT
from fritz.bots.duel_plan import offers
from fritz.bots.odds import INDEX, PARTS, keeps_of
from fritz.dice import DICE_COUNT, FACES, ROLLS, ascending
from fritz.games.yatzy.sheet import BONUS_FROM, FIELDS, JOKERS, possible_scores
from fritz.training.compiled import (
    NOTHING,
    PART_COUNT,
    ROLL_COUNT,
    Array,
    borrowing,
    compiled,
    padded,
    stop_or_throw,
    value_keeps,
)
from fritz.training.yatzy_solver import FIELD_COUNT, SHEETS, UPPER_COUNT

SPARES = JOKERS + 1
_SLOTS = [(field, points) for field in FIELDS for points in sorted(possible_scores(field))]
SLOTS, ENTRY_COUNT = np.array(_SLOTS), len(_SLOTS) * SPARES
OFFERS = padded(
    [
        [_SLOTS.index((field, points)) * SPARES + JOKERS - left for field, points, left in offers(roll, JOKERS)]
        for roll in range(ROLL_COUNT)
    ],
    FIELD_COUNT * SPARES,
)
KEEPS = padded([[INDEX[roll], *keeps_of(roll)] for roll in ROLLS], 2**DICE_COUNT)
MISSING = np.array([DICE_COUNT - len(part) for part in PARTS])
JOINED = np.array([[INDEX.get(ascending(one + other), 0) for other in PARTS] for one in PARTS], np.uint16)
FIRST_KEYS = np.cumsum([0, *(group.size for group in GROUPS)])
UNKNOWN = -1.0

Sheet = tuple[int, int, int, int]
"""Its filled fields as bits, its jokers, its upper sum as far as the bonus, and its points without the bonus."""


def _falls() -> tuple[Array, Array, Array]:
    """For each pair of counts of dice tossed: the gambler's faces, those that the other shares, and the chance."""
    starts, falls = [0], []
    for mine, theirs in product(range(DICE_COUNT + 1), repeat=2):
        ways = Counter((ascending(toss), ascending(toss[:theirs])) for toss in product(FACES, repeat=mine))
        falls += [(INDEX[own], INDEX[shared], count / len(FACES) ** mine) for (own, shared), count in ways.items()]
        starts.append(len(falls))
    columns = np.array(falls)
    return np.array(starts), columns[:, :2].astype(np.uint16), columns[:, 2].copy()


STARTS, FALLS, CHANCES = _falls()
keys, settled = compiled(duel_features.keys), compiled(duel_features.settled)
_side_of = compiled(duel_features.side_of)


class Net(NamedTuple):
    rows: Array
    """The first layer's sum for each key of each group."""
    second: Array
    third: Array


class Turn(NamedTuple):
    sides: Array
    """A row for each entry, as in `Side`."""
    entries: Array
    """For each roll, the best for points first."""
    second_keeps: Array
    first_values: Array
    """Of each part as a first keep."""
    luck: Array
    """Of each first toss, in points."""


class Search(NamedTuple):
    net: Net
    left: int
    my_sides: Array
    their_sides: Array
    my_entries: Array
    their_entries: Array
    my_keeps: Array
    their_keeps: Array
    pairs: Array
    ends: Array
    lasts: Array
    scratch: Array


@compiled
def entered(sheet: Sheet, entry: int) -> Sheet:
    filled, _, upper, total = sheet
    field, points = SLOTS[entry // SPARES, 0], SLOTS[entry // SPARES, 1]
    upper = min(BONUS_FROM, upper + points) if field < UPPER_COUNT else upper
    return filled | 1 << field, entry % SPARES, upper, total + points


@borrowing
def side_of(table: Array, sheet: Sheet) -> Side:
    filled, jokers, upper, points = sheet
    return _side_of(SHEETS - 1 - filled, jokers, upper, points, points + table[filled, jokers, upper])


@borrowing
def chance(net: Net, mine: Side, theirs: Side, left: int, scratch: Array) -> float:
    sure = settled(mine, theirs)
    if sure >= 0:
        return sure
    rows, second, third = net
    width, depth = rows.shape[1], second.shape[1]
    for unit in range(width):
        scratch[0, unit] = 0
    for group, key in enumerate(keys(mine, theirs, left)):
        row = FIRST_KEYS[group] + key
        for unit in range(width):
            scratch[0, unit] += rows[row, unit]
    for unit in range(width):
        scratch[0, unit] = max(scratch[0, unit], np.float32(0))
    logit = third[depth, left - 1] + LOG_ODDS_PER_POINT * (mine.expected - theirs.expected)
    for deep in range(depth):
        signal = second[width, deep]
        for unit in range(width):
            signal += scratch[0, unit] * scratch[1 + deep, unit]
        logit += max(signal, 0) * third[deep, left - 1]
    return 1 / (1 + exp(-logit))


@compiled
def scratch_for(net: Net) -> Array:
    """A row for the first layer's signals, and then the second layer on its side, where its sums vectorise."""
    scratch = np.zeros((1 + net.second.shape[1], net.rows.shape[1]), np.float32)
    for deep in range(net.second.shape[1]):
        for unit in range(net.rows.shape[1]):
            scratch[1 + deep, unit] = net.second[unit, deep]
    return scratch


@borrowing
def _shortlist(items: Array, row: int, values: Array, margin: float, lists: Array, into: int) -> None:
    """Fill a row of `lists` with the best of a row of items, and -1 where there are too few within the margin."""
    width, count = lists.shape[1], 0
    for at in range(items.shape[1]):
        item = items[row, at]
        if at and item == items[row, 0]:
            break
        place = count
        while place and values[item] > values[lists[into, place - 1]] + 1e-9:
            if place < width:
                lists[into, place] = lists[into, place - 1]
            place -= 1
        if place < width:
            lists[into, place], count = item, min(width, count + 1)
    for place in range(width):
        if place >= count or values[lists[into, place]] < values[lists[into, 0]] - margin:
            lists[into, place] = -1


@compiled
def turn_of(table: Array, sheet: Sheet, entries: int, keeps: int, margin: float) -> Turn:
    """The turn as it is played for points, with so many of the best entries and second keeps for each roll."""
    sides, by_spent = np.zeros((ENTRY_COUNT, 8)), np.full(ENTRY_COUNT, -1e6)
    for entry in range(ENTRY_COUNT):
        if not sheet[0] >> SLOTS[entry // SPARES, 0] & 1 and entry % SPARES <= sheet[1]:
            side = side_of(table, entered(sheet, entry))
            sides[entry, 0], sides[entry, 1], sides[entry, 2], sides[entry, 3] = side[0], side[1], side[2], side[3]
            sides[entry, 4], sides[entry, 5], sides[entry, 6], sides[entry, 7] = side[4], side[5], side[6], side[7]
            by_spent[entry + sheet[1] - 2 * side.jokers] = side.expected
    best_entries, best_keeps = np.empty((ROLL_COUNT, entries), np.int64), np.empty((ROLL_COUNT, keeps), np.int64)
    last, first, before = np.zeros((PART_COUNT, 1)), np.zeros((PART_COUNT, 1)), np.zeros((PART_COUNT, 1))
    for roll in range(ROLL_COUNT):
        _shortlist(OFFERS, roll, by_spent, 3 * margin, best_entries, roll)
        last[roll, 0] = by_spent[best_entries[roll, 0]]
        for place in range(entries):
            if best_entries[roll, place] >= 0:
                best_entries[roll, place] += sheet[1] - 2 * (best_entries[roll, place] % SPARES)
    value_keeps(last)
    stop_or_throw(last, last, first)
    value_keeps(first)
    stop_or_throw(last, first, before)
    value_keeps(before)
    last_values, first_values, luck = last.ravel(), first.ravel(), before.ravel()
    for roll in range(ROLL_COUNT):
        _shortlist(KEEPS, roll, last_values, margin, best_keeps, roll)
        first_values[roll] = last_values[roll]
        luck[roll] -= luck[NOTHING]
    return Turn(sides, best_entries, best_keeps, first_values, luck)


@compiled
def first_keeps(turn: Turn, roll: int, count: int, margin: float) -> Array:
    lists = np.empty((1, count), np.int64)
    _shortlist(KEEPS, roll, turn.first_values, margin, lists, 0)
    return lists.ravel()


@compiled
def new_search(net: Net, mine: Turn, theirs: Turn, left: int, memory: Array) -> Search:
    """`left` rounds follow this one. `memory` is three squares of `PART_COUNT`."""
    memory.fill(UNKNOWN)
    sides, entries = (mine.sides, theirs.sides), (mine.entries, theirs.entries)
    keeps = (mine.second_keeps, theirs.second_keeps)
    return Search(net, left, *sides, *entries, *keeps, memory[0], memory[1], memory[2], scratch_for(net))


@borrowing
def _side(sides: Array, at: int) -> Side:
    free, jokers, total, most = int(sides[at, 0]), int(sides[at, 1]), int(sides[at, 2]), int(sides[at, 4])
    return Side(free, jokers, total, sides[at, 3], most, int(sides[at, 5]), int(sides[at, 6]), int(sides[at, 7]))


@compiled
def _span(mine: int, theirs: int) -> tuple[int, int]:
    """Where the falls lie for a toss to these two keeps."""
    at = MISSING[mine] * (DICE_COUNT + 1) + MISSING[theirs]
    return STARTS[at], STARTS[at + 1]


@borrowing
def best_entry(search: Search, roll: int, theirs: int) -> tuple[float, int]:
    """After the last toss, of which the other's dice are known as far as the part `theirs`."""
    best, chosen = -1.0, -1
    start, end = _span(theirs, NOTHING)
    for place in range(search.my_entries.shape[1]):
        entry, value = search.my_entries[roll, place], 0.0
        if entry < 0:
            break
        for fall in range(start, end):
            other = search.their_entries[JOINED[theirs, FALLS[fall, 0]], 0]
            if search.pairs[entry, other] < 0:
                sides = _side(search.my_sides, entry), _side(search.their_sides, other)
                search.pairs[entry, other] = chance(search.net, *sides, search.left, search.scratch)
            value += CHANCES[fall] * search.pairs[entry, other]
        if value > best + 1e-7:
            best, chosen = value, entry
    return best, chosen


@borrowing
def _last_toss(search: Search, mine: int, theirs: int) -> float:
    value = 0.0
    start, end = _span(mine, theirs)
    for fall in range(start, end):
        roll, other = JOINED[mine, FALLS[fall, 0]], JOINED[theirs, FALLS[fall, 1]]
        if search.ends[roll, other] < 0:
            search.ends[roll, other] = best_entry(search, roll, other)[0]
        value += CHANCES[fall] * search.ends[roll, other]
    return value


@borrowing
def best_keep(search: Search, roll: int, theirs: int, stopped: bool) -> tuple[float, int]:
    """After the second toss. The other's own keep is weighed too, where it is known and the dice allow it."""
    best, chosen, width = -1.0, -1, search.my_keeps.shape[1]
    start, end = _span(theirs, NOTHING)
    for place in range(1 if stopped else width + 1):
        keep, value = roll if stopped else search.my_keeps[roll, place] if place < width else -1, 0.0
        if place == width and theirs < ROLL_COUNT and holds(roll, search.their_keeps[theirs, 0]):
            keep = search.their_keeps[theirs, 0]
        if keep < 0:
            continue
        for fall in range(start, end):
            other = search.their_keeps[JOINED[theirs, FALLS[fall, 0]], 0]
            if search.lasts[keep, other] < 0:
                search.lasts[keep, other] = _last_toss(search, keep, other)
            value += CHANCES[fall] * search.lasts[keep, other]
        if value > best + 1e-7:
            best, chosen = value, keep
    return best, chosen


@compiled
def holds(roll: int, keep: int) -> bool:
    found = False
    for at in range(KEEPS.shape[1]):
        found |= KEEPS[roll, at] == keep
    return found


@borrowing
def first_keep_value(search: Search, mine: int, theirs: int) -> float:
    value = 0.0
    start, end = _span(mine, theirs)
    for fall in range(start, end):
        roll, other = JOINED[mine, FALLS[fall, 0]], JOINED[theirs, FALLS[fall, 1]]
        value += CHANCES[fall] * best_keep(search, roll, other, mine < ROLL_COUNT)[0]
    return value
