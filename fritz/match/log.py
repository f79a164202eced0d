"""The log of a game holds all that is needed to play it again, move for move."""

from typing import NamedTuple

from fritz.dice import new_seed
from fritz.games.protocol import Seat
from fritz.match.layout import Layout
from fritz.match.setup import Purpose, Setup


class Log(NamedTuple):
    id: str
    date: str
    """This is the local time at which the game began, such as `2026-05-01T19:30:00`."""
    setup: Setup
    names: tuple[str, ...]
    events: str = ""
    """These are the moves made, with the faces that fell, separated by `;`."""
    final: int = 0
    """This is the number of events that were sent or received, and so cannot be taken back."""
    hinted: tuple[Seat, ...] = ()
    """These are the seats that the coach has helped."""
    layout: Layout = Layout()
    pencilled: str = ""
    """This move is pencilled in on the sheet, and has not been confirmed."""
    accuracy: tuple[float, ...] = ()
    """This holds each player's accuracy, from 0 to 100, once the game has been reviewed."""
    slips: tuple[tuple[str, int], ...] = ()
    """The review's count of my errors for each theme is kept here. An inaccuracy is 1, a mistake 2, a blunder 3."""
    errors: tuple[float, ...] = ()
    """My rating follows from these two figures of the review: what my choices lost, and in how many turns."""
    is_anothers: bool = False
    """This is True if the reader does not have the seat `me`, so that nobody is "you". It is not stored."""

    @property
    def is_later_try(self) -> bool:
        """This is True for a daily duel that is played again, when its dice are already known."""
        return self.setup.purpose == Purpose.DAILY and self.id != daily_id(self.date)


def new_id() -> str:
    return new_seed()[:12]


def daily_id(date: str) -> str:
    """Return the id of the first try at a date's daily duel. It is also the seed of every try."""
    return f"daily-{date[:10]}"
