"""In these dialogs the player chooses the next dice, or the opponent for a game from the position in sight."""

from collections.abc import Iterable

from fritz.dice import DICE_COUNT, FACES, Dice
from fritz.gameplay.game_session import GameSession
from fritz.games.protocol import Roll
from fritz.language import _
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.graphics.art import die, small_dice
from fritz.shell.html import Content, tag
from fritz.shell.overlay import Overlay
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, menu_item, radios, unseen
from fritz.shell.wording import LEVEL_NAMES


class ChooseDice(OpenDialog):
    pass


class ThrowDice(Action):
    pass


class SetDice(Action):
    pass


class PlayFromHere(OpenDialog):
    pass


class PlayLevel(Action):
    level: str


class DiceDialog(Dialog):
    def __init__(self, overlay: Overlay, game: GameSession, keep: Dice) -> None:
        super().__init__(_("The next dice"))
        self._overlay, self._game, self._keep = overlay, game, keep
        self._faces = {f"die{place + 1}": FACES[place] for place in range(len(keep), DICE_COUNT)}

    def body(self) -> Content:
        faces = [(str(face), [die(face), unseen(face)]) for face in FACES]
        pickers = (
            radios(name, _("Die {place}", place=name[-1]), faces, str(face), "segments")
            for name, face in self._faces.items()
        )
        dice = small_dice((*self._keep, *self._faces.values()), kept=len(self._keep))
        throw = button(_("Throw at random"), ThrowDice(), "button primary", main=True)
        return [tag("div", [dice, pickers], "next-dice"), button_row(button(_("Use these dice"), SetDice()), throw)]

    def fill(self, name: str, value: str) -> bool:
        if is_known := name in self._faces and value in map(str, FACES):
            self._faces[name] = int(value)
        return is_known

    def handle(self, action: Action) -> bool:
        if is_known := action in (ThrowDice(), SetDice()):
            self._overlay.close()
            self._game.play(Roll(self._keep, tuple(self._faces.values()) if action == SetDice() else ()))
        return is_known


def opponent_dialog(levels: Iterable[str]) -> Dialog:
    note = _("You take the side that is to move. It is a practice game, which counts in no statistics.")
    items = (menu_item("computer", _(LEVEL_NAMES[level]), PlayLevel(level)) for level in levels)
    return Dialog(_("Play from here"), [tag("p", note), items])
