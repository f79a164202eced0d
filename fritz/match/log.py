"""The log of a game: all that is needed to play it again, move for move."""

from typing import NamedTuple

from fritz.dice import new_seed
from fritz.games.protocol import Seat
from fritz.match.layout import Layout
from fritz.match.setup import Purpose, Setup


class Log(NamedTuple):
    id: str
    date: str
    """When it began, in local time: `2026-05-01T19:30:00`."""
    setup: Setup
    names: tuple[str, ...]
    events: str = ""
    """The moves made, with the faces that fell, `;` between them."""
    final: int = 0
    """So many events were sent or received, and cannot be taken back."""
    hinted: tuple[Seat, ...] = ()
    """The seats that the coach helped."""
    layout: Layout = Layout()
    pencilled: str = ""
    """A move that is laid ready, and not yet made."""
    accuracy: tuple[float, ...] = ()
    """Of each player, once the game has been reviewed."""
    slips: tuple[tuple[str, int], ...] = ()
    """The themes of my errors in that review. An inaccuracy counts 1, a mistake 2 and a blunder 3."""

    @property
    def is_later_try(self) -> bool:
        """Whether it is a daily duel with dice that were known already."""
        return self.setup.purpose == Purpose.DAILY and self.id != daily_id(self.date)


def new_id() -> str:
    return new_seed()[:12]


def daily_id(date: str) -> str:
    """The id of a day's first try, and the seed of every try."""
    return f"daily-{date[:10]}"
