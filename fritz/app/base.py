"""What the page and the element share: dispatch, dialogs, background work, and staying calm after an error."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from fritz.app.host import Cancel, Host, LoadError
from fritz.games import format_position
from fritz.session.settings import Settings
from fritz.ui import dialogs
from fritz.ui.html import Html
from fritz.ui.widgets import Dialog, Notice
from fritz.words import menus

if TYPE_CHECKING:
    from fritz.app.table import Table

SETTLING_SECONDS = 0.35
GUARDED = frozenset({"roll", "extra", "confirm", "skip", "undo", "cross_off", "rematch", "review", "delete"})
"""Verbs that the second half of a double tap must not reach."""


class Handler:
    """Answers the action `verb subject` with its method `on_verb(subject)`."""

    def handle(self, verb: str, subject: str) -> bool:
        method = getattr(self, f"on_{verb}", None)
        if method:
            method(subject)
        return method is not None


class App(Handler):
    def __init__(self, host: Host) -> None:
        self.host = host
        self.settings = Settings()
        self.dialog: Callable[[], Dialog] | None = None
        self.notice: Notice | None = None
        self.settling = False
        self._stop_settling: Cancel | None = None
        self._failed_work: list[Callable[[], Awaitable[None]]] = []

    # What a subclass supplies

    @property
    def table(self) -> "Table | None":
        """The game on the screen."""
        raise NotImplementedError

    def view(self) -> Html:
        raise NotImplementedError

    def abandon_screen(self) -> None:
        """Go to a screen that is sure to draw."""
        raise NotImplementedError

    def handlers(self) -> list[Handler]:
        return [self.table, self] if self.table else [self]

    def action_for_key(self, key: str) -> str:
        return self.table.action_for_key(key) if self.table else ""

    # What the browser calls

    def tap(self, action: str) -> None:
        if not (self.settling and action.partition(" ")[0] in GUARDED):
            self.safely(lambda: self.dispatch(action))

    def press(self, key: str) -> bool:
        """Tells whether the key meant something."""
        if self.dialog:
            action = "close" if key == "Escape" else ""
        else:
            action = "keys" if key == "?" else self.action_for_key(key)
        if action:
            self.safely(lambda: self.dispatch(action))
        return bool(action)

    def fill(self, name: str, value: str) -> None:
        """A form field has changed."""
        self.safely(lambda: self.dispatch(f"field_changed {name} {value}"))

    # Running things

    def dispatch(self, action: str) -> None:
        verb, _, subject = action.partition(" ")
        self.settling = False
        # A tap can outlive its control, when another tab has just changed the screen. Then nobody answers.
        any(handler.handle(verb, subject) for handler in self.handlers())

    def safely(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Exception as error:
            self.crashed(error)
        self.draw()

    def draw(self) -> None:
        try:
            markup = self.view()
        except Exception as error:
            self.crashed(error, abandon=True)
            markup = self.view()
        self.host.draw(markup)

    def crashed(self, error: Exception, *, abandon: bool = False) -> None:
        self.host.report(error)
        position = [format_position(self.table.match.seen)] if self.table else []
        if abandon:
            self.abandon_screen()
        self.show(dialogs.crash_dialog("\n".join([*position, f"{type(error).__name__}: {error}"])))

    def spawn(self, work: Callable[[], Awaitable[None]]) -> Cancel:
        """Do slow work between frames, and draw when it ends."""

        async def guarded() -> None:
            try:
                await work()
            except LoadError:
                self._failed_work.append(work)
                self.tell(Notice(menus.LOAD_FAILED, menus.RETRY, "retry"))
            except Exception as error:
                self.crashed(error)
            self.draw()

        return self.host.spawn(guarded())

    def settle(self) -> None:
        """Ignore guarded taps for a moment, or until any other tap."""

        async def end() -> None:
            await self.host.sleep(SETTLING_SECONDS)
            self.settling = False

        if self._stop_settling:
            self._stop_settling()
        self.settling, self._stop_settling = True, self.spawn(end)

    def show(self, dialog: Dialog) -> None:
        self.dialog = lambda: dialog

    def tell(self, notice: Notice) -> None:
        self.notice = notice
        self.host.announce(notice.text)

    def copy(self, text: str, otherwise: Callable[[], None]) -> None:
        copying = self.host.copy(text)

        async def confirm() -> None:
            if not await copying:
                otherwise()
                return
            self.tell(copied := Notice(menus.COPIED))
            self.draw()
            await self.host.sleep(2)
            if self.notice is copied:
                self.notice = None

        self.spawn(confirm)

    def copy_position(self, position: str) -> None:
        self.dialog = None
        self.copy(position, lambda: self.show(dialogs.position_dialog(position)))

    # Actions

    def on_close(self, _: str) -> None:
        self.dialog = None
        self.settle()

    def on_dismiss(self, _: str) -> None:
        self.notice = None

    def on_retry(self, _: str) -> None:
        failed, self._failed_work, self.notice = self._failed_work, [], None
        for work in failed:
            self.spawn(work)

    def on_keys(self, _: str) -> None:
        self.show(dialogs.keys_dialog())

    def on_rules(self, _: str) -> None:
        self.show(dialogs.rules_dialog(self.table.match.record.game if self.table else self.settings.game))

    def on_copy_position(self, _: str) -> None:
        if self.table:
            self.copy_position(format_position(self.table.match.seen))
