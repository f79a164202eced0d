from fritz.games.protocol import Seat
from fritz.shell.actions import Action, OpenDialog


class Rematch(Action):
    pass


class MoveUp(Action):
    """Start a game like this one against a higher level."""

    level: str


class ToggleSound(Action):
    pass


class Rename(OpenDialog):
    pass


class KeepNames(Action):
    pass


class AskResign(OpenDialog):
    pass


class GiveUp(Action, verb="resign"):
    seat: Seat
