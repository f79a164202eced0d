"""This module makes the type smaller where a language needs more room than the paper has."""

import re
from math import sqrt

from fritz.shell.graphics.drawing import text_width
from fritz.shell.html import Content, Html, tag


def fitted(name: str, room: float) -> Content:
    """Return a name in type that is small enough for its longest word to be at most `room` em wide."""
    widest = max(text_width(word, 1) for word in re.split(r"(?<=-)| ", name))
    return name if widest <= room else tag("span", name, style=f"font-size: {room / widest:.2f}em")


def column_scale(markup: Html, room: float) -> str:
    """Return the factor for the type size at which this text fits a column that holds `room` em of it."""
    return f"{min(1, sqrt(room / text_width(re.sub('<[^>]*>', '', markup), 1))):.2f}"
