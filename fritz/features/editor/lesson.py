"""In this form, the author writes what the reader is shown and asked."""

import re

from fritz.app.routes import Recorder
from fritz.authoring.fields import help_text, labelled, text_area, text_field
from fritz.boards.common.editing import picker
from fritz.boards.registry import BOARDS
from fritz.exercises.example import MAX_STEPS, REVEAL, ExampleLine, write_lines
from fritz.features.editor.draft import TEXTS, LessonDraft, LessonKind, MistakeRow
from fritz.features.editor.recording import recorded
from fritz.games.protocol import Roll
from fritz.games.registry import spec_for
from fritz.language import _, cached_per_language, pgettext
from fritz.match.events import Step
from fritz.shell.graphics.art import icon, small_dice
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import button, player_name, radios
from fritz.shell.wording import LEVEL_NAMES, shown_name

_USUAL_FIELDS = {
    LessonKind.DIAGRAM: "size theme",
    LessonKind.EXAMPLE: "taking-over example opponent example-dice size theme",
    LessonKind.EXERCISE: "solution dice script turns opponent storage-key theme",
    LessonKind.GAME: "opponent dice script turns choices storage-key theme",
}


def filled(draft: LessonDraft, name: str, value: str) -> LessonDraft | None:
    if name == "kind":
        return draft._replace(kind=LessonKind(value))
    if name in TEXTS:
        return draft.with_texts({name: value})
    if not (numbered := re.fullmatch(r"(caption|mistake|answer)-(\d+)", name)):
        return None
    part, at = numbered[1], int(numbered[2])
    if part == "caption":
        lines = [line._replace(caption=value) if index == at else line for index, line in enumerate(draft.lines())]
        return draft.with_texts({"example": write_lines(lines)}) if lines else draft
    answers = [*draft.answers, *[MistakeRow()] * (at + 1 - len(draft.answers))]
    answers[at] = answers[at]._replace(move=value) if part == "mistake" else answers[at]._replace(words=value)
    while answers and not any(answers[-1]):
        answers.pop()
    return draft._replace(answers=tuple(answers))


def view(draft: LessonDraft, *, can_record: bool) -> Content:
    kinds = {
        LessonKind.DIAGRAM: (_("Diagram"), _("The reader looks at the position.")),
        LessonKind.EXAMPLE: (_("Example"), _("The reader steps through moves that you play and explain.")),
        LessonKind.EXERCISE: (_("Exercise"), _("The reader looks for the right move, and gets a verdict.")),
        LessonKind.GAME: (pgettext("kind of lesson", "Game"), _("The reader plays on from the position.")),
    }
    options = [(kind.value, name) for kind, (name, _purpose) in kinds.items()]
    heading = _("Task") if draft.kind == LessonKind.EXERCISE else _("Heading")
    own = {LessonKind.EXAMPLE: _example, LessonKind.EXERCISE: _exercise}.get(draft.kind)
    usual = [_field(draft, name) for name in _USUAL_FIELDS[draft.kind].split()]
    folded = tag("details", [tag("summary", _("More")), tag("div", usual, "stack")], id=f"folded-{draft.kind}")
    form = [own(draft, can_record), folded] if own else usual
    return [
        radios("kind", _("What it is"), options, draft.kind, "segments unlabelled"),
        help_text(kinds[draft.kind][1]),
        labelled(heading, text_field("task", draft.text("task"), _("Your words above the sheet"))),
        tag("div", form, "stack", id=f"form-{draft.kind}"),
    ]


def _example(draft: LessonDraft, can_record: bool) -> Content:
    lines, names = draft.lines(), draft.names
    plays = (step for step in (recorded(draft).steps if can_record else ()) if step.is_play)
    steps = [
        _step(at, line, None if line.move in ("", REVEAL) else next(plays, None), names)
        for at, line in enumerate(lines)
    ]
    record = _record(_("Play on") if lines[1:] else _("Play the example"), can_record, leads=not lines[1:])
    return [record, tag("ol", steps, "steps") if lines[1:] else None]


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
    return [
        _record(_("Change the solution") if is_recorded else _("Play the solution"), can_record, leads=not is_recorded),
        goal_field(draft, help_text(goals), is_recorded=is_recorded),
        labelled(_("When it is right"), text_area("right", draft.text("right"))),
        labelled(_("When it is wrong"), text_area("wrong", draft.text("wrong"))),
        _mistakes(draft),
        _field(draft, "choices"),
    ]


def goal_field(draft: LessonDraft, below: Content = None, *, is_recorded: bool) -> Html:
    usual = _("As good as the solution") if is_recorded else ""
    return labelled(_("Goal"), text_field("goal", draft.text("goal"), usual, code=True), below)


def _mistakes(draft: LessonDraft) -> Html:
    rows = []
    for at, (move, words) in enumerate([*draft.answers, MistakeRow()]):
        fields = [
            text_field(f"mistake-{at}", move, "keep 55", label=_("Mistake {n}", n=at + 1), code=True),
            text_field(f"answer-{at}", words, _("Your answer"), label=_("Answer to mistake {n}", n=at + 1)),
        ]
        rows.append(tag("div", fields, "foreseen"))
        if bool(move.strip()) != bool(words.strip()):
            rows.append(help_text(_("It is left out until it has both a move and an answer.")))
    return tag("fieldset", [tag("legend", _("Particular mistakes")), rows], "labelled")


def _record(words: str, can_record: bool, *, leads: bool) -> Html:
    style = "button with-icon primary" if leads else "button with-icon"
    return button([icon("pencil"), words], Recorder(), style, enabled=can_record)


def _field(draft: LessonDraft, name: str) -> Html:
    switches = {
        "taking-over": (_("The reader may take over"), {"": _("Yes"), "no": _("No")}),
        "choices": (_("Ready-made choices"), {"": _("Shown"), "hidden": _("Hidden")}),
        "size": (_("Size"), {"": _("Full"), "compact": _("Compact")}),
        "theme": (_("Theme"), {"": _("The page’s"), "light": _("Light"), "dark": _("Dark")}),
    }
    typed = {
        "solution": (_("Solution"), "keep 55; keep 555"),
        "dice": (_("Dice"), "66621 45; 55512"),
        "script": (_("The second player’s moves"), "keep 66; keep 666"),
        "turns": (_("Stop after so many turns"), _("No limit")),
        "storage-key": (_("Keep the reader’s game under this key"), _("Nothing is stored")),
    }
    text = draft.text(name)
    if name in switches:
        return radios(name, switches[name][0], switches[name][1].items(), text, "segments")
    if name == "example":
        return labelled(_("The example as text"), text_area(name, text, code=True, rows=4))
    if name == "opponent":
        levels = ((level, shown_name(LEVEL_NAMES[level])) for level in spec_for(draft.game).levels)
        label = _("The second sheet is played by")
        return labelled(label, picker(name, label, [("", _("A person")), *levels], text, "typed"))
    label, example = typed[name.removeprefix("example-")]
    return labelled(label, text_field(name, text, example, code=name not in ("turns", "storage-key")))
