"""This compiled copy of the gambler's search plays the games that its network learns from.

An entry is a number here: four times its index in `SLOTS`, plus the jokers left. A keep of five dice ends the turn.
"""

from collections import Counter
from itertools import product
from math import exp
from typing import NamedTuple

import numpy as np

from fritz.bots.odds import INDEX, PARTS, keeps_of
from fritz.bots.yatzy.gambler import features
from fritz.bots.yatzy.gambler.features import GROUPS, SheetSummary
from fritz.bots.yatzy.gambler.network import LOG_ODDS_PER_POINT
from fritz.bots.yatzy.gambler.policy import possible_entries
from fritz.dice import DICE_COUNT, FACES, ROLLS, ascending
from fritz.games.yatzy.sheet import BONUS_FROM, FIELDS, JOKERS, possible_scores
from fritz.training.compiled import (
    NOTHING,
    PART_COUNT,
    ROLL_COUNT,
    Array,
    compiled,
    compiled_without_refcounts,
    padded,
    stop_or_throw,
    value_keeps,
)
from fritz.training.yatzy.solver import FIELD_COUNT, SHEETS, UPPER_COUNT

JOKER_COUNTS = JOKERS + 1
_SLOTS = [(field, points) for field in FIELDS for points in sorted(possible_scores(field))]
SLOTS, ENTRY_COUNT = np.array(_SLOTS), len(_SLOTS) * JOKER_COUNTS
POSSIBLE_ENTRIES = padded(
    [
        [
            _SLOTS.index((field, points)) * JOKER_COUNTS + JOKERS - left
            for field, points, left in possible_entries(roll, JOKERS)
        ]
        for roll in range(ROLL_COUNT)
    ],
    FIELD_COUNT * JOKER_COUNTS,
)
KEEPS = padded([[INDEX[roll], *keeps_of(roll)] for roll in ROLLS], 2**DICE_COUNT)
MISSING = np.array([DICE_COUNT - len(part) for part in PARTS])
JOINED = np.array([[INDEX.get(ascending(one + other), 0) for other in PARTS] for one in PARTS], np.uint16)
FIRST_KEYS = np.cumsum([0, *(group.size for group in GROUPS)])
UNKNOWN = -1.0

PackedSheet = tuple[int, int, int, int]
"""A sheet is its filled fields as bits, its jokers, its upper sum up to 63, and its points without the bonus."""


def _toss_outcomes() -> tuple[Array, Array, Array]:
    """List the gambler's faces, those that the other shares, and the chance, for each pair of counts of dice."""
    starts, outcomes = [0], []
    for mine, theirs in product(range(DICE_COUNT + 1), repeat=2):
        ways = Counter((ascending(toss), ascending(toss[:theirs])) for toss in product(FACES, repeat=mine))
        outcomes += [(INDEX[own], INDEX[shared], count / len(FACES) ** mine) for (own, shared), count in ways.items()]
        starts.append(len(outcomes))
    columns = np.array(outcomes)
    return np.array(starts), columns[:, :2].astype(np.uint16), columns[:, 2].copy()


STARTS, OUTCOMES, CHANCES = _toss_outcomes()
keys, certain_result = compiled(features.keys), compiled(features.certain_result)
_summarise_sheet = compiled(features.summarise_sheet)


class CompiledNetwork(NamedTuple):
    rows: Array
    """This holds the first layer's sum for each key of each group."""
    second: Array
    third: Array


class TurnTables(NamedTuple):
    """These tables say how one sheet's turn is played for points."""

    summaries: Array
    """This has a row for each entry, with the fields of a `SheetSummary`."""
    entries: Array
    """This has each roll's entries, the best for points first."""
    second_keeps: Array
    first_values: Array
    """This has the value of each part as a first keep."""
    luck: Array
    """This has the luck of each first toss, in points."""


class CompiledSearch(NamedTuple):
    net: CompiledNetwork
    left: int
    my_summaries: Array
    their_summaries: Array
    my_entries: Array
    their_entries: Array
    my_keeps: Array
    their_keeps: Array
    pairs: Array
    ends: Array
    lasts: Array
    scratch: Array


@compiled
def entered(sheet: PackedSheet, entry: int) -> PackedSheet:
    filled, _, upper, total = sheet
    field, points = SLOTS[entry // JOKER_COUNTS, 0], SLOTS[entry // JOKER_COUNTS, 1]
    upper = min(BONUS_FROM, upper + points) if field < UPPER_COUNT else upper
    return filled | 1 << field, entry % JOKER_COUNTS, upper, total + points


@compiled_without_refcounts
def summary_of(table: Array, sheet: PackedSheet) -> SheetSummary:
    filled, jokers, upper, points = sheet
    return _summarise_sheet(SHEETS - 1 - filled, jokers, upper, points, points + table[filled, jokers, upper])


@compiled_without_refcounts
def chance(net: CompiledNetwork, mine: SheetSummary, theirs: SheetSummary, left: int, scratch: Array) -> float:
    sure = certain_result(mine, theirs)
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
def scratch_for(net: CompiledNetwork) -> Array:
    """Return a row for the first layer's signals, and then the second layer transposed, so that its sums vectorise."""
    scratch = np.zeros((1 + net.second.shape[1], net.rows.shape[1]), np.float32)
    for deep in range(net.second.shape[1]):
        for unit in range(net.rows.shape[1]):
            scratch[1 + deep, unit] = net.second[unit, deep]
    return scratch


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
    summaries, by_spent = np.zeros((ENTRY_COUNT, 8)), np.full(ENTRY_COUNT, -1e6)
    for entry in range(ENTRY_COUNT):
        if not sheet[0] >> SLOTS[entry // JOKER_COUNTS, 0] & 1 and entry % JOKER_COUNTS <= sheet[1]:
            summary = summary_of(table, entered(sheet, entry))
            row = summaries[entry]
            row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7] = summary
            by_spent[entry + sheet[1] - 2 * summary.jokers] = summary.expected
    best_entries, best_keeps = np.empty((ROLL_COUNT, entries), np.int64), np.empty((ROLL_COUNT, keeps), np.int64)
    last, first, before = np.zeros((PART_COUNT, 1)), np.zeros((PART_COUNT, 1)), np.zeros((PART_COUNT, 1))
    for roll in range(ROLL_COUNT):
        _shortlist(POSSIBLE_ENTRIES, roll, by_spent, 3 * margin, best_entries, roll)
        last[roll, 0] = by_spent[best_entries[roll, 0]]
        for place in range(entries):
            if best_entries[roll, place] >= 0:
                best_entries[roll, place] += sheet[1] - 2 * (best_entries[roll, place] % JOKER_COUNTS)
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
    return TurnTables(summaries, best_entries, best_keeps, first_values, luck)


@compiled
def first_keeps(tables: TurnTables, roll: int, count: int, margin: float) -> Array:
    lists = np.empty((1, count), np.int64)
    _shortlist(KEEPS, roll, tables.first_values, margin, lists, 0)
    return lists.ravel()


@compiled
def new_search(net: CompiledNetwork, mine: TurnTables, theirs: TurnTables, left: int, memory: Array) -> CompiledSearch:
    """Start the search of a round that `left` rounds follow. `memory` is three square arrays of `PART_COUNT`."""
    memory.fill(UNKNOWN)
    summaries, entries = (mine.summaries, theirs.summaries), (mine.entries, theirs.entries)
    keeps = (mine.second_keeps, theirs.second_keeps)
    return CompiledSearch(net, left, *summaries, *entries, *keeps, memory[0], memory[1], memory[2], scratch_for(net))


@compiled_without_refcounts
def _summary_at(rows: Array, at: int) -> SheetSummary:
    free, jokers, total, most = int(rows[at, 0]), int(rows[at, 1]), int(rows[at, 2]), int(rows[at, 4])
    return SheetSummary(free, jokers, total, rows[at, 3], most, int(rows[at, 5]), int(rows[at, 6]), int(rows[at, 7]))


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
    for place in range(search.my_entries.shape[1]):
        entry, value = search.my_entries[roll, place], 0.0
        if entry < 0:
            break
        for outcome in range(start, end):
            other = search.their_entries[JOINED[theirs, OUTCOMES[outcome, 0]], 0]
            if search.pairs[entry, other] < 0:
                summaries = _summary_at(search.my_summaries, entry), _summary_at(search.their_summaries, other)
                search.pairs[entry, other] = chance(search.net, *summaries, search.left, search.scratch)
            value += CHANCES[outcome] * search.pairs[entry, other]
        if value > best + 1e-7:
            best, chosen = value, entry
    return best, chosen


@compiled_without_refcounts
def _last_toss(search: CompiledSearch, mine: int, theirs: int) -> float:
    value = 0.0
    start, end = _span(mine, theirs)
    for outcome in range(start, end):
        roll, other = JOINED[mine, OUTCOMES[outcome, 0]], JOINED[theirs, OUTCOMES[outcome, 1]]
        if search.ends[roll, other] < 0:
            search.ends[roll, other] = best_entry(search, roll, other)[0]
        value += CHANCES[outcome] * search.ends[roll, other]
    return value


@compiled_without_refcounts
def best_keep(search: CompiledSearch, roll: int, theirs: int, stopped: bool) -> tuple[float, int]:
    """Return the chance and the best keep after the second toss. The other's keep is weighed too, if possible."""
    best, chosen, width = -1.0, -1, search.my_keeps.shape[1]
    start, end = _span(theirs, NOTHING)
    for place in range(1 if stopped else width + 1):
        keep, value = roll if stopped else search.my_keeps[roll, place] if place < width else -1, 0.0
        if place == width and theirs < ROLL_COUNT and holds(roll, search.their_keeps[theirs, 0]):
            keep = search.their_keeps[theirs, 0]
        if keep < 0:
            continue
        for outcome in range(start, end):
            other = search.their_keeps[JOINED[theirs, OUTCOMES[outcome, 0]], 0]
            if search.lasts[keep, other] < 0:
                search.lasts[keep, other] = _last_toss(search, keep, other)
            value += CHANCES[outcome] * search.lasts[keep, other]
        if value > best + 1e-7:
            best, chosen = value, keep
    return best, chosen


@compiled
def holds(roll: int, keep: int) -> bool:
    """Tell whether a keep is part of a roll."""
    found = False
    for at in range(KEEPS.shape[1]):
        found |= KEEPS[roll, at] == keep
    return found


@compiled_without_refcounts
def first_keep_value(search: CompiledSearch, mine: int, theirs: int) -> float:
    value = 0.0
    start, end = _span(mine, theirs)
    for outcome in range(start, end):
        roll, other = JOINED[mine, OUTCOMES[outcome, 0]], JOINED[theirs, OUTCOMES[outcome, 1]]
        value += CHANCES[outcome] * best_keep(search, roll, other, mine < ROLL_COUNT)[0]
    return value
