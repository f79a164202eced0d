"""Draw dice, pen strokes and icons as inline SVG that takes its colours from the style sheet."""

from functools import cache, lru_cache

from fritz.dice import Dice, write_faces
from fritz.shell.html import Html, html, tag

_CORNERS = ((28, 28), (72, 72), (72, 28), (28, 72), (28, 50), (72, 50))
DOTS = ("", "M20 20h.01", "M15 25h.01M25 15h.01", "M12.5 27.5h.01M20 20h.01M27.5 12.5h.01")

# No two neighbouring crosses are drawn alike.
STROKES = (
    ("M8 8C15 14 24 24 32 33", "M32 7C25 16 17 24 7 32"),
    ("M9 6C14 15 23 25 33 31", "M31 8C23 14 15 24 9 34"),
    ("M7 9C16 16 25 24 31 34", "M33 9C25 15 16 23 8 31"),
    ("M10 7C16 17 22 24 32 32", "M30 6C25 15 17 25 7 33"),
    ("M7 7C17 15 23 23 33 33", "M33 7C24 17 18 23 9 32"),
)

ICONS = {
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "down": "M5 9l7 7 7-7",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
    "code": "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
    "close": "M6 6l12 12M18 6L6 18",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "undo": "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",
    "rules": "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
    "hint": "M9 18h6M10.5 21h3M9 15c0-2-3-3-3-6.5a6 5.7 0 0112 0c0 3.5-3 4.5-3 6.5z",
    "log": "M9 6h11M9 12h11M9 18h7M4 6h.5M4 12h.5M4 18h.5",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "again": "M20 4v5h-5M19.5 9A8 8 0 1020 13",
    "joker": "M12 3l2.6 6 6.4.5-4.9 4.3 1.5 6.4L12 16.8l-5.6 3.4 1.5-6.4L3 9.5 9.4 9z",
    "seal": "M3 6h18v13H3zM3 7l9 7 9-7",
    "computer": "M4 8h16v12H4zM12 8V4.5M12 4h.01M9 12.5v1M15 12.5v1M10 17h4",
    "people": "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M2.5 20a6.5 6 0 0113 0"
    "M16 4.5a3.3 3.3 0 010 6.2M18 14.5c2.3 1 3.5 3 3.5 5.5",
    "calendar": "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M12 15h.01",
    "send": "M21 3L3 10l7 4 4 7zM21 3L10 14",
    "copy": "M9 9h11v12H9zM5 15H4V3h11v2",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "print": "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
    "download": "M12 4v11M7 11l5 5 5-5M4 20h16",
    "upload": "M12 16V5M7 9l5-5 5 5M4 20h16",
    "chart": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "lens": "M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15.5 15.5L21 21",
    "settings": "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
    "keys": "M3 7h18v11H3zM7 11h.01M11 11h.01M15 11h2M8 14.5h8",
    "flag": "M6 21V4M6 5c5-3 8 3 13 0v9c-5 3-8-3-13 0",
    "sound": "M3.5 9.5v5h4L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 010 6M18.2 6a8.5 8.5 0 010 12",
    "silence": "M3.5 9.5v5h4L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
    "medal": "M12 21a5.5 5.5 0 100-11 5.5 5.5 0 000 11M9.5 10.5L5.5 3h4.3L12 7.5 14.2 3h4.3l-4 7.5M12 15.5h.01",
    "tick": "M5 13l5 5 9-11",
    "unicorn": "M6 22c-.5-7 1-12.5 5-14.5L11.5 4l3 3c1.5.6 2.6 1.6 3.2 3l3.3 5c.6 1.6-1.3 3-2.8 2.2"
    "L14 15c-1 2.2-.5 5 1 7M15.5 7.3L22 1.5l-4.6 7.7M14.7 11h.01M9 7C5 7.5 3 10 2.5 13M6.5 13.5"
    "C4 14.5 2.5 17 2.5 20",
}


def pips_of(face: int) -> list[tuple[int, int]]:
    return [*_CORNERS[: face - face % 2], *[(50, 50)] * (face % 2)]


@cache
def die(face: int) -> Html:
    """Draw a die with this face, or a blank one for 0."""
    return html(
        '<svg class="die" viewBox="0 0 100 100" aria-hidden="true">'
        '<rect x="2" y="2" width="96" height="96" rx="22"/><path d="{pips}"/></svg>',
        pips="".join(f"M{x} {y}h.01" for x, y in pips_of(face)),
    )


def pattern_paths(dice: Dice) -> tuple[str, str]:
    """Return the SVG paths for the edges and for the pips of a row of dice, each 100 wide."""
    return (
        "".join(f"M{112 * at + 18} 18h64v64h-64z" for at in range(len(dice))),
        "".join(f"M{112 * at + x} {y}h.01" for at, face in enumerate(dice) for x, y in pips_of(face)),
    )


@cache
def pattern(dice: Dice) -> Html:
    """Draw an example of the dice that a row takes. It has only two paths, since each tap draws dozens of these."""
    edges, pips = pattern_paths(dice)
    return html(
        '<svg class="pattern" viewBox="0 0 {width} 100" aria-hidden="true"><path d="{edges}"/><path d="{pips}"/></svg>',
        width=112 * len(dice) - 12,
        edges=edges,
        pips=pips,
    )


@lru_cache(maxsize=64)
def small_dice(dice: Dice, kept: int = 0) -> Html:
    """Draw a row of dice within text. The first `kept` are shown as kept."""
    drawn = [tag("span", map(die, dice[:kept]), "kept") if kept else None, map(die, dice[kept:])]
    return tag("span", drawn, "small-dice", role="img", aria_label=" ".join(write_faces(dice)))


@cache
def pen_box(strokes: int, dots: int = 0, hand: int = 0) -> Html:
    """Draw the inside of a box: its dots, and no, one or both strokes of a cross."""
    return html(
        '<svg viewBox="0 0 40 40" aria-hidden="true">{dots}{strokes}</svg>',
        dots=html('<path class="dots" d="{d}"/>', d=DOTS[dots]) if dots else None,
        strokes=(
            html('<path class="stroke" pathLength="1" d="{d}"/>', d=stroke)
            for stroke in STROKES[hand % len(STROKES)][:strokes]
        ),
    )


@cache
def icon(name: str) -> Html:
    return html('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{d}"/></svg>', d=ICONS[name])
