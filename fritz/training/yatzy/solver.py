"""This module solves Yatzy Duel for points, backwards from the last round."""

from pathlib import Path

import numpy as np
from tqdm import tqdm

from fritz.bots.odds import INDEX
from fritz.bots.yatzy.table import FILES, STEPS_PER_POINT, blocks
from fritz.dice import ROLLS
from fritz.games.protocol import ROLLS_PER_TURN
from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, FIELDS, JOKERS, UPPER, score
from fritz.training.compiled import FEWER, MORE, NOTHING, PART_COUNT, ROLL_COUNT, Array, solve_throws
from fritz.training.export import write_numbers

FIELD_COUNT, UPPER_COUNT, SUMS = len(FIELDS), len(UPPER), BONUS_FROM + 1
SHEETS = 1 << FIELD_COUNT
_SCORES = np.array([[[score(field, roll)] for roll in ROLLS] for field in FIELDS])
_SUM_AFTER = [np.minimum(BONUS_FROM, np.arange(SUMS) + _SCORES[field] * (field in UPPER)) for field in FIELDS]
"""This gives the upper sum after an entry, by field, by roll and by the sum before it."""
_FOUR_DICE = slice(ROLL_COUNT, INDEX[(1, 1, 1)])


def solved_yatzy() -> Array:
    """Return the table of the points to come with the bonus, indexed by filled fields, jokers and upper sum."""
    table = np.zeros((SHEETS, JOKERS + 1, SUMS))
    table[-1, :, BONUS_FROM] = BONUS
    for filled in tqdm(range(SHEETS - 2, -1, -1), "Yatzy Duel", unit=" sheets", mininterval=1):
        _solve_sheet(table, filled)
    return table


def _solve_sheet(table: Array, filled: int) -> None:
    """Fill in the table for one set of filled fields, with a lane for each upper sum."""
    free = [field for field in FIELDS if not filled >> field & 1]
    stops, throws = np.zeros((ROLL_COUNT, SUMS)), np.empty((ROLLS_PER_TURN, PART_COUNT, SUMS))
    for jokers in range(JOKERS + 1):
        # A joker can always wait for the last toss: it is the best roll that shares four dice, with one joker fewer.
        stops = stops[MORE[_FOUR_DICE]].max(axis=1)[FEWER[:ROLL_COUNT] - ROLL_COUNT].max(axis=1)
        for field in free:
            stops = np.maximum(stops, _SCORES[field] + table[filled | 1 << field, jokers][_SUM_AFTER[field]])
        throws[0, :ROLL_COUNT] = stops
        solve_throws(stops, throws)
        table[filled, jokers] = throws[-1, NOTHING]


def write_tables(table: Array, folder: Path) -> None:
    """Write the table in the layout that `bots.yatzy.table` reads."""
    steps = np.rint(table * STEPS_PER_POINT)
    for filled, name in FILES.items():
        values = [steps[block.sheets][:, :, block.sums].T for block in blocks(filled) if block.sheets]
        differences = [np.diff(np.diff(block, axis=0, prepend=0), axis=2, prepend=0) for block in values]
        write_numbers(folder / name, np.concatenate([block.ravel() for block in differences]))
    totals = ", ".join(f"{total:.4f}" for total in table[0, :, 0])
    print(f"Wrote Yatzy Duel's tables to {folder}. Expected totals with 0 to 3 jokers: {totals}.")
