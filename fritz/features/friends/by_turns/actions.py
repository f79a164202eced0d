"""What can be done about a game with a friend elsewhere."""

from fritz.shell.actions import Action, OpenDialog


class SendLink(Action):
    """By the share sheet, or else the clipboard."""


class ShowLink(OpenDialog):
    pass


class CopyTheirLink(Action):
    pass


class AskForSeat(Action):
    pass


class ChangeSides(Action):
    pass


class ByLinkOnly(Action):
    pass


class Decline(Action):
    pass


class Watch(Action):
    """The friend's latest turn, as far as it lies past this many events."""

    known: int
