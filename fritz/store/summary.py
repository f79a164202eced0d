"""What lists and statistics need to know of a game, stored with it so that they replay nothing."""

from typing import NamedTuple

from fritz.dice import FACES, Dice
from fritz.games.protocol import SEATS, Roll, Seat
from fritz.match.chance import named_throws
from fritz.match.events import ends_turn
from fritz.match.match import Match
from fritz.match.seats import Computer, Here
from fritz.match.turns import revealed_count


class Summary(NamedTuple):
    """It holds nothing of a turn that is still hidden."""

    over: bool
    winner: Seat | None
    mover: Seat
    resigned: bool
    turns: int
    scores: tuple[int, ...]
    fives: tuple[int, ...]
    """Each player's Unicorns or Yatzys."""
    faces: tuple[int, ...]
    """How often the people here threw each face."""
    computer_faces: tuple[int, ...]


def summarise(match: Match) -> Summary:
    game, players, outcome, steps = match.game, match.setup.players, match.outcome, match.steps[: revealed_count(match)]
    # A throw that both players got is one piece of chance, and is counted once.
    people: dict[str, Dice] = {}
    computer: dict[str, Dice] = {}
    counted = [{Here: people, Computer: computer}.get(type(player), {}) for player in players]
    for name, (before, move, _) in named_throws(game, steps):
        thrown = counted[before.mover]
        if isinstance(move, Roll) and len(move.faces) > len(thrown.get(name, ())):
            thrown[name] = move.faces
    fives = [before.mover for before, move, _ in steps if game.scores_five_alike(before, move)]
    return Summary(
        over=outcome is not None,
        winner=outcome.winner if outcome else None,
        mover=match.awaited,
        resigned=match.resigned is not None,
        turns=sum(ends_turn(game, step) for step in steps),
        scores=match.seen.scores,
        fives=tuple(map(fives.count, SEATS)),
        faces=_counts(people),
        computer_faces=_counts(computer),
    )


def _counts(throws: dict[str, Dice]) -> tuple[int, ...]:
    faces = [face for throw in throws.values() for face in throw]
    return tuple(map(faces.count, FACES))
