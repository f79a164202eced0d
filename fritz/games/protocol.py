"""What every game offers, and the values that the games share."""

from collections.abc import Callable
from enum import Enum
from typing import Generic, NamedTuple, Protocol, TypeVar

from fritz.dice import DICE_COUNT, FACES, Dice, ascending, without
from fritz.games.refusals import Reason
from fritz.values import Value

Seat = int
"""0 or 1. The notation writes them as 1 and 2."""

SEATS = (0, 1)
ROLLS_PER_TURN = 3

T = TypeVar("T")


class NotationError(ValueError):
    """Text that is no position or move. The message names the part at fault."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules refuse. The message is in a player's words."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.message)
        self.reason = reason


class Move(Value):
    """Something that a player does."""


class Roll(Move):
    """Throw every die but the kept ones. A player chooses `keep`; chance fills in `faces` before it is applied."""

    keep: Dice = ()
    faces: Dice = ()

    def showing(self, faces: Dice) -> "Roll":
        """This roll with its result: a throw of k dice takes the first k faces."""
        return Roll(self.keep, faces[: DICE_COUNT - len(self.keep)])

    def landed(self, table: Dice) -> Dice:
        """The five dice after this roll, given those that lay on the table."""
        if without(table, self.keep) is None:
            raise IllegalMoveError(Reason.NOT_ON_TABLE)
        if len(self.keep) == DICE_COUNT:
            raise IllegalMoveError(Reason.NOTHING_TO_THROW)
        if len(self.keep) + len(self.faces) != DICE_COUNT or any(face not in FACES for face in self.faces):
            raise IllegalMoveError(Reason.WRONG_FACES)
        return ascending(self.keep + self.faces)


class Outcome(NamedTuple):
    """How a game ended. No winner means a draw."""

    winner: Seat | None


class Order(Enum):
    """Who starts the next round, in a game where that decides nothing (Y7). Each seating takes the handiest."""

    SWAP = "swap"
    """The round's second player, who already holds the device."""
    FIXED = "fixed"
    """The same player, so that the other's turn can be watched without giving a toss away."""
    ALONE = "alone"
    """One player sets a challenge. The second sheet copies the first."""


class State(Protocol):
    """What the positions of all games have in common. Each is a frozen value."""

    @property
    def game(self) -> str: ...
    @property
    def mover(self) -> Seat: ...
    @property
    def dice(self) -> Dice: ...
    @property
    def rolls(self) -> int: ...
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
    endings: Callable[[S], list[str]]
    """This lists, in the notation, every way in which the turn can end with the dice as they lie."""
    parse: Callable[[str], S]
    format: Callable[[S], str]
    parse_move: Callable[[str], M]
    format_move: Callable[[M], str]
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


AnyGame = Game[State, Move]
"""This type is for code that serves every game. Such code must hand a game only that game's own positions."""


def replaced(pair: tuple[T, T], seat: Seat, value: T) -> tuple[T, T]:
    """The pair with this seat's half exchanged."""
    return (value, pair[1]) if seat == 0 else (pair[0], value)
