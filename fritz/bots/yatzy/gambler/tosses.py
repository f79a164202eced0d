"""These are the odds of a toss that two players share: each gets as many of its first dice as they toss.

Dice are given as indexes into `odds.PARTS`. A keep of all five ends the turn.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from math import factorial, prod
from typing import NamedTuple, TypeVar

from fritz.bots.odds import INDEX, PARTS
from fritz.dice import DICE_COUNT, FACES, Dice, ascending

T = TypeVar("T")
Places = tuple[int, ...]

NOTHING = INDEX[()]
MISSING = [DICE_COUNT - len(part) for part in PARTS]


class TossOutcomes(NamedTuple):
    """This lists the ways in which a player's toss can fall."""

    chances: tuple[float, ...]
    own: tuple[Dice, ...]
    shared: tuple[Dice, ...]
    """These are the faces of each outcome that the other player gets too."""


@cache
def _throws(count: int) -> list[tuple[Dice, float]]:
    ways = factorial(count) / len(FACES) ** count
    return [(part, ways / prod(factorial(part.count(face)) for face in FACES)) for part in PARTS if len(part) == count]


@cache
def toss_outcomes(mine: int, theirs: int) -> TossOutcomes:
    """Return the outcomes when the gambler tosses `mine` dice and the other player `theirs`."""
    shared = min(mine, theirs)
    ways = [
        (chance * further, first + rest, first)
        for first, chance in _throws(shared)
        for rest, further in _throws(mine - shared)
    ]
    return TossOutcomes(*zip(*ways, strict=True))


def joined(keep: int, faces: Dice) -> int:
    """Return the keep with as many of these faces added as it has room for."""
    return INDEX[ascending(PARTS[keep] + faces[: MISSING[keep]])]


@cache
def _own_rolls(keep: int, theirs: int) -> Places:
    return tuple(joined(keep, faces) for faces in toss_outcomes(MISSING[keep], theirs).own)


@cache
def _their_parts(keep: int, mine: int) -> Places:
    return tuple(joined(keep, faces) for faces in toss_outcomes(mine, MISSING[keep]).shared)


def shared_toss(mine: int, theirs: int) -> tuple[tuple[float, ...], Places, Places]:
    """Return each outcome's chance after these keeps, the gambler's roll, and the known part of the other's."""
    own, other = MISSING[mine], MISSING[theirs]
    return toss_outcomes(own, other).chances, _own_rolls(mine, min(own, other)), _their_parts(theirs, own)


def decision_chances(parts: Mapping[int, float], decide: Callable[[int], T]) -> dict[T, float]:
    """Return the chance of each decision once the missing dice have fallen, given the chance of each part."""
    found: dict[T, float] = defaultdict(float)
    for part, share in parts.items():
        chances, rolls, _ = shared_toss(part, NOTHING)
        for chance, roll in zip(chances, rolls, strict=True):
            found[decide(roll)] += share * chance
    return found
