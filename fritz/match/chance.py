"""This module defines the sources from which a match gets its dice."""

from enum import StrEnum
from typing import NamedTuple

from fritz.dice import Dice, new_seed, seeded_faces
from fritz.games import AnyGame
from fritz.games.protocol import IllegalMoveError, Roll, State
from fritz.games.refusals import Reason
from fritz.match.events import Step
from fritz.values import Value


class Throw(NamedTuple):
    """This describes a throw that is about to be made, with all that led to it."""

    game: AnyGame
    first: State
    steps: tuple[Step, ...]
    number: int
    """This is the number of throws that came before it in the match."""
    turn: int
    """This is the number of finished turns."""

    @property
    def position(self) -> State:
        return self.steps[-1].after if self.steps else self.first

    @property
    def round(self) -> int:
        """This is the number of finished rounds."""
        return self.turn // self.game.turns_per_round

    @property
    def name(self) -> str:
        return self.game.throw_name(self.position, self.number)


def named_throws(game: AnyGame, steps: tuple[Step, ...]) -> list[tuple[str, Step]]:
    """List the throws among these steps, each with the name that the game gives it."""
    rolls = (step for step in steps if isinstance(step.move, Roll))
    return [(game.throw_name(step.before, count), step) for count, step in enumerate(rolls)]


class DiceSource(Value):
    """This is the base class of every source of dice."""

    def faces(self, throw: Throw) -> Dice:
        """Return at least five faces for a throw. A throw of k dice takes the first k."""
        raise IllegalMoveError(Reason.WRONG_GAME)

    def merged(self, other: "DiceSource") -> "DiceSource | None":
        """Combine what two copies of a game know of its dice. Return None if they are not the same dice."""
        return self if self == other else None

    def renewed(self) -> "DiceSource":
        """Return a source of the same kind for another game."""
        return self

    def without_secrets(self) -> "DiceSource":
        """Return a source that is safe to share, because it tells nothing about throws to come."""
        return self


class Seeded(DiceSource):
    """Every throw follows from a seed, so nothing that a player does can change one."""

    seed: str
    fixed: tuple[Dice, ...] = ()
    """These groups of faces replace the seed's in the first throws. An empty group ends those of a round."""

    def faces(self, throw: Throw) -> Dice:
        return self.given_faces(throw) + seeded_faces(self.seed, throw.name)

    def given_faces(self, throw: Throw) -> Dice:
        """Return the faces that an author or the start position has set for a throw. They come before the seed's."""
        if throw.first.rolls == 1 and not throw.position.rolls and not throw.round:
            # A start position after one throw tells what that was, so the round's other player gets it too.
            return throw.first.dice
        return self._fixed_faces(throw) if self.fixed else ()

    def _fixed_faces(self, throw: Throw) -> Dice:
        groups = self.fixed
        if () not in groups:
            names = dict.fromkeys([*(earlier for earlier, _ in named_throws(throw.game, throw.steps)), throw.name])
            return dict(zip(names, groups, strict=False)).get(throw.name, ())
        rounds = throw.round
        own = [group for at, group in enumerate(groups) if group and groups[:at].count(()) == rounds]
        return dict(enumerate(own, start=0 if rounds else throw.first.rolls)).get(throw.position.rolls, ())

    def renewed(self) -> DiceSource:
        return Seeded(new_seed())

    def without_secrets(self) -> DiceSource:
        return Seeded("")


class Real(DiceSource):
    """The dice are thrown on a real table, and the match is told only what was done with them."""


class Need(StrEnum):
    """This says what a game with a friend on another device needs next from the player here."""

    MOVE = "move"
    SEND = "send"
    WAIT = "wait"
    INVITE = "invite"
    NOTHING = "nothing"


class Shared(DiceSource):
    """Each throw is made from a share of each of two friends. The `remote` package makes it, and holds the secrets."""

    need: Need = Need.INVITE
    new_dice_at: tuple[int, ...] = ()
    """After each of these numbers of turns, a player invited again, and the throws to come were made anew."""
    unwatched: tuple[int, ...] = ()
    """In each of these turns of a live game, counted from 0, the friend had all the shares beforehand."""

    def faces(self, throw: Throw) -> Dice:
        raise IllegalMoveError(Reason.NO_SHARE)

    def merged(self, other: DiceSource) -> DiceSource | None:
        return self if isinstance(other, Shared) else None

    def without_secrets(self) -> DiceSource:
        return Seeded("")
