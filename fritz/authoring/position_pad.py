"""On the position pad, a sheet, its scores and the dice can all be set by hand."""

from typing import NamedTuple

from fritz.authoring.fields import help_text, labelled, text_area
from fritz.boards.authoring import SHEET_EDITORS
from fritz.boards.common.editing import SheetEditor
from fritz.boards.registry import labels_for
from fritz.dice import DICE_COUNT, FACES, Dice, ascending
from fritz.games import format_position, parse_position
from fritz.games.protocol import SEATS, NotationError, State
from fritz.games.registry import game_choices, spec_for
from fritz.language import _, cached_per_language
from fritz.match.seats import MAX_NAME, clean_name
from fritz.match.setup import opening
from fritz.shell.actions import Action
from fritz.shell.graphics.art import die
from fritz.shell.html import Content, Html, classes, markup, tag
from fritz.shell.widgets import button, radios
from fritz.shell.wording import DEFAULT_NAMES, shown_name

FIRST_DICE = (1, 2, 3, 4, 6)


class TurnDie(Action):
    place: int


class PadPosition(NamedTuple):
    """The pad edits a position and its game. While it is half set, the position may be one that cannot be played."""

    choice: str
    """The choice names the game or its variant."""
    position: State

    @property
    def sheet_editor(self) -> SheetEditor[State]:
        return SHEET_EDITORS[self.position.game]

    @property
    def fault(self) -> str:
        """Say why the position cannot be played, or return an empty string if it can."""
        return self.sheet_editor.fault(self.position)

    def at(self, position: State) -> "PadPosition":
        """Return a copy with another position. The variant is kept if the game is the same."""
        return PadPosition(self.choice if self.position.game == position.game else position.game, position)


def editable_choices() -> list[str]:
    return [choice for choice, spec in game_choices().items() if spec.editor]


def opening_position(choice: str) -> State:
    return SHEET_EDITORS[spec_for(choice).name].read(opening(choice))


def first_throw() -> PadPosition:
    """Return the start of the first game that the pad knows, with dice on the table."""
    start = opening_position(choice := editable_choices()[0])
    return PadPosition(choice, SHEET_EDITORS[start.game].with_turn(start, 0, FIRST_DICE, 1))


def shown_names(typed: tuple[str, str]) -> tuple[str, str]:
    first, second = map(clean_name, typed)
    return first or shown_name(DEFAULT_NAMES[0]), second or shown_name(DEFAULT_NAMES[1])


class PositionPad:
    """The pad remembers how the dice lie, since a position sorts them, and any typed text that is no position."""

    def __init__(self) -> None:
        self._faces: Dice = FIRST_DICE
        self._typed: tuple[PadPosition, str] | None = None
        self._fault = ""
        self._sheet = cached_per_language(1)(_sheet)  # Each letter that is typed draws the page.

    def _faces_as_shown(self, shown: PadPosition) -> Dice:
        dice = shown.position.dice
        return dice if dice and dice != ascending(self._faces) else self._faces

    def tapped(self, shown: PadPosition, action: Action) -> PadPosition | None:
        position, editor = shown.position, shown.sheet_editor
        if not isinstance(action, TurnDie):
            edited = editor.tapped(position, action)
            return None if edited is None else shown.at(edited)
        faces = [*self._faces_as_shown(shown)]
        if position.dice:
            faces[action.place] = faces[action.place] % len(FACES) + 1
        self._faces = tuple(faces)
        return shown.at(editor.with_turn(position, position.mover, ascending(faces), position.rolls or 1))

    def filled(self, shown: PadPosition, name: str, value: str) -> PadPosition | None:
        """Apply a field's new value. If it cannot be read, keep the position and show the cause."""
        try:
            edited = self._filled(shown, name, value)
        except NotationError as error:
            self.set_fault(shown, value if name == "position" else "", str(error))
            return shown
        if edited:
            self.set_fault(edited, "", "")
        return edited

    def set_fault(self, shown: PadPosition, typed: str, fault: str) -> None:
        """Show why something cannot be read, until the position changes. `typed` stays in the text field."""
        self._typed, self._fault = (shown, typed), fault

    def _filled(self, shown: PadPosition, name: str, value: str) -> PadPosition | None:
        position, editor = shown.position, shown.sheet_editor
        match name:
            case "position":
                return shown.at(parse_position(value)) if value.strip() else shown
            case "game" if value in editable_choices():
                return PadPosition(value, opening_position(value))
            case "mover":
                return shown.at(editor.with_turn(position, int(value), position.dice, position.rolls))
            case "rolls":
                self._faces = self._faces_as_shown(shown)
                dice = ascending(self._faces) if int(value) else ()
                return shown.at(editor.with_turn(position, position.mover, dice, int(value)))
        edited = editor.filled(position, name, value)
        return None if edited is None else shown.at(edited)

    def view(self, shown: PadPosition, typed_names: tuple[str, str], hint: str) -> Content:
        """Draw the pad. The names have the fields `name1` and `name2`, and `hint` stands under the text field."""
        names = shown_names(typed_names)
        position, editor, text = shown.position, shown.sheet_editor, format_position(shown.position)
        typed, fault = (self._typed[1], self._fault) if self._typed and self._typed[0] == shown else ("", "")
        scores = tag("div", [_score(shown, seat, typed_names[seat], names[seat]) for seat in SEATS], "names-and-scores")
        paper = tag("div", [scores, self._sheet(position, names)], "paper")
        counts = [(str(count), str(count)) for count in range(editor.most_rolls + 1)]
        movers = [(str(seat), tag("bdi", names[seat], "name")) for seat in SEATS]
        games = [(choice, labels_for(choice).game) for choice in editable_choices()]
        problem = tag("p", _("That cannot be read: {why}.", why=fault), "problem", role="alert")
        instructions = help_text([editor.instructions(), " ", _("Tap a die to turn it.")])
        return [
            radios("game", _("Game"), games, shown.choice, "segments unlabelled"),
            tag("div", paper, "game", data_position=text),
            problem if fault and not typed else instructions,
            self._dice(shown),
            radios("rolls", editor.rolls_label(), counts, str(position.rolls), "segments counts"),
            radios("mover", _("To move"), movers, str(position.mover), "segments"),
            labelled(
                _("As text"),
                text_area("position", typed or text, code=True, rows=4),
                problem if typed else help_text(hint),
            ),
        ]

    def _dice(self, shown: PadPosition) -> Html:
        dice = []
        for place, face in enumerate(self._faces_as_shown(shown) if shown.position.dice else (0,) * DICE_COUNT):
            label = _("Die {place}: {face}", place=place + 1, face=face) if face else _("Put dice on the table")
            dice.append(button(tag("span", die(face), "cube"), TurnDie(place), "slot", label=label))
        return tag("div", dice, classes("dice", resting=not shown.position.dice), role="group", aria_label=_("Dice"))


def _sheet(position: State, names: tuple[str, str]) -> Html:
    return markup(SHEET_EDITORS[position.game].sheet(position, names))


def _score(shown: PadPosition, seat: int, typed: str, name: str) -> Html:
    field = tag(
        "input",
        name=f"name{seat + 1}",
        value=typed,
        data_shown=typed,
        placeholder=name,
        aria_label=_("Name of player {n}", n=seat + 1),
        maxlength=MAX_NAME,
        autocomplete="off",
        dir="auto",
    )
    points = shown.sheet_editor.score(shown.position, seat, name)
    return tag("div", [field, points], classes(f"ink-{seat}", active=seat == shown.position.mover))
