"""The page as its features see it: what is stored, and the way from screen to screen."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from fritz.features.common.routes import Export, Home, OpenGame, OpenLink, Route, TakeGamesAlong, read_address
from fritz.language import _
from fritz.match.log import Log, new_id
from fritz.match.match import replay
from fritz.match.setup import Setup
from fritz.shell.actions import Action, OpenDialog, offered
from fritz.shell.app import App
from fritz.shell.frame import Notice
from fritz.shell.host import PageHost
from fritz.shell.html import Content, Html, tag
from fritz.shell.jobs import Jobs, between_frames
from fritz.shell.navigation import DIALOG, Navigation
from fritz.shell.screen import Dialog, Screen
from fritz.shell.widgets import button, icon_button, top_bar
from fritz.store.fields import UnreadableError
from fritz.store.library import CURRENT_KEY, LAST_KEY, Library
from fritz.store.settings import SETTINGS_KEY, Settings, read_settings, write_settings
from fritz.store.statistics import Standings
from fritz.store.storage import StorageError
from fritz.store.tips import Tips

GAMES_AT_ONCE = 50


class PageScreen(Screen):
    game_id = ""
    """The stored game that the bare address should open."""
    made_from: tuple[str, ...] = ()
    """For a screen that is kept for the next visit: the starts of the stored keys that it shows. "" is all."""

    def first_view(self) -> Html:
        """As a new visit first draws it, without what arrives later."""
        return self.view()

    def follow(self, route: Route) -> bool:
        """Go to another place within this screen. Tells whether the route is one."""
        return False


class Page(App):
    host: PageHost
    screen: PageScreen

    def __init__(self, host: PageHost) -> None:
        super().__init__(host)
        self.screen = PageScreen()
        self.route: Route | None = None
        self.library = Library(host.storage)
        self.settings = read_settings(self.library.get(SETTINGS_KEY))
        self.tips = Tips(self.library)
        self.lasting_jobs = Jobs(host, self._job_ended)
        """They go on from screen to screen."""
        self.site_news = ""
        """It is "offline" once all is cached, "update" when a new version waits, and then perhaps "moved"."""
        self._navigation = Navigation(host.history)
        self._standings: Standings | None = None

    # What `fritz.page` supplies, since it alone knows the features

    def loads_late(self, route: Route) -> bool:
        raise NotImplementedError

    def screen_for(self, route: Route) -> PageScreen:
        """Raises `UnreadableError` if there is nothing to show."""
        raise NotImplementedError

    def dialog_for(self, wanted: OpenDialog) -> None:
        """Show a dialog that is not the screen's own, or go where it leads."""
        raise NotImplementedError

    def grade(self, game_id: str) -> None:
        """Work out a finished game's accuracy in the background."""
        raise NotImplementedError

    def swing(self, log: Log) -> Content:
        """How a finished game went, as far as `grade` has got with it."""
        raise NotImplementedError

    # Going places

    def start(self, stored_trail: list[str], address: str) -> None:
        self._read_library()
        trail = self._navigation.arrived(stored_trail, address) or []
        while trail[-1].startswith(DIALOG) and trail[:-1]:
            trail = trail[:-1]
        if len(trail) == 1:
            # A new visit. The start screen comes first, so that Back leads there before it leaves the site.
            target, current = read_address(address), self._current_game()
            resumes = current and (target == Home() or not isinstance(target, Route))
            trail = ["", *[OpenGame(current).address()] * bool(resumes), *[address] * (target not in (None, Home()))]
        self._show_trail(trail)

    def arrived(self, stored_trail: list[str], address: str) -> None:
        """By Back, Forward or a link."""
        if (trail := self._navigation.arrived(stored_trail, address)) is not None:
            self._show_trail([""] if trail[-1] == "" else trail)

    def _show_trail(self, trail: list[str]) -> None:
        self._navigation.trail = trail
        targets = [*map(read_address, trail)]
        route = next((target for target in reversed(targets) if isinstance(target, Route)), Home())
        if route == self.route and not self.jobs.is_running("screen"):
            self._show_front(trail, route)
        else:
            self._open(route, then=lambda: self._show_front(trail, route))

    def _show_front(self, trail: list[str], route: Route) -> None:
        """The dialog or the link at the trail's end, if any. A screen that came later would put it away."""
        wanted = offered(trail[-1].removeprefix(DIALOG)) if trail[-1].startswith(DIALOG) else read_address(trail[-1])
        if isinstance(wanted, OpenLink):
            App.show(self, None)
            self._navigation.trail = [*(trail[:-1] if self.route == route else [""]), wanted.text]
            self.dialog_for(wanted)
        elif isinstance(wanted, OpenDialog):
            self.open_dialog(wanted)
        else:
            self.show(None)

    def go(self, route: Route) -> None:
        trail = [] if route == Home() else [*self._navigation.trail]
        while trail:
            left = read_address(trail[-1])
            if isinstance(left, Route) and left.depth < route.depth:
                break
            trail.pop()
            if isinstance(left, OpenLink) or (isinstance(left, Route) and left.depth == route.depth):
                break
        is_there = trail[-1:] == [route.address()]  # A link has led to the game that it was opened over.
        self._navigation.trail = trail if is_there else [*trail, route.address()]
        self._open(route)

    @property
    def previous(self) -> Route:
        """The screen that Back would lead to."""
        routes = [target for entry in self._navigation.trail if isinstance(target := read_address(entry), Route)]
        return routes[-2] if routes[1:] else Home()

    def _open(self, route: Route, then: Callable[[], None] = lambda: None) -> None:
        self.route = route
        if self.screen.follow(route):
            self.show(None)
        elif not self.host.has_late_code and self.loads_late(route):
            self.set_screen(_Loading())
            self.with_late_code("screen", lambda: self._open(route, then))
            return
        else:
            try:
                self.set_screen(self.screen_for(route))
            except UnreadableError as error:
                self.go(Home())
                self.tell(Notice(str(error)))
        self._set_current_game(self.screen.game_id)
        then()

    def with_late_code(self, key: str, use: Callable[[], None]) -> None:
        """At once if the code is there, since a browser allows some things only during a tap."""

        async def load_first() -> None:
            await self.host.load_code()
            use()

        if self.host.has_late_code:
            use()
        else:
            self.jobs.start(key, load_first)

    @property
    def is_loading(self) -> bool:
        """Whether what the address names is still on its way."""
        return self.jobs.is_running("screen") or self.jobs.is_running("dialog")

    def abandon_screen(self) -> None:
        self.screen = PageScreen()
        self.go(Home())

    def open_dialog(self, wanted: OpenDialog) -> None:
        if dialog := self.screen.dialog(wanted):
            self.show(dialog, wanted)
        else:
            self.dialog_for(wanted)

    def show(self, dialog: Dialog | None, wanted: OpenDialog | None = None) -> None:
        """With `wanted`, Forward can bring the dialog back."""
        super().show(dialog)
        trail = [*self._navigation.trail]
        while trail and not isinstance(read_address(trail[-1]), Route):
            trail.pop()
        if dialog:
            trail.append(wanted.text if isinstance(wanted, OpenLink) else DIALOG + (wanted.code() if wanted else ""))
        self._navigation.trail = trail

    def handle(self, action: Action) -> bool:
        if not isinstance(action, Route):
            return super().handle(action)
        self.go(action)
        return True

    def draw(self) -> None:
        super().draw()
        self._navigation.follow()

    def warning(self) -> Content:
        if not self.library.has_unsaved_games:
            return None
        words = tag("p", _("Not saved: storage is full or blocked."))
        return tag("div", [words, button(_("Export"), Export(), "link-button")], "warning", role="alert")

    # What is stored

    def _current_game(self) -> str:
        """This tab's own game, or in a new tab the one last on any screen."""
        own = self.host.tab_storage.get(CURRENT_KEY)
        game_id = (self.host.storage.get(CURRENT_KEY) or "") if own is None else own
        return game_id if self.library.game(game_id) else ""

    def _set_current_game(self, game_id: str) -> None:
        if not game_id and (left := self.host.tab_storage.get(CURRENT_KEY)):
            with suppress(StorageError):
                self.host.storage.set(LAST_KEY, left)
        for storage in (self.host.tab_storage, self.host.storage):
            with suppress(StorageError):
                storage.set(CURRENT_KEY, game_id)

    def _read_library(self) -> None:
        """A long history must hold up neither the start nor the tap that first needs it."""
        reading = self.library.reading()
        if sum(1 for _step in islice(reading, GAMES_AT_ONCE)) == GAMES_AT_ONCE:
            self.lasting_jobs.start("library", lambda: between_frames(self.host, reading))

    @property
    def is_reading(self) -> bool:
        return self.lasting_jobs.is_running("library")

    @property
    def standings(self) -> Standings:
        if not self._standings or self._standings.revision != self.library.revision:
            self._standings = Standings(self.library)
        return self._standings

    def new_log(self, setup: Setup, names: tuple[str, ...]) -> Log:
        return Log(new_id(), self.host.now(), setup, names)

    def begin(self, log: Log) -> None:
        self.library.save(replay(log))
        self.go(OpenGame(log.id))

    def change_settings(self, **values: str) -> None:
        if (changed := self.settings.with_values(values)) != self.settings:
            self.library.put(SETTINGS_KEY, write_settings(changed))
            self._follow_settings(changed)

    def _follow_settings(self, settings: Settings) -> None:
        async def change_language() -> None:
            await self.host.speak(settings.language)
            self.make_screen_anew()

        if settings.language != self.settings.language:
            self.jobs.start("language", change_language)
        self.settings = settings
        self.host.set_theme(settings.theme)

    def make_screen_anew(self) -> None:
        """With its dialog. Both may hold words of the language that was left."""
        self.route = None
        self.set_screen(PageScreen())
        self._show_trail(self._navigation.trail)

    def storage_changed(self, key: str | None) -> None:
        self.library.refresh(key)
        if key == SETTINGS_KEY and self.library.get(key):
            self._follow_settings(read_settings(self.library.get(key)))
        self.screen.storage_changed()

    def site_changed(self, news: str) -> None:
        self.site_news = news
        if news == "moved" and self.route != Home():  # The start screen says so itself.
            self.tell(Notice(_("This site has moved."), _("Take my games along"), TakeGamesAlong()))


def back_button(route: Route) -> Html:
    return icon_button("back", _("Start screen") if route == Home() else _("Back"), route)


class _Loading(PageScreen):
    name = "loading"

    def view(self) -> Html:
        return tag("main", top_bar(_("Loading…"), back_button(Home())))
