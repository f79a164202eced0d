"""What each roll can come to, as cached tables for the computer players, who weigh all 252 rolls in every turn.

Of the uses that make the same crosses, only the one with most points is listed. The tests hold this to `rules`.
"""

from functools import cache, lru_cache

from fritz.dice import Dice, without
from fritz.games.fritz.hits import hit_points, hits, spreads
from fritz.games.fritz.sheet import BOXED, Box, Marks, Sheet, Standing, Target, standing

Crosses = tuple[Box, ...]


@cache
def markings(roll: Dice) -> dict[Crosses, tuple[Dice, ...]]:
    """Every set of crosses that the roll pays for on an empty sheet, none included, with the dice it may leave."""
    empty = Sheet().marks
    spares: dict[Crosses, list[Dice]] = {(): [roll]}
    for spread in spreads.__wrapped__(empty, empty, roll):
        if not spread.points:
            spent = (face for action in spread.actions for face in action.dice)
            spares.setdefault(spread.marks, []).append(without(roll, spent) or ())
    return {crosses: tuple(dice) for crosses, dice in spares.items()}


def with_crosses(sheet: Sheet, crosses: Crosses) -> Sheet | None:
    """The sheet with these crosses, or None if it has no room for them."""
    for box in crosses:
        if not sheet.has_room(box):
            return None
        sheet = sheet.crossed(box)
    return sheet


def open_targets(mine: Marks, theirs: Marks) -> int:
    """One bit for each target with boxes that the player can collect on."""
    return sum(1 << target for target in BOXED if standing(mine[target], theirs[target]) is Standing.MINE)


@lru_cache(maxsize=16_384)
def most_points(targets: int, dice: Dice) -> int:
    """The most that the dice collect on these open targets and the Unicorn."""
    return max(
        (points + most_points(targets, left) for bit, points, left in _takings(dice) if targets & bit == bit), default=0
    )


@cache
def _takings(dice: Dice) -> tuple[tuple[int, int, Dice], ...]:
    """Each single hit among the dice: the bit that must be open, its points, and the dice left."""
    return tuple(
        (0 if target == Target.UNICORN else 1 << target, hit_points(target, hit), without(dice, hit) or ())
        for target in Target
        if dice
        for hit in hits(target, dice)
    )
