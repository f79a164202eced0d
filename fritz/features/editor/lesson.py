"""In this form, the author writes what the reader is shown and asked."""

import re

from fritz.app.routes import Recorder
from fritz.authoring.fields import folded, help_text, labelled, text_area, text_field
from fritz.boards.common.editing import picker
from fritz.boards.registry import BOARDS
from fritz.exercises.example import MAX_STEPS, REVEAL, ExampleLine, write_lines
from fritz.features.editor.draft import TEXTS, LessonDraft, LessonKind, MistakeRow
from fritz.features.editor.recording import recorded
from fritz.games.protocol import Roll
from fritz.language import _, cached_per_language, pgettext
from fritz.match.events import Step
from fritz.shell.graphics.art import icon, small_dice
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import button, player_name, radios
from fritz.shell.wording import LEVEL_NAMES, shown_name


def filled(draft: LessonDraft, name: str, value: str) -> LessonDraft | None:
    if name == "kind":
        return draft._replace(kind=LessonKind(value))
    if name in TEXTS:
        return draft.with_texts({name: value})
    if not (numbered := re.fullmatch(r"(caption|mistake|answer)-(\d+)", name)):
        return None
    part, at = numbered[1], int(numbered[2])
    if part == "caption":
        lines = [
            ExampleLine(move, value if index == at else words) for index, (move, words) in enumerate(draft.lines())
        ]
        return draft.with_texts({"example": write_lines(lines)}) if lines else draft
    answers = [*draft.answers, *[MistakeRow()] * (at + 1 - len(draft.answers))]
    answers[at] = answers[at]._replace(move=value) if part == "mistake" else answers[at]._replace(words=value)
    while answers and not any(answers[-1]):
        answers.pop()
    return draft._replace(answers=tuple(answers))


def view(draft: LessonDraft, *, can_record: bool) -> Content:
    kinds = {
        LessonKind.DIAGRAM: (_("Diagram"), _("The reader looks at the position."), _diagram),
        LessonKind.EXAMPLE: (_("Example"), _("The reader steps through moves that you play and explain."), _example),
        LessonKind.EXERCISE: (_("Exercise"), _("The reader looks for the right move, and gets a verdict."), _exercise),
        LessonKind.GAME: (pgettext("kind of lesson", "Game"), _("The reader plays on from the position."), _game),
    }
    _name, purpose, form = kinds[draft.kind]
    options = [(kind.value, name) for kind, (name, _purpose, _form) in kinds.items()]
    heading = _("Task") if draft.kind == LessonKind.EXERCISE else _("Heading")
    return [
        radios("kind", _("What it is"), options, draft.kind, "segments unlabelled"),
        help_text(purpose),
        labelled(heading, text_field("task", draft.text("task"), _("Your words above the sheet"))),
        tag("div", form(draft, can_record), "stack", id=f"form-{draft.kind}"),
    ]


def _diagram(draft: LessonDraft, can_record: bool) -> Content:
    return _theme(draft)


def _game(draft: LessonDraft, can_record: bool) -> Content:
    return [_opponent(draft), _play(draft), _choices(draft), _storage(draft), _theme(draft)]


def _example(draft: LessonDraft, can_record: bool) -> Content:
    lines = draft.lines()
    plays = (step for step in (recorded(draft).steps if can_record else ()) if step.is_play)
    names = draft.names
    steps = [
        _step(at, line, None if line.move in ("", REVEAL) else next(plays, None), names)
        for at, line in enumerate(lines)
    ]
    may = [("", _("Yes")), ("no", _("No"))]
    more = [
        radios("taking-over", _("The reader may take over"), may, draft.text("taking-over"), "segments"),
        labelled(_("The example as text"), text_area("example", draft.text("example"), code=True, rows=4)),
        _opponent(draft),
        _notation(draft, "example-dice", _("Dice"), "66621 45; 55512"),
        _theme(draft),
    ]
    return [
        _record(_("Play on") if lines[1:] else _("Play the example"), can_record, leads=not lines[1:]),
        tag("ol", steps, "steps") if lines[1:] else None,
        folded(_("More"), more, "example"),
    ]


@cached_per_language(MAX_STEPS + 1)
def _step(at: int, line: ExampleLine, step: Step | None, names: tuple[str, str]) -> Html:
    """Draw one step with the field for its caption. A move that cannot be played is struck out."""
    name: Content = {"": _("The start"), REVEAL: _("Both turns, side by side")}.get(line.move) or tag("s", line.move)
    if step:
        before, move, _after = step
        if isinstance(move, Roll):
            done: Content = small_dice(move.keep + move.faces, kept=len(move.keep))
        else:
            done = BOARDS[before.game].words.move(before, move)
        name = tag("span", [player_name(names[before.mover]), done], f"step ink-{before.mover}")
    return tag("li", labelled(name, text_area(f"caption-{at}", line.caption, _("Your caption"))))


def _exercise(draft: LessonDraft, can_record: bool) -> Content:
    is_recorded = bool(draft.text("solution"))
    goals = _("A move, an outcome such as “scores 20”, or “best” for the expert’s move.")
    more = [_notation(draft, "solution", _("Solution"), "keep 55; keep 555"), _play(draft), _opponent(draft)]
    return [
        _record(_("Change the solution") if is_recorded else _("Play the solution"), can_record, leads=not is_recorded),
        labelled(_("Goal"), text_field("goal", draft.text("goal"), code=True), help_text(goals)),
        labelled(_("When it is right"), text_area("right", draft.text("right"))),
        labelled(_("When it is wrong"), text_area("wrong", draft.text("wrong"))),
        _mistakes(draft),
        _choices(draft),
        folded(_("More"), [more, _storage(draft), _theme(draft)], "exercise"),
    ]


def _mistakes(draft: LessonDraft) -> Html:
    rows = []
    for at, (move, words) in enumerate([*draft.answers, MistakeRow()]):
        fields = [
            text_field(f"mistake-{at}", move, "keep 55", label=_("Mistake {n}", n=at + 1), code=True),
            text_field(f"answer-{at}", words, _("Your answer"), label=_("Answer to mistake {n}", n=at + 1)),
        ]
        rows.append(tag("div", fields, "foreseen"))
    return tag("fieldset", [tag("legend", _("Particular mistakes")), rows], "labelled")


def _record(words: str, can_record: bool, *, leads: bool) -> Html:
    style = "button with-icon primary" if leads else "button with-icon"
    return button([icon("pencil"), words], Recorder(), style, enabled=can_record)


def _notation(draft: LessonDraft, name: str, label: str, example: str) -> Html:
    return labelled(label, text_field(name, draft.text(name), example, code=True))


def _play(draft: LessonDraft) -> Content:
    return [
        _notation(draft, "dice", _("Dice"), "66621 45; 55512"),
        _notation(draft, "script", _("The second player’s moves"), "keep 66; keep 666"),
        labelled(_("Stop after so many turns"), text_field("turns", draft.text("turns"), _("No limit"))),
    ]


def _choices(draft: LessonDraft) -> Html:
    options = [("", _("Shown")), ("hidden", _("Hidden"))]
    return radios("choices", _("Ready-made choices"), options, draft.text("choices"), "segments")


def _storage(draft: LessonDraft) -> Html:
    field = text_field("storage-key", draft.text("storage-key"), _("Nothing is stored"))
    return labelled(_("Keep the reader’s game under this key"), field)


def _opponent(draft: LessonDraft) -> Html:
    options = [("", _("A person")), *((level, shown_name(name)) for level, name in LEVEL_NAMES.items())]
    label = _("The second sheet is played by")
    return labelled(label, picker("opponent", label, options, draft.text("opponent"), "typed"))


def _theme(draft: LessonDraft) -> Html:
    chosen = draft.text("theme").replace("auto", "")
    return radios(
        "theme", _("Theme"), [("", _("Auto")), ("light", _("Light")), ("dark", _("Dark"))], chosen, "segments"
    )
