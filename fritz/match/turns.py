"""This module cuts a match into turns, for the list of turns, the reveal and the review."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from fritz.dice import Dice
from fritz.games.protocol import Roll, Seat
from fritz.match.chance import Shared
from fritz.match.events import PassOn, Resign, Step, ends_turn
from fritz.match.match import Match


class Turn(NamedTuple):
    """A turn is the steps that one player made, up to the move that ended it."""

    steps: tuple[Step, ...]
    has_new_dice: bool = False
    """True means that a player invited again in this turn or just before it."""
    was_unwatched: bool = False

    @property
    def end(self) -> Step:
        return self.steps[-1]

    @property
    def seat(self) -> Seat:
        return self.end.before.mover


def tosses_so_far(steps: Sequence[Step]) -> list[Dice]:
    """List the faces of each throw in the turn that is under way after these steps."""
    turn = takewhile(lambda step: bool(step.after.dice), reversed(steps))
    return [step.move.faces for step in turn if isinstance(step.move, Roll)][::-1]


def revealed_count(match: Match) -> int:
    """Count the events of the match that both players may know."""
    if not match.hides_turns:
        return len(match.steps)
    for count in range(len(match.steps), 0, -1):
        step = match.steps[count - 1]
        if isinstance(step.move, PassOn) and not match.game.is_mid_round(step.after):
            return count
    return 0


def revealed(match: Match) -> Match:
    """Return the match without any turn that is still hidden."""
    shown = match.until(revealed_count(match))
    return shown.play(Resign(match.resigned)) if match.resigned is not None and not shown.outcome else shown


def latest_turns(match: Match, most: int | None = None) -> list[Turn]:
    """List the finished turns that both players may know, newest first."""
    turns, dice = [*islice(_backwards(match), most)], match.setup.dice
    if not isinstance(dice, Shared):
        return turns
    count = sum(ends_turn(match.game, step) for step in match.steps[: revealed_count(match)])
    numbered = zip(range(count - 1, -1, -1), turns, strict=False)
    return [Turn(turn.steps, number in dice.new_dice_at, number in dice.unwatched) for number, turn in numbered]


def _backwards(match: Match) -> Iterator[Turn]:
    turn: list[Step] = []
    game = match.game
    for step in reversed(match.steps[: revealed_count(match)]):
        if ends_turn(game, step):
            if turn:
                yield Turn(tuple(reversed(turn)))
            turn = [step]
        elif turn and step.is_play:
            turn.append(step)
    if turn:
        yield Turn(tuple(reversed(turn)))
