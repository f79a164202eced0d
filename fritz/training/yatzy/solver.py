"""This module solves Yatzy Duel for points, backwards from the last round."""

from collections.abc import Iterator

import numpy as np

from fritz.bots.odds import INDEX
from fritz.dice import ROLLS
from fritz.games.protocol import ROLLS_PER_TURN
from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, FIELDS, JOKERS, UPPER, score
from fritz.training.compiled import (
    MORE,
    NOTHING,
    PART_COUNT,
    ROLL_COUNT,
    UPWARDS,
    Array,
    best_of_fewer,
    compiled,
    stop_or_throw,
    value_keeps,
)

SCORES = np.array([[score(field, roll) for roll in ROLLS] for field in FIELDS], np.uint8)
FIELD_COUNT, UPPER_COUNT, SUMS = len(FIELDS), len(UPPER), BONUS_FROM + 1
FIRST_OF_THREE = INDEX[(1, 1, 1)]
SHEETS = 1 << FIELD_COUNT


def empty_table() -> Array:
    """Return a table for the points to come with the bonus, indexed by filled fields, jokers and upper sum."""
    table = np.zeros((SHEETS, JOKERS + 1, SUMS))
    table[-1, :, BONUS_FROM] = BONUS
    return table


def solve(table: Array) -> Iterator[int]:
    """Fill the table, yielding each set of filled fields when it is done."""
    for filled in reversed(range(SHEETS - 1)):
        _solve_sheet(table, filled)
        yield filled


@compiled
def _solve_sheet(table: Array, filled: int) -> None:
    """Fill in the table for one set of filled fields, with a lane for each upper sum."""
    entries, stops = np.empty((ROLL_COUNT, SUMS)), np.zeros((PART_COUNT, SUMS))
    values, spare = np.empty((PART_COUNT, SUMS)), np.empty((PART_COUNT, SUMS))
    for jokers in range(JOKERS + 1):
        _best_entries(table, filled, jokers, entries)
        # A joker can always wait for the last toss: it is the best roll that shares four dice, with one joker fewer.
        for part in UPWARDS[ROLL_COUNT:FIRST_OF_THREE]:
            for roll in MORE[part]:
                for upper in range(SUMS):
                    stops[part, upper] = max(stops[part, upper], stops[roll, upper])
        best_of_fewer(entries, stops, UPWARDS[:ROLL_COUNT])
        values[:ROLL_COUNT] = stops[:ROLL_COUNT]
        for _ in range(ROLLS_PER_TURN - 1):
            value_keeps(values)
            stop_or_throw(stops, values, spare)
            values, spare = spare, values
        value_keeps(values)
        table[filled, jokers] = values[NOTHING]


@compiled
def _best_entries(table: Array, filled: int, jokers: int, entries: Array) -> None:
    entries[:] = 0
    later = np.empty(2 * SUMS)
    for field in range(FIELD_COUNT):
        if not filled >> field & 1:
            later[:SUMS], later[SUMS:] = table[filled | 1 << field, jokers], table[filled | 1 << field, jokers, -1]
            for roll in UPWARDS[:ROLL_COUNT]:
                points = SCORES[field, roll]
                shifted = later[points if field < UPPER_COUNT else 0 :]
                for upper in range(SUMS):
                    entries[roll, upper] = max(entries[roll, upper], points + shifted[upper])
