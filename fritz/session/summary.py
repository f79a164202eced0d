"""What lists and statistics need to know of a game, stored with it so that they replay nothing."""

from typing import NamedTuple

from fritz.dice import FACES, Dice
from fritz.games.fritz.rules import Use
from fritz.games.fritz.sheet import Target
from fritz.games.protocol import SEATS, Roll, Seat
from fritz.games.yatzy.sheet import Field
from fritz.session.match import Match


class Summary(NamedTuple):
    over: bool
    winner: Seat | None
    scores: tuple[int, ...]
    fives: tuple[int, ...]
    """Each player's Unicorns or Yatzys."""
    faces: tuple[int, ...]
    """How often people threw each face."""
    away_faces: tuple[int, ...]
    """The same for the computer."""


def summarise(match: Match) -> Summary:
    outcome = match.outcome
    # A toss that both players of Yatzy Duel got is one piece of chance, and is counted once.
    people: dict[str, Dice] = {}
    away: dict[str, Dice] = {}
    for name, step in match.named_throws():
        thrown = away if match.record.is_away(step.before.mover) else people
        if isinstance(step.move, Roll) and len(step.move.faces) > len(thrown.get(name, ())):
            thrown[name] = step.move.faces
    return Summary(
        over=outcome is not None,
        winner=outcome.winner if outcome else None,
        scores=match.seen.scores,
        fives=tuple(_fives(match, seat) for seat in SEATS),
        faces=_counts(people),
        away_faces=_counts(away if match.record.level else {}),
    )


def _counts(throws: dict[str, Dice]) -> tuple[int, ...]:
    faces = [face for throw in throws.values() for face in throw]
    return tuple(map(faces.count, FACES))


def _fives(match: Match, seat: Seat) -> int:
    if match.record.game == "yatzy":
        return int(bool(match.seen.sheets[seat].entries[Field.YATZY]))
    uses = (step.move for step in match.steps if isinstance(step.move, Use) and step.before.mover == seat)
    return sum(collect.target == Target.UNICORN for use in uses for collect in use.collects)
