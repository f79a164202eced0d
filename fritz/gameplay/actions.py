from fritz.shell.actions import Action, OpenDialog


class Cancel(Action):
    """Drop the half-made move, or close the hint."""


class Undo(Action):
    pass


class Redo(Action):
    pass


class Next(Action):
    """Pencil in the next of the ready-made moves."""


class Speak(Action):
    """Have a screen reader say the state of the game."""


class Hint(Action):
    """Open the hint, or close it if it is open."""


class ShowHint(Action):
    """Close the tutor's dialog, and show the hint."""


class FollowHint(Action, verb="follow"):
    """Hold the dice or pencil in the move that the hint lists at this place."""

    place: int


class PlayAnyway(Action, verb="anyway"):
    """Play the move that the tutor has asked about."""


class ShowTurns(OpenDialog, verb="turns"):
    pass


class ShowRules(OpenDialog, verb="rules"):
    pass


class ShowKeys(OpenDialog, verb="keys"):
    pass
