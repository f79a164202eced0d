"""A script is one player's choices, written down to be played again."""

from fritz.dice import write_faces
from fritz.games.protocol import IllegalMoveError, Move, Roll, Seat
from fritz.match.events import PassOn, read_event, split_moves, write_event
from fritz.match.match import Match


def choices(match: Match, seat: Seat) -> list[str]:
    """List the choices that a seat has made, written as in a script."""
    chosen = (step.move for step in match.steps if step.is_play and step.before.mover == seat and step.before.dice)
    return [write_event(match.game, Roll(move.keep) if isinstance(move, Roll) else move) for move in chosen]


def forced_move(match: Match) -> Move | None:
    """Return the next move if there is nothing to choose, as with a turn's first throw, and otherwise None."""
    return PassOn() if match.unconfirmed_turn_end else None if match.position.dice else Roll()


def next_from(match: Match, script: str) -> Move | None:
    """Return the mover's next move by a script of their choices, or None if the script has run out."""
    remaining = split_moves(script)[len(choices(match, match.mover)) :]
    if not remaining and not match.unconfirmed_turn_end:
        return None
    return forced_move(match) or read_event(match.game, remaining[0])


def unplayable(match: Match, move: Move, refusal: IllegalMoveError) -> str:
    """Tell an author why a scripted move cannot be played. Like all errors of notation, this is in English."""
    written, dice = write_event(match.game, move), write_faces(match.position.dice)
    return f"'{written}' cannot be played with the dice {dice}. {refusal.reason.value}"
