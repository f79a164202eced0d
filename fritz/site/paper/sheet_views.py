"""What stands on a blank scoresheet: the rules in a margin, and the games beside them."""

from fritz.boards.fritz.words import target_name
from fritz.boards.registry import BOARDS
from fritz.boards.yatzy.words import field_name
from fritz.dice import Dice
from fritz.games.fritz.hits import hit_points
from fritz.games.fritz.sheet import BOXED, BOXES_PER_TARGET, EXTRA_ROLLS, FACE_OF, Target
from fritz.games.protocol import SEATS
from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, JOKERS, LOWER, UPPER, Field, possible_scores, score
from fritz.language import _, ngettext
from fritz.shell.art import die, icon, pen_box, small_dice
from fritz.shell.html import Content, Html, classes, html, tag
from fritz.site.identity import identity
from fritz.site.paper.fitting import column_scale, fitted
from fritz.site.paper.reminders import fritz_reminder, same_dice, yatzy_reminder

GAMES_TO_A_PAGE = {"fritz": 3, "yatzy": 4}
SCORE_LINES = 18
"""For a player's running score in a game of Fritz, in which scoring more than ten times is unusual."""

# The room that sheets.css leaves for words, in em.
TITLE_ROOM = {"fritz": 2.27, "yatzy": 2.83}
MARGIN_ROOM = {"fritz": 430, "yatzy": 345}
TARGET_ROOM, UPPER_ROOM, LOWER_ROOM, TOTAL_ROOM = 5.2, 4.6, 6, 4.4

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


def sheet(game: str) -> Html:
    numbers = range(1, GAMES_TO_A_PAGE[game] + 1)
    if game == "fritz":
        byline, reminder, heading = _("A dice game for two, designed by Jonas"), fritz_reminder(), _("Targets")
        boards = [_fritz_board(number) for number in numbers]
        examples = [(dice, hit_points(target, dice)) for target, dice in TARGET_EXAMPLES.items()]
    else:
        byline, reminder, heading = _("Two players, and the same dice for both"), yatzy_reminder(), _("Fields")
        boards = [_yatzy_board(numbers), same_dice()]
        examples = [(dice, score(field, dice)) for field, dice in FIELD_EXAMPLES.items()]
    margin = html("{reminder}{examples}", reminder=reminder, examples=_examples(game, heading, examples))
    return html(
        '<main class="{game}-sheet"><header><h1>{name}</h1><p>{byline}</p>{site}</header>'
        '<div class="boards">{boards}</div><div class="reminder" style="--scale: {scale}">{margin}</div></main>',
        game=game,
        name=fitted(BOARDS[game].words.labels().game, TITLE_ROOM[game]),
        byline=byline,
        site=tag("p", tag("b", site)) if (site := identity().name) else None,
        boards=boards,
        scale=column_scale(margin, MARGIN_ROOM[game]),
        margin=margin,
    )


def _examples(game: str, title: str, examples: list[tuple[Dice, int]]) -> Html:
    [(_header, *table)] = (section.table for section in BOARDS[game].words.rules() if section.table)
    rows = (
        tag("li", [tag("b", name), small_dice(dice), tag("span", points, "points"), tag("small", takes)])
        for (name, takes, _pays), (dice, points) in zip(table, examples, strict=True)
    )
    heading = tag("h2", [title, " ", tag("small", _("For example"))])
    return tag("section", [heading, tag("ul", rows)], "examples")


def _blanks(count: int, style: str, content: Content = None) -> Html:
    return tag("div", [tag("span", content)] * count, style)


def _fritz_board(number: int) -> Html:
    """Like a Cricket board: the targets down the middle, then each player's boxes, then their score."""
    name = tag("div", tag("small", _("Name")), "signature")
    tally = tag("div", [tag("small", _("Running score")), _blanks(SCORE_LINES, "lines")], "tally")
    extra_rolls = tag("div", [tag("small", _("Extra rolls")), _blanks(EXTRA_ROLLS, "tokens", icon("again"))], "extra")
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


def _yatzy_board(numbers: range) -> Html:
    def row(label: Content, style: str = "", cell: Content = None) -> Html:
        return tag("div", [tag("div", label, "label"), [_blanks(len(SEATS), "duel", cell)] * len(numbers)], style)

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
    """With the field's share of the sum that earns the bonus."""
    face = field + 1
    par = face * BONUS_FROM // sum(upper + 1 for upper in UPPER)
    words = [tag("b", fitted(field_name(field), UPPER_ROOM)), tag("small", _("aim for {points}", points=par))]
    return [die(face), tag("span", words, "upper")]


def _lower_label(field: Field) -> Content:
    """With the field's score, where that is always the same."""
    scores = possible_scores(field) - {0}
    return [tag("b", fitted(field_name(field), LOWER_ROOM)), tag("small", scores) if len(scores) == 1 else None]
