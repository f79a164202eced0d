"""This compiled copy of the gambler's search plays the games that its network learns from.

An entry is a number here: four times its index in `SLOTS`, plus the jokers spent. A keep of five dice ends the turn.
"""

from itertools import product
from math import exp
from typing import NamedTuple

import numpy as np

from fritz.bots.odds import INDEX, PARTS, keeps_of
from fritz.bots.yatzy.gambler import features, tosses
from fritz.bots.yatzy.gambler.features import GROUPS, SheetSummary
from fritz.bots.yatzy.gambler.network import LOG_ODDS_PER_POINT
from fritz.bots.yatzy.gambler.policy import possible_entries
from fritz.bots.yatzy.gambler.tosses import NOTHING
from fritz.bots.yatzy.solver import FieldEntry
from fritz.dice import DICE_COUNT, ROLLS, ascending
from fritz.games.protocol import ROLLS_PER_TURN
from fritz.games.yatzy.sheet import BONUS_FROM, FIELDS, JOKERS, possible_scores
from fritz.training.compiled import ROLL_COUNT, Array, compiled, compiled_without_refcounts, padded, solve_throws
from fritz.training.yatzy.solver import SHEETS, UPPER_COUNT

JOKER_COUNTS = JOKERS + 1
_SLOTS = [(field, points) for field in FIELDS for points in sorted(possible_scores(field))]
SLOTS, ENTRY_COUNT = np.array(_SLOTS), len(_SLOTS) * JOKER_COUNTS


def _number_of(entry: FieldEntry) -> int:
    return _SLOTS.index((entry.field, entry.points)) * JOKER_COUNTS + JOKERS - entry.jokers


POSSIBLE_ENTRIES = padded([[*map(_number_of, possible_entries(roll, JOKERS))] for roll in range(ROLL_COUNT)])
KEEPS = padded([[INDEX[roll], *keeps_of(roll)] for roll in ROLLS])
HOLDS = np.array([np.isin(range(len(PARTS)), keeps) for keeps in KEEPS])
"""This tells, by roll and by keep, whether the keep is part of the roll."""
MISSING = np.array(tosses.MISSING)
JOINED = np.array([[INDEX.get(ascending(one + other), 0) for other in PARTS] for one in PARTS], np.uint16)
FIRST_KEYS = np.cumsum([0, *(group.size for group in GROUPS)])
UNKNOWN = -1.0
_BY_ENTRIES, _BY_LAST_ROLLS, _BY_SECOND_KEEPS = range(3)

PackedSheet = tuple[int, int, int, int]
"""A sheet is its filled fields as bits, its jokers, its upper sum up to 63, and its points without the bonus."""


_TOSSES = [tosses.toss_outcomes(mine, theirs) for mine, theirs in product(range(DICE_COUNT + 1), repeat=2)]
_FACES = [pair for toss in _TOSSES for pair in zip(toss.own, toss.shared, strict=True)]
OUTCOMES = np.array([(INDEX[ascending(own)], INDEX[shared]) for own, shared in _FACES], np.uint16)
"""These are the gambler's faces and those that the other shares, for each pair of counts of dice in turn."""
CHANCES = np.concatenate([toss.chances for toss in _TOSSES])
STARTS = np.cumsum([0, *(len(toss.chances) for toss in _TOSSES)])

keys, certain_result = compiled(features.keys), compiled(features.certain_result)
_summarise_sheet = compiled(features.summarise_sheet)


class CompiledNetwork(NamedTuple):
    rows: Array
    """This holds the first layer's sum for each key of each group."""
    second: Array
    """This layer is transposed, so that its sums vectorise."""
    second_bias: Array
    third: Array
    signals: Array
    """This is room for the first layer's signals."""


class TurnTables(NamedTuple):
    """These tables say how one sheet's turn is played for points."""

    sheet: PackedSheet
    entries: Array
    """This has each roll's entries, the best for points first."""
    second_keeps: Array
    first_values: Array
    """This has the value of each part as a first keep."""
    luck: Array
    """This has the luck of each first toss, in points."""


class CompiledSearch(NamedTuple):
    """This is the search of a round that `left` rounds follow."""

    net: CompiledNetwork
    table: Array
    left: int
    mine: TurnTables
    theirs: TurnTables
    known: Array
    """This holds the chances found so far, in three tables of parts by parts that start as `UNKNOWN`."""


@compiled
def entered(sheet: PackedSheet, entry: int) -> PackedSheet:
    filled, jokers, upper, total = sheet
    field, points = SLOTS[entry // JOKER_COUNTS, 0], SLOTS[entry // JOKER_COUNTS, 1]
    upper = min(BONUS_FROM, upper + points) if field < UPPER_COUNT else upper
    return filled | 1 << field, jokers - entry % JOKER_COUNTS, upper, total + points


@compiled_without_refcounts
def summary_of(table: Array, sheet: PackedSheet) -> SheetSummary:
    filled, jokers, upper, points = sheet
    return _summarise_sheet(SHEETS - 1 - filled, jokers, upper, points, points + table[filled, jokers, upper])


@compiled_without_refcounts
def chance(net: CompiledNetwork, mine: SheetSummary, theirs: SheetSummary, left: int) -> float:
    sure = certain_result(mine, theirs)
    if sure >= 0:
        return sure
    rows, second, second_bias, third, signals = net
    signals[:] = 0
    for group, key in enumerate(keys(mine, theirs, left)):
        row = FIRST_KEYS[group] + key
        for unit in range(len(signals)):
            signals[unit] += rows[row, unit]
    logit = third[-1, left - 1] + LOG_ODDS_PER_POINT * (mine.expected - theirs.expected)
    for deep in range(len(second)):
        signal = second_bias[deep]
        for unit in range(len(signals)):
            signal += max(signals[unit], np.float32(0)) * second[deep, unit]
        logit += max(signal, 0) * third[deep, left - 1]
    return 1 / (1 + exp(-logit))


@compiled_without_refcounts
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
def turn_tables(table: Array, sheet: PackedSheet, entries: int, keeps: int, margin: float) -> TurnTables:
    """Solve a turn for points, and keep this many of the best entries and second keeps for each roll."""
    expected = np.full(ENTRY_COUNT, -1e6)
    for entry in range(ENTRY_COUNT):
        if not sheet[0] >> SLOTS[entry // JOKER_COUNTS, 0] & 1 and entry % JOKER_COUNTS <= sheet[1]:
            expected[entry] = summary_of(table, entered(sheet, entry)).expected
    best_entries, best_keeps = np.empty((ROLL_COUNT, entries), np.int64), np.empty((ROLL_COUNT, keeps), np.int64)
    throws = np.zeros((ROLLS_PER_TURN, len(MISSING), 1))
    last, first, before = throws[0].ravel(), throws[1].ravel(), throws[2].ravel()
    for roll in range(ROLL_COUNT):
        _shortlist(POSSIBLE_ENTRIES, roll, expected, 3 * margin, best_entries, roll)
        last[roll] = expected[best_entries[roll, 0]]
    solve_throws(throws[0], throws)
    for roll in range(ROLL_COUNT):
        _shortlist(KEEPS, roll, last, margin, best_keeps, roll)
        first[roll] = last[roll]
    return TurnTables(sheet, best_entries, best_keeps, first, before - before[NOTHING])


@compiled
def first_keeps(tables: TurnTables, roll: int, count: int, margin: float) -> Array:
    lists = np.empty((1, count), np.int64)
    _shortlist(KEEPS, roll, tables.first_values, margin, lists, 0)
    return lists.ravel()


@compiled
def _span(mine: int, theirs: int) -> tuple[int, int]:
    """Return where in `OUTCOMES` the outcomes of a toss after these two keeps start and end."""
    at = MISSING[mine] * (DICE_COUNT + 1) + MISSING[theirs]
    return STARTS[at], STARTS[at + 1]


@compiled_without_refcounts
def best_entry(search: CompiledSearch, roll: int, theirs: int) -> tuple[float, int]:
    """Return the chance and the best entry after the last toss, given the known part of the other's dice."""
    best, chosen = -1.0, -1
    start, end = _span(theirs, NOTHING)
    for place in range(search.mine.entries.shape[1]):
        entry, value = search.mine.entries[roll, place], 0.0
        if entry < 0:
            break
        for outcome in range(start, end):
            other = search.theirs.entries[JOINED[theirs, OUTCOMES[outcome, 0]], 0]
            if search.known[_BY_ENTRIES, entry, other] < 0:
                mine = summary_of(search.table, entered(search.mine.sheet, entry))
                rival = summary_of(search.table, entered(search.theirs.sheet, other))
                search.known[_BY_ENTRIES, entry, other] = chance(search.net, mine, rival, search.left)
            value += CHANCES[outcome] * search.known[_BY_ENTRIES, entry, other]
        if value > best + 1e-7:
            best, chosen = value, entry
    return best, chosen


@compiled_without_refcounts
def _last_toss(search: CompiledSearch, mine: int, theirs: int) -> float:
    value = 0.0
    start, end = _span(mine, theirs)
    for outcome in range(start, end):
        roll, other = JOINED[mine, OUTCOMES[outcome, 0]], JOINED[theirs, OUTCOMES[outcome, 1]]
        if search.known[_BY_LAST_ROLLS, roll, other] < 0:
            search.known[_BY_LAST_ROLLS, roll, other] = best_entry(search, roll, other)[0]
        value += CHANCES[outcome] * search.known[_BY_LAST_ROLLS, roll, other]
    return value


@compiled_without_refcounts
def best_keep(search: CompiledSearch, roll: int, theirs: int, stopped: bool) -> tuple[float, int]:
    """Return the chance and the best keep after the second toss. The other's keep is weighed too, if possible."""
    best, chosen, width = -1.0, -1, search.mine.second_keeps.shape[1]
    start, end = _span(theirs, NOTHING)
    for place in range(1 if stopped else width + 1):
        keep, value = roll if stopped else search.mine.second_keeps[roll, place] if place < width else -1, 0.0
        if place == width and theirs < ROLL_COUNT and HOLDS[roll, search.theirs.second_keeps[theirs, 0]]:
            keep = search.theirs.second_keeps[theirs, 0]
        if keep < 0:
            continue
        for outcome in range(start, end):
            other = search.theirs.second_keeps[JOINED[theirs, OUTCOMES[outcome, 0]], 0]
            if search.known[_BY_SECOND_KEEPS, keep, other] < 0:
                search.known[_BY_SECOND_KEEPS, keep, other] = _last_toss(search, keep, other)
            value += CHANCES[outcome] * search.known[_BY_SECOND_KEEPS, keep, other]
        if value > best + 1e-7:
            best, chosen = value, keep
    return best, chosen


@compiled_without_refcounts
def first_keep_value(search: CompiledSearch, mine: int, theirs: int) -> float:
    value = 0.0
    start, end = _span(mine, theirs)
    for outcome in range(start, end):
        roll, other = JOINED[mine, OUTCOMES[outcome, 0]], JOINED[theirs, OUTCOMES[outcome, 1]]
        value += CHANCES[outcome] * best_keep(search, roll, other, mine < ROLL_COUNT)[0]
    return value
