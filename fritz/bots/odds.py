"""These functions work out exactly what each keep is worth from what each roll is worth, and the reverse."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations_with_replacement
from operator import itemgetter

from fritz.dice import DICE_COUNT, FACES, ROLLS, Dice, ascending, keeps
from fritz.games.protocol import ROLLS_PER_TURN

PARTS: tuple[Dice, ...] = tuple(
    part for size in range(DICE_COUNT, -1, -1) for part in combinations_with_replacement(FACES, size)
)
"""A part is a sorted group of up to five dice. All 462 are here, from the 252 rolls down to the empty keep."""
INDEX = {part: index for index, part in enumerate(PARTS)}

Values = list[float]
"""This list has a value for each roll, or for each part, in the order of `PARTS`."""

_Pick = Callable[[Sequence[float]], tuple[float, ...]]


@cache
def one_more(part: Dice) -> list[int]:
    """Return the indexes in `PARTS` of this part with each face added."""
    return [INDEX[ascending((*part, face))] for face in FACES]


def one_fewer(part: Dice) -> list[int]:
    """Return the indexes in `PARTS` of this part with each of its faces removed once."""
    return [INDEX[part[:at] + part[at + 1 :]] for at in map(part.index, set(part))]


def neighbours(roll: Dice) -> list[int]:
    """Return the indexes of the rolls that share four dice with this one, in the order of the jokers that make them."""
    return [other for four in sorted(one_fewer(roll), reverse=True) for other in one_more(PARTS[four])]


@cache
def keeps_of(roll: Dice) -> list[int]:
    """Return the indexes of the parts of a roll that leave a die to throw, the largest part first."""
    return sorted(INDEX[keep] for keep in keeps(roll))


@cache
def _larger() -> list[_Pick]:
    return [itemgetter(*one_more(part)) for part in PARTS[len(ROLLS) :]]


@cache
def _smaller() -> list[_Pick]:
    """Return, for each part, a function that picks its own value and those of the parts with one die fewer."""
    return [itemgetter(INDEX[part], *one_fewer(part)) for part in PARTS[:-1]]


def keep_values(rolls: Values) -> Values:
    """Return what each part is worth if the other dice are thrown: the mean of the six parts with one die more."""
    values = list(rolls)
    for pick in _larger():
        values.append(sum(pick(values)) / len(FACES))
    return values


def stop_or_throw(stops: Values, throws: Values) -> Values:
    """Return what each roll is worth to a player who may stop on it, or keep any part and throw the rest."""
    best = stops + throws[len(ROLLS) :]
    picks = _smaller()
    for index in range(len(picks) - 1, -1, -1):
        best[index] = max(picks[index](best))
    return best[: len(ROLLS)]


def fresh_turn(stops: Values) -> float:
    """Return what a turn of three throws is worth before the first, given the value of stopping on each roll."""
    values = keep_values(stops)
    for _ in range(ROLLS_PER_TURN - 1):
        values = keep_values(stop_or_throw(stops, values))
    return values[INDEX[()]]


def stop_or_joker(stops: Values, turned: Values) -> Values:
    """Return what each roll is worth to a player who may stop, or turn one die and get the new roll's `turned`."""
    fours = [max(pick(turned)) for pick in _larger()[: INDEX[(1, 1, 1)] - len(ROLLS)]]
    values = stops + fours
    return [max(pick(values)) for pick in _smaller()[: len(ROLLS)]]
