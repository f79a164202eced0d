"""The record of a game: all that is needed to play it again, move for move."""

import unicodedata
from enum import StrEnum
from typing import NamedTuple

from fritz.dice import Dice, new_seed
from fritz.games.protocol import Seat

MAX_NAME = 200
AWAY_SEAT = 1
"""The seat of a computer or of recorded turns."""


class Mode(StrEnum):
    TOGETHER = "together"
    COMPUTER = "computer"
    PRACTICE = "practice"
    """From a given position. It counts in no statistics."""
    SCOREPAD = "scorepad"
    DAILY = "daily"
    SOLO = "solo"
    """Thirteen rounds alone, to be sent as a challenge."""
    REPLY = "reply"
    """A challenge being played, against the sender's recorded turns."""
    RESULT = "result"
    """A reply that was played on another device."""


class Record(NamedTuple):
    id: str
    date: str
    """When it began, in local time: `2026-05-01T19:30:00`."""
    mode: Mode
    names: tuple[str, str]
    start: str
    """The first position."""
    seed: str = ""
    level: str = ""
    """Of the computer, if it plays."""
    script: str = ""
    """The recorded opponent's choices, `;` between them. The first throw of a turn is no choice and is left out."""
    fixed_dice: tuple[Dice, ...] = ()
    """Faces for the first throws, in place of the seed's. An empty group ends those of a turn, or of a Yatzy round."""
    hints: bool = False
    events: str = ""
    """The moves made, with the faces that fell, `;` between them."""
    table: Dice = ()
    """The dice last thrown, in the order in which they lie."""
    held: tuple[int, ...] = ()
    """Places in `table`."""
    accuracy: tuple[float, ...] = ()
    """Of each player, once the game has been reviewed."""

    @property
    def game(self) -> str:
        return self.start.partition(" ")[0]

    @property
    def has_opponent_away(self) -> bool:
        return bool(self.level or self.script)

    def is_away(self, seat: Seat) -> bool:
        """Whether this seat is played by something other than a person at the screen."""
        return seat == AWAY_SEAT and self.has_opponent_away


def split_moves(text: str) -> list[str]:
    return [move for move in text.split(";") if move.strip()]


def clean_name(name: str) -> str:
    """A name on one line and in one Unicode form, without what cannot be shown or encoded."""
    if not name.isprintable():
        name = "".join(" " if _is_unwritable(letter) else letter for letter in name)
    return unicodedata.normalize("NFC", " ".join(name.replace("\ufeff", "").split()))


def _is_unwritable(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff"


def new_id() -> str:
    return new_seed()[:12]


def daily_id(day: str) -> str:
    """The id of a day's first try, and the seed of every try."""
    return f"daily-{day}"
