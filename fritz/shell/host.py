"""A host gives the app all that it needs from outside. `fritz.browser` has the real ones, and the tests a fake."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from fritz.signals import Signal
from fritz.store.storage import Storage

if TYPE_CHECKING:
    from fritz.remote.network import Network
    from fritz.shell.device import Device

CancelTask = Callable[[], bool | None]


class LoadError(Exception):
    """A file that is not in the first download could not be fetched."""


class Host(Protocol):
    """Any game needs these services, on the page or in an element."""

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
        """Ignore another tap on the same spot for a moment, since the screen has changed under the last one."""

    def now(self) -> str:
        """Return the local time, in the form of `Log.date`."""

    def zone(self) -> int:
        """Return the local time zone, in minutes east of UTC."""

    def copy(self, text: str) -> Awaitable[bool]:
        """Copy a text, and tell whether it worked. Copying begins at once, as browsers allow it only during a tap."""

    async def sleep(self, seconds: float) -> None:
        """Wait for this long. With 0, only let the browser draw a frame."""

    async def load(self, name: str) -> bytes: ...

    async def load_code(self) -> None:
        """Make the modules importable that are not in the first download."""


class BrowserHistory(Protocol):
    """Each entry holds its trail: the addresses from the start screen up to itself."""

    @property
    def would_skip_a_push(self) -> bool:
        """Tell whether Back would skip a new entry, as WebKit does if no tap or key came just before it."""

    def push(self, trail: list[str], address: str) -> bool:
        """Add an entry, and tell whether the browser allowed it."""

    def replace(self, trail: list[str], address: str) -> bool:
        """Change the present entry, and tell whether the browser allowed it."""

    def go_back(self, entries: int) -> None:
        """Go back by this many entries. The browser reports the arrival later."""


class NewHome(NamedTuple):
    address: str
    """The address is only for showing. It is empty if the servers do not let us read it."""
    link: str


class PageHost(Host, Protocol):
    """The page needs these further services, since it has the browser tab to itself."""

    public_url: str
    site_name: str
    """This is the name from site.toml, or ""."""
    site_news: str
    """This is "offline" once all is cached, "update" when a new version waits, and then perhaps "moved"."""
    single_file: bool
    can_share: bool
    relay: str
    """This is the address of the site's MQTT broker, or "" if it has none."""
    suggested_relay: str
    """This is the address of a public broker that a player may choose, or ""."""
    visibility_changed: Signal[()]

    @property
    def history(self) -> BrowserHistory: ...
    @property
    def tab_storage(self) -> Storage: ...
    @property
    def site_url(self) -> str:
        """Return the address of the folder with embed.js, even if only this machine can reach it."""

    @property
    def has_late_code(self) -> bool: ...
    @property
    def device(self) -> "Device":
        """Return the device. The late code must have been fetched."""

    @property
    def network(self) -> "Network": ...
    @property
    def language_names(self) -> Mapping[str, str]:
        """Return what each of the site's languages calls itself, by its code."""

    async def set_language(self, setting: str) -> None:
        """Switch to the language that this setting stands for, or raise `LoadError`."""

    def set_theme(self, theme: str) -> None: ...
    def set_title_news(self, news: str) -> None:
        """Put a few words before the tab's title, or with "" take them away."""

    def keep_awake(self, wanted: bool) -> None: ...
    def apply_update(self) -> None: ...
    def download(self, name: str, data: bytes) -> None: ...

    def new_home(self) -> NewHome:
        """Return where the site has gone. Ask only after `site_news` has said "moved"."""

    async def define_element(self) -> None:
        """Make <fritz-game> work in this page, on the page's own runtime, or raise `LoadError`."""

    async def download_from_site(self, path: str) -> bool:
        """Download one of the site's files for the player, and tell whether it could be fetched."""

    def share(self, text: str) -> Awaitable[bool]:
        """Open the share sheet at once. The result is False if the system refuses, but not if the player cancels."""

    async def chosen_file(self, most_bytes: int) -> bytes:
        """Read at most this many bytes of the file that the player has just picked."""

    async def qr_modules(self, text: str) -> list[list[bool]]: ...
