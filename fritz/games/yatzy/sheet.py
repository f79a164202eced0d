from enum import IntEnum
from functools import cache
from typing import NamedTuple

from fritz.dice import ROLLS, Dice

JOKERS = 3
BONUS = 35
BONUS_FROM = 63


class Field(IntEnum):
    FACE_1 = 0
    FACE_2 = 1
    FACE_3 = 2
    FACE_4 = 3
    FACE_5 = 4
    FACE_6 = 5
    THREES = 6
    FOURS = 7
    FULL_HOUSE = 8
    SMALL_FLUSH = 9
    BIG_FLUSH = 10
    YATZY = 11
    CHANCE = 12


FIELDS = tuple(Field)
UPPER = FIELDS[: Field.THREES]
LOWER = FIELDS[Field.THREES :]


def score(field: Field, dice: Dice) -> int:
    """Return what five dice score in a field, which is 0 if they miss it (rulings Y4 and Y5)."""
    match field:
        case Field.THREES:
            return _alike(dice, 3)
        case Field.FOURS:
            return _alike(dice, 4)
        case Field.FULL_HOUSE:
            return 25 if sorted(map(dice.count, set(dice))) == [2, 3] else 0
        case Field.SMALL_FLUSH:
            return 30 if _has_run(dice, 4) else 0
        case Field.BIG_FLUSH:
            return 40 if _has_run(dice, 5) else 0
        case Field.YATZY:
            return 50 if _alike(dice, 5) else 0
        case Field.CHANCE:
            return sum(dice)
    face = field + 1
    return face * dice.count(face)


def _alike(dice: Dice, size: int) -> int:
    return next((face * size for face in dice if dice.count(face) >= size), 0)


def _has_run(dice: Dice, length: int) -> bool:
    return any(set(range(low, low + length)).issubset(dice) for low in dice)


@cache
def possible_scores(field: Field) -> frozenset[int]:
    return frozenset(score(field, roll) for roll in ROLLS)


class Sheet(NamedTuple):
    entries: tuple[int | None, ...] = (None,) * len(FIELDS)
    jokers: int = JOKERS

    @property
    def free(self) -> tuple[Field, ...]:
        return tuple(field for field in FIELDS if self.entries[field] is None)

    @property
    def filled(self) -> int:
        return len(FIELDS) - self.entries.count(None)

    @property
    def upper(self) -> int:
        """This is the sum of the fields 1 to 6, which counts towards the bonus."""
        return sum(filter(None, self.entries[: len(UPPER)]))

    @property
    def bonus(self) -> int:
        return BONUS if self.upper >= BONUS_FROM else 0

    @property
    def bonus_in_reach(self) -> bool:
        return self.upper + sum(score(field, (field + 1,) * 5) for field in self.free if field in UPPER) >= BONUS_FROM

    @property
    def total(self) -> int:
        return sum(filter(None, self.entries)) + self.bonus

    def entered(self, field: Field, dice: Dice) -> "Sheet":
        return self.with_entry(field, score(field, dice))

    def with_entry(self, field: Field, points: int | None) -> "Sheet":
        return Sheet((*self.entries[:field], points, *self.entries[field + 1 :]), self.jokers)
