"""Draw plain SVG shapes and text. Each has its colour as an attribute, since drawing programs read little CSS."""

import unicodedata
from collections.abc import Mapping
from typing import LiteralString, NamedTuple

from fritz.dice import Dice
from fritz.shell.graphics.art import ICONS, pattern_paths, pips_of
from fritz.shell.html import Content, Html, markup, tag

SMALLEST_SHRINK = 0.8


class Colour(NamedTuple):
    """A colour has one value for each theme, written as #rgb or #rrggbb."""

    light: str
    dark: str

    def over(self, ground: "Colour", share: float) -> "Colour":
        return Colour(_mixed(self.light, ground.light, share), _mixed(self.dark, ground.dark, share))


COLOURS = {
    "table": Colour("#e9dcc3", "#171a1f"),
    "paper": Colour("#fffaf0", "#242830"),
    "ink": Colour("#2b2620", "#ece6da"),
    "player-1": Colour("#1f4e8c", "#8fbcf7"),
    "player-2": Colour("#a3301c", "#f7a088"),
    "highlight": Colour("#ffe58a", "#5a4c1c"),
}
"""These colours must match the defaults in theme.css."""
HIGHLIGHT_EDGE = Colour("#a87900", "#e3bf4a")
DIE, DIE_EDGE, PIP = Colour("#fff", "#f1ebdf"), Colour("#cdbf9f", "#b8b0a0"), Colour("#2b2620", "#2b2620")
SHADOW = Colour("#543a12", "#000")


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Area":
        return Area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def row(self, index: int, of: int) -> "Area":
        return Area(self.x, self.y + index * self.height / of, self.width, self.height / of)


class Canvas:
    """A canvas draws later shapes on top. With the theme `auto` it is light, and a style rule darkens it."""

    def __init__(self, theme: str, own_colours: Mapping[str, tuple[str, str]]) -> None:
        colours = COLOURS | {name: Colour(*pair) for name, pair in own_colours.items()}
        self.table, self.paper, self.ink = colours["table"], colours["paper"], colours["ink"]
        self.players, self.highlight = (colours["player-1"], colours["player-2"]), colours["highlight"]
        self.soft_ink, self.line, self.strong_line = (self.ink.over(self.paper, share) for share in (0.74, 0.13, 0.38))
        self._theme = theme
        self._shapes: list[Html] = []
        self._dark_rules: dict[str, str] = {}

    def shapes(self) -> Html:
        return markup(self._shapes)

    def dark_styles(self) -> str:
        rules = "".join(f".{name}{{{rule}}}" for name, rule in self._dark_rules.items())
        return f"@media (prefers-color-scheme:dark){{{rules}}}" if rules else ""

    def box(
        self, area: Area, radius: float, fill: Colour | None, edge: Colour | None = None, *, dashed: bool = False
    ) -> None:
        x, y, width, height = area.inset(0.6 if edge else 0)
        outline: dict[str, str | float] = {"stroke_width": 1.2} if edge else {}
        if dashed:
            outline["stroke_dasharray"] = "3.5 2.5"
        self._add("rect", None, fill, edge, x=x, y=y, width=width, height=height, rx=radius, **outline)

    def lit_box(self, area: Area) -> None:
        self.box(area, 7, self.highlight, HIGHLIGHT_EDGE)

    def shape(self, path: str, fill: Colour) -> None:
        self._add("path", None, fill, None, d=path)

    def stroke(
        self, path: str, colour: Colour, width: float, at: tuple[float, float] = (0, 0), scale: float = 1
    ) -> None:
        moved = {"transform": _placed(at, scale)} if at != (0, 0) else {}
        self._add("path", None, None, colour, d=path, stroke_width=width, **moved)

    def rule(self, area: Area, *, strong: bool = False) -> None:
        """Draw a line along the top of the area."""
        path = f"M{area.x:g} {area.y:.1f}h{area.width:g}"
        self.stroke(path, self.strong_line if strong else self.line, 2 if strong else 1)

    def text(
        self,
        words: str,
        at: tuple[float, float],
        size: float,
        colour: Colour,
        *,
        weight: int = 700,
        anchor: str = "middle",
        room: float = 360,
    ) -> None:
        """Write one line, centred on the height of `at`. If wider than `room`, it shrinks a little and is then cut."""
        size *= max(min(room / (text_width(words, size) or 1), 1), SMALLEST_SHRINK)
        while text_width(words, size) > room + 0.01 and len(words) > 1:
            words = words.removesuffix("…")[:-1].rstrip() + "…"
        x, baseline = at[0], at[1] + size * 0.34
        self._add("text", words, colour, None, x=x, y=baseline, font_size=size, font_weight=weight, text_anchor=anchor)

    def icon(self, name: str, middle: tuple[float, float], size: float, colour: Colour, width: float) -> None:
        self.stroke(ICONS[name], colour, width, (middle[0] - size / 2, middle[1] - size / 2), size / 24)

    def die(self, face: int, at: tuple[float, float], size: float, *, resting: bool = False) -> None:
        fill, edge = (DIE.over(self.table, 0.45), DIE_EDGE.over(self.table, 0.45)) if resting else (DIE, DIE_EDGE)
        self.box(Area(*at, size, size), size * 0.22, fill, edge)
        if face:
            self.stroke("".join(f"M{x} {y}h.01" for x, y in pips_of(face)), PIP, 18, at, size / 100)

    def pattern(self, dice: Dice, at: tuple[float, float], size: float, pip: Colour) -> None:
        edges, pips = pattern_paths(dice)
        self._add("path", None, self.line, self.line, d=edges, stroke_width=36, transform=_placed(at, size / 100))
        self.stroke(pips, pip, 18, at, size / 100)

    def _add(
        self, name: LiteralString, content: Content, fill: Colour | None, stroke: Colour | None, **given: str | float
    ) -> None:
        written = {key: value if isinstance(value, str) else f"{round(value, 1):g}" for key, value in given.items()}
        styles = []
        for paint, colour in (("fill", fill), ("stroke", stroke)):
            if colour:
                written[paint] = colour.dark if self._theme == "dark" else colour.light
            if colour and self._theme == "auto":
                # The name says it all, so that pictures pasted into one page cannot disturb each other.
                styles.append(f"dark-{paint}-{colour.dark[1:]}")
                self._dark_rules[styles[-1]] = f"{paint}:{colour.dark}"
        self._shapes.append(tag(name, content, " ".join(styles), **written))


def text_width(words: str, size: float) -> float:
    """Estimate a text's width generously, since the font that will show it is not known."""
    return size * sum(map(_letter_width, words))


def pattern_width(dice: Dice, size: float) -> float:
    return (1.12 * len(dice) - 0.12) * size


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if letter in "mwMW@%…" or letter >= "\u0900":
        return 1
    return 0.32 if letter in " fijlrtI.,:;!'’" else 0.7 if letter.isupper() else 0.6


def _placed(at: tuple[float, float], scale: float) -> str:
    return f"translate({at[0]:.1f} {at[1]:.1f}) scale({scale:.3g})"


def _mixed(top: str, ground: str, share: float) -> str:
    pairs = zip(_channels(top), _channels(ground), strict=True)
    return "#" + bytes(round(one * share + other * (1 - share)) for one, other in pairs).hex()


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:] if len(colour) > 4 else "".join(2 * digit for digit in colour[1:]))
