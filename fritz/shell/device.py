"""A `Device` offers what the browser can do to make stored games last, and to move them elsewhere."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol


class Installing(Enum):
    """Each member is one way in which a browser installs the game."""

    DONE = auto()
    BUTTON = auto()
    """The browser lets the page offer its own button."""
    HOME_SCREEN = auto()
    """An iPhone or iPad adds the game to its home screen. The app then has a storage of its own."""
    DOCK = auto()
    """Safari on a Mac adds the game to the Dock. The app then has a storage of its own."""
    MENU = auto()
    IMPOSSIBLE = auto()


class IncomingExport(NamedTuple):
    sender: str
    """The sender is the origin of the page that sent the export, as the browser reports it."""
    export: bytes


class Device(Protocol):
    @property
    def installing(self) -> Installing: ...
    @property
    def prompts_to_persist(self) -> bool:
        """Tell whether `persist` puts a question to the player."""

    async def is_persistent(self) -> bool: ...

    async def persist(self) -> bool:
        """Ask the browser never to clear our storage by itself, and tell whether it agrees."""

    def install(self) -> None:
        """Ask to install the game. This works only during a tap, and where `installing` is BUTTON."""

    def paste(self) -> Awaitable[str]:
        """Read the clipboard's text, or "" if the browser refuses. Reading begins at once, as it must during a tap."""

    def send_export(self, export: Callable[[], bytes]) -> bool:
        """Open the site's new address during a tap, and let it fetch the export. Tell whether a tab was opened."""

    async def fetch_export(self, ticket: str, most_bytes: int) -> IncomingExport | None:
        """Fetch the export from the tab that opened this one, or return None if that does not answer."""
