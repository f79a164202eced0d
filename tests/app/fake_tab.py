"""The page on CPython: a host with a clock of its own, and a player who can only tap what is on the screen."""

import heapq
import html
import itertools
import re
import types

from fritz.app.embedded import Embedded
from fritz.app.host import LoadError
from fritz.app.page import Page
from fritz.bots.stored import read_file
from tests.support import MemoryStorage


@types.coroutine
def pause(seconds):
    yield seconds


class FakeHost:
    public_url, single_file, can_share = "https://example.org/fritz/", False, False

    def __init__(self, storage):
        self.storage, self.date, self.online = storage, "2026-05-01T19:30:00", True
        self.markup, self.spoken, self.sounds, self.errors, self.events = "", [], [], [], []
        self.clipboard = self.downloaded = self.file = self.theme = None
        self.current, self.awake, self.fragment_cleared = "", False, False
        self._clock, self._order, self._waiting = 0, itertools.count(), []
        self._cancelled = set()

    def spawn(self, work):
        heapq.heappush(self._waiting, (self._clock, next(self._order), work))
        return lambda: self._cancelled.add(work)

    def run(self, seconds):
        end = self._clock + seconds
        while self._waiting and self._waiting[0][0] <= end:
            self._clock, _, work = heapq.heappop(self._waiting)
            try:
                if work in self._cancelled:
                    work.close()
                else:
                    heapq.heappush(self._waiting, (self._clock + work.send(None), next(self._order), work))
            except StopIteration:
                continue
        self._clock = end

    def shut(self):
        for _, _, work in self._waiting:
            work.close()

    async def sleep(self, seconds):
        await pause(seconds)

    async def load(self, name):
        if not self.online:
            raise LoadError(name)
        return read_file(name.removeprefix("data/"))

    async def load_code(self):
        pass

    async def copy(self, text):
        self.clipboard = text
        return True

    async def chosen_file(self, most_bytes):
        return self.file[:most_bytes]

    async def qr_modules(self, text):
        return [[True, False], [False, True]]

    def draw(self, markup):
        self.markup = markup

    def announce(self, text):
        self.spoken.append(text)

    def play_sound(self, name):
        self.sounds.append(name)

    def emit(self, event, detail):
        self.events.append((event, detail))

    def report(self, error):
        self.errors.append(error)

    def now(self):
        return self.date

    def current_game(self):
        return self.current

    def set_current_game(self, game_id):
        self.current = game_id

    def clear_fragment(self):
        self.fragment_cleared = True

    def set_theme(self, theme):
        self.theme = theme

    def keep_awake(self, wanted):
        self.awake = wanted

    def download(self, name, data):
        self.downloaded = data


class Tab:
    def __init__(self, fragment="", storage=None, current="", form=None, early=""):
        self.host = FakeHost(MemoryStorage() if storage is None else storage)
        self.host.current, self.storage = current, self.host.storage
        self.page = Page(self.host)
        self.page.safely(lambda: self.page.start(fragment, form or {}, early))
        self.wait()

    def wait(self, seconds=0.4):
        self.host.run(seconds)
        if self.host.errors:
            raise self.host.errors[0]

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
            self.page.tap(action)
            self.wait()
        return self

    def press(self, *keys):
        for key in keys:
            assert self.page.press(key)
            self.wait()
        return self

    def fill(self, **fields):
        for name, value in fields.items():
            assert f'name="{name}"' in self._reachable
            self.page.fill(name, value)
            self.wait()
        return self

    def starting(self, prefix):
        return [action for action in self.actions if action.startswith(prefix)]

    def classes_of(self, action):
        return re.search(rf'class="([^"]*)" type="button" data-do="{action}"', self.host.markup)[1].split()

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.host.markup)).split())

    @property
    def position(self):
        return re.search(r'data-position="([^"]*)"', self.host.markup)[1]

    @property
    def match(self):
        return self.page.table.match

    def play_out(self):
        """One throw a turn, and the first thing on offer."""
        while not self.match.outcome:
            wanted = ("skip", "confirm", "choose", "penalty", "field", "roll")
            offered = [action for verb in wanted for action in self.starting(verb)]
            self.tap(*offered[:1]).wait()
        return self


class Element(Tab):
    """A <fritz-game>. In the names of its attributes, `_` stands for `-`."""

    def __init__(self, storage=None, **attributes):
        self.host = FakeHost(MemoryStorage() if storage is None else storage)
        self.storage, self.page, self._attributes = self.host.storage, Embedded(self.host), {}
        self.set(**attributes)

    def set(self, **attributes):
        self._attributes |= {name.replace("_", "-"): text for name, text in attributes.items()}
        self.page.safely(lambda: self.page.configure(self._attributes))
        self.wait()
        return self

    @property
    def events(self):
        return [name for name, _ in self.host.events]
