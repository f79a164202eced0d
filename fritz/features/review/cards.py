"""These cards sum up a reviewed game, with its costliest choices and with luck and skill."""

from fritz.boards.common.board import AnyBoard
from fritz.boards.common.scene import AnyScene
from fritz.boards.common.words import Measure
from fritz.coach.grades import GRADES
from fritz.coach.review import ReviewSummary
from fritz.gameplay.coaching.analysis import Analysis
from fritz.gameplay.coaching.result_chart import luck_or_skill
from fritz.language import _
from fritz.match.seats import Computer
from fritz.shell.actions import Action
from fritz.shell.graphics.art import small_dice
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.widgets import button, button_row, card, player_name, progress, table, unseen


class Jump(Action):
    step: int


class Learn(Action):
    """Pose the costliest choices as puzzles."""


def grade_name(grade: str) -> str:
    return (_("Inaccuracy"), _("Mistake"), _("Blunder"))[GRADES.index(grade)]


def summary_cards(analysis: Analysis, board: AnyBoard, scene: AnyScene, at: int) -> Content:
    measure, summary = board.words.measure(), analysis.summary
    share = len(analysis.assessments) / max(len(analysis.steps), 1)
    working = None if analysis.is_done else progress(_("Working through the game…"), share)
    no_errors = None if working else tag("p", _("No choice cost anything worth a mention."))
    learn = button_row(button(_("Learn from your mistakes"), Learn(), "button primary")) if analysis.my_worst else None
    in_a_word = None if working else luck_or_skill(summary, measure, scene)
    return [
        card(_("The costliest choices"), [working, _costliest(analysis, board, scene, at) or no_errors, learn]),
        card(_("Luck and skill"), [in_a_word, _luck_and_skill(summary, measure, scene)]),
    ]


def _luck_and_skill(summary: ReviewSummary, measure: Measure, scene: AnyScene) -> Content:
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
