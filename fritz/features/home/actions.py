"""What the start screen offers."""

from fritz.shell.actions import Action, OpenDialog


class Play(Action):
    """The game and the opponent that are chosen. Names are asked first, if they are needed."""


class Begin(Action):
    """The game that a dialog describes."""


class ChoosePlayers(OpenDialog, verb="players"):
    pass


class SetUpScorepad(OpenDialog, verb="scorepad"):
    pass


class Update(Action):
    """To the version that is waiting."""


class DownloadOneFile(Action):
    pass
