"""These tables hold the points still to come in Yatzy Duel under best play, with the bonus.

There is a file for each count of filled fields, with a block for each set of filled upper fields. In a block the values
run by upper sum, then by jokers, then by the set of filled lower fields. Each is stored as a difference along the first
and the last of those, which is small.
"""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from fritz.bots.datafile import Numbers
from fritz.bots.work import Work
from fritz.dice import DICE_COUNT
from fritz.games.yatzy.sheet import BONUS_FROM, FIELDS, JOKERS, LOWER, UPPER, Sheet

STEPS_PER_POINT = 64
FILES = {filled: f"yatzy-{filled:02}.bin" for filled in range(1, len(FIELDS))}
_UPPER_BITS = (1 << len(UPPER)) - 1


class Block(NamedTuple):
    """A block holds the values for one set of filled upper fields."""

    sums: tuple[int, ...]
    sheets: list[int]
    """Each sheet is a number with one bit for each filled field."""

    @property
    def size(self) -> int:
        return len(self.sums) * (JOKERS + 1) * len(self.sheets)


def filled_bits(sheet: Sheet) -> int:
    return sum(1 << field for field, entry in enumerate(sheet.entries) if entry is not None)


@cache
def _possible_sums(uppers: int) -> frozenset[int]:
    if not uppers:
        return frozenset({0})
    face = uppers.bit_length()
    earlier = _possible_sums(uppers ^ 1 << face - 1)
    return frozenset(min(BONUS_FROM, total + face * count) for total in earlier for count in range(DICE_COUNT + 1))


@cache
def _distinct_sums(uppers: int) -> tuple[int, ...]:
    """Return the upper sums that differ in prospects. All that can no longer reach the bonus count as 0."""
    room = sum(DICE_COUNT * (field + 1) for field in UPPER if not uppers >> field & 1)
    return tuple(sorted({total if total + room >= BONUS_FROM else 0 for total in _possible_sums(uppers)}))


@cache
def _lower_sets(count: int) -> list[int]:
    return [lowers for lowers in range(1 << len(LOWER)) if lowers.bit_count() == count]


def blocks(filled: int) -> Iterator[Block]:
    """Yield the blocks of the file for this count of filled fields, in the order in which they are stored."""
    for uppers in range(_UPPER_BITS + 1):
        sheets = [lowers << len(UPPER) | uppers for lowers in _lower_sets(filled - uppers.bit_count())]
        yield Block(_distinct_sums(uppers), sheets)


class PointsToCome:
    """This table gives the points still to come for every sheet with a certain count of filled fields."""

    def __init__(self, numbers: Numbers, layout: list[Block]) -> None:
        self._numbers, self._blocks = numbers, layout
        self._starts = list(accumulate((block.size for block in layout), initial=0))

    def to_come(self, sheet: Sheet) -> float:
        bits = filled_bits(sheet)
        block, start = self._blocks[bits & _UPPER_BITS], self._starts[bits & _UPPER_BITS]
        upper = min(BONUS_FROM, sheet.upper)
        rows = 1 + (block.sums.index(upper) if upper in block.sums else 0)
        width, count = len(block.sheets), 1 + block.sheets.index(bits)
        firsts = (start + (row * (JOKERS + 1) + sheet.jokers) * width for row in range(rows))
        return sum([self._numbers.total(first, count) for first in firsts]) / STEPS_PER_POINT


def load(numbers: Numbers, filled: int) -> Work[PointsToCome]:
    layout = []
    for block in blocks(filled):
        layout.append(block)
        if len(layout) % 16 == 0:
            yield
    return PointsToCome(numbers, layout)
