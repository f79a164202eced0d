"""One of the page's screens."""

from typing import TYPE_CHECKING

from fritz.app.base import Handler
from fritz.app.table import Table
from fritz.session.match import Match
from fritz.ui.html import Html

if TYPE_CHECKING:
    from fritz.app.page import Page


class Screen(Handler):
    name: str
    game_id = ""
    """The stored game that a reload should return to."""
    is_from_link = False
    """Whether it shows what only the address holds, so that a reload needs the address."""
    table: Table | None = None

    def __init__(self, page: "Page") -> None:
        self.page = page

    @property
    def match(self) -> Match | None:
        """The game that the screen is about."""
        return self.table.match if self.table else None

    def view(self) -> Html:
        raise NotImplementedError

    def action_for_key(self, key: str) -> str:
        return self.table.action_for_key(key) if self.table else ""

    def storage_changed(self) -> None:
        """Something that is stored has changed, not by this screen's doing."""

    def close(self) -> None:
        if self.table:
            self.table.close()
