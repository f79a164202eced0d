"""This module lays out a blank scoresheet, with the rules in a margin and the games beside them."""

import re
from collections.abc import Callable
from math import sqrt
from typing import NamedTuple, cast

from fritz.boards.registry import BOARDS
from fritz.dice import Dice
from fritz.games.fritz.sheet import Target
from fritz.games.registry import SpecView, load
from fritz.games.yatzy.sheet import Field
from fritz.language import _
from fritz.shell.graphics.art import small_dice
from fritz.shell.graphics.drawing import text_width
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.widgets import with_bold
from fritz.site.identity import identity

# One for each row of the tables in the rules.
TARGET_EXAMPLES: dict[Target, Dice] = {
    Target.FIVE: (5, 5),
    Target.PAIR: (3, 3),
    Target.TRIO: (4, 4, 4),
    Target.QUADS: (2, 2, 2, 2),
    Target.RAINBOW: (1, 2, 3, 4, 5),
    Target.HOUSE: (6, 6, 6, 3, 3),
    Target.UNICORN: (5, 5, 5, 5, 5),
}
FIELD_EXAMPLES: dict[Field, Dice] = {
    Field.FACE_4: (4, 4, 4),
    Field.THREES: (5, 5, 5),
    Field.FOURS: (2, 2, 2, 2),
    Field.FULL_HOUSE: (6, 6, 6, 3, 3),
    Field.SMALL_FLUSH: (1, 2, 3, 4),
    Field.BIG_FLUSH: (2, 3, 4, 5, 6),
    Field.YATZY: (3, 3, 3, 3, 3),
    Field.CHANCE: (1, 4, 5, 6, 6),
}


class PrintedSheet(NamedTuple):
    """A game supplies this to have a blank scoresheet. Its texts are marked with `gettext_noop`."""

    games_to_a_page: int
    byline: str
    boards: Callable[[range], Content]
    """This draws the empty grids for the games that have these numbers."""
    short_rules: Callable[[], Content]
    examples_heading: str
    examples: list[tuple[Dice, int]]
    """Each row of the table in the game's rules has an example: some dice, and the points that they score."""
    title_room: float
    """This is the width, in em, that sheets.css leaves for the longest word of the title."""
    margin_room: float
    """This is the length, in em, of the running text that fits into the margin."""


PRINTED_SHEETS: SpecView[PrintedSheet] = SpecView(
    lambda spec: cast(PrintedSheet, load(spec.printed)) if spec.printed else None
)
"""This table gives the blank scoresheet of each game that has one."""


def sheet(game: str) -> Html:
    printed = PRINTED_SHEETS[game]
    margin = html("{rules}{examples}", rules=printed.short_rules(), examples=_examples(game, printed))
    return html(
        '<main class="{game}-sheet"><header><h1>{name}</h1><p>{byline}</p>{site}</header>'
        '<div class="boards">{boards}</div><div class="reminder" style="--scale: {scale}">{margin}</div></main>',
        game=game,
        name=fitted(BOARDS[game].words.labels().game, printed.title_room),
        byline=_(printed.byline),
        site=tag("p", tag("b", site)) if (site := identity().name) else None,
        boards=printed.boards(range(1, printed.games_to_a_page + 1)),
        scale=_column_scale(margin, printed.margin_room),
        margin=margin,
    )


def _examples(game: str, printed: PrintedSheet) -> Html:
    [(_header, *table)] = (part for part in BOARDS[game].words.rules() if isinstance(part, list))
    rows = (
        tag("li", [tag("b", name), small_dice(dice), tag("span", points, "points"), tag("small", takes)])
        for (name, takes, _pays), (dice, points) in zip(table, printed.examples, strict=True)
    )
    heading = tag("h2", [_(printed.examples_heading), " ", tag("small", _("For example"))])
    return tag("section", [heading, tag("ul", rows)], "examples")


def blanks(count: int, style: str, content: Content = None) -> Html:
    return tag("div", [tag("span", content)] * count, style)


def short_rule(heading: str, sketch: Content, *points: str) -> Html:
    paragraphs = (tag("p", with_bold(point)) for point in points)
    return tag("section", [tag("h2", [heading, tag("span", sketch, "sketch")]), paragraphs])


def fitted(name: str, room: float) -> Content:
    """Return a name in type that is small enough for its longest word to be at most `room` em wide."""
    widest = max(text_width(word, 1) for word in re.split(r"(?<=-)| ", name))
    return name if widest <= room else tag("span", name, style=f"font-size: {room / widest:.2f}em")


def _column_scale(markup: Html, room: float) -> str:
    """Return the factor for the type size at which this text fits a column that holds `room` em of it."""
    return f"{min(1, sqrt(room / text_width(re.sub('<[^>]*>', '', markup), 1))):.2f}"
