"""What the app needs from its surroundings. `fritz.browser` supplies it in a page, and the tests supply a fake."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, Protocol

from fritz.store.storage import Storage

if TYPE_CHECKING:
    from fritz.shell.device import Device

CancelTask = Callable[[], bool | None]
LONGEST_CHANNEL_TEXT = 16_000


class LoadError(Exception):
    """A part that loads late did not arrive."""


class Host(Protocol):
    """For any game, on the page or in an element."""

    @property
    def storage(self) -> Storage: ...

    def draw(self, markup: str) -> None: ...
    def announce(self, text: str) -> None: ...
    def play_sound(self, name: str) -> None: ...
    def report(self, error: BaseException) -> None: ...
    def spawn(self, work: Coroutine[None, None, None]) -> CancelTask: ...

    def forget_announcements(self) -> None:
        """Empty the live region, whose old lines a screen reader can still reach."""

    def guard_double_tap(self) -> None:
        """The screen has changed under the last tap. For a moment, another tap on that spot does nothing."""

    def now(self) -> str:
        """The local time, as `Log.date` has it."""

    def zone(self) -> int:
        """The local time's minutes east of UTC."""

    def copy(self, text: str) -> Awaitable[bool]:
        """Begins at once, since browsers allow it only during a tap. Tells whether it worked."""

    async def sleep(self, seconds: float) -> None:
        """With 0, only lets the browser draw a frame."""

    async def load(self, name: str) -> bytes: ...

    async def load_code(self) -> None:
        """Make the modules importable that are not in the first download."""


class BrowserHistory(Protocol):
    """Each entry holds its trail: the addresses from the start screen up to itself."""

    @property
    def would_skip_a_push(self) -> bool:
        """WebKit's Back button jumps over an entry that was added with no tap or key just before."""

    def push(self, trail: list[str], address: str) -> bool:
        """Add an entry, and tell whether the browser allowed it."""

    def replace(self, trail: list[str], address: str) -> bool:
        """Change the present entry, and tell whether the browser allowed it."""

    def go_back(self, entries: int) -> None:
        """The arrival is reported later."""


class Presence(Enum):
    CONNECTING = "connecting"
    """There is no broker at present."""
    ALONE = "alone"
    TOGETHER = "together"


class Channel(Protocol):
    """To the other seat, through the relay. A text may arrive twice, or after a newer one."""

    def send(self, text: str) -> None:
        """The sender's whole state, which replaces the last and is repeated until the friend can have it.

        Raises ValueError for more than `LONGEST_CHANNEL_TEXT` characters.
        """

    def close(self) -> None: ...


class NewHome(NamedTuple):
    """Of a site that has moved."""

    address: str
    """For showing. Empty if the servers do not let us read it."""
    link: str


class PageHost(Host, Protocol):
    """For the page, which has the tab to itself."""

    @property
    def history(self) -> BrowserHistory: ...
    @property
    def tab_storage(self) -> Storage: ...
    @property
    def public_url(self) -> str: ...
    @property
    def site_url(self) -> str:
        """The folder that embed.js lies in, even if only this machine can reach it."""

    @property
    def site_name(self) -> str:
        """From site.toml, or ""."""

    @property
    def site_news(self) -> str:
        """This is "offline" once all is cached, "update" when a new version waits, and then perhaps "moved"."""

    @property
    def single_file(self) -> bool: ...
    @property
    def can_share(self) -> bool: ...
    @property
    def has_late_code(self) -> bool: ...
    @property
    def device(self) -> "Device":
        """Once the late code is there."""

    @property
    def relay(self) -> str:
        """The address of the site's MQTT broker, or "" if it has none."""

    @property
    def language_names(self) -> Mapping[str, str]:
        """By code, what each of the site's languages calls itself."""

    async def set_language(self, setting: str) -> None:
        """From now on, in the language that this setting comes to. Raises `LoadError`."""

    def set_theme(self, theme: str) -> None: ...
    def keep_awake(self, wanted: bool) -> None: ...
    def apply_update(self) -> None: ...
    def download(self, name: str, data: bytes) -> None: ...

    def new_home(self) -> NewHome:
        """Once the site has said that it has moved."""

    async def define_element(self) -> None:
        """Make <fritz-game> work in this page, on the page's own runtime. Raises `LoadError`."""

    async def download_from_site(self, path: str) -> bool:
        """Tells whether the file could be fetched."""

    def share(self, text: str) -> Awaitable[bool]:
        """Begins at once. False if the system refuses; a player who closes the sheet is no refusal."""

    def open_channel(
        self, key: str, seat: int, on_text: Callable[[str], None], on_presence: Callable[[Presence], None]
    ) -> Channel:
        """`key` is 32 hex digits, and `seat` 0 or 1. It starts as CONNECTING, and `on_presence` hears of changes.

        The callbacks come later, and never after `close`.
        """

    async def chosen_file(self, most_bytes: int) -> bytes:
        """The start of the file just picked."""

    async def qr_modules(self, text: str) -> list[list[bool]]: ...
