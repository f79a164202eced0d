from fritz.shell.actions import Action, OpenDialog


class Play(Action):
    """Start the chosen game against the chosen opponent. Names are asked for first, if they are needed."""


class Begin(Action):
    """Start the game that the open dialog describes."""


class ChoosePlayers(OpenDialog, verb="players"):
    pass


class SetUpScorepad(OpenDialog, verb="scorepad"):
    pass


class ShowSheets(OpenDialog):
    pass


class Update(Action):
    """Switch to the new version of the site that is waiting."""


class DownloadOneFile(Action):
    pass
