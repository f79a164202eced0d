"""The local dates on which a move was made. Each has a key of its own, so that an import adds those it lacks."""

import re

from fritz.store.library import Library

DAY_KEY = "day:"


def note_day(library: Library, now: str, zone: int) -> None:
    if library.get(key := DAY_KEY + now[:10]) is None:
        library.put(key, str(zone))


def zones_by_day(library: Library) -> dict[str, int | None]:
    """In minutes east of UTC."""
    texts = {key.removeprefix(DAY_KEY): library.get(key) or "" for key in library.names(DAY_KEY)}
    return {day: int(text) if re.fullmatch("-?[0-9]{1,4}", text) else None for day, text in texts.items()}
