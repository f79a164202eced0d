"""Dice as values, and the seeded source of fair faces."""

import os
from collections.abc import Iterable
from hashlib import sha256
from itertools import combinations, combinations_with_replacement, count

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
DICE_COUNT = 5
ROLLS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, DICE_COUNT))
"""The 252 distinct rolls, each ascending."""

SEED_BYTES = 12
_FAIR_BYTES = 256 - 256 % len(FACES)


def ascending(dice: Iterable[int]) -> Dice:
    return tuple(sorted(dice))


def without(dice: Dice, taken: Iterable[int]) -> Dice | None:
    """The dice that are left, or None if `taken` is not among them."""
    left = list(dice)
    for face in taken:
        if face not in left:
            return None
        left.remove(face)
    return tuple(left)


def keeps(dice: Dice) -> list[Dice]:
    """Every distinct part of a roll that leaves at least one die to throw."""
    return sorted({kept for size in range(DICE_COUNT) for kept in combinations(ascending(dice), size)})


def read_faces(text: str) -> Dice | None:
    """Up to five faces in the order written, or None if the text is anything else."""
    if len(text) > DICE_COUNT or text.strip("123456"):
        return None
    return tuple(map(int, text))


def write_faces(dice: Iterable[int]) -> str:
    return "".join(map(str, dice))


def new_seed() -> str:
    """A seed from the platform's secure source, which in a page is `crypto.getRandomValues`."""
    return os.urandom(SEED_BYTES).hex()


def seeded_faces(seed: str, throw: str) -> Dice:
    """The five faces of the named throw: the same on every Python, and independent of every other throw."""
    faces: list[int] = []
    blocks = count()
    while len(faces) < DICE_COUNT:
        digest = sha256(f"{seed}/{throw}/{next(blocks)}".encode()).digest()
        # The top four byte values are dropped, or they would favour the low faces.
        faces += [byte % len(FACES) + 1 for byte in digest if byte < _FAIR_BYTES]
    return tuple(faces[:DICE_COUNT])
