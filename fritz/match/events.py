"""An event in a match is one of a game's own moves, or one of the few moves that every game shares."""

from typing import NamedTuple

from fritz.games import AnyGame
from fritz.games.protocol import Move, Seat, State
from fritz.games.text import read_number, tidy
from fritz.values import Value


class MatchMove(Move, Value):
    """This kind of move is the same in every game, and changes no position."""


class PassOn(MatchMove):
    """This move makes a hidden turn final. It hands over after a round's first turn, and reveals after its last."""


class Resign(MatchMove):
    seat: Seat


class Step(NamedTuple):
    """A step is one event of a match, with the positions before and after it."""

    before: State
    move: Move
    after: State

    @property
    def is_play(self) -> bool:
        """This is True if the move is one of the game's own, and not a `MatchMove`."""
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
