"""A game supplies `Words` to name its positions and moves, apart from any screen."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from fritz.games.protocol import Move, S, Seat
from fritz.language import conventions


class Heading(NamedTuple):
    text: str


class Ruling(NamedTuple):
    """A ruling is a paragraph that settles a point which the published rules leave open."""

    code: str
    text: str


RulesPart = Heading | str | Ruling | list[tuple[str, ...]]
"""A string is a paragraph, in which `**` marks bold words. A list is a table, with its headings in the first row."""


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
    """A measure says what the coach's numbers mean in one game, and how they are written."""

    is_chance: bool
    """This is True if the numbers are chances of winning, from 0 to 1, and False if they are points."""
    worth: str
    chart: str
    units: str

    def amount(self, value: float, *, signed: bool = False) -> str:
        """Write a gain or a loss, in points or in percentage points."""
        return conventions().number(value * (100 if self.is_chance else 1), 1, signed=signed)

    def is_nil(self, value: float) -> bool:
        """Tell whether a gain or a loss is so small that it would be written as zero."""
        return not round(value * (100 if self.is_chance else 1), 1)

    def value(self, value: float) -> str:
        return conventions().percent(value, 1) if self.is_chance else self.amount(value)


class Words(ABC, Generic[S]):
    @abstractmethod
    def labels(self) -> Labels: ...

    def variant_labels(self, variant: str) -> Labels:
        return self.labels()

    @abstractmethod
    def rules(self) -> list[RulesPart]: ...

    def variant_rules(self, variant: str) -> list[RulesPart]:
        return self.rules()

    def measure(self) -> Measure:
        """Describe the numbers that the coach gives. A game that has a coach must override this."""
        raise LookupError(f"{self.labels().game} has no coach")

    @abstractmethod
    def move(self, position: S, move: Move) -> str:
        """Describe a move as an instruction, such as "Mark Pair, collect 10"."""

    @abstractmethod
    def points(self, position: S, move: Move, after: S) -> tuple[Seat, int]:
        """Return who got points from a move that ended a turn, and how many."""

    @abstractmethod
    def still_needed(self, position: S, seat: Seat) -> str:
        """Write the short line under a player's score, such as "5 boxes to go"."""

    @abstractmethod
    def why_won(self, position: S, winner: Seat, name: str, other: str) -> str:
        """Say why the winner won a game that was played to its end."""

    @abstractmethod
    def to_throw(self, name: str) -> str:
        """Say that it is this player's turn to throw."""

    @abstractmethod
    def has_thrown(self, name: str, times: int) -> str: ...

    def start_remark(self, position: S, other: str) -> str:
        """Say what a player should know about a game that starts at this position, if anything."""
        return ""
