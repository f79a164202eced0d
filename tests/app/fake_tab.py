"""The page on a fake host, and a player who can only tap what is on the screen."""

import html
import re

from fritz.app.page import Page
from fritz.features.embed.element import GameElement
from tests.app.fake_host import FakeHistory, FakeHost
from tests.support import MemoryStorage


class Tab:
    def __init__(self, address="", storage=None, form=None, early="", broker=None):
        self.storage = MemoryStorage() if storage is None else storage
        self._load(FakeHost(self.storage, history=FakeHistory(address), broker=broker), form, early)

    def _load(self, host, form=None, early=""):
        self.host, self.page = host, Page(host)
        self.display, self.session = self.page.display, self.page.session
        self.page.start(*host.history.present, form or {})
        self.display.tap(early)
        return self.wait()

    def wait(self, seconds=0.4):
        self.host.run(seconds)
        while entries := self.host.history.going_back:
            self.host.history.going_back = 0
            self.travel(-entries)
        if self.host.errors:
            raise self.host.errors[0]
        return self

    def travel(self, entries):
        history = self.host.history
        history.at += entries
        assert 0 <= history.at < len(history.entries), "that would leave the site"
        self.page.arrived(*history.present)
        return self

    def back(self):
        return self.travel(-1).wait()

    def forward(self):
        return self.travel(1).wait()

    def follow_link(self, address):
        """In the page as it runs. As in a browser, a link to the present address adds no entry."""
        (self.host.history.replace if address == self.address else self.host.history.push)([], address)
        return self.travel(0).wait()

    def reload(self):
        old = self.host
        old.shut()
        host = FakeHost(self.storage, old.tab_storage, old.history, old.broker)
        host.date, host.online = old.date, old.online
        return self._load(host)

    def hear_of_changes(self):
        """As the browser tells a tab what another has stored."""
        self.page.storage_changed(None)
        return self.wait()

    def hear_from_site(self, news):
        self.host.site_news = news
        self.page.site_changed()
        return self.wait()

    def go(self, destination):
        """As a control on any screen would."""
        self.display.jobs.run(lambda: self.session.router.go(destination))
        return self.wait(0)

    @property
    def address(self):
        return self.host.history.present[1]

    @property
    def can_go_back(self):
        """Without leaving the site."""
        return self.host.history.at > 0

    @property
    def screen(self):
        return re.search(r'data-screen="([^"]*)"', self.host.markup)[1]

    @property
    def dialog(self):
        title = re.search(r'id="dialog-title"[^>]*>([^<]*)', self.host.markup)
        return title and html.unescape(title[1])

    @property
    def _reachable(self):
        return self.host.markup.rpartition('<div class="overlay">')[2]

    @property
    def actions(self):
        buttons = re.findall(r"<button[^>]*>", self._reachable)
        enabled = (button for button in buttons if "aria-disabled" not in button)
        return [html.unescape(re.search(r'data-do="([^"]*)"', button)[1]) for button in enabled]

    def tap(self, *actions):
        for action in actions:
            assert action in self.actions, f"{action!r} is not among {self.actions}"
            self.display.tap(action)
            self.wait()
        return self

    def press(self, *keys):
        for key in keys:
            assert self.display.press(key)
            self.wait()
        return self

    def fill(self, **fields):
        for name, value in fields.items():
            assert f'name="{name}"' in self._reachable
            self.display.fill_field(name, value)
            self.wait()
        return self

    def start(self, game="fritz", against="friend", names=(), first=None):
        """From the start screen. `against` is "friend" or a level, and `first` a seat."""
        self.fill(game=game, opponent="friend" if against == "friend" else "computer").tap("players")
        self.fill(**{} if against == "friend" else {"level": against})
        self.fill(**dict(zip(("name1", "name2") if against == "friend" else ("own_name",), names, strict=False)))
        return self.fill(**{} if first is None else {"starter": str(first)}).tap("begin")

    def start_other(self, way):
        """From the start screen: "daily", "scorepad", "new_table" or "paste_code"."""
        if way == "new_table":
            return self.fill(game="yatzy", opponent="elsewhere").tap("play", "new_table")
        return self.tap(way)

    def starting(self, prefix):
        return [action for action in self.actions if action.startswith(prefix)]

    def tap_first(self, *prefixes):
        for prefix in prefixes:
            self.tap(self.starting(prefix)[0])
        return self

    def classes_of(self, action):
        return re.search(rf'class="([^"]*)" type="button" data-do="{action}"', self.host.markup)[1].split()

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.host.markup)).split())

    @property
    def position(self):
        return re.search(r'data-position="([^"]*)"', self.host.markup)[1]

    @property
    def game(self):
        return self.display.screen.controller.game

    @property
    def match(self):
        return self.game.match

    def play_out(self):
        """One throw a turn, and the first thing on offer. A game at a table ends on the standings."""
        while not (self.screen.startswith("table-") or self.match.outcome):
            wanted = ("skip", "confirm", "choose", "penalty", "field", "roll")
            offered = [action for verb in wanted for action in self.starting(verb)]
            self.tap(*offered[:1]).wait()
        return self


class Element(Tab):
    """A <fritz-game>. In the names of its attributes, `_` stands for `-`."""

    def __init__(self, storage=None, **attributes):
        self.host = FakeHost(MemoryStorage() if storage is None else storage)
        self.storage, self.element, self._attributes = self.host.storage, GameElement(self.host), {}
        self.display = self.element.display
        self.set(**attributes)

    def set(self, **attributes):
        self._attributes |= {name.replace("_", "-"): text for name, text in attributes.items()}
        self.display.jobs.run(lambda: self.element.configure(self._attributes))
        self.wait()
        return self

    @property
    def events(self):
        return [name for name, _ in self.host.events]
