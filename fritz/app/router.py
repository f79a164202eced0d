"""The router opens screens, dialogs and links, fetches their code, and keeps the way back."""

from collections.abc import Callable
from itertools import groupby
from typing import Generic, TypeVar, cast

from fritz.app.history import OVERLAY, HistoryWriter
from fritz.app.route import Destination, Link, ScreenRoute
from fritz.app.routes import Home, read_address
from fritz.app.screen import LoadingScreen, PageScreen
from fritz.app.screens import FIRST_DOWNLOAD, SCREENS
from fritz.games.registry import load
from fritz.shell.actions import Action, offered
from fritz.shell.display import Display
from fritz.shell.host import PageHost
from fritz.shell.overlay import DIALOG_JOB, Notice
from fritz.shell.screen import Dialog, Handler
from fritz.signals import Signal
from fritz.store.fields import UnreadableError

SCREEN_JOB = "screen"
"""While a job with this key runs, the screen is still loading."""
_PANEL = OVERLAY * 2

Context = TypeVar("Context")


class Router(Handler, Generic[Context]):
    """The history is derived from the open screens, the panel and the dialog, so it cannot disagree with them."""

    def __init__(self, host: PageHost, display: Display) -> None:
        self._host, self._display, self._overlay, self._jobs = host, display, display.overlay, display.jobs
        self._history = HistoryWriter(host)
        self._routes: list[ScreenRoute] = [Home()]
        self.screen: PageScreen = LoadingScreen()
        self.changed: Signal[()] = Signal()
        """This is sent after each move to another screen, or to another place within a screen."""

    def start(self, context: Context, stored: list[str], address: str, resumed: ScreenRoute | None) -> None:
        """Open the first screen. Every screen gets `context`, and a visit that names no screen opens `resumed`."""
        self._context = context
        self._display.handlers.insert(0, self)
        self._display.drawn.subscribe(lambda: self._history.follow(self._trail()))
        self._display.screen_failed.subscribe(self._start_over)
        trail = [item for item in self._history.arrived(stored, address) or [] if not item.startswith(OVERLAY)]
        if len(trail) == 1:
            # On a new visit the start screen comes first, so that Back leads there before it leaves the site.
            wanted = read_address(address)
            names_a_screen = isinstance(wanted, ScreenRoute) and wanted != Home()
            below = [resumed.address()] if resumed and not names_a_screen else []
            trail = ["", *below, *([] if wanted in (None, Home()) else [address])]
        self._show_trail(trail, anew=True)

    @property
    def route(self) -> ScreenRoute:
        return self._routes[-1]

    @property
    def previous(self) -> ScreenRoute:
        """This is the route of the screen that Back leads to."""
        return self._routes[-2] if self._routes[1:] else Home()

    @property
    def is_loading(self) -> bool:
        """This is true while what the address names is still being fetched."""
        return self._jobs.is_running(SCREEN_JOB) or self._jobs.is_running(DIALOG_JOB)

    @property
    def _link(self) -> Link | None:
        return self._overlay.opened_by if isinstance(self._overlay.opened_by, Link) else None

    def _trail(self) -> list[str]:
        trail, opened_by = [route.address() for route in self._routes], self._overlay.opened_by
        if self._overlay.panel:
            trail.append(_PANEL)
        if self._link:
            trail.append(self._link.address())
        elif self._overlay.dialog:
            trail.append(OVERLAY + (opened_by.code() if opened_by else ""))
        return trail

    def handle(self, action: Action) -> bool:
        if isinstance(action, Destination):
            self.go(action)
        return isinstance(action, Destination)

    def dispatch(self, action: Action) -> None:
        """Carry out an action as if the player had tapped it on the present screen."""
        self._display.dispatch(action)

    def go(self, destination: Destination) -> None:
        """Open a screen, a dialog or a link, or carry out a command."""
        if isinstance(destination, ScreenRoute):
            self._routes = [*self._routes_below(destination), destination]
            self._open_screen()
        else:
            self._open_dialog(destination)

    def _routes_below(self, route: ScreenRoute) -> list[ScreenRoute]:
        below = [] if route == Home() else [*self._routes]
        if not self._link:  # The screen that a link leads to takes the link's place, and leaves the others alone.
            while below and below[-1].depth > route.depth:
                below.pop()
            if below and below[-1].depth == route.depth:
                below.pop()
        return below[:-1] if below[-1:] == [route] else below

    def arrived(self, stored: list[str], address: str) -> None:
        """Follow the browser to the entry that Back, Forward or a link has led to."""
        if (trail := self._history.arrived(stored, address)) is not None:
            self._show_trail([""] if trail[-1] == "" else trail)

    def reopen(self) -> None:
        """Make the screen and its dialog again, as is needed after a change of language."""
        self._show_trail(self._trail(), anew=True)

    def _show_trail(self, trail: list[str], *, anew: bool = False) -> None:
        def show_overlay() -> None:
            self._overlay.close()
            if _PANEL not in trail:
                self._overlay.panel = None
            last = trail[-1]
            wanted = offered(last.removeprefix(OVERLAY)) if last.startswith(OVERLAY) else read_address(last)
            if wanted and not isinstance(wanted, ScreenRoute):
                self.dispatch(wanted)

        found = (read_address(item) for item in trail if not item.startswith(OVERLAY))
        screens = groupby(route for route in found if isinstance(route, ScreenRoute))  # A link may repeat a screen.
        shown, self._routes = self.route, [route for route, _repeats in screens] or [Home()]
        if anew:
            self._set_screen(LoadingScreen())
        if anew or shown != self.route or self._jobs.is_running(SCREEN_JOB):
            self._open_screen(then=show_overlay)
        else:
            show_overlay()

    def _open_screen(self, then: Callable[[], None] = lambda: None) -> None:
        try:
            if self.screen.move_to(self.route):
                self._overlay.close()
            elif screen := self.make_screen(self.route):
                self._set_screen(screen)
            else:
                self._set_screen(LoadingScreen())
                self._after_late_code(SCREEN_JOB, lambda: self._open_screen(then))
                return
        except UnreadableError as error:
            self._start_over()
            self._overlay.tell(Notice(str(error)))
        self.changed.send()
        then()

    def make_screen(self, destination: Destination) -> PageScreen | None:
        """Make a screen without showing it. Return None if its code has not been fetched yet."""
        if not self._has_code(destination):
            return None
        made = self._call(destination)
        return self.make_screen(made) if isinstance(made, Destination) else cast(PageScreen, made)

    def _set_screen(self, screen: PageScreen) -> None:
        self.screen = screen
        self._display.set_screen(screen)

    def _start_over(self) -> None:
        self._show_trail([""], anew=True)

    def _open_dialog(self, destination: Destination) -> None:
        if isinstance(destination, Link):  # Its place in the history is held until it has led somewhere.
            self._overlay.show(None, destination)
        if not self._has_code(destination):
            self._after_late_code(DIALOG_JOB, lambda: self._open_dialog(destination))
        elif isinstance(dialog := self._call(destination), Dialog):
            self._overlay.show(dialog, destination)
        elif self._link and not (self._overlay.dialog or self._jobs.is_running(DIALOG_JOB)):
            self._overlay.close()

    def _call(self, destination: Destination) -> object:
        opener = cast(Callable[[Context, Destination], object], load(SCREENS[type(destination)]))
        return opener(self._context, destination)

    def _has_code(self, destination: Destination) -> bool:
        return self._host.has_late_code or SCREENS[type(destination)].partition(":")[0] in FIRST_DOWNLOAD

    async def load_late_code(self) -> None:
        """Fetch the code that is not in the first download. This raises `LoadError` if it does not arrive."""
        await self._host.load_code()

    def _after_late_code(self, key: str, use: Callable[[], None]) -> None:
        async def load_first() -> None:
            await self.load_late_code()
            use()

        self._jobs.start(key, load_first)
