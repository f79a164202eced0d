"""These functions say how a sheet stands in the race for the bonus."""

from fritz.games.yatzy.sheet import BONUS_FROM, UPPER, Field, Sheet

PACE = BONUS_FROM // sum(field + 1 for field in UPPER)
"""This many dice of each face add up to the bonus."""


def is_at_stake(sheet: Sheet) -> bool:
    """Tell whether the bonus is not yet earned, but still can be."""
    return sheet.bonus_in_reach and not sheet.bonus


def ahead_of_pace(sheet: Sheet) -> int:
    """Return the points by which the filled upper fields exceed three of each face."""
    return sheet.upper - sum(PACE * (field + 1) for field in UPPER if field not in sheet.free)


def dice_for(points: int, field: Field) -> int:
    """Return how many dice of an upper field's face are needed to score at least this many points."""
    return -(-points // (field + 1))
