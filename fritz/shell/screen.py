"""A player sees one screen at a time, and perhaps a dialog over it."""

from fritz.shell.actions import Action, OpenDialog
from fritz.shell.html import Content, Html, markup


class Handler:
    """A handler is offered actions and the values of form fields, and takes those that it knows."""

    def handle(self, action: Action) -> bool:
        """Carry out an action and return True, or return False if it is meant for another handler."""
        return False

    def fill(self, name: str, value: str) -> bool:
        """Take the new value of a form field and return True, or return False if it belongs to another handler."""
        return False


class Dialog(Handler):
    """A dialog covers the screen until it is closed. One whose content changes overrides `body`."""

    def __init__(self, title: str, body: Content = None) -> None:
        self.title, self._body = title, markup(body)

    def body(self) -> Content:
        return self._body

    def main_action(self) -> Action | None:
        """Return the action of the Enter key, if it has one."""
        return None


class Screen(Handler):
    """A screen fills the page or the element. Its constructor starts nothing: that is left to `enter`."""

    name = ""
    """When the name changes, the focus and the scroll position start afresh."""

    def view(self) -> Html:
        raise NotImplementedError

    def enter(self) -> None:
        """Start the screen's jobs and subscriptions, when it comes to the front. They end when it is left."""

    def leave(self) -> None:
        """Tidy up, just before another screen takes this one's place."""

    def action_for_key(self, key: str) -> Action | None:
        return None

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        """Make one of this screen's own dialogs, or return None if it has no such dialog."""
        return None

    def position_text(self) -> str:
        """Return the position on the screen in the notation, or "" if it shows no game."""
        return ""
