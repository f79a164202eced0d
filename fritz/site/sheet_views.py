"""What stands on a blank scoresheet: the rules in a margin, and the games beside them."""

from fritz.dice import DICE_COUNT, Dice
from fritz.games.fritz.hits import UNICORN_BONUS, hit_points
from fritz.games.fritz.sheet import BOXED, BOXES_PER_TARGET, EXTRA_ROLLS, FACE_OF, Sheet, Target
from fritz.games.protocol import ROLLS_PER_TURN, SEATS
from fritz.games.yatzy.rules import ROUNDS
from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, JOKERS, LOWER, UPPER, Field, possible_scores, score
from fritz.ui.art import die, icon, pen_box, small_dice
from fritz.ui.html import Content, Html, classes, html, tag
from fritz.words import play, rules
from fritz.words import sheets as words

GAMES_TO_A_PAGE = {"fritz": 3, "yatzy": 4}
SCORE_LINES = 18
"""For a player's running score in a game of Fritz, in which scoring more than ten times is unusual."""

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

# One beside each heading of the reminder.
_SKETCHES: dict[str, tuple[Content, ...]] = {
    "fritz": (
        icon("flag"),
        icon("again"),
        [tag("span", pen_box(2, hand=hand), "box") for hand in range(BOXES_PER_TARGET)],
        tag("span", pen_box(1), "box"),
    ),
    "yatzy": (icon("flag"), icon("again"), icon("joker"), icon("hint")),
}

_NUMBERS = {
    "dice": DICE_COUNT,
    "rolls": ROLLS_PER_TURN,
    "boxes": Sheet().boxes_left,
    "crosses": BOXES_PER_TARGET,
    "unicorn": UNICORN_BONUS,
    "rounds": ROUNDS,
    "jokers": JOKERS,
    "bonus": BONUS,
    "bonus_from": BONUS_FROM,
}


def sheet(game: str) -> Html:
    numbers = range(1, GAMES_TO_A_PAGE[game] + 1)
    if game == "fritz":
        boards = [_fritz_board(number) for number in numbers]
        examples = [(dice, hit_points(target, dice)) for target, dice in TARGET_EXAMPLES.items()]
    else:
        boards = [_yatzy_board(numbers), _same_dice()]
        examples = [(dice, score(field, dice)) for field, dice in FIELD_EXAMPLES.items()]
    return html(
        '<main class="{game}-sheet"><header><h1>{name}</h1><p>{byline}</p></header>'
        '<div class="boards">{boards}</div><div class="reminder">{reminder}{examples}</div></main>',
        game=game,
        name=play.GAME_NAMES[game],
        byline=words.BYLINES[game],
        boards=boards,
        reminder=(_rule(*parts) for parts in zip(words.REMINDERS[game], _SKETCHES[game], strict=True)),
        examples=_examples(game, examples),
    )


def _prose(text: str) -> Content:
    parts = text.format_map(_NUMBERS).split("**")
    return [tag("b", part) if index % 2 else part for index, part in enumerate(parts)]


def _rule(section: rules.Section, sketch: Content) -> Html:
    heading = tag("h2", [section.heading, tag("span", sketch, "sketch")])
    return tag("section", [heading, (tag("p", _prose(point)) for point in section.points)])


def _examples(game: str, examples: list[tuple[Dice, int]]) -> Html:
    [(_, *table)] = (section.table for section in rules.RULES[game] if section.table)
    rows = (
        tag("li", [tag("b", name), small_dice(dice), tag("span", points, "points"), tag("small", takes)])
        for (name, takes, _), (dice, points) in zip(table, examples, strict=True)
    )
    heading = tag("h2", [words.EXAMPLES[game], " ", tag("small", words.FOR_EXAMPLE)])
    return tag("section", [heading, tag("ul", rows)], "examples")


def _blanks(count: int, style: str, content: Content = None) -> Html:
    return tag("div", [tag("span", content)] * count, style)


def _fritz_board(number: int) -> Html:
    """Like a Cricket board: the targets down the middle, then each player's boxes, then their score."""
    name = tag("div", tag("small", words.NAME), "signature")
    tally = tag("div", [tag("small", words.RUNNING_SCORE), _blanks(SCORE_LINES, "lines")], "tally")
    extra_rolls = tag("div", [tag("small", play.EXTRA_ROLLS), _blanks(EXTRA_ROLLS, "tokens", icon("again"))], "extra")
    parts = [
        [name, tag("div", words.GAME.format(game=number), "number"), name],
        [tally, tag("div", map(_target_row, BOXED), "targets"), tally],
        [extra_rolls, tag("div", [icon("unicorn"), play.TARGET_NAMES[Target.UNICORN]], "unicorn"), extra_rolls],
    ]
    label = words.PICTURES["fritz"].format(game=number)
    return tag("div", (tag("div", part, "band") for part in parts), "board", role="img", aria_label=label)


def _target_row(target: Target) -> Html:
    dotted = target in FACE_OF
    boxes = [tag("span", pen_box(0, dots) if dotted else None, "box") for dots in range(1, BOXES_PER_TARGET + 1)]
    return tag("div", [boxes, tag("b", play.TARGET_NAMES[target], classes(numeral=dotted)), boxes], "target")


def _yatzy_board(numbers: range) -> Html:
    def row(label: Content, style: str = "", cell: Content = None) -> Html:
        return tag("div", [tag("div", label, "label"), [_blanks(len(SEATS), "duel", cell)] * len(numbers)], style)

    parts = [
        tag("div", [tag("div"), (tag("div", words.GAME.format(game=number), "number") for number in numbers)], "games"),
        row(tag("small", words.INITIALS), "names"),
        (row(_upper_label(field), "field") for field in UPPER),
        row(tag("b", words.SUM), "sum"),
        row([tag("b", play.BONUS), tag("small", _prose(words.BONUS_TERMS))], "bonus"),
        (row(_lower_label(field), "field") for field in LOWER),
        row(tag("b", words.TOTAL), "total"),
        row(tag("small", words.JOKERS), "jokers", [icon("joker")] * JOKERS),
    ]
    return tag("div", parts, "board", role="img", aria_label=words.PICTURES["yatzy"].format(games=len(numbers)))


def _upper_label(field: Field) -> Content:
    """With the field's share of the sum that earns the bonus."""
    face = field + 1
    par = face * BONUS_FROM // sum(upper + 1 for upper in UPPER)
    return [die(face), tag("b", play.FIELD_NAMES[field]), tag("small", words.PAR.format(points=par))]


def _lower_label(field: Field) -> Content:
    """With the field's score, where that is always the same."""
    scores = possible_scores(field) - {0}
    return [tag("b", play.FIELD_NAMES[field]), tag("small", scores) if len(scores) == 1 else None]


def _same_dice() -> Html:
    steps = tag("ol", (tag("li", tag("p", _prose(point))) for point in words.SAME_DICE.points))
    start = tag("p", [words.COUNT_FROM_HERE, icon("forward")])
    places = tag("div", [start, (tag("span", place) for place in words.PLACES)], "places", aria_hidden="true")
    return tag("section", [tag("h2", words.SAME_DICE.heading), steps, places], "same-dice")
