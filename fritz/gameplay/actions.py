"""What can be asked of any game on a screen."""

from fritz.shell.actions import Action, OpenDialog


class Cancel(Action):
    """Drop the draft, or close the hints."""


class Undo(Action):
    pass


class Redo(Action):
    pass


class Next(Action):
    """Pencil in the next of the ready moves."""


class Speak(Action):
    pass


class Hint(Action):
    pass


class FollowHint(Action, verb="follow"):
    place: int


class PlayAnyway(Action, verb="anyway"):
    """What the tutor asked about."""


class ShowTurns(OpenDialog, verb="turns"):
    pass


class ShowRules(OpenDialog, verb="rules"):
    pass


class ShowKeys(OpenDialog, verb="keys"):
    pass
