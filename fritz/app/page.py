"""The page: which screen shows, what is stored, and the ways in from an address."""

from collections.abc import Callable
from importlib import import_module
from itertools import islice
from typing import Any, TypeVar, cast

from fritz.app.base import App, Handler
from fritz.app.host import PageHost
from fritz.app.lobby import Lobby
from fritz.app.playing import Playing
from fritz.app.screen import Screen
from fritz.app.slicing import between_frames
from fritz.app.table import Table
from fritz.dice import new_seed
from fritz.games import format_position, parse_position
from fritz.games.protocol import NotationError, State
from fritz.session.library import GAME_KEY, Damaged, Library
from fritz.session.match import replay
from fritz.session.record import Mode, Record, new_id
from fritz.session.settings import SETTINGS_KEY, read_settings, write_settings
from fritz.session.statistics import Standings
from fritz.ui import menus as menu_views
from fritz.ui.frame import frame, not_saved_warning
from fritz.ui.html import Html
from fritz.ui.widgets import Notice
from fritz.words import counted, menus, play, reading

H = TypeVar("H", bound=Handler)

GAMES_AT_ONCE = 50
LATE_PARTS = {"archive": "Archive", "reviewing": "Reviews", "sharing": "Sharing"}
"""Modules outside the first download, with their handlers. The action `sharing.new` goes to one of them."""


class Page(App):
    host: PageHost

    def __init__(self, host: PageHost) -> None:
        super().__init__(host)
        self.library = Library(host.storage)
        self.standings = Standings(self.library)
        self.settings = read_settings(self.library.get(SETTINGS_KEY))
        self.screen: Screen = Lobby(self)
        self.site_news = ""
        """It is "offline" once all is cached, and "update" when a new version waits."""
        self.is_reading = False
        """Whether stored games are still being read in the background."""
        self.typed: dict[str, str] = {}
        """What stands in each form field."""
        self._parts: dict[str, Handler] = {}
        self._deleted: dict[str, str] = {}

    def start(self, fragment: str, form: dict[str, str], early_action: str) -> None:
        """Open what is waiting. `form` and `early_action` are what was done before Python had started."""
        self._read_library()
        if not self.open_fragment(fragment):
            if game_id := self.host.current_game():
                self.open_game(game_id)
            elif isinstance(self.screen, Lobby):
                self.screen.take_over(form)
                self.dispatch(early_action)
        self.settling = False

    def _read_library(self) -> None:
        """A long history must hold up neither the start nor the tap that first needs it."""
        reading = self.library.reading()

        async def read_on() -> None:
            await between_frames(self.host, reading)
            self.is_reading = False

        self.is_reading = sum(1 for _ in islice(reading, GAMES_AT_ONCE)) == GAMES_AT_ONCE
        if self.is_reading:
            self.spawn(read_on)

    @property
    def table(self) -> Table | None:
        return self.screen.table

    def handlers(self) -> list[Handler]:
        return [self.screen, *super().handlers()]

    def action_for_key(self, key: str) -> str:
        return self.screen.action_for_key(key)

    def dispatch(self, action: str) -> None:
        head, _, subject = action.partition(" ")
        name, dot, verb = head.partition(".")
        if not dot:
            super().dispatch(action)
        elif name in self._parts:
            self._parts[name].handle(verb, subject)
        else:

            async def load_first() -> None:
                await self.host.load_code()
                self.part(name, getattr(import_module(f"fritz.app.{name}"), LATE_PARTS[name])).handle(verb, subject)

            self.spawn(load_first)

    def part(self, name: str, make: Callable[["Page"], H]) -> H:
        """The one handler of a late part."""
        if name not in self._parts:
            self._parts[name] = make(self)
        return cast(H, self._parts[name])

    def view(self) -> Html:
        warning = not_saved_warning() if self.library.has_unsaved_games else None
        dialog = self.dialog() if self.dialog else None
        return frame(self.screen.name, self.screen.view(), dialog, self.notice, warning)

    # Going places

    def go(self, screen: Screen) -> None:
        self.screen.close()
        self.screen, self.dialog, self.notice = screen, None, None
        self.host.set_current_game(screen.game_id)
        if not screen.is_from_link:
            self.host.clear_fragment()
        self.host.keep_awake(screen.table is not None)
        self.settle()
        if screen.table:
            screen.table.wake()

    def abandon_screen(self) -> None:
        self.go(Lobby(self))

    def new_record(self, mode: Mode, names: tuple[str, str], start: State, **more: Any) -> Record:
        return Record(new_id(), self.host.now(), mode, names, format_position(start), new_seed())._replace(**more)

    def begin(self, record: Record) -> None:
        match = replay(record)
        self.library.save(match)
        self.go(Playing(self, match))

    def open_game(self, game_id: str) -> None:
        stored = self.library.game(game_id)
        if stored is None or isinstance(stored, Damaged):
            self.go(Lobby(self))
            if stored:
                self.tell(Notice(menus.UNREADABLE_OPENED.format(why=stored.why)))
            return
        match = replay(stored.record)
        self.go(Playing(self, match))
        if match.fault:
            self.tell(Notice(menus.REPLAYS_PARTLY.format(why=match.fault.rstrip(".") + ".")))

    def open_fragment(self, fragment: str) -> bool:
        """Open what a decoded fragment names. Tells whether it was meant for us."""
        name, _, value = fragment.partition("=")
        if name.lower() in ("challenge", "result", "game"):
            self.dispatch(f"sharing.open {fragment}")
            return True
        if name.lower() != "position":
            return False
        try:
            self.practise(parse_position(value), menus.DEFAULT_NAMES)
        except NotationError as error:
            self.tell(Notice(reading.BAD_POSITION.format(why=error)))
        return True

    def practise(self, position: State, names: tuple[str, str], level: str = "") -> None:
        self.begin(self.new_record(Mode.PRACTICE, names, position, level=level))
        if position.game == "yatzy" and position.rolls > 1:
            self.tell(Notice(play.FRESH_TOSSES.format(name=names[1 - position.mover])))

    # News from outside

    def storage_changed(self, key: str | None) -> None:
        self.library.refresh(key)
        if key == SETTINGS_KEY and self.library.get(key):
            self.settings = read_settings(self.library.get(key))
            self.host.set_theme(self.settings.theme)
        self.screen.storage_changed()

    def site_changed(self, news: str) -> None:
        self.site_news = "update" if self.site_news == "update" else news

    def save_settings(self) -> None:
        self.library.put(SETTINGS_KEY, write_settings(self.settings))

    # Actions

    def on_home(self, _: str) -> None:
        self.go(Lobby(self))

    def on_open(self, game_id: str) -> None:
        self.open_game(game_id)

    def on_settings(self, _: str) -> None:
        self.dialog = lambda: menu_views.settings_dialog(self.settings)

    def on_field_changed(self, subject: str) -> None:
        name, _, value = subject.partition(" ")
        self.typed[name] = value
        self.settings = self.settings.with_values({name: value})
        if name in menus.SETTING_NAMES:
            self.save_settings()
            self.host.set_theme(self.settings.theme)
        if (name, value) == ("sound", "on"):
            self.host.play_sound("roll")

    def on_delete(self, game_id: str) -> None:
        key = GAME_KEY + game_id
        if (text := self.library.get(key)) is None:
            return
        if not (self.notice and self.notice.do == "undelete"):
            self._deleted = {}
        self._deleted[key] = text
        self.library.remove(key)
        self.tell(Notice(counted(len(self._deleted), menus.DELETED), menus.UNDO, "undelete"))
        self.settle()

    def on_undelete(self, _: str) -> None:
        for key, text in self._deleted.items():
            if self.library.get(key) is None:
                self.library.put(key, text)
        self._deleted, self.notice = {}, None
