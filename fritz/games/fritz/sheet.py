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
"""These are the targets that have boxes, which is all but the Unicorn."""
FACE_OF = {Target.FOUR: 4, Target.FIVE: 5, Target.SIX: 6}
"""This gives the face of each target whose boxes have dots."""

Marks = tuple[int, ...]
"""Each row is a number with a bit for each box. Bit n is the box with n + 1 dots; rows without dots fill from bit 0."""


class Box(NamedTuple):
    """A box is a place for a cross. A box with 0 dots means the next free one in a row that has no dots."""

    target: Target
    dots: int = 0


class Standing(Enum):
    """A standing says, from one player's side, whether a target is unopened, open for either player, or closed."""

    CONTESTED = "contested"
    MINE = "mine"
    THEIRS = "theirs"
    CLOSED = "closed"


def standing(mine: int, theirs: int) -> Standing:
    """Work out a target's standing from the two players' rows of marks."""
    if mine == FULL:
        return Standing.CLOSED if theirs == FULL else Standing.MINE
    return Standing.THEIRS if theirs == FULL else Standing.CONTESTED


def boxes_of(target: Target) -> tuple[Box, ...]:
    """List the boxes of a target that can be told apart: three if they have dots, and otherwise one."""
    if target in FACE_OF:
        return tuple(Box(target, dots) for dots in range(1, BOXES_PER_TARGET + 1))
    return (Box(target),)


ALL_BOXES = tuple(box for target in BOXED for box in boxes_of(target))


def row_with(row: int, box: Box) -> int:
    """Return a row of marks with a cross in this box. The row is unchanged if the box was not free."""
    return row | 1 << box.dots - 1 if box.dots else (row << 1 | 1) & FULL


class Sheet(NamedTuple):
    marks: Marks = (0,) * len(BOXED)
    half: Box | None = None
    """This box holds the half cross from an opponent's penalty."""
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
        """Return the sheet with its owner's cross added. Without dots, a half-marked box fills last (ruling F5)."""
        marks = list(self.marks)
        marks[box.target] = row_with(marks[box.target], box)
        covers_half = box == self.half and (box.dots > 0 or marks[box.target] == FULL)
        return Sheet(tuple(marks), None if covers_half else self.half, self.points, self.extra_rolls)

    def penalised(self, box: Box) -> "Sheet":
        """Return the sheet with the stroke of an opponent's penalty, which begins a cross or finishes one."""
        return self.crossed(box)._replace(half=None) if self.half else self._replace(half=box)

    def paid(self, points: int) -> "Sheet":
        return Sheet(self.marks, self.half, self.points + points, self.extra_rolls)

    def cells(self, target: Target) -> str:
        """Write the three boxes of a target, with `x` for a cross, `h` for a half cross and `-` for an empty box."""
        return _cells(self.marks[target], self.half if self.half and self.half.target == target else None)


@cache
def _cells(row: int, half: Box | None) -> str:
    cells = ["x" if row >> index & 1 else "-" for index in range(BOXES_PER_TARGET)]
    if half:
        cells[half.dots - 1 if half.dots else row.bit_count()] = "h"
    return "".join(cells)
