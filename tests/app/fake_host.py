"""A browser tab on CPython: a clock of its own, a history, and storage that tabs can share."""

import heapq
import itertools
import math
import types

from fritz.bots.stored import read_file
from fritz.language import ENGLISH, use_language
from fritz.shell.device import Installing
from fritz.shell.host import LoadError, NewHome
from fritz.signals import Signal
from fritz.site.catalogues import languages
from tests.app.fake_relay import FakeNetwork
from tests.support import MemoryStorage


@types.coroutine
def pause(seconds):
    yield seconds


class FakeHistory:
    """Entries are a trail and an address. As in a browser, going back takes a moment."""

    would_skip_a_push = False
    writes_left = math.inf

    def __init__(self, address=""):
        self.entries, self.at, self.going_back = [([], address)], 0, 0
        self.skipped = set()

    @property
    def present(self):
        return self.entries[self.at]

    def _may_write(self):
        self.writes_left -= 1
        return self.writes_left >= 0

    def push(self, trail, address):
        if not self._may_write():
            return False
        self.at += 1
        self.skipped = {at for at in self.skipped if at < self.at} | ({self.at} if self.would_skip_a_push else set())
        self.entries[self.at :] = [([*trail], address)]
        return True

    def replace(self, trail, address):
        if is_allowed := self._may_write():
            self.entries[self.at] = [*trail], address
        return is_allowed

    def go_back(self, entries):
        assert not self.going_back
        assert entries <= self.at, "that would leave the site"
        self.going_back = entries


class FakeDevice:
    installing, prompts_to_persist, grants = Installing.MENU, False, False
    clipboard, opens_tabs = "", True

    def __init__(self):
        self.requests = self.installs = 0
        self.pack, self.incoming = None, {}

    async def is_persistent(self):
        return self.grants and self.requests > 0

    async def persist(self):
        self.requests += 1
        return self.grants

    def install(self):
        self.installs += 1

    def paste(self):
        return Ready(self.clipboard)

    def send_export(self, export):
        self.pack = export if self.opens_tabs else None
        return self.opens_tabs

    async def fetch_export(self, ticket, most_bytes):
        return self.incoming.get(ticket)


class FakeHost:
    minutes_east, suggested_relay = 0, ""
    public_url, single_file, can_share = "https://example.org/fritz/", False, False
    site_url, site_name, site_news = public_url, "", ""

    def __init__(self, storage, tab_storage=None, history=None, broker=None):
        """`broker` is a FakeRelay, or None for a site that has no relay."""
        self.broker, self.relay = broker, broker.url if broker else ""
        self.storage, self.tab_storage = storage, MemoryStorage() if tab_storage is None else tab_storage
        self.history, self.device = history or FakeHistory(), FakeDevice()
        self.date, self.online, self.has_late_code, self.allows_sharing = "2026-05-01T19:30:00", True, False, True
        self.markup, self.spoken, self.live_region, self.sounds, self.errors, self.events = "", [], [], [], [], []
        self.clipboard = self.shared = self.downloaded = self.file = self.theme = None
        self.awake, self.guards, self.first_screen = False, 0, ""
        self._clock, self._order, self._waiting = 0, itertools.count(), []
        self._cancelled = set()
        self.network, self.visibility_changed, self.title_news = FakeNetwork(self), Signal(), ""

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
        self.network.shut()
        while self._waiting:
            self._waiting.pop()[2].close()

    async def sleep(self, seconds):
        await pause(seconds)

    async def load(self, name):
        if not self.online:
            raise LoadError(name)
        return read_file(name.removeprefix("data/"))

    async def load_code(self):
        if not (self.has_late_code or self.online):
            raise LoadError("later.zip")
        self.has_late_code = True

    def copy(self, text):
        self.clipboard = text
        return Ready(True)

    def share(self, text):
        self.shared = text if self.allows_sharing else None
        return Ready(self.allows_sharing)

    async def chosen_file(self, most_bytes):
        return self.file[:most_bytes]

    async def qr_modules(self, text):
        return [[True, False], [False, True]]

    def draw(self, markup):
        self.markup = markup
        if not self.first_screen and 'data-screen="loading"' not in markup:
            self.first_screen = markup

    def announce(self, text):
        self.spoken.append(text)
        self.live_region.append(text)

    def forget_announcements(self):
        self.live_region.clear()

    def guard_double_tap(self):
        self.guards += 1

    def play_sound(self, name):
        self.sounds.append(name)

    def emit(self, event, detail):
        self.events.append((event, detail))

    def report(self, error):
        self.errors.append(error)

    def now(self):
        return self.date

    def zone(self):
        return self.minutes_east

    @property
    def language_names(self):
        return {code: language.name for code, language in languages().items()}

    async def set_language(self, setting):
        if not self.online:
            raise LoadError(setting)
        use_language(languages().get(setting, ENGLISH))

    def set_theme(self, theme):
        self.theme = theme

    def set_title_news(self, news):
        self.title_news = news

    def keep_awake(self, wanted):
        self.awake = wanted

    def download(self, name, data):
        self.downloaded = data

    async def define_element(self):
        if not self.online:
            raise LoadError("embed.js")

    async def download_from_site(self, path):
        self.downloaded = path if self.online else None
        return self.online

    def new_home(self):
        return NewHome("https://dice.example/", "https://dice.example/")


class Ready:
    """Like a promise that has settled: it need not be awaited."""

    def __init__(self, value):
        self.value = value

    def __await__(self):
        return self.value
        yield
