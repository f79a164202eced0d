"""These cached tables say what each roll can give. The computer players need them to weigh all 252 rolls in a turn.

Of the uses that make the same crosses, only the one with the most points counts. Tests compare this with `rules`.
"""

from functools import cache, lru_cache

from fritz.dice import Dice, without
from fritz.games.fritz.hits import hit_points, hits, spreads
from fritz.games.fritz.sheet import BOXED, Box, Marks, Sheet, Standing, Target, standing

Crosses = tuple[Box, ...]


@cache
def markings(roll: Dice) -> dict[Crosses, tuple[Dice, ...]]:
    """Map each set of crosses that a roll buys on an empty sheet, including none, to the dice that it may leave."""
    empty = Sheet().marks
    spares: dict[Crosses, list[Dice]] = {(): [roll]}
    for spread in spreads.__wrapped__(empty, empty, roll):
        if not spread.points:
            spent = (face for action in spread.actions for face in action.dice)
            spares.setdefault(spread.marks, []).append(without(roll, spent) or ())
    return {crosses: tuple(dice) for crosses, dice in spares.items()}


def with_crosses(sheet: Sheet, crosses: Crosses) -> Sheet | None:
    """Return the sheet with these crosses, or None if it has no room for them."""
    for box in crosses:
        if not sheet.has_room(box):
            return None
        sheet = sheet.crossed(box)
    return sheet


def open_targets(mine: Marks, theirs: Marks) -> int:
    """Return a number with one bit set for each target with boxes on which the player can collect."""
    return sum(1 << target for target in BOXED if standing(mine[target], theirs[target]) is Standing.MINE)


@lru_cache(maxsize=16_384)
def most_points(targets: int, dice: Dice) -> int:
    """Return the most points that the dice collect on the Unicorn and on the targets that `open_targets` gave."""
    return max(
        (points + most_points(targets, left) for bit, points, left in _collects(dice) if targets & bit == bit),
        default=0,
    )


@cache
def _collects(dice: Dice) -> tuple[tuple[int, int, Dice], ...]:
    """List each single hit among the dice, as the bit of the target that must be open, the points and the dice left."""
    return tuple(
        (0 if target == Target.UNICORN else 1 << target, hit_points(target, hit), without(dice, hit) or ())
        for target in Target
        if dice
        for hit in hits(target, dice)
    )
