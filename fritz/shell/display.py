"""The display shows one screen with its overlay, and hands taps, keys and typing to them."""

from fritz.language import _
from fritz.shell import frame
from fritz.shell.actions import Action, Close, CopyPosition, Dismiss, OpenDialog, Retry, offered
from fritz.shell.host import Host, LoadError
from fritz.shell.html import Html
from fritz.shell.jobs import Jobs
from fritz.shell.overlay import Notice, Overlay
from fritz.shell.screen import Handler, Screen
from fritz.signals import Signal


class Display(Handler):
    """The page has one display, and so has each element. It draws after every input, and survives any error."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.jobs = Jobs(host)
        """These jobs end when the screen is left."""
        self.overlay = Overlay(host, self.jobs)
        self.screen = Screen()
        self.handlers: list[Handler] = [self]
        """These handlers are offered the actions that neither the dialog nor the screen takes."""
        self.drawn: Signal[()] = Signal()
        self.screen_failed: Signal[()] = Signal()
        """This signal is sent when the screen cannot be drawn. A listener must set one that can."""
        self._markup = ""
        self._groups: list[Jobs] = []
        self.draw_after(self.jobs)

    def draw_after(self, jobs: Jobs) -> None:
        """Draw whenever one of these jobs makes progress, and report its errors."""
        self._groups.append(jobs)
        jobs.progressed.subscribe(self._show_result)

    def tap(self, code: str) -> None:
        """Carry out the action of the control that was tapped."""
        # A tap can outlive its control, when another tab has just changed the screen.
        if frame.offers(self._markup, code) and (action := offered(code)):
            self.jobs.run(lambda: self.dispatch(action))
            if not frame.offers(self._markup, code):
                self._host.guard_double_tap()

    def press(self, key: str) -> bool:
        """Carry out the action of a key, and tell whether it had one."""
        if dialog := self.overlay.dialog:
            action = Close() if key == "Escape" else dialog.main_action() if key == "Enter" else None
        else:
            action = self.screen.action_for_key(key)
        if action:
            self.jobs.run(lambda: self.dispatch(action))
        return action is not None

    def fill_field(self, name: str, value: str) -> None:
        """Hand the new value of a form field to the dialog or the screen."""
        self.jobs.run(lambda: any(handler.fill(name, value) for handler in self._in_order()))

    def dispatch(self, action: Action) -> None:
        """Offer an action to the dialog, the screen and the other handlers in turn, until one takes it."""
        if not any(handler.handle(action) for handler in self._in_order()):
            raise LookupError(f"nothing handles {action!r}")

    def _in_order(self) -> list[Handler]:
        return [*filter(None, [self.overlay.dialog]), self.screen, *self.handlers]

    def handle(self, action: Action) -> bool:
        match action:
            case OpenDialog():
                self.overlay.show(self.screen.dialog(action), action)
            case Close():
                self.overlay.close()
            case Dismiss():
                self.overlay.notice = None
                for jobs in self._groups:
                    jobs.failed.clear()
            case Retry():
                for jobs in self._groups:
                    jobs.retry()
            case CopyPosition():
                position = self.screen.position_text()
                self.overlay.close()
                self.overlay.copy(position, frame.copy_by_hand(_("Position"), position))
            case _:
                return False
        return True

    def set_screen(self, screen: Screen) -> None:
        self.screen.leave()
        self.jobs.stop_all()
        self.overlay.clear()
        self.screen = screen
        self._host.forget_announcements()
        self._host.guard_double_tap()
        screen.enter()

    def draw(self) -> None:
        try:
            self._markup = self._view()
        except Exception as error:
            report = self._report(error)
            self.screen_failed.send()
            self.overlay.show(frame.crash_dialog(report))
            self._markup = self._view()
        self._host.draw(self._markup)
        self.drawn.send()

    def _view(self) -> Html:
        overlay = self.overlay
        notice = _load_failed() if any(jobs.failed for jobs in self._groups) else overlay.notice
        return frame.frame(self.screen.name, self.screen.view(), overlay.dialog, notice, overlay.warning)

    def _show_result(self, error: Exception | None) -> None:
        if isinstance(error, LoadError):
            self._host.announce(_load_failed().text)
        elif error:
            self.overlay.show(frame.crash_dialog(self._report(error)))
        self.draw()

    def _report(self, error: Exception) -> str:
        self._host.report(error)
        return f"{self.screen.position_text()}\n{type(error).__name__}: {error}".strip()


def _load_failed() -> Notice:
    return Notice(_("A part of the game could not be loaded. Are you offline?"), _("Try again"), Retry())
