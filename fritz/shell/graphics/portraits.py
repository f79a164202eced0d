"""Draw each computer level as an animal, in the ink of its player."""

from functools import cache
from typing import Literal, NamedTuple

from fritz.shell.html import Html, html, tag

Mood = Literal["calm", "glad", "glum"]


class _Animal(NamedTuple):
    """These SVG paths make the left half of a face that is 48 wide. The right half is its mirror image."""

    head: str
    fur: str
    lines: str
    dark: str


_ANIMALS = {
    "beginner": _Animal(  # A rabbit.
        "M24 16.5l-2.5.2C22 10 20.5 1.5 16 1.5S11.5 11 15 18.5C11 21.5 8.5 27 8.5 33c0 8 7 12.5 15.5 12.5",
        "M16.3 5c-2 2-1.2 9 2 12.5C19.3 13 18.8 6.5 16.3 5M14.5 30a3.2 2.4 0 10.01 0",
        "M10.5 34L3 33M11.5 37.5l-7 2.5",
        "M24 31h-2.4L24 33.6",
    ),
    "casual": _Animal(  # A bear.
        "M24 10c-2.5 0-5 .5-7 1.3A6.2 6.2 0 108.7 19C7 22 6 25.5 6 29.5 6 39 14 45 24 45",
        "M24 10l-7 1.3A6.2 6.2 0 108.7 19C7 22 6 25.5 6 29.5 6 39 14 45 24 45v-2.5c-11 0-10-14 0-14",
        "M10 14.5a2.6 2.6 0 013.5-3.5",
        "M24 30.5c-4.5 0-4 3 0 4",
    ),
    "strong": _Animal(  # A fox.
        "M24 14c-2 0-4 .3-5.5.8L7 3.5C5 11 5.5 18 8 22.5L2.5 31C10 34 16 45 24 45.5",
        "M24 14l-5.5.8L7 3.5C5 11 5.5 18 8 22.5L3.5 29.5c7-1 14 0 17.5 4.5h3",
        "",
        "M24 31.5h-2.8L24 34.5M9.5 10l5 6-4.3 2.5",
    ),
    "expert": _Animal(  # An owl.
        "M24 11.5c-4 0-7.5.3-10 1L5.5 5.5c-.5 4 .3 8.5 2.2 11C6 20 5 24 5 28c0 11 9 17.5 19 17.5",
        "M24 11.5l-10 1-8.5-7 2.2 11C6 20 5 24 5 28c0 11 9 17.5 19 17.5V25.5a7.5 7.5 0 11-.01-.1H24",
        "M24 25.5a7.5 7.5 0 11-.01-.1M15.5 38l2.2 2 2-1.5",
        "M24 29l-2.8 3L24 37.5",
    ),
    "gambler": _Animal(  # A raccoon.
        "M24 12c-2.5 0-5 .4-7 1.2C15 9 11 5.5 8 5.5c-2 4-1.5 9.5 1 13.5-3 3.5-5 8-7 12.5C9 34 14 45 24 45",
        "M24 12l-3 .3 1.5 10H24M10 9.5l4 5-3 2",
        "",
        "M24 23.5C17 15.5 9 20 5 29.5c6 4 13 5 19-1.5M17 21.7a4.3 4.3 0 10.01 0M24 31.5h-2.8L24 34.5",
    ),
}
_EYES_AND_MOUTHS: dict[Mood, tuple[str, str]] = {
    "calm": ("M17 25.5v1", "M24 34.5v1.5c-.5 2-3.5 2.2-4.5.7"),
    "glad": ("M14.7 27q2.3-4 4.6 0", "M24 36.5h-4.5c.5 3 2.5 4.3 4.5 4.3"),
    "glum": ("M14.5 26.8l4.5-2M17.5 26v1.3", "M24 34.5V37c-2 0-3.3 1-4 2.5"),
}


@cache
def portrait(level: str, mood: Mood = "calm") -> Html:
    animal, (eye, mouth) = _ANIMALS[level], _EYES_AND_MOUTHS[mood]
    paths = animal._asdict() | {"eye": eye, "mouth": "" if level == "expert" else mouth}
    return html(
        '<svg class="portrait {mood}" viewBox="0 0 48 48" aria-hidden="true">'
        '{half}<g transform="matrix(-1 0 0 1 48 0)">{half}</g></svg>',
        mood=mood,
        half=[tag("path", None, part, d=path) for part, path in paths.items() if path],
    )
