"""This module stores the local dates on which a move was made. Each has a key of its own, so imports can add days."""

import re

from fritz.store.library import Library

DAY_KEY = "day:"


def note_day(library: Library, now: str, zone: int) -> None:
    """Store that a move was made on this day, with the time zone in minutes east of UTC."""
    if library.get(key := DAY_KEY + now[:10]) is None:
        library.put(key, str(zone))


def zones_by_day(library: Library) -> dict[str, int | None]:
    """Map each day on which a move was made to its time zone in minutes east of UTC, or None if unreadable."""
    texts = {key.removeprefix(DAY_KEY): library.get(key) or "" for key in library.names(DAY_KEY)}
    return {day: int(text) if re.fullmatch("-?[0-9]{1,4}", text) else None for day, text in texts.items()}
