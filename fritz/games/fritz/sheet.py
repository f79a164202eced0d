"""One player's side of the Fritz sheet."""

from enum import Enum, IntEnum
from functools import cache
from typing import NamedTuple

BOXES_PER_TARGET = 3
EXTRA_ROLLS = 3
FULL = 0b111


class Target(IntEnum):
    FOUR = 0
    FIVE = 1
    SIX = 2
    PAIR = 3
    TRIO = 4
    QUADS = 5
    RAINBOW = 6
    HOUSE = 7
    UNICORN = 8


BOXED = tuple(Target)[: Target.UNICORN]
FACE_OF = {Target.FOUR: 4, Target.FIVE: 5, Target.SIX: 6}
"""The dotted targets."""

Marks = tuple[int, ...]
"""For each target with boxes, one bit a box. On 4, 5 and 6 bit n has n + 1 dots; other rows fill from bit 0."""


class Box(NamedTuple):
    """A box to mark. Only dotted boxes differ from their neighbours; any other has 0 dots and means the next one."""

    target: Target
    dots: int = 0


class Standing(Enum):
    """What a target is to one player."""

    CONTESTED = "contested"
    MINE = "mine"
    THEIRS = "theirs"
    CLOSED = "closed"


def standing(mine: int, theirs: int) -> Standing:
    """The standing of a target from the two players' rows."""
    if mine == FULL:
        return Standing.CLOSED if theirs == FULL else Standing.MINE
    return Standing.THEIRS if theirs == FULL else Standing.CONTESTED


def boxes_of(target: Target) -> tuple[Box, ...]:
    """The distinct boxes of a target."""
    if target in FACE_OF:
        return tuple(Box(target, dots) for dots in range(1, BOXES_PER_TARGET + 1))
    return (Box(target),)


ALL_BOXES = tuple(box for target in BOXED for box in boxes_of(target))


def row_with(row: int, box: Box) -> int:
    """The row with a cross in this box. It is unchanged if there was no room."""
    return row | 1 << box.dots - 1 if box.dots else (row << 1 | 1) & FULL


class Sheet(NamedTuple):
    marks: Marks = (0,) * len(BOXED)
    half: Box | None = None
    points: int = 0
    extra_rolls: int = EXTRA_ROLLS

    @property
    def boxes_left(self) -> int:
        return BOXES_PER_TARGET * len(BOXED) - sum(map(int.bit_count, self.marks))

    @property
    def finished(self) -> bool:
        return min(self.marks) == FULL

    def has_room(self, box: Box) -> bool:
        row = self.marks[box.target]
        return row_with(row, box) != row

    def crossed(self, box: Box) -> "Sheet":
        """With the owner's cross added. Without dots, the half-marked box is the last to be filled (F5)."""
        marks = list(self.marks)
        marks[box.target] = row_with(marks[box.target], box)
        covers_half = box == self.half and (box.dots > 0 or marks[box.target] == FULL)
        return Sheet(tuple(marks), None if covers_half else self.half, self.points, self.extra_rolls)

    def penalised(self, box: Box) -> "Sheet":
        """With the stroke that the opponent's penalty draws: the first half of a cross, or the second."""
        return self.crossed(box)._replace(half=None) if self.half else self._replace(half=box)

    def paid(self, points: int) -> "Sheet":
        return Sheet(self.marks, self.half, self.points + points, self.extra_rolls)

    def cells(self, target: Target) -> str:
        """The three boxes of a target as they are drawn: `x` marked, `h` half, `-` empty."""
        return _cells(self.marks[target], self.half if self.half and self.half.target == target else None)


@cache
def _cells(row: int, half: Box | None) -> str:
    cells = ["x" if row >> index & 1 else "-" for index in range(BOXES_PER_TARGET)]
    if half:
        cells[half.dots - 1 if half.dots else row.bit_count()] = "h"
    return "".join(cells)
