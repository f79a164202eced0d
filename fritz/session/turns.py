"""A match cut into turns, for the log, the reveal and the review."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from fritz.games.fritz.scorepad import ExtraRoll
from fritz.games.protocol import Roll, Seat
from fritz.games.yatzy.rules import Joker
from fritz.session.match import Match, PassOn, Step
from fritz.session.record import Mode


class Turn(NamedTuple):
    steps: tuple[Step, ...]

    @property
    def end(self) -> Step:
        return self.steps[-1]

    @property
    def seat(self) -> Seat:
        seat: Seat = self.end.before.mover
        return seat


def ends_turn(step: Step) -> bool:
    return step.is_play and not isinstance(step.move, Roll | Joker | ExtraRoll)


def revealed_count(match: Match) -> int:
    """How many of the match's events both players may know."""
    if match.record.game != "yatzy" or match.record.mode == Mode.SOLO:
        return len(match.steps)
    for count in range(len(match.steps), 0, -1):
        step = match.steps[count - 1]
        if isinstance(step.move, PassOn) and step.after.sealed is None:
            return count
    return 0


def latest_turns(match: Match, most: int | None = None) -> list[Turn]:
    """The finished turns that both players may know, newest first."""
    return list(islice(_backwards(match.steps[: revealed_count(match)]), most))


def _backwards(steps: tuple[Step, ...]) -> Iterator[Turn]:
    turn: list[Step] = []
    for step in reversed(steps):
        if ends_turn(step):
            if turn:
                yield Turn(tuple(reversed(turn)))
            turn = [step]
        elif turn and step.is_play and not isinstance(step.move, ExtraRoll):
            turn.append(step)
    if turn:
        yield Turn(tuple(reversed(turn)))
