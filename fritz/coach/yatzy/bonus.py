"""How a sheet stands in the race for the bonus."""

from fritz.games.yatzy.sheet import BONUS_FROM, UPPER, Field, Sheet

PACE = BONUS_FROM // sum(field + 1 for field in UPPER)
"""So many of each face add up to the bonus."""


def is_at_stake(sheet: Sheet) -> bool:
    return sheet.bonus_in_reach and not sheet.bonus


def ahead_of_pace(sheet: Sheet) -> int:
    return sheet.upper - sum(PACE * (field + 1) for field in UPPER if field not in sheet.free)


def dice_for(points: int, field: Field) -> int:
    """How many dice of an upper field's face score at least so many points."""
    return -(-points // (field + 1))
