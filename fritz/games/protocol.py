"""This module defines what the rules of every game offer, and the values that all games share."""

from collections.abc import Callable
from enum import Enum
from typing import Generic, NamedTuple, Protocol, TypeVar

from fritz.dice import DICE_COUNT, FACES, Dice, ascending, without
from fritz.games.refusals import Reason
from fritz.values import Value

Seat = int
"""A seat is 0 or 1 and stands for a player. The notation writes seats as 1 and 2."""

SEATS = (0, 1)
ROLLS_PER_TURN = 3

T = TypeVar("T")


class NotationError(ValueError):
    """A text is not a position or a move. The message names the part that is at fault."""


class IllegalMoveError(ValueError):
    """The rules refuse a move that is well formed. The message is written for a player."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.message)
        self.reason = reason


class Move(Value):
    """A move is something that a player does."""


class Roll(Move):
    """A roll throws every die but the kept ones. The player chooses `keep`, and the source of dice adds `faces`."""

    keep: Dice = ()
    faces: Dice = ()

    def showing(self, faces: Dice) -> "Roll":
        """Return this roll with its result. A throw of k dice takes the first k of the faces."""
        return Roll(self.keep, faces[: DICE_COUNT - len(self.keep)])

    def landed(self, table: Dice) -> Dice:
        """Return the five dice after this roll, given those that lay on the table before it."""
        if without(table, self.keep) is None:
            raise IllegalMoveError(Reason.NOT_ON_TABLE)
        if len(self.keep) == DICE_COUNT:
            raise IllegalMoveError(Reason.NOTHING_TO_THROW)
        if len(self.keep) + len(self.faces) != DICE_COUNT or any(face not in FACES for face in self.faces):
            raise IllegalMoveError(Reason.WRONG_FACES)
        return ascending(self.keep + self.faces)


class Outcome(NamedTuple):
    """An outcome says how a game ended. A winner of None means a draw."""

    winner: Seat | None


class SheetData(NamedTuple):
    """This is one player's sheet as plain data, for scripts."""

    rows: dict[str, tuple[float, ...] | int | None]
    """Each row is named as in a move. It holds a number for each box, or the points entered, or None if it is free."""
    extra_rolls: int = 0
    jokers: int = 0


class Order(Enum):
    """The order says who starts the next round, in a game where that changes nothing (ruling Y7)."""

    SWAP = "swap"
    """The round's second player starts the next one, since they already hold the device."""
    FIXED = "fixed"
    """The same player always starts, and can then watch the other's turn without learning a toss in advance."""
    ALONE = "alone"
    """One player plays alone, at a table. The second sheet is a copy of the first."""


class State(Protocol):
    """A position of any game has these properties. Every position is a frozen value."""

    @property
    def game(self) -> str:
        """This is the name under which the position's game is registered."""

    @property
    def mover(self) -> Seat:
        """This is the seat whose turn it is."""

    @property
    def dice(self) -> Dice:
        """These are the dice in play, in ascending order. There are none before a turn's first throw."""

    @property
    def rolls(self) -> int:
        """This is the number of throws made in this turn."""

    @property
    def scores(self) -> tuple[int, int]: ...
    def __hash__(self) -> int: ...


S = TypeVar("S", bound=State)
M = TypeVar("M", bound=Move)


class Game(Value, Generic[S, M]):
    """A game is its rules and its notation, as pure functions. The defaults suit a game in which nothing is hidden."""

    name: str
    start: Callable[[Seat], S]
    """This makes the first position, given the seat that starts."""
    legal_moves: Callable[[S], list[M]]
    apply: Callable[[S, M], S]
    """This returns the position after a move, or raises `IllegalMoveError`."""
    outcome: Callable[[S], Outcome | None]
    """This returns None until the game is over."""
    parse: Callable[[str], S]
    format: Callable[[S], str]
    parse_move: Callable[[str], M]
    format_move: Callable[[M], str]
    format_ending: Callable[[S, M], str]
    """This writes the result of a move that ends the turn, as `fritz moves` lists it."""
    sheet_data: Callable[[S, Seat], SheetData] = lambda position, seat: SheetData({})
    ends_turn: Callable[[M], bool] = lambda move: not isinstance(move, Roll)
    view: Callable[[S, Seat], S] = lambda position, seat: position
    """This returns the position without anything that the seat may not know."""
    throw_name: Callable[[S, int], str] = lambda position, throws: str(throws)
    """This names the next throw, given how many were made. Throws of the same name show the same faces."""
    scores_five_alike: Callable[[S, M], bool] = lambda position, move: False
    """This tells whether a move scores a Unicorn or a Yatzy."""
    turns_per_round: int = 1
    """This is the number of turns in a round. `GameSpec` says whether they share their dice or are hidden."""
    is_mid_round: Callable[[S], bool] = lambda position: False
    """This tells whether the position holds a turn that is played but still hidden."""
    with_order: Callable[[S, Order], S] = lambda position, order: position
    """This returns the position with the rule for who starts each round."""

    # Each is the only one of its kind, and is a key in many caches.
    __eq__, __hash__ = object.__eq__, object.__hash__

    def endings(self, position: S) -> list[str]:
        """List, in the notation, every way in which the turn can end with the dice as they lie."""
        return sorted(self.format_ending(position, move) for move in self.legal_moves(position) if self.ends_turn(move))


AnyGame = Game[State, Move]
"""This type is for code that serves every game. Such code must hand a game only that game's own positions."""


def replaced(pair: tuple[T, T], seat: Seat, value: T) -> tuple[T, T]:
    """Return a pair of values, one for each seat, with the value for this seat replaced."""
    return (value, pair[1]) if seat == 0 else (pair[0], value)
