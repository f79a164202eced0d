"""The overlay is all that stands in front of a screen: a panel, a dialog, a notice and a warning."""

from typing import NamedTuple

from fritz.language import _
from fritz.shell.actions import Action
from fritz.shell.host import Host
from fritz.shell.html import Html
from fritz.shell.jobs import Jobs
from fritz.shell.screen import Dialog

DIALOG_JOB = "dialog"
"""A job with this key ends when the dialog is closed or replaced."""
COPIED_SECONDS = 2


class Notice(NamedTuple):
    """A notice is a message that offers at most one action."""

    text: str
    label: str = ""
    action: Action | None = None


class Overlay:
    """On the page, the panel and the dialog are each one step of the browser's history, so Back closes them."""

    def __init__(self, host: Host, jobs: Jobs) -> None:
        self._host, self._jobs = host, jobs
        self.panel: Html | None = None
        """A panel, such as the hint, leaves the screen usable. The screen draws it where it fits."""
        self.dialog: Dialog | None = None
        self.opened_by: Action | None = None
        """This action opens the dialog again, when the player goes Back and then Forward."""
        self.notice: Notice | None = None
        """The notice stays until it is dismissed or the screen is left."""
        self.warning: Notice | None = None
        """The warning stands above every screen, and cannot be dismissed."""

    def show(self, dialog: Dialog | None, opened_by: Action | None = None) -> None:
        """Put a dialog in front, in place of any other. While a link is being opened, there is no dialog yet."""
        self._jobs.stop(DIALOG_JOB)
        if dialog is not self.dialog:
            self._host.guard_double_tap()
        elif dialog:
            return
        self.dialog, self.opened_by = dialog, opened_by

    def close(self) -> None:
        self.show(None)

    def clear(self) -> None:
        """Remove all that belongs to the present screen."""
        self.close()
        self.panel = self.notice = None

    def tell(self, notice: Notice) -> None:
        """Show a notice, and have a screen reader say it."""
        self.notice = notice
        self._host.announce(notice.text)

    def copy(self, text: str, otherwise: Dialog) -> None:
        """Copy a text and say so. If the browser refuses, show `otherwise`, a dialog with another way."""
        copying = self._host.copy(text)

        async def confirm() -> None:
            if not await copying:
                self.show(otherwise)
                self.tell(Notice(_("This browser did not allow copying.")))
                return
            self.tell(copied := Notice(_("Copied.")))
            self._jobs.show_progress()
            await self._host.sleep(COPIED_SECONDS)
            if self.notice is copied:
                self.notice = None

        self._jobs.start("copy", confirm)
