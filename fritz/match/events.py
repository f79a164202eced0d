"""What can happen in a match: a game's own moves, and the few that every game shares."""

from typing import NamedTuple

from fritz.games import AnyGame
from fritz.games.protocol import Move, Seat, State
from fritz.games.text import read_number, tidy
from fritz.values import Value


class MatchMove(Move, Value):
    """A move that changes no position."""


class PassOn(MatchMove):
    """Ends a hidden turn for good: the hand-over after a round's first turn, the reveal after its last."""


class Resign(MatchMove):
    seat: Seat


class Step(NamedTuple):
    before: State
    move: Move
    after: State

    @property
    def is_play(self) -> bool:
        """Whether the move is one of the game's own."""
        return not isinstance(self.move, MatchMove)


def split_moves(text: str) -> list[str]:
    return [move for move in text.split(";") if move.strip()]


def write_event(game: AnyGame, move: Move) -> str:
    match move:
        case PassOn():
            return "pass"
        case Resign(seat):
            return f"resign {seat + 1}"
    return game.format_move(move)


def read_event(game: AnyGame, text: str) -> Move:
    verb, _, seat = tidy(text).partition(" ")
    if verb == "resign":
        return Resign(read_number(seat, "the player who resigns", 2, least=1) - 1)
    return PassOn() if (verb, seat) == ("pass", "") else game.parse_move(text)


def ends_turn(game: AnyGame, step: Step) -> bool:
    return step.is_play and game.ends_turn(step.move)
