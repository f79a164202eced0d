"""What the page and the element share: one screen, its dialog and notice, its jobs, and calm after an error."""

from collections.abc import Callable

from fritz.language import _
from fritz.shell import frame
from fritz.shell.actions import Action, Close, CopyPosition, Dismiss, OpenDialog, Retry, offered
from fritz.shell.frame import Notice
from fritz.shell.host import Host, LoadError
from fritz.shell.html import Content, Html
from fritz.shell.jobs import Jobs
from fritz.shell.screen import Dialog, Handler, Screen
from fritz.store.settings import Settings
from fritz.store.tips import Tips

COPIED_SECONDS = 2


class App(Handler):
    def __init__(self, host: Host) -> None:
        self.host = host
        self.settings = Settings()
        self.tips = Tips()
        self.screen = Screen()
        self.dialog: Dialog | None = None
        self.notice: Notice | None = None
        self.jobs = Jobs(host, self._job_ended)
        """They end with the screen."""
        self._markup = ""

    # For a subclass

    def abandon_screen(self) -> None:
        """Go to a screen that is sure to draw."""
        raise NotImplementedError

    def warning(self) -> Content:
        """What stands above every screen."""
        return None

    # What the browser calls

    def tap(self, code: str) -> None:
        # A tap can outlive its control, when another tab has just changed the screen.
        if frame.offers(self._markup, code) and (action := offered(code)):
            self.safely(lambda: self.dispatch(action))
            if not frame.offers(self._markup, code):
                self.host.guard_double_tap()

    def press(self, key: str) -> bool:
        """Tells whether the key meant something."""
        if self.dialog:
            action = Close() if key == "Escape" else self.dialog.main_action() if key == "Enter" else None
        else:
            action = self.screen.action_for_key(key)
        if action:
            self.safely(lambda: self.dispatch(action))
        return action is not None

    def typed(self, name: str, value: str) -> None:
        def fill() -> None:
            any(handler.fill(name, value) for handler in self._handlers())

        self.safely(fill)

    # Running things

    def _handlers(self) -> list[Handler]:
        return [self.dialog, self.screen, self] if self.dialog else [self.screen, self]

    def dispatch(self, action: Action) -> None:
        if not any(handler.handle(action) for handler in self._handlers()):
            raise LookupError(f"nothing handles {action!r}")

    def handle(self, action: Action) -> bool:
        match action:
            case OpenDialog():
                self.open_dialog(action)
            case Close():
                self.show(None)
            case Dismiss():
                self.notice = None
                self.jobs.failed.clear()
            case Retry():
                self.jobs.retry()
            case CopyPosition():
                position = self.screen.position_text()
                self.show(None)
                self.copy(position, lambda: self.show(frame.copy_by_hand(_("Position"), position)))
            case _:
                return False
        return True

    def safely(self, change: Callable[[], None]) -> None:
        try:
            change()
        except Exception as error:
            self._crashed(error)
        self.draw()

    def draw(self) -> None:
        try:
            self._markup = self._view()
        except Exception as error:
            self._crashed(error, abandon=True)
            self._markup = self._view()
        self.host.draw(self._markup)

    def _view(self) -> Html:
        notice = _load_failed() if self.jobs.failed else self.notice
        return frame.frame(self.screen.name, self.screen.view(), self.dialog, notice, self.warning())

    def _job_ended(self, error: Exception | None) -> None:
        if isinstance(error, LoadError):
            self.host.announce(_load_failed().text)
        elif error:
            self._crashed(error)
        self.draw()

    def _crashed(self, error: Exception, *, abandon: bool = False) -> None:
        self.host.report(error)
        report = f"{self.screen.position_text()}\n{type(error).__name__}: {error}".strip()
        if abandon:
            self.abandon_screen()
        self.show(frame.crash_dialog(report))

    # Changing what is in front

    def set_screen(self, screen: Screen) -> None:
        self.screen.leave()
        self.jobs.stop_all()
        self.screen, self.dialog, self.notice = screen, None, None
        self.host.forget_announcements()
        self.host.guard_double_tap()
        screen.enter()

    def open_dialog(self, wanted: OpenDialog) -> None:
        self.show(self.screen.dialog(wanted))

    def show(self, dialog: Dialog | None) -> None:
        self.jobs.stop("dialog")
        if dialog is not self.dialog:
            self.dialog = dialog
            self.host.guard_double_tap()

    def tell(self, notice: Notice) -> None:
        self.notice = notice
        self.host.announce(notice.text)

    def copy(self, text: str, otherwise: Callable[[], None]) -> None:
        copying = self.host.copy(text)

        async def confirm() -> None:
            if not await copying:
                otherwise()
                return
            self.tell(copied := Notice(_("Copied.")))
            self.draw()
            await self.host.sleep(COPIED_SECONDS)
            if self.notice is copied:
                self.notice = None

        self.jobs.start("copy", confirm)


def _load_failed() -> Notice:
    return Notice(_("A part of the game could not be loaded. Are you offline?"), _("Try again"), Retry())
