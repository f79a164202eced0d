"""These views show how a game swung, and whether luck or skill decided it."""

from fritz.boards.common.scene import AnyScene, scene_of
from fritz.boards.common.words import Measure
from fritz.boards.registry import board_for
from fritz.coach.grades import severity
from fritz.coach.review import ReviewSummary
from fritz.gameplay.coaching.analysis import Analysis
from fritz.language import _, sentences
from fritz.shell.graphics import charts
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import player_name


def result_chart(analysis: Analysis) -> Content:
    """Draw the chart for the end of a game. Where the coach cannot judge, it shows the points."""
    scene = scene_of(analysis.match)
    if not analysis.is_possible:
        positions = [analysis.match.first, *(step.after for step in analysis.steps)]
        points = [[position.scores[seat] for position in positions] for seat in scene.sides]
        return charts.line_chart(points, len(analysis.steps), _("The points, turn by turn"), len(analysis.steps))
    if not analysis.assessments:
        return None
    measure = board_for(analysis.match.game).words.measure()
    in_a_word = luck_or_skill(analysis.summary, measure, scene) if analysis.is_done else None
    return [
        chart(analysis, measure, scene, len(analysis.assessments)),
        in_a_word or tag("p", measure.chart, "in-a-word"),
    ]


def luck_or_skill(summary: ReviewSummary, measure: Measure, scene: AnyScene) -> Html | None:
    """Say who played better, by the accuracy as it is shown, and who had the better luck."""
    first, second = summary.seats
    if len(scene.sides) == 1 or first.accuracy is None or second.accuracy is None:
        return None
    lucky, skilled = scene.called(int(second.luck > first.luck)), scene.called(int(second.accuracy > first.accuracy))
    is_even_play = round(first.accuracy) == round(second.accuracy)
    is_even_luck = measure.is_nil(first.luck - second.luck)
    if is_even_play and is_even_luck:
        words = _("There was nothing between the two, in luck or in play.")
    elif is_even_play:
        words = _("The play was even, and {lucky} had the better luck.", lucky=lucky)
    elif is_even_luck:
        words = _("{skilled} played better, and the luck was even.", skilled=skilled)
    elif (second.luck > first.luck) == (second.accuracy > first.accuracy):
        words = _("{lucky} had the better luck, and played better too.", lucky=lucky)
    else:
        words = _("{skilled} played better, and {lucky} had the better luck.", skilled=skilled, lucky=lucky)
    return tag("p", words, "in-a-word")


def chart(analysis: Analysis, measure: Measure, scene: AnyScene, at: int) -> Content:
    series, steps = analysis.summary.series, len(analysis.steps)
    if not any(series):
        return tag("div", None, "chart")
    if measure.is_chance:
        lines = [[chance if scene.sides[0] == 0 else 1 - chance for chance in series[0]]]
    else:
        lines = [[*series[seat]] for seat in scene.sides]
    names = [player_name(scene.names[seat]) for seat in scene.sides]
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
    slips = ((step, analysis.assessments[step]) for step in analysis.slips)
    marks = [charts.Mark(step, scene.sides.index(one.mover), severity(one.grade)) for step, one in slips]
    if measure.is_chance:
        return charts.balance_chart(lines[0], steps, at, names, sentences(*said), marks)
    return [charts.line_chart(lines, steps, sentences(*said), at, marks), charts.legend(names)]
