from fritz.shell.actions import Action, OpenDialog


class Undo(Action):
    pass


class Redo(Action):
    pass


class Speak(Action):
    """Have a screen reader say the state of the game."""


class Hint(Action):
    """Open the hint, or close it if it is open."""


class ShowHint(Action):
    """Close the tutor's dialog, and show the hint."""


class FollowHint(Action, verb="follow"):
    """Hold the dice or pencil in the move that the hint lists at this place."""

    place: int


class ShowTurns(OpenDialog, verb="turns"):
    pass


class ShowRules(OpenDialog, verb="rules"):
    pass


class ShowKeys(OpenDialog, verb="keys"):
    pass
