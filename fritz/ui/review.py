"""The review: the game at one step, beside what the coach makes of all of it."""

from collections.abc import Sequence
from typing import NamedTuple

from fritz.coach.hints import GRADES
from fritz.coach.review import Assessment, Summary
from fritz.session.match import Step
from fritz.session.record import Mode
from fritz.ui import charts, phrases
from fritz.ui.art import icon, small_dice
from fritz.ui.board import board
from fritz.ui.coach import move_words, points, worth
from fritz.ui.dock import dice_row
from fritz.ui.game_screen import SENDING
from fritz.ui.html import Content, Html, html, tag
from fritz.ui.scene import Scene
from fritz.ui.widgets import button, card, icon_button, player_name, progress, table, top_bar, unseen
from fritz.words import coach, menus


class Findings(NamedTuple):
    steps: Sequence[Step]
    assessments: Sequence[Assessment]
    summary: Summary
    costliest: Sequence[int]
    stops: Sequence[int]
    """The steps that the arrows stop at."""


def review_screen(scene: Scene, findings: Findings, at: int, back: str, side: Content = None) -> Html:
    """`scene` is the game before step `at`, with that step's choice laid ready. `side` replaces the coach's cards."""
    heading = coach.REVIEW if back != "home" else coach.SHARED
    send = None if back == "home" else icon_button("send", *SENDING.get(scene.mode, (menus.SEND_GAME, "sharing.game")))
    top = top_bar(heading, [icon_button("copy", menus.COPY_POSITION, "copy_step"), send], back=back)
    below = html(
        '<div class="dock seat-{seat}">{dice}<div class="comment">{comment}</div><div class="bar">{steps}</div></div>',
        seat=scene.mover,
        dice=None if scene.mode == Mode.SCOREPAD else dice_row(scene),
        comment=_comment(scene, findings, at),
        steps=_stepper(findings.stops.index(at), len(findings.stops) - 1),
    )
    return tag("main", board(scene, top=top, below=below, side=side or _cards(scene, findings, at)), "review")


def _stepper(at: int, total: int) -> Content:
    def step(name: str, enabled: bool) -> Html:
        return button(
            icon(name), f"step {name}", "button step", label=coach.STEPS[name], enabled=enabled, main=name == "forward"
        )

    place = tag("small", coach.STEP.format(n=at + 1, total=total + 1))
    return [step("first", at > 0), step("back", at > 0), place, step("forward", at < total), step("last", at < total)]


def comment_lines(scene: Scene, findings: Findings, at: int) -> list[str]:
    """What was played at this step, and what the coach thinks of it."""
    if at == len(findings.steps):
        return [phrases.verdict(scene), phrases.verdict_detail(scene)] if scene.outcome else [coach.SO_FAR]
    before, move, _ = findings.steps[at]
    played = f"{phrases.called(scene.names[before.mover])}: {move_words(before, move)}"
    assessment = findings.assessments[at] if at < len(findings.assessments) else None
    if assessment is None or not assessment.is_choice:
        return [played]
    best = assessment.better
    if best is None or assessment.grade is None:
        return [played, coach.NEARLY_BEST if points(scene.game, assessment.loss) != "0.0" else coach.BEST_PLAY]
    cost = f"{coach.GRADES[assessment.grade]}, {points(scene.game, -assessment.loss)}."
    return [played, f"{cost} {coach.BETTER.format(move=move_words(before, best.move))}. {best.reason}."]


def _comment(scene: Scene, findings: Findings, at: int) -> Content:
    first, *rest = comment_lines(scene, findings, at)
    can_retry = at < len(findings.assessments) and findings.assessments[at].grade and not scene.away_is_playing
    return [tag("p", [tag("b", first), " ", rest]), button(coach.TRY_AGAIN, "try_again", "chip") if can_retry else None]


def _cards(scene: Scene, findings: Findings, at: int) -> Content:
    done, total = len(findings.assessments), len(findings.steps)
    working = progress(coach.WORKING, done / total) if done < total else None
    no_errors = None if working else tag("p", coach.NO_ERRORS)
    return [
        card(coach.CHART[scene.game], [_chart(scene, findings, at), working or _in_a_word(scene, findings.summary)]),
        card(coach.LUCK_AND_SKILL, _luck_and_skill(scene, findings.summary)),
        card(coach.COSTLIEST, _costliest(scene, findings, at) or no_errors),
    ]


def _in_a_word(scene: Scene, summary: Summary) -> Html | None:
    if len(scene.seats) == 1 or not all(seat.choices for seat in summary.seats):
        return None
    first, second = summary.seats
    lucky, skilled = int(second.luck > first.luck), int(second.loss < first.loss)
    if points(scene.game, first.loss - second.loss) != "0.0":
        words = coach.BOTH_BETTER if lucky == skilled else coach.LUCK_AGAINST_SKILL
    else:
        words = coach.ALL_EVEN if points(scene.game, first.luck - second.luck) == "0.0" else coach.EQUAL_PLAY
    names = [*map(phrases.called, scene.names)]
    return tag("p", words.format(lucky=names[lucky], skilled=names[skilled]), "in-a-word")


def _chart(scene: Scene, findings: Findings, at: int) -> Content:
    series = findings.summary.series
    if not any(series):
        return tag("div", None, "chart")
    label = " ".join(
        coach.CHART_SAYS.format(start=worth(scene.game, line[0]), end=worth(scene.game, line[-1]), name=name)
        for line, name in zip(series, map(phrases.called, scene.names), strict=False)
        if line
    )
    if scene.game == "fritz":
        return charts.balance_chart(series[0], len(findings.steps), at, [*map(player_name, scene.names)], label)
    return [charts.line_chart(series, len(findings.steps), label, at), charts.legend(scene.names[: len(scene.seats)])]


def _luck_and_skill(scene: Scene, summary: Summary) -> Content:
    seats = [summary.seats[seat] for seat in scene.seats]
    rows = [
        [coach.LUCK, *(points(scene.game, seat.luck, "+") for seat in seats)],
        [coach.LOST, *(points(scene.game, -seat.loss) for seat in seats)],
        [coach.ACCURACY, *("–" if seat.accuracy is None else f"{seat.accuracy:.0f}" for seat in seats)],
        *([coach.GRADE_COUNTS[grade], *(str(seat.grades[grade]) for seat in seats)] for grade in GRADES),
    ]
    names = [tag("span", player_name(scene.names[seat]), f"seat-{seat}") for seat in scene.seats]
    return [table([unseen(coach.MEASURE), *names], rows, "figures"), tag("p", coach.UNITS[scene.game], "quiet")]


def _costliest(scene: Scene, findings: Findings, at: int) -> list[Html]:
    choices = []
    for index in findings.costliest:
        (before, move, _), assessment = findings.steps[index], findings.assessments[index]
        content = html(
            "<span>{dice} {move}</span> <b>{loss}</b> <small>{name} · {grade}</small>",
            dice=small_dice(before.dice),
            move=move_words(before, move),
            loss=points(scene.game, -assessment.loss),
            name=phrases.called(scene.names[before.mover]),
            grade=coach.GRADES[assessment.grade or GRADES[0]],
        )
        choices.append(button(content, f"jump {index}", f"option shows-board seat-{before.mover}", pressed=index == at))
    return choices
