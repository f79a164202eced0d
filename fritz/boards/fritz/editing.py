"""This editor sets up a Fritz position by hand: its boxes, points and extra rolls."""

from collections.abc import Sequence

from fritz.boards.common.editing import SheetEditor
from fritz.boards.fritz.pencil import box_at
from fritz.boards.fritz.sheet import STROKE_COUNT, inside_box
from fritz.boards.fritz.teaching import EXAMPLES
from fritz.boards.fritz.words import target_name
from fritz.dice import Dice
from fritz.games.fritz.notation import MAX_POINTS, format_position, parse_position
from fritz.games.fritz.rules import Position
from fritz.games.fritz.sheet import BOXED, EXTRA_ROLLS, FACE_OF, Sheet, Standing, Target
from fritz.games.protocol import ROLLS_PER_TURN, SEATS, Seat, replaced
from fritz.games.text import read_number, tidy
from fritz.language import _
from fritz.shell.actions import Action
from fritz.shell.graphics.art import icon, pattern, pen_box
from fritz.shell.html import Content, Html, classes, tag
from fritz.shell.widgets import button


class EditBox(Action):
    seat: Seat
    target: Target
    index: int


class EditExtraRoll(Action):
    seat: Seat
    index: int


class FritzEditor(SheetEditor[Position]):
    most_rolls = ROLLS_PER_TURN + EXTRA_ROLLS
    read = staticmethod(parse_position)

    def with_turn(self, position: Position, mover: Seat, dice: Dice, rolls: int) -> Position:
        """Set the turn, and cross off the extra rolls that so many throws would have cost."""
        sheet = position.sheets[mover]
        paid = sheet._replace(extra_rolls=min(sheet.extra_rolls, self.most_rolls - rolls))
        return Position(replaced(position.sheets, mover, paid), mover, dice, rolls)

    def tapped(self, position: Position, action: Action) -> Position | None:
        match action:
            case EditBox(seat, target, index):
                return position.with_sheet(seat, _next_state(position.sheets[seat], target, index))
            case EditExtraRoll(seat, index):
                sheet = position.sheets[seat]
                edited = position.with_sheet(seat, sheet._replace(extra_rolls=index + (index >= sheet.extra_rolls)))
                return edited._replace(rolls=min(edited.rolls, self.most_rolls - edited.mine.extra_rolls))
        return None

    def filled(self, position: Position, name: str, value: str) -> Position | None:
        for seat in SEATS:
            if name == f"points{seat + 1}":
                points = read_number(tidy(value) or "0", "points", MAX_POINTS)
                return position.with_sheet(seat, position.sheets[seat]._replace(points=points))
        return None

    def score(self, position: Position, seat: Seat, name: str) -> Content:
        points = position.scores[seat]
        return tag(
            "input",
            classes="own-points",
            name=f"points{seat + 1}",
            value=points or "",
            data_shown=format_position(position),
            placeholder=0,
            inputmode="numeric",
            maxlength=len(str(MAX_POINTS)),
            aria_label=_("{name}’s points", name=name),
        )

    def sheet(self, position: Position, names: Sequence[str]) -> Content:
        left, right = (_extra_rolls(position, seat, names[seat]) for seat in SEATS)
        foot = tag("div", [left, _plate(_("Extra rolls")), right], "row foot")
        return tag("div", [(_row(position, target, names) for target in BOXED), foot], "sheet fritz-sheet")

    def instructions(self) -> str:
        return _("Tap a box for a cross, again for the sheet’s one half cross, and again to clear it.")

    def rolls_label(self) -> str:
        return _("Rolls made")


def _next_state(sheet: Sheet, target: Target, index: int) -> Sheet:
    """Step a box from empty to a cross, to a half cross and back. Boxes without dots fill from the left.

    If the sheet has its one half cross elsewhere, that stays, and this box skips the step.
    """
    cells, is_dotted = sheet.cells(target), target in FACE_OF
    row, bit = sheet.marks[target], 1 << index
    half = sheet.half
    if half and half.target == target and (not is_dotted or cells[index] == "h"):
        half = None
    others = row & ~bit if is_dotted else bit - 1
    row = others | bit if cells[index] == "-" else others
    if cells[index] == "x" and not half:
        half = box_at(target, index)
    return sheet._replace(marks=(*sheet.marks[:target], row, *sheet.marks[target + 1 :]), half=half)


def _plate(name: str, example: Content = None, *, numeral: bool = False) -> Html:
    plate = tag("span", [tag("span", name, "target-name"), example], "plate")
    return tag("div", tag("div", plate, "mount"), classes("target", numeral=numeral))


def _row(position: Position, target: Target, names: Sequence[str]) -> Html:
    standing = position.standing(target, 0)
    state = {Standing.MINE: "open ink-0", Standing.THEIRS: "open ink-1", Standing.CLOSED: "closed"}.get(standing, "")
    left, right = (_side(position, target, seat, names[seat]) for seat in SEATS)
    plate = _plate(target_name(target), pattern(EXAMPLES[target]), numeral=target in FACE_OF)
    return tag("div", [left, plate, right], classes("row", state))


def _side(position: Position, target: Target, seat: Seat, name: str) -> Html:
    boxes = []
    for index, cell in enumerate(position.sheets[seat].cells(target)):
        state = {"-": _("empty"), "h": _("half a cross"), "x": _("marked")}[cell]
        label = _("{name}, {target}, box {n}: {state}", name=name, target=target_name(target), n=index + 1, state=state)
        drawn = inside_box(target, index, seat, STROKE_COUNT[cell])
        boxes.append(button(drawn, EditBox(seat, target, index), classes("box blank", marked=cell == "x"), label=label))
    return tag("div", boxes, f"side ink-{seat}")


def _extra_rolls(position: Position, seat: Seat, name: str) -> Html:
    tokens = []
    for index in range(EXTRA_ROLLS):
        spent = index >= position.sheets[seat].extra_rolls
        content = [icon("again"), pen_box(2, hand=index) if spent else None]
        label = _("{name}, extra roll {n} is spent", name=name, n=index + 1)
        style = classes("token", spent=spent)
        tokens.append(button(content, EditExtraRoll(seat, index), style, label=label, pressed=spent))
    return tag("div", tokens, f"side ink-{seat}")
