"""The two things that can be in front of a player: a screen, and a dialog over it."""

from fritz.shell.actions import Action, OpenDialog
from fritz.shell.html import Content, Html, markup


class Handler:
    def handle(self, action: Action) -> bool:
        """Tells whether the action was this handler's."""
        return False

    def fill(self, name: str, value: str) -> bool:
        """A form field has changed. Tells whether it was this handler's."""
        return False


class Dialog(Handler):
    """One whose content changes overrides `body`."""

    def __init__(self, title: str, body: Content = None) -> None:
        self.title, self._body = title, markup(body)

    def body(self) -> Content:
        return self._body

    def main_action(self) -> Action | None:
        """What Enter does."""
        return None


class Screen(Handler):
    name = ""
    """Tells one screen from the next, so that focus and scrolling start afresh."""

    def view(self) -> Html:
        raise NotImplementedError

    def enter(self) -> None:
        """It has come to the front. The jobs that it starts from now on end when it leaves."""

    def leave(self) -> None:
        pass

    def action_for_key(self, key: str) -> Action | None:
        return None

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        return None

    def position_text(self) -> str:
        """The position that it shows, if any."""
        return ""

    def storage_changed(self) -> None:
        """Something that is stored has changed, not by this screen's doing."""
