"""A player's choices, written down to be played again."""

from fritz.dice import write_faces
from fritz.games.protocol import IllegalMoveError, Move, NotationError, Roll, Seat
from fritz.games.refusals import Reason
from fritz.match.events import PassOn, read_event, split_moves, write_event
from fritz.match.match import Match
from fritz.match.seats import Recorded


def choices(match: Match, seat: Seat) -> list[str]:
    """What this seat chose, as a script has it."""
    chosen = (step.move for step in match.steps if step.is_play and step.before.mover == seat and step.before.dice)
    return [write_event(match.game, Roll(move.keep) if isinstance(move, Roll) else move) for move in chosen]


def forced_move(match: Match) -> Move | None:
    """The next move, where there is nothing to choose."""
    return PassOn() if match.unpassed else None if match.position.dice else Roll()


def next_from(match: Match, script: str) -> Move | None:
    """The mover's next move by a script of their choices, or None if it has run out."""
    remaining = split_moves(script)[len(choices(match, match.mover)) :]
    if not remaining and not match.unpassed:
        return None
    return forced_move(match) or read_event(match.game, remaining[0])


def played_out(match: Match, *scripts: str) -> Match:
    """The finished game that follows from each seat's script. Raises `NotationError` or `IllegalMoveError`."""
    while not match.outcome:
        move = next_from(match, scripts[match.mover])
        if move is None:
            raise NotationError("the moves end before the game does")
        if isinstance(move, Roll) and move.faces:
            raise IllegalMoveError(Reason.WRONG_FACES)  # A script chooses; what falls is for the dice.
        match = match.play(move)
    return match


def up_to_a_choice(match: Match) -> Match:
    """Played on until a person has something to choose, as `played_out` does between two moves of their script."""
    while not match.outcome:
        player = match.setup.players[match.mover]
        move = next_from(match, player.script) if isinstance(player, Recorded) else forced_move(match)
        if move is None:
            break
        match = match.play(move)
    return match


def unplayable(match: Match, move: Move, refusal: IllegalMoveError) -> str:
    """For an author, and so in English, like all that is said of the notation."""
    written, dice = write_event(match.game, move), write_faces(match.position.dice)
    return f"'{written}' cannot be played with the dice {dice}. {refusal.reason.value}"
