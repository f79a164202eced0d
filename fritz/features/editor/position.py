"""The editor's pad: the sheet, the scores and the dice, all of which can be set."""

from fritz.boards.authoring import SHEET_EDITORS
from fritz.boards.registry import labels_for
from fritz.dice import DICE_COUNT, FACES, Dice, ascending
from fritz.features.editor.draft import Draft, start_of
from fritz.features.editor.fields import labelled, remark, text_area
from fritz.features.editor.pasting import pasted
from fritz.games import GAME_CHOICES, format_position
from fritz.games.protocol import SEATS, NotationError, State
from fritz.language import _, cached_per_language
from fritz.match.seats import MAX_NAME
from fritz.shell.actions import Action
from fritz.shell.art import die
from fritz.shell.html import Content, Html, classes, markup, tag
from fritz.shell.widgets import button, radios

FIRST_DICE = (1, 2, 3, 4, 6)


class TurnDie(Action):
    place: int


class Pad:
    """It remembers how the dice lie, since a position sorts them, and what was typed that is no position."""

    def __init__(self) -> None:
        self._faces: Dice = FIRST_DICE
        self._typed: tuple[Draft, str] | None = None
        self._fault = ""
        self._sheet = cached_per_language(1)(_sheet)  # Each letter that is typed draws the page.

    def _lying(self, draft: Draft) -> Dice:
        dice = draft.position.dice
        return dice if dice and dice != ascending(self._faces) else self._faces

    def tapped(self, draft: Draft, action: Action) -> Draft | None:
        position, editor = draft.position, draft.sheet_editor
        if not isinstance(action, TurnDie):
            edited = editor.tapped(position, action)
            return None if edited is None else draft.at(edited)
        faces = [*self._lying(draft)]
        if position.dice:
            faces[action.place] = faces[action.place] % len(FACES) + 1
        self._faces = tuple(faces)
        return draft.at(editor.with_turn(position, position.mover, ascending(faces), position.rolls or 1))

    def filled(self, draft: Draft, name: str, value: str) -> Draft | None:
        """What cannot be read leaves the draft as it is, and is shown with its cause."""
        try:
            edited = self._filled(draft, name, value)
        except NotationError as error:
            edited, fault = draft, str(error)
        else:
            fault = ""
        if edited:
            self._fault, self._typed = fault, (edited, value if name == "position" and fault else "")
        return edited

    def _filled(self, draft: Draft, name: str, value: str) -> Draft | None:
        position, editor = draft.position, draft.sheet_editor
        match name:
            case "position":
                return pasted(draft, value) if value.strip() else draft
            case "game" if value in GAME_CHOICES:
                return draft._replace(game=value, position=start_of(value))
            case "mover":
                return draft.at(editor.with_turn(position, int(value), position.dice, position.rolls))
            case "rolls":
                self._faces = self._lying(draft)
                dice = ascending(self._faces) if int(value) else ()
                return draft.at(editor.with_turn(position, position.mover, dice, int(value)))
        edited = editor.filled(position, name, value)
        return None if edited is None else draft.at(edited)

    def view(self, draft: Draft) -> Content:
        position, editor, text = draft.position, draft.sheet_editor, format_position(draft.position)
        typed, fault = (self._typed[1], self._fault) if self._typed and self._typed[0] == draft else ("", "")
        scores = tag("div", [_score(draft, seat) for seat in SEATS], "names-and-scores")
        paper = tag("div", [scores, self._sheet(position, draft.names)], "paper")
        counts = [(str(count), str(count)) for count in range(editor.most_rolls + 1)]
        movers = [(str(seat), tag("bdi", draft.names[seat], "name")) for seat in SEATS]
        games = [(choice, labels_for(choice).game) for choice in GAME_CHOICES]
        hint = remark(_("Paste a position here, or a whole element to work on."))
        problem = tag("p", _("That cannot be read: {why}.", why=fault), "problem", role="alert")
        instructions = remark([editor.instructions(), " ", _("Tap a die to turn it.")])
        return [
            radios("game", _("Game"), games, draft.game, "segments unlabelled"),
            tag("div", paper, "game", data_position=text),
            problem if fault and not typed else instructions,
            self._dice(draft),
            radios("rolls", editor.rolls_label(), counts, str(position.rolls), "segments counts"),
            radios("mover", _("To move"), movers, str(position.mover), "segments"),
            labelled(
                _("As text"),
                text_area("position", typed or text, code=True, rows=4),
                problem if typed else hint,
            ),
        ]

    def _dice(self, draft: Draft) -> Html:
        dice = []
        for place, face in enumerate(self._lying(draft) if draft.position.dice else (0,) * DICE_COUNT):
            label = _("Die {place}: {face}", place=place + 1, face=face) if face else _("Put dice on the table")
            dice.append(button(tag("span", die(face), "cube"), TurnDie(place), "slot", label=label))
        return tag("div", dice, classes("dice", resting=not draft.position.dice), role="group", aria_label=_("Dice"))


def _sheet(position: State, names: tuple[str, str]) -> Html:
    return markup(SHEET_EDITORS[position.game].sheet(position, names))


def _score(draft: Draft, seat: int) -> Html:
    field = f"name{seat + 1}"
    name = tag(
        "input",
        name=field,
        value=draft.text(field),
        data_shown=draft.text(field),
        placeholder=draft.names[seat],
        aria_label=_("Name of player {n}", n=seat + 1),
        maxlength=MAX_NAME,
        autocomplete="off",
        dir="auto",
    )
    points = draft.sheet_editor.score(draft.position, seat, draft.names[seat])
    return tag("div", [name, points], classes(f"ink-{seat}", active=seat == draft.position.mover))
