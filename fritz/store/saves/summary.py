"""Each save has a summary, so that lists and statistics need not replay the game."""

from itertools import chain
from typing import NamedTuple

from fritz.dice import FACES, Dice
from fritz.games.protocol import SEATS, Roll, Seat
from fritz.match.events import MatchMove
from fritz.match.match import Match
from fritz.match.seats import Computer, Here
from fritz.match.turns import revealed_count


class Summary(NamedTuple):
    """A summary is what lists and statistics know of a game. It holds nothing of a turn that is still hidden."""

    over: bool
    winner: Seat | None
    mover: Seat
    resigned: bool
    turns: int
    scores: tuple[int, ...]
    fives: tuple[int, ...]
    """This counts each player's Unicorns or Yatzys."""
    faces: tuple[int, ...]
    """This counts how often the people at this screen threw each face."""
    computer_faces: tuple[int, ...]


def summarise(match: Match) -> Summary:
    game, players, outcome, steps = match.game, match.setup.players, match.outcome, match.steps[: revealed_count(match)]
    # A throw that both players got is one piece of chance, and is counted once.
    people: dict[str, Dice] = {}
    computer: dict[str, Dice] = {}
    counted = [{Here: people, Computer: computer}.get(type(player), {}) for player in players]
    throws, turns, fives = 0, 0, [0] * len(SEATS)
    for before, move, _ in steps:
        if isinstance(move, Roll):
            thrown, name = counted[before.mover], game.throw_name(before, throws)
            if len(move.faces) > len(thrown.get(name, ())):
                thrown[name] = move.faces
            throws += 1
        elif not isinstance(move, MatchMove) and game.ends_turn(move):
            turns += 1
            fives[before.mover] += game.scores_five_alike(before, move)
    return Summary(
        over=outcome is not None,
        winner=outcome.winner if outcome else None,
        mover=match.mover,
        resigned=match.resigned is not None,
        turns=turns,
        scores=match.seen.scores,
        fives=tuple(fives),
        faces=_counts(people),
        computer_faces=_counts(computer),
    )


def _counts(throws: dict[str, Dice]) -> tuple[int, ...]:
    faces = [*chain.from_iterable(throws.values())]
    return tuple(map(faces.count, FACES))
