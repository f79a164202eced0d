"""What the browser can do to make stored games last, and to carry them elsewhere."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol


class Installing(Enum):
    """How the game is installed in this browser."""

    DONE = auto()
    BUTTON = auto()
    """The browser lets the page ask."""
    HOME_SCREEN = auto()
    """On an iPhone or iPad. The app's storage is apart from the browser's."""
    DOCK = auto()
    """In Safari on a Mac, likewise."""
    MENU = auto()
    IMPOSSIBLE = auto()


class IncomingExport(NamedTuple):
    sender: str
    """The origin of the page that sent it, as the browser vouches."""
    export: bytes


class Device(Protocol):
    @property
    def installing(self) -> Installing: ...
    @property
    def prompts_to_persist(self) -> bool:
        """Whether `persist` puts a question to the player."""

    async def is_persistent(self) -> bool: ...

    async def persist(self) -> bool:
        """Ask the browser never to clear our storage by itself. Tells whether it agrees."""

    def install(self) -> None:
        """During a tap, where `installing` is BUTTON."""

    def paste(self) -> Awaitable[str]:
        """The clipboard's text, or "" if the browser refuses. Begins at once, as it must be during a tap."""

    def send_export(self, export: Callable[[], bytes]) -> bool:
        """During a tap, open the site's new home and let it fetch the export. False if no tab could be opened."""

    async def fetch_export(self, ticket: str, most_bytes: int) -> IncomingExport | None:
        """From the tab that opened this one, if it answers."""
