"""This module builds the page's parts and connects them. The browser layer and the tests drive it."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice

from fritz.app.calendar import Calendar
from fritz.app.current_game import game_to_resume, remember_game
from fritz.app.router import Router
from fritz.app.routes import Export, HearFriends, Home, ProtectStorage, TakeGamesAlong
from fritz.app.session import READING_JOB, Session
from fritz.language import _
from fritz.shell.display import Display
from fritz.shell.host import LoadError, PageHost
from fritz.shell.jobs import Jobs, between_frames
from fritz.shell.overlay import Notice
from fritz.store.library import SEAT_KEY, Library
from fritz.store.settings import Preferences, Settings

GAMES_AT_ONCE = 50
CHECK_SECONDS = 20


class Page:
    """No feature sees this object. Its methods are the events that the browser reports."""

    def __init__(self, host: PageHost) -> None:
        self.display = display = Display(host)
        library = Library(host.storage)
        self.session = Session(
            host=host,
            library=library,
            preferences=Preferences(library),
            calendar=Calendar(host),
            router=Router(host, display),
            overlay=display.overlay,
            jobs=display.jobs,
            lasting_jobs=Jobs(host),
            kept={},
        )
        display.draw_after(self.session.lasting_jobs)
        library.changed.subscribe(lambda _key: self._warn_of_unsaved_games())
        self.session.preferences.changed.subscribe(self._apply_settings)
        self.session.router.changed.subscribe(lambda: remember_game(self.session))

    def start(self, stored_trail: list[str], address: str, early_fields: Mapping[str, str]) -> None:
        """Open the first screen, and fill in what was chosen there before Python had started."""

        def open_first_screen() -> None:
            self._read_library()
            session.router.start(session, stored_trail, address, game_to_resume(session))

        session = self.session
        session.jobs.run(open_first_screen)
        session.lasting_jobs.start("checks", self._keep_checking)
        if session.router.route == Home() and not session.overlay.dialog:
            for name, value in early_fields.items():
                self.display.fill_field(name, value)

    def arrived(self, stored_trail: list[str], address: str) -> None:
        """Follow the browser to the entry of the history that Back, Forward or a link has led to."""
        self.session.jobs.run(lambda: self.session.router.arrived(stored_trail, address))

    def storage_changed(self, key: str | None) -> None:
        """Take in what another tab has stored under a key. None means that any key may have changed."""
        self.session.jobs.run(lambda: self.session.library.refresh(key))

    def visibility_changed(self) -> None:
        """Note that the tab has come into sight or gone out of it."""
        self.check_date()
        self.session.host.visibility_changed.send()

    def check_date(self) -> None:
        """Bring the screen up to date if a new day has begun."""
        if self.session.calendar.is_behind:
            self.session.jobs.run(self.session.calendar.catch_up)

    def site_changed(self) -> None:
        """Show the host's new `site_news`."""
        session = self.session
        if session.host.site_news == "moved" and session.router.route != Home():  # The start screen says so itself.
            session.overlay.tell(Notice(_("This site has moved."), _("Take my games along"), TakeGamesAlong()))
        self.display.draw()

    async def prefetch(self) -> None:
        """Fetch the late code while the player looks around. If that fails, whatever needs it will say so."""
        with suppress(LoadError):
            await self.session.router.load_late_code()
            self.session.jobs.run(lambda: self.session.router.go(ProtectStorage()))
            if self.session.library.names(SEAT_KEY):
                self.session.jobs.run(lambda: self.session.router.go(HearFriends()))

    async def _keep_checking(self) -> None:
        while True:
            await self.session.host.sleep(CHECK_SECONDS)
            self.check_date()
            if not self.session.library.is_all_saved:
                self.session.jobs.run(self.session.library.save_the_unsaved)

    def _read_library(self) -> None:
        """Read a long list of games in the background, so that it holds up neither the start nor a tap."""
        reading = self.session.library.reading()
        if sum(1 for _step in islice(reading, GAMES_AT_ONCE)) == GAMES_AT_ONCE:
            self.session.lasting_jobs.start(READING_JOB, lambda: between_frames(self.session.host, reading))

    def _warn_of_unsaved_games(self) -> None:
        warning = Notice(_("Not saved: storage is full or blocked."), _("Export"), Export())
        self.session.overlay.warning = warning if self.session.library.has_unsaved_work else None

    def _apply_settings(self, earlier: Settings, settings: Settings) -> None:
        async def change_language() -> None:
            await self.session.host.set_language(settings.language)
            self._warn_of_unsaved_games()
            self.session.router.reopen()

        if settings.language != earlier.language:
            self.session.lasting_jobs.start("language", change_language)
        self.session.host.set_theme(settings.theme)
