"""Find the days played, and count how many of them run up to today."""

from datetime import date

from fritz.store.days import zones_by_day
from fritz.store.library import Library
from fritz.store.tries import is_date, puzzle_days

SUMMER_TIME_MINUTES = 60

Days = dict[date, int | None]
"""Each local date maps to its time zone in minutes east of UTC, or to None if that is not known."""


def days_played(library: Library) -> Days:
    begun = {save.log.date[:10] for save in library.saves() if save.log.events}
    zones = dict.fromkeys(begun | puzzle_days(library), None) | zones_by_day(library)
    return {date.fromisoformat(day): zone for day, zone in zones.items() if is_date(day)}


def streak(days: Days, today: date, zone: int) -> int:
    """Count the days played in a row. Only a whole day without play ends a streak, so today may still be unplayed."""
    played = sorted(days.items(), reverse=True)
    count, later = 0, (today, days.get(today, zone))
    for day in played:
        if not _follows(later, day):
            break
        count, later = count + 1, day
    return count


def _follows(later: tuple[date, int | None], earlier: tuple[date, int | None]) -> bool:
    """Tell whether two days are in a row. Travel to the east can skip a date, and travel to the west can repeat one."""
    (day, zone), (day_before, zone_before) = later, earlier
    has_flown_east = zone is not None and zone_before is not None and zone - zone_before > SUMMER_TIME_MINUTES
    return (day - day_before).days <= 1 + has_flown_east
