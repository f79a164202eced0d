"""Find the days played, and count how many of them run up to today."""

from fritz.record.results import day_begun
from fritz.record.totals import record_of
from fritz.store.days import zones_by_day
from fritz.store.library import Library
from fritz.store.statistics import standings_of
from fritz.store.tries import is_date, puzzle_days

SUMMER_TIME_MINUTES = 60

Days = dict[str, int | None]
"""Each local date maps to its time zone in minutes east of UTC, or to None if that is not known."""


def days_played(library: Library) -> Days:
    # The first release noted no days, so the dates of its games stand in.
    begun = {*record_of(library).days, *(day_begun(save.log) for save in standings_of(library).unfinished)}
    zones = dict.fromkeys(begun | puzzle_days(library), None) | zones_by_day(library)
    return {day: zone for day, zone in zones.items() if is_date(day)}


def streak(days: Days, today: str, zone: int) -> int:
    """Count the days played in a row. Only a whole day without play ends a streak, so today may still be unplayed."""
    count, later, later_zone = 0, _number(today), days.get(today, zone)
    for day, day_zone in sorted(((_number(day), zone) for day, zone in days.items()), reverse=True):
        # Travel to the west can repeat a date, and travel to the east can skip one.
        if day - _number(today) > (day_zone is not None and day_zone - zone > SUMMER_TIME_MINUTES):
            continue  # The clock was wrong on that day.
        shift = 0 if later_zone is None or day_zone is None else later_zone - day_zone
        if later - day > 1 + (shift > SUMMER_TIME_MINUTES):
            break
        count, later, later_zone = count + 1, day, day_zone
    return count


def _number(date: str) -> int:
    """Number the days. Doing this with `datetime` would add 24 kB to the first download."""
    year, month, day = map(int, date.split("-"))
    year -= month < 3  # The year then ends with its leap day.
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * ((month + 9) % 12) + 2) // 5 + day
