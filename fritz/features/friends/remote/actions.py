"""These actions belong to a game with a friend on another device."""

from fritz.shell.actions import Action, OpenDialog


class SendLink(Action):
    """Send my link by the share sheet, or else copy it."""


class ShowLink(OpenDialog):
    pass


class InviteAgain(OpenDialog):
    pass


class CancelInvitation(Action):
    """Go on with the seats as they were."""


class ShowReactions(OpenDialog):
    pass


class React(Action):
    number: int
