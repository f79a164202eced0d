"""This module handles dice as tuples of faces, and makes fair faces from a seed."""

import os
from collections.abc import Iterable
from hashlib import sha256
from itertools import combinations, combinations_with_replacement, count

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
DICE_COUNT = 5
ROLLS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, DICE_COUNT))
"""These are the 252 distinct rolls of five dice, each in ascending order."""

SEED_BYTES = 12
_FAIR_BYTES = 256 - 256 % len(FACES)


def ascending(dice: Iterable[int]) -> Dice:
    return tuple(sorted(dice))


def without(dice: Dice, taken: Iterable[int]) -> Dice | None:
    """Return the dice that are left when `taken` is removed, or None if `taken` is not among them."""
    left = list(dice)
    for face in taken:
        if face not in left:
            return None
        left.remove(face)
    return tuple(left)


def keeps(dice: Dice) -> list[Dice]:
    """List every distinct part of a roll that can be kept while at least one die is thrown again."""
    return sorted({kept for size in range(DICE_COUNT) for kept in combinations(ascending(dice), size)})


def read_faces(text: str) -> Dice | None:
    """Read up to five faces in the order written. Return None if the text is anything else."""
    if len(text) > DICE_COUNT or text.strip("123456"):
        return None
    return tuple(map(int, text))


def write_faces(dice: Iterable[int]) -> str:
    return "".join(map(str, dice))


def new_seed() -> str:
    """Draw a seed from the platform's secure source, which in a browser is `crypto.getRandomValues`."""
    return os.urandom(SEED_BYTES).hex()


def seeded_faces(seed: str, throw: str) -> Dice:
    """Return the five faces of a named throw. They are the same on every Python, and independent of other throws."""
    faces: list[int] = []
    blocks = count()
    while len(faces) < DICE_COUNT:
        digest = sha256(f"{seed}/{throw}/{next(blocks)}".encode()).digest()
        # The top four byte values are dropped, or they would favour the low faces.
        faces += [byte % len(FACES) + 1 for byte in digest if byte < _FAIR_BYTES]
    return tuple(faces[:DICE_COUNT])
