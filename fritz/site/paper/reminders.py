"""The rules in short, as the blank scoresheets print them. `**` marks bold words."""

from fritz.dice import DICE_COUNT
from fritz.games.fritz.hits import UNICORN_BONUS
from fritz.games.fritz.sheet import BOXES_PER_TARGET, Sheet
from fritz.games.protocol import ROLLS_PER_TURN
from fritz.games.yatzy.rules import ROUNDS
from fritz.games.yatzy.sheet import JOKERS
from fritz.language import _
from fritz.shell.art import icon, pen_box
from fritz.shell.html import Content, Html, tag


def fritz_reminder() -> list[Html]:
    return [
        _rule(
            _("To win"),
            icon("flag"),
            _(
                "Have all {boxes} boxes marked **and** more points. Finished, but behind? Play on. "
                "The loser starts the next game.",
                boxes=Sheet().boxes_left,
            ),
        ),
        _rule(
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
        _rule(
            _("Open and closed"),
            [tag("span", pen_box(2, hand=hand), "box") for hand in range(BOXES_PER_TARGET)],
            _(
                "Get {crosses} crosses on a target first and it is **open:** you collect the pips of each further "
                "hit. Once you both have {crosses}, it is **closed** for good.",
                crosses=BOXES_PER_TARGET,
            ),
            _("The **Unicorn** pays either player, every time: {points} plus the pips.", points=UNICORN_BONUS),
        ),
        _rule(
            _("Nothing fits?"),
            tag("span", pen_box(1), "box"),
            _(
                "Draw **half a cross** in an empty box of your opponent’s, or finish the half that is there. If "
                "their boxes are all marked, they get your pips."
            ),
        ),
    ]


def yatzy_reminder() -> list[Html]:
    return [
        _rule(
            _("To win"),
            icon("flag"),
            _("Have the higher total after {rounds} rounds. Level totals are a draw.", rounds=ROUNDS),
        ),
        _rule(
            _("A round"),
            icon("again"),
            _(
                "Toss {dice} dice up to {rolls} times, keeping any. Then fill one free field. Dice that miss it "
                "score 0.",
                dice=DICE_COUNT,
                rolls=ROLLS_PER_TURN,
            ),
        ),
        _rule(
            _("Jokers"),
            icon("joker"),
            _(
                "You have {jokers} for the game. Cross one off to turn a die to **any face,** at any time before you "
                "fill the field. It costs no toss.",
                jokers=JOKERS,
            ),
        ),
        _rule(
            _("Good to know"),
            icon("hint"),
            _("Threes and Fours score **only the dice that match,** not all five."),
            _(
                "A big flush will do for a small one. Five alike is no full house, and a second Yatzy earns nothing "
                "extra."
            ),
        ),
    ]


def same_dice() -> Html:
    """How two people get the same dice in Yatzy Duel with no screen."""
    steps = (
        _("**Play each round together.** Toss once for you both. Each jots down, in secret, the dice they keep."),
        _(
            "**Toss all {dice} again** and line them up below as they fell, left to right. "
            "Kept three? Add the first two.",
            dice=DICE_COUNT,
        ),
        _("**Do that once more** for the last toss. Choose jokers and fields in secret, then show each other."),
    )
    start = tag("p", [_("Count from this end"), icon("forward")])
    places = (tag("span", place) for place in (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th")))
    parts = [
        tag("h2", _("The same dice, at a real table")),
        tag("ol", (tag("li", _paragraph(step)) for step in steps)),
        tag("div", [start, places], "places", aria_hidden="true"),
    ]
    return tag("section", parts, "same-dice")


def _rule(heading: str, sketch: Content, *points: str) -> Html:
    return tag("section", [tag("h2", [heading, tag("span", sketch, "sketch")]), map(_paragraph, points)])


def _paragraph(text: str) -> Html:
    return tag("p", [tag("b", part) if index % 2 else part for index, part in enumerate(text.split("**"))])
