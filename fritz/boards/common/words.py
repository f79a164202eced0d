"""What a game's positions and moves are called, apart from any screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from fritz.games.protocol import Move, S, Seat
from fritz.language import conventions


class Point(NamedTuple):
    """Of the rules. `**` marks bold words."""

    text: str
    ruling: str = ""


class Section(NamedTuple):
    heading: str
    points: Sequence[Point]
    table: Sequence[Sequence[str]] = ()
    """Its first row is the heading."""


class Labels(NamedTuple):
    """These are the short texts by which the page refers to a game."""

    game: str
    blurb: str
    """This describes the game in one line on the start screen."""
    rules: str
    """This is the title of the rules."""
    sheets: str = ""
    """This is the text of the link to the printed sheets. It is empty if the game has none."""
    fives: str = ""
    """This is the plural name for five dice alike, such as "Unicorns". It is empty if the game has none."""


class Measure(NamedTuple):
    """What the coach's numbers are."""

    is_chance: bool
    """Of winning, from 0 to 1. Otherwise they are points."""
    worth: str
    chart: str
    units: str

    def amount(self, value: float, *, signed: bool = False) -> str:
        """A gain or a loss."""
        return conventions().number(value * (100 if self.is_chance else 1), 1, signed=signed)

    def is_nil(self, value: float) -> bool:
        """Whether it is too small to show."""
        return not round(value * (100 if self.is_chance else 1), 1)

    def value(self, value: float) -> str:
        return conventions().percent(value, 1) if self.is_chance else self.amount(value)


class Words(ABC, Generic[S]):
    @abstractmethod
    def labels(self) -> Labels: ...

    def variant_labels(self, variant: str) -> Labels:
        return self.labels()

    @abstractmethod
    def rules(self) -> list[Section]: ...

    def measure(self) -> Measure:
        """Describe the numbers that the coach gives. A game that has a coach must override this."""
        raise LookupError(f"{self.labels().game} has no coach")

    @abstractmethod
    def move(self, position: S, move: Move) -> str:
        """Any choice, as an instruction: "Mark Pair, collect 10"."""

    @abstractmethod
    def points(self, position: S, move: Move, after: S) -> tuple[Seat, int]:
        """Who got points from a move that ended a turn, and how many."""

    @abstractmethod
    def still_needed(self, position: S, seat: Seat) -> str:
        """The line under a player's score."""

    @abstractmethod
    def why_won(self, position: S, winner: Seat, name: str, other: str) -> str:
        """Of a game that was played to its end."""

    @abstractmethod
    def to_throw(self, name: str) -> str:
        """That it is this player's turn, as a label."""

    @abstractmethod
    def has_thrown(self, name: str, times: int) -> str: ...

    def start_remark(self, position: S, other: str) -> str:
        """What a player should know of a game that starts at this position."""
        return ""
