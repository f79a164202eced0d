"""What the coach makes of the whole game: the chart, luck and skill, and the costliest choices."""

from fritz.boards.common.board import AnyBoard
from fritz.boards.common.scene import AnyScene, scene_of
from fritz.boards.common.words import Measure
from fritz.boards.registry import board_for
from fritz.coach.hints import GRADES
from fritz.coach.review import Summary
from fritz.features.review.analysis import Analysis
from fritz.language import _, sentences
from fritz.match.seats import Computer
from fritz.shell import charts
from fritz.shell.actions import Action
from fritz.shell.art import small_dice
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.widgets import button, button_row, card, player_name, progress, table, unseen


class Jump(Action):
    step: int


class Learn(Action):
    """From the costliest choices, as puzzles."""


def grade_name(grade: str) -> str:
    return (_("Inaccuracy"), _("Mistake"), _("Blunder"))[GRADES.index(grade)]


def findings(analysis: Analysis, board: AnyBoard, scene: AnyScene, at: int) -> Content:
    measure, summary = board.words.measure(), analysis.summary
    share = len(analysis.assessments) / max(len(analysis.steps), 1)
    working = None if analysis.is_done else progress(_("Working through the game…"), share)
    no_errors = None if working else tag("p", _("No choice cost anything worth a mention."))
    learn = button_row(button(_("Learn from your mistakes"), Learn(), "button primary")) if analysis.my_worst else None
    return [
        card(_("The costliest choices"), [working, _costliest(analysis, board, scene, at) or no_errors, learn]),
        card(
            _("Luck and skill"),
            [None if working else _in_a_word(summary, measure, scene), _luck_and_skill(summary, measure, scene)],
        ),
    ]


def swing(analysis: Analysis) -> Content:
    """For the end of a game. Where the coach cannot judge, it is the points that swing."""
    scene, measure = scene_of(analysis.match), board_for(analysis.match.game).words.measure()
    if not analysis.is_possible:
        points = [
            [step.scores[seat] for step in (analysis.match.first, *(step.after for step in analysis.steps))]
            for seat in scene.sides
        ]
        return charts.line_chart(points, len(analysis.steps), _("The points, turn by turn"), len(analysis.steps))
    if not analysis.assessments:
        return None
    in_a_word = _in_a_word(analysis.summary, measure, scene) if analysis.is_done else None
    return [
        chart(analysis, measure, scene, len(analysis.assessments)),
        in_a_word or tag("p", measure.chart, "in-a-word"),
    ]


def _in_a_word(summary: Summary, measure: Measure, scene: AnyScene) -> Html | None:
    if len(scene.sides) == 1 or not all(seat.choices for seat in summary.seats):
        return None
    first, second = summary.seats
    lucky, skilled = int(second.luck > first.luck), int(second.loss < first.loss)
    if measure.is_nil(first.loss - second.loss) and measure.is_nil(first.luck - second.luck):
        words = _("There was nothing between the two, in luck or in play.")
    elif measure.is_nil(first.loss - second.loss):
        words = _("The play was even, and {lucky} had the better luck.", lucky=scene.called(lucky))
    elif lucky == skilled:
        words = _("{lucky} had the better luck, and played better too.", lucky=scene.called(lucky))
    else:
        words = _(
            "{skilled} played better, and {lucky} had the better luck.",
            skilled=scene.called(skilled),
            lucky=scene.called(lucky),
        )
    return tag("p", words, "in-a-word")


def chart(analysis: Analysis, measure: Measure, scene: AnyScene, at: int) -> Content:
    series, steps = analysis.summary.series, len(analysis.steps)
    if not any(series):
        return tag("div", None, "chart")
    if measure.is_chance:
        lines = [[chance if scene.sides[0] == 0 else 1 - chance for chance in series[0]]]
    else:
        lines = [[*series[seat]] for seat in scene.sides]
    names = [scene.names[seat] for seat in scene.sides]
    said = (
        _(
            "From {start} at the start to {end} at the end, for {name}.",
            start=measure.value(line[0]),
            end=measure.value(line[-1]),
            name=scene.called(seat),
        )
        for line, seat in zip(lines, scene.sides, strict=False)
        if line
    )
    if measure.is_chance:
        return charts.balance_chart(lines[0], steps, at, [*map(player_name, names)], sentences(*said))
    return [charts.line_chart(lines, steps, sentences(*said), at), charts.legend(names)]


def _luck_and_skill(summary: Summary, measure: Measure, scene: AnyScene) -> Content:
    seats = [summary.seats[seat] for seat in scene.sides]
    counted = zip(GRADES, (_("Inaccuracies"), _("Mistakes"), _("Blunders")), strict=True)
    rows = [
        [_("Luck of the dice"), *(measure.amount(seat.luck, signed=True) for seat in seats)],
        [_("Lost by choices"), *(measure.amount(-seat.loss) for seat in seats)],
        [_("Accuracy"), *("–" if seat.accuracy is None else f"{seat.accuracy:.0f}" for seat in seats)],
        *([heading, *(str(seat.grades[grade]) for seat in seats)] for grade, heading in counted),
    ]
    names = [tag("span", player_name(scene.names[seat]), scene.ink(seat)) for seat in scene.sides]
    return [table([unseen(_("Measure")), *names], rows, "figures"), tag("p", measure.units, "quiet")]


def _costliest(analysis: Analysis, board: AnyBoard, scene: AnyScene, at: int) -> list[Html]:
    choices = []
    for index in analysis.summary.costliest:
        (before, move, _after), assessment = analysis.steps[index], analysis.assessments[index]
        if isinstance(analysis.match.setup.players[before.mover], Computer):
            continue
        content = html(
            "<span>{dice} {move}</span> <b>{loss}</b> <small>{name} · {grade}</small>",
            dice=small_dice(before.dice),
            move=board.words.move(before, move),
            loss=board.words.measure().amount(-assessment.loss),
            name=scene.called(before.mover),
            grade=grade_name(assessment.grade or GRADES[0]),
        )
        style = f"option shows-board {scene.ink(before.mover)}"
        choices.append(button(content, Jump(index), style, pressed=index == at))
    return choices
