"""Paper does not grow, so the words of a language that needs more room than there is are set smaller."""

import re
from math import sqrt

from fritz.shell.drawing import text_width
from fritz.shell.html import Content, Html, tag


def fitted(name: str, room: float) -> Content:
    """So that its longest word is at most `room` em wide."""
    widest = max(text_width(word, 1) for word in re.split(r"(?<=-)| ", name))
    return name if widest <= room else tag("span", name, style=f"font-size: {room / widest:.2f}em")


def column_scale(markup: Html, room: float) -> str:
    """The factor for the type of a column that holds `room` em of running text."""
    return f"{min(1, sqrt(room / text_width(re.sub('<[^>]*>', '', markup), 1))):.2f}"
