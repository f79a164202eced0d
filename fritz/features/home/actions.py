"""What the start screen offers."""

from fritz.shell.actions import Action, OpenDialog


class Play(Action):
    """The game that the form describes."""


class PlayDaily(Action, verb="daily"):
    pass


class StartScorepad(Action):
    pass


class Update(Action):
    """To the version that is waiting."""


class MoreWays(OpenDialog, verb="more"):
    pass


class SetUpScorepad(OpenDialog, verb="scorepad"):
    pass
