"""This is the blank scoresheet of Yatzy Duel, with the rules in short."""

from fritz.boards.yatzy.words import field_name
from fritz.dice import DICE_COUNT
from fritz.games.protocol import ROLLS_PER_TURN, SEATS
from fritz.games.yatzy.rules import ROUNDS
from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, JOKERS, LOWER, UPPER, Field, possible_scores, score
from fritz.language import _, gettext_noop, ngettext
from fritz.shell.graphics.art import die, icon
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import with_bold
from fritz.site.paper.sheet_views import FIELD_EXAMPLES, PrintedSheet, blanks, fitted, short_rule

# The widths that sheets.css leaves for words, in em.
UPPER_ROOM, LOWER_ROOM, TOTAL_ROOM = 4.6, 6, 4.4


def _board(numbers: range) -> Html:
    def row(label: Content, style: str = "", cell: Content = None) -> Html:
        return tag("div", [tag("div", label, "label"), [blanks(len(SEATS), "duel", cell)] * len(numbers)], style)

    games = (tag("div", _("Game {number}", number=number), "number") for number in numbers)
    parts = [
        tag("div", [tag("div"), games], "games"),
        row(tag("small", _("Initials")), "names"),
        (row(_upper_label(field), "field") for field in UPPER),
        row(tag("b", _("Sum")), "sum"),
        row(
            [tag("b", _("Bonus")), tag("small", _("{bonus} for a sum of {sum}+", bonus=BONUS, sum=BONUS_FROM))], "bonus"
        ),
        (row(_lower_label(field), "field") for field in LOWER),
        row(tag("b", fitted(_("Total"), TOTAL_ROOM)), "total"),
        row(tag("small", _("Jokers")), "jokers", [icon("joker")] * JOKERS),
    ]
    label = ngettext(
        "Blank sheet for {n} game: each player’s name, fields, bonus, total and jokers",
        "Blank sheet for {n} games: each player’s name, fields, bonus, total and jokers",
        len(numbers),
    )
    return tag("div", parts, "board", role="img", aria_label=label)


def _upper_label(field: Field) -> Content:
    """Label an upper field with its name and its share of the sum that earns the bonus."""
    face = field + 1
    par = face * BONUS_FROM // sum(upper + 1 for upper in UPPER)
    words = [tag("b", fitted(field_name(field), UPPER_ROOM)), tag("small", _("aim for {points}", points=par))]
    return [die(face), tag("span", words, "upper")]


def _lower_label(field: Field) -> Content:
    """Label a lower field with its name, and with its score if that is always the same."""
    scores = possible_scores(field) - {0}
    return [tag("b", fitted(field_name(field), LOWER_ROOM)), tag("small", scores) if len(scores) == 1 else None]


def _short_rules() -> list[Html]:
    return [
        short_rule(
            _("To win"),
            icon("flag"),
            _("Have the higher total after {rounds} rounds. Level totals are a draw.", rounds=ROUNDS),
        ),
        short_rule(
            _("A round"),
            icon("again"),
            _(
                "Toss {dice} dice up to {rolls} times, keeping any. Then fill one free field. Dice that miss it "
                "score 0.",
                dice=DICE_COUNT,
                rolls=ROLLS_PER_TURN,
            ),
        ),
        short_rule(
            _("Jokers"),
            icon("joker"),
            _(
                "You have {jokers} for the game. Cross one off to turn a die to **any face,** at any time before you "
                "fill the field. It costs no toss.",
                jokers=JOKERS,
            ),
        ),
        short_rule(
            _("Good to know"),
            icon("hint"),
            _("Threes and Fours score **only the dice that match,** not all five."),
            _(
                "A big flush will do for a small one. Five alike is no full house, and a second Yatzy earns nothing "
                "extra."
            ),
        ),
    ]


def _same_dice() -> Html:
    """Explain how two people get the same dice without a screen."""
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
        tag("ol", (tag("li", tag("p", with_bold(step))) for step in steps)),
        tag("div", [start, places], "places", aria_hidden="true"),
    ]
    return tag("section", parts, "same-dice")


SHEET = PrintedSheet(
    games_to_a_page=4,
    byline=gettext_noop("Two players, and the same dice for both"),
    boards=lambda numbers: [_board(numbers), _same_dice()],
    short_rules=_short_rules,
    examples_heading=gettext_noop("Fields"),
    examples=[(dice, score(field, dice)) for field, dice in FIELD_EXAMPLES.items()],
    title_room=2.83,
    margin_room=345,
)
