"""Two devices exchange each seat's own list of moves. These functions turn such lists into a match and back."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from fritz.dice import Dice
from fritz.games import AnyGame
from fritz.games.protocol import ROLLS_PER_TURN, Move, NotationError, Roll, Seat
from fritz.match.events import PassOn, split_moves
from fritz.match.match import Match

RESIGN = "resign"


def moves_of(match: Match, seat: Seat) -> list[Move]:
    return [step.move for step in match.steps if step.before.mover == seat and step.is_play]


def written_choice(game: AnyGame, move: Move) -> str:
    """Write a move as its player chose it, without the faces that fell."""
    return game.format_move(Roll(move.keep) if isinstance(move, Roll) else move)


def played_on(match: Match, lists: Sequence[Sequence[str]], faces_for: Callable[[Match], Dice] | None) -> Match:
    """Play each seat's moves in turn, until the mover has none left or the faces of a throw are not known.

    Without `faces_for`, each throw must say what fell. A bad move raises `NotationError` or `IllegalMoveError`.
    """
    waiting = [iter(moves) for moves in lists]
    while not match.outcome:
        if match.unconfirmed_turn_end:
            match = match.play(PassOn())
            continue
        if (text := next(waiting[match.mover], RESIGN)) == RESIGN:
            break
        if isinstance(move := match.game.parse_move(text), Roll):
            if bool(move.faces) == bool(faces_for):
                raise NotationError("only the dice can say what fell")
            if not (move := move.showing(faces_for(match)) if faces_for else move).faces:
                break
        match = match.play(move)
    return match


@lru_cache(maxsize=32)
def split_turns(game: AnyGame, moves: str) -> Sequence[Sequence[str]]:
    """Cut one seat's moves into turns. The last turn is the one under way, and may be empty."""
    turns: list[list[str]] = [[]]
    for text in split_moves(moves):
        if text != RESIGN:
            turns[-1].append(text)
            if game.ends_turn(game.parse_move(text)):
                turns.append([])
    return turns


def choices_by_toss(game: AnyGame, turn: Sequence[str]) -> list[str]:
    """Return what was chosen after each toss of a turn, such as `joker 1>6;keep 66`. Unmade tosses have ""."""
    tosses: list[list[str]] = [[]]
    for text in turn[1:]:  # The first toss is no choice.
        tosses[-1].append(text)
        if isinstance(game.parse_move(text), Roll):
            tosses.append([])
    return [*map(";".join, tosses), *[""] * ROLLS_PER_TURN][:ROLLS_PER_TURN]
