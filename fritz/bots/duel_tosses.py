"""The odds of a toss that two players share: each gets as many of its first dice as they toss (Y1).

Dice are places in `odds.PARTS` here. A keep of all five ends the turn.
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


class Falls(NamedTuple):
    """The ways in which a player's toss can fall."""

    chances: tuple[float, ...]
    own: tuple[Dice, ...]
    shared: tuple[Dice, ...]
    """Those of the faces that the other player gets too."""


@cache
def _throws(count: int) -> list[tuple[Dice, float]]:
    ways = factorial(count) / len(FACES) ** count
    return [(part, ways / prod(factorial(part.count(face)) for face in FACES)) for part in PARTS if len(part) == count]


@cache
def falls(mine: int, theirs: int) -> Falls:
    """For these counts of dice tossed."""
    shared = min(mine, theirs)
    ways = [
        (chance * further, first + rest, first)
        for first, chance in _throws(shared)
        for rest, further in _throws(mine - shared)
    ]
    return Falls(*zip(*ways, strict=True))


def joined(keep: int, faces: Dice) -> int:
    """The keep with as many of these faces as it has room for."""
    return INDEX[ascending(PARTS[keep] + faces[: MISSING[keep]])]


@cache
def _own_landings(keep: int, theirs: int) -> Places:
    return tuple(joined(keep, faces) for faces in falls(MISSING[keep], theirs).own)


@cache
def _their_landings(keep: int, mine: int) -> Places:
    return tuple(joined(keep, faces) for faces in falls(mine, MISSING[keep]).shared)


def landings(mine: int, theirs: int) -> tuple[tuple[float, ...], Places, Places]:
    """For each fall after these keeps: its chance, my roll, and as much of the other's as I then know."""
    own, other = MISSING[mine], MISSING[theirs]
    return falls(own, other).chances, _own_landings(mine, min(own, other)), _their_landings(theirs, own)


def decided(parts: Mapping[int, float], decide: Callable[[int], T]) -> dict[T, float]:
    """From the chance of each part to that of each decision, once the missing dice have fallen."""
    found: dict[T, float] = defaultdict(float)
    for part, share in parts.items():
        chances, rolls, _ = landings(part, NOTHING)
        for chance, roll in zip(chances, rolls, strict=True):
            found[decide(roll)] += share * chance
    return found
