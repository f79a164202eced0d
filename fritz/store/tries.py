"""This module stores the tries at puzzles. A puzzle has a key for each day, so that an import can add days."""

import re
from collections import defaultdict
from enum import StrEnum

from fritz.store.library import Library

TRIES_KEY = "puzzle:"
DAILY = "daily-"
_DATE = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
_KEY = re.compile(f"{TRIES_KEY}([a-z0-9-]+):({_DATE})")


class Try(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    SHOWN = "shown"
    """The player looked at the answer."""


def daily_item(day: str) -> str:
    """Return the name under which the tries at a day's daily puzzle are stored."""
    return DAILY + day


def tries_on(library: Library, item: str, day: str) -> list[Try]:
    words = (library.get(f"{TRIES_KEY}{item}:{day}") or "").split()
    return [Try(word) for word in words if word in [*Try]]


def is_settled(tries: list[Try]) -> bool:
    """Tell whether the player knows the answer after these tries, so that another try proves nothing."""
    return any(one != Try.WRONG for one in tries)


def add_try(library: Library, item: str, day: str, new: Try) -> None:
    if not is_settled(tries := tries_on(library, item, day)):
        library.put(f"{TRIES_KEY}{item}:{day}", " ".join([*tries, new]))


def note_day(library: Library, item: str, day: str) -> None:
    """Store that a puzzle was worked on that day, even if its tries count for the day before."""
    if library.get(key := f"{TRIES_KEY}{item}:{day}") is None:
        library.put(key, "continued")


def days_by_item(library: Library, prefix: str = "") -> dict[str, list[str]]:
    """Map each puzzle whose name has this prefix to the local dates on which it was tried, in order."""
    days = defaultdict(list)
    for key in sorted(library.names(TRIES_KEY + prefix)):
        if (parts := _KEY.fullmatch(key)) and is_date(parts[2]):
            days[parts[1]].append(parts[2])
    return dict(days)


def puzzle_days(library: Library) -> set[str]:
    """Return the local dates, such as `2027-01-31`, on which any puzzle was tried."""
    return {day for days in days_by_item(library).values() for day in days}


def is_solved(library: Library, item: str, days: list[str]) -> bool:
    """Tell whether the first try at a puzzle on the latest of these days was right."""
    return bool(days) and tries_on(library, item, days[-1])[:1] == [Try.RIGHT]


def is_date(text: str) -> bool:
    """Tell whether a text is a real date. Doing this with `datetime` would add 24 kB to the first download."""
    if not re.fullmatch(_DATE, text):
        return False
    year, month, day = map(int, text.split("-"))
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    last = 28 + is_leap if month == 2 else 30 if month in (4, 6, 9, 11) else 31
    return year > 0 and 1 <= month <= 12 and 1 <= day <= last
