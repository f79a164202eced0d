"""These views give the coach's opinion of a reviewed game: the cards that sum it up, and the comment on one step."""

from fritz.boards.common.scene import AnyScene
from fritz.boards.registry import board_for
from fritz.coach.grades import GRADES, grade_name
from fritz.coach.review import Moment, ReviewSummary
from fritz.gameplay import speech
from fritz.gameplay.coaching.analysis import Analysis
from fritz.gameplay.coaching.result_chart import luck_or_skill
from fritz.language import _, conventions
from fritz.match.events import ends_turn
from fritz.shell.actions import Action
from fritz.shell.graphics.art import small_dice
from fritz.shell.html import Content, Html, html, markup, tag
from fritz.shell.widgets import button, card, player_name, progress, table, unseen


class Jump(Action):
    step: int


class JumpToTurn(Jump, verb="review_turn"):
    pass


class SummaryCards:
    """This draws the cards about the whole game. It keeps the lines of the turns, so that a step is drawn quickly."""

    def __init__(self, analysis: Analysis, scene: AnyScene) -> None:
        self._analysis, self._scene, self._words = analysis, scene, board_for(analysis.match.game).words
        self._turn_ends = [at for at, step in enumerate(analysis.steps) if ends_turn(analysis.match.game, step)]
        self._turn_lines: dict[tuple[int, str | None], Html] = {}

    def findings(self) -> Content:
        """Say who played better and how much was luck, or how far the coach has got."""
        analysis, measure = self._analysis, self._words.measure()
        if not analysis.is_done:
            return progress(_("Working through the game…"), len(analysis.assessments) / len(analysis.steps))
        in_a_word = luck_or_skill(analysis.summary, measure, self._scene)
        return [in_a_word, in_a_word and _share_of_luck(analysis.summary)]

    def moments(self) -> Html | None:
        found = self._analysis.moments()
        return card(_("What decided it"), map(self._moment, found)) if found else None

    def _moment(self, moment: Moment) -> Html:
        scene, assessment = self._scene, self._analysis.assessments[moment.step]
        name = scene.called(assessment.mover)
        if moment.is_luck:
            is_lucky = assessment.mover == moment.favours
            cause = _("Good dice for {name}", name=name) if is_lucky else _("Bad dice for {name}", name=name)
        else:
            cause = _("{name}: {move}", name=name, move=grade_name(assessment.grade or GRADES[0]))
        swing = moment.swing if assessment.mover == moment.favours else -moment.swing
        content = html(
            "<span>{cause}</span> <b>{swing}</b> <small>{move}</small>",
            cause=cause,
            swing=self._words.measure().amount(swing, signed=True),
            move=self._move(moment.step),
        )
        return button(content, Jump(moment.step), f"option shows-board {scene.ink(assessment.mover)}")

    def _move(self, at: int) -> Content:
        before, move, _after = self._analysis.steps[at]
        return [small_dice(before.dice), " ", self._words.move(before, move)]

    def figures(self) -> Html:
        summary, measure, scene = self._analysis.summary, self._words.measure(), self._scene
        seats = [summary.seats[seat] for seat in scene.sides]
        counted = zip(GRADES, (_("Inaccuracies"), _("Mistakes"), _("Blunders")), strict=True)
        rows = [
            [_("Accuracy"), *("–" if seat.accuracy is None else f"{seat.accuracy:.0f}" for seat in seats)],
            [_("Luck of the dice"), *(measure.amount(seat.luck, signed=True) for seat in seats)],
            [_("Lost by choices"), *(measure.amount(-seat.loss) for seat in seats)],
            *([heading, *(str(seat.grades[grade]) for seat in seats)] for grade, heading in counted),
        ]
        names = [tag("span", player_name(scene.names[seat]), scene.ink(seat)) for seat in scene.sides]
        figures = table([unseen(_("Measure")), *names], rows, "figures")
        return card(_("Luck and skill"), [figures, tag("p", measure.units, "quiet")])

    def turns(self, at: int) -> Html:
        """List the turns, each marked with the grade of its worst choice, to which it leads."""
        assessments, start, lines = self._analysis.assessments, 0, []
        for end in self._turn_ends:
            graded = [step for step in range(start, min(end + 1, len(assessments))) if assessments[step].grade]
            worst = max(graded, key=lambda step: assessments[step].loss, default=end)
            line = self._turn_line(end, assessments[worst].grade if graded else None)
            style = f"option shows-board {self._scene.ink(self._analysis.steps[end].before.mover)}"
            lines.append(tag("li", button(line, JumpToTurn(worst), style, pressed=start <= at <= end)))
            start = end + 1
        return card(_("Turns"), tag("ol", lines, "marked-turns"))

    def _turn_line(self, end: int, grade: str | None) -> Html:
        if (end, grade) not in self._turn_lines:
            name = player_name(self._scene.names[self._analysis.steps[end].before.mover])
            mark = tag("span", grade_name(grade), f"badge {grade}") if grade else None
            self._turn_lines[end, grade] = markup([tag("b", name), " ", mark, " ", tag("small", self._move(end))])
        return self._turn_lines[end, grade]


def _share_of_luck(summary: ReviewSummary) -> Html | None:
    """Compare the gap that the dice made between the players with the gap that their choices made."""
    first, second = summary.seats
    luck, skill = abs(first.luck - second.luck), abs(first.loss - second.loss)
    if not luck + skill:
        return None
    share = conventions().percent(luck / (luck + skill))
    return tag("p", _("Luck counted for {share}, and choices for the rest.", share=share))


def comment_lines(analysis: Analysis, scene: AnyScene, at: int) -> list[str]:
    """Say what was played at a step, as a heading, and then what the coach thinks of it."""
    board = board_for(analysis.match.game)
    if at == len(analysis.steps):
        so_far = [_("The game has come this far.")]
        return [speech.result_sentence(scene), speech.result_reason(board, scene)] if scene.outcome else so_far
    (before, move, _after), words = analysis.steps[at], board.words
    lines = [_("{name}: {move}", name=scene.called(before.mover), move=words.move(before, move))]
    if not (judgement := analysis.judgements.get(at)):
        return lines
    chosen, chances, measure = judgement.chosen, judgement.chances, words.measure()
    if judgement.is_gamble or measure.is_nil(chosen.loss):
        lines += [_("{verdict}.", verdict=judgement.label), chosen.contrast]
    else:
        # Translators: Such as "Mistake, -3.2."
        lines += [_("{grade}, {loss}.", grade=judgement.label, loss=measure.amount(-chosen.loss)), chosen.contrast]
    if not (judgement.is_best or judgement.is_gamble):
        lines.append(_("Better: {move}.", move=words.move(before, judgement.best.move)))
    lines.append(chosen.lesson)
    if (gamble := chances.best_gamble) and not judgement.is_gamble:
        lines += [_("For the win, gamble: {move}.", move=words.move(before, gamble)), chances.comparison(gamble)]
    return lines
