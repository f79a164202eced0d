"""This is the blank scoresheet of Fritz, with the rules in short."""

from fritz.boards.fritz.words import target_name
from fritz.dice import DICE_COUNT
from fritz.games.fritz.hits import UNICORN_BONUS, hit_points
from fritz.games.fritz.sheet import BOXED, BOXES_PER_TARGET, EXTRA_ROLLS, FACE_OF, Sheet, Target
from fritz.games.protocol import ROLLS_PER_TURN
from fritz.language import _, gettext_noop
from fritz.shell.graphics.art import icon, pen_box
from fritz.shell.html import Html, classes, tag
from fritz.site.paper.sheet_views import TARGET_EXAMPLES, PrintedSheet, blanks, fitted, short_rule

SCORE_LINES = 18
"""A player's running score has this many lines. Scoring more than ten times in a game is unusual."""
TARGET_ROOM = 5.2
"""This is the width, in em, that sheets.css leaves for a target's name."""


def _board(number: int) -> Html:
    """Draw one game like a Cricket board, with the targets down the middle and a player on each side."""
    name = tag("div", tag("small", _("Name")), "signature")
    tally = tag("div", [tag("small", _("Running score")), blanks(SCORE_LINES, "lines")], "tally")
    extra_rolls = tag("div", [tag("small", _("Extra rolls")), blanks(EXTRA_ROLLS, "tokens", icon("again"))], "extra")
    unicorn = tag("div", [icon("unicorn"), fitted(target_name(Target.UNICORN), TARGET_ROOM)], "unicorn")
    parts = [
        [name, tag("div", _("Game {number}", number=number), "number"), name],
        [tally, tag("div", map(_target_row, BOXED), "targets"), tally],
        [extra_rolls, unicorn, extra_rolls],
    ]
    label = _("Blank sheet for game {number}: each player’s name, boxes, running score and extra rolls", number=number)
    return tag("div", (tag("div", part, "band") for part in parts), "board", role="img", aria_label=label)


def _target_row(target: Target) -> Html:
    dotted = target in FACE_OF
    boxes = [tag("span", pen_box(0, dots) if dotted else None, "box") for dots in range(1, BOXES_PER_TARGET + 1)]
    name = tag("b", fitted(target_name(target), TARGET_ROOM), classes(numeral=dotted))
    return tag("div", [boxes, name, boxes], "target")


def _short_rules() -> list[Html]:
    return [
        short_rule(
            _("To win"),
            icon("flag"),
            _(
                "Have all {boxes} boxes marked **and** more points. Finished, but behind? Play on. "
                "The loser starts the next game.",
                boxes=Sheet().boxes_left,
            ),
        ),
        short_rule(
            _("Your turn"),
            icon("again"),
            _(
                "Roll {dice} dice up to {rolls} times, holding any. "
                "For each roll after that, cross off an **extra roll.**",
                dice=DICE_COUNT,
                rolls=ROLLS_PER_TURN,
            ),
            _(
                "Then **mark** boxes, **collect** points, or both. Each die serves once. "
                "A dotted box takes a die per dot."
            ),
        ),
        short_rule(
            _("Open and closed"),
            [tag("span", pen_box(2, hand=hand), "box") for hand in range(BOXES_PER_TARGET)],
            _(
                "Get {crosses} crosses on a target first and it is **open:** you collect the pips of each further "
                "hit. Once you both have {crosses}, it is **closed** for good.",
                crosses=BOXES_PER_TARGET,
            ),
            _("The **Unicorn** pays either player, every time: {points} plus the pips.", points=UNICORN_BONUS),
        ),
        short_rule(
            _("Nothing fits?"),
            tag("span", pen_box(1), "box"),
            _(
                "Draw **half a cross** in an empty box of your opponent’s, or finish the half that is there. If "
                "their boxes are all marked, they get your pips."
            ),
        ),
    ]


SHEET = PrintedSheet(
    games_to_a_page=3,
    byline=gettext_noop("A dice game for two, designed by Jonas"),
    boards=lambda numbers: [_board(number) for number in numbers],
    short_rules=_short_rules,
    examples_heading=gettext_noop("Targets"),
    examples=[(dice, hit_points(target, dice)) for target, dice in TARGET_EXAMPLES.items()],
    title_room=2.27,
    margin_room=430,
)
