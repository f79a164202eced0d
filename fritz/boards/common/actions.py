from fritz.dice import Dice, write_faces
from fritz.shell.actions import Action, OpenDialog


class RollDice(Action, verb="roll"):
    pass


class KeepAndRoll(Action, verb="keep"):
    dice: Dice

    def subject(self) -> str:
        return write_faces(self.dice)


class TapDie(Action, verb="die"):
    place: int


class Confirm(Action):
    pass


class Skip(Action):
    """This skips the pauses in the rest of the opponent's turn."""


class CloseReveal(Action):
    pass


class Explain(Action):
    """This asks for the explanation of a row of the sheet. None closes the one that is open."""

    row: int | None


class ShowChoices(OpenDialog):
    """This opens a dialog with all the ways to use the dice."""
