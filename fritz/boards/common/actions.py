"""What a player can do on every board."""

from fritz.shell.actions import Action


class RollDice(Action, verb="roll"):
    pass


class TapDie(Action, verb="die"):
    place: int


class Confirm(Action):
    pass


class Skip(Action):
    """The pauses in the rest of the opponent's turn."""


class CloseReveal(Action):
    pass
