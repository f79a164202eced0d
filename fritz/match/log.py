"""The log of a game holds all that is needed to play it again, move for move."""

from typing import NamedTuple

from fritz.dice import new_seed
from fritz.games.protocol import Seat
from fritz.match.layout import Layout
from fritz.match.setup import Setup

DAILY_SEED = "daily-"
"""This and a date make the seed of that day's table."""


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
    renamed: int = 0
    """The names were corrected this many times. Of two copies of a game, the later correction stands."""

    @property
    def entry(self) -> str:
        """This text names the game, and sorts by its date."""
        return f"{self.date} {self.id}"

    @property
    def counts_for_streak(self) -> bool:
        """This is False for a game at a day's table that was begun after that day, and for a friend's result."""
        return self.setup.is_here(self.setup.me) and not "" < day_of_seed(self.setup.table) < self.date[:10]


def new_id() -> str:
    return new_seed()[:12]


def day_of_seed(seed: str) -> str:
    """Return the date whose table has this seed, or "" if it is the seed of no day."""
    return seed.removeprefix(DAILY_SEED) if seed.startswith(DAILY_SEED) else ""
