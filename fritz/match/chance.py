"""Where the dice come from."""

from typing import NamedTuple

from fritz.dice import Dice, new_seed, seeded_faces
from fritz.games import AnyGame
from fritz.games.protocol import IllegalMoveError, Roll, State
from fritz.games.refusals import Reason
from fritz.match.events import Step, ends_turn
from fritz.values import Value


class Throw(NamedTuple):
    """A throw about to be made, with all that led to it."""

    game: AnyGame
    first: State
    steps: tuple[Step, ...]
    number: int
    """How many came before it."""

    @property
    def position(self) -> State:
        return self.steps[-1].after if self.steps else self.first

    @property
    def name(self) -> str:
        return self.game.throw_name(self.position, self.number)

    @property
    def turn(self) -> int:
        return sum(ends_turn(self.game, step) for step in self.steps)


def named_throws(game: AnyGame, steps: tuple[Step, ...]) -> list[tuple[str, Step]]:
    rolls = (step for step in steps if isinstance(step.move, Roll))
    return [(game.throw_name(step.before, count), step) for count, step in enumerate(rolls)]


class Seeded(Value):
    """Every throw follows from a seed, so nothing that a player does can change one."""

    seed: str
    fixed: tuple[Dice, ...] = ()
    """Faces for the first throws, in place of the seed's. An empty group ends those of a round."""

    def faces(self, throw: Throw) -> Dice:
        """At least five. A throw of k dice takes the first k."""
        if throw.first.rolls == 1 and not throw.position.rolls and not throw.turn // throw.game.turns_per_round:
            # A start position after one throw tells what that was, so the round's other player gets it too.
            return throw.first.dice
        return (self._fixed_faces(throw) if self.fixed else ()) + seeded_faces(self.seed, throw.name)

    def renewed(self) -> "Seeded":
        """For another game."""
        return Seeded(new_seed())

    def without_secrets(self) -> "Seeded":
        return Seeded("")

    def _fixed_faces(self, throw: Throw) -> Dice:
        groups = self.fixed
        if () not in groups:
            names = dict.fromkeys([*(earlier for earlier, _ in named_throws(throw.game, throw.steps)), throw.name])
            return dict(zip(names, groups, strict=False)).get(throw.name, ())
        rounds = throw.turn // throw.game.turns_per_round
        own = [group for at, group in enumerate(groups) if group and groups[:at].count(()) == rounds]
        return dict(enumerate(own, start=0 if rounds else throw.first.rolls)).get(throw.position.rolls, ())


class Real(Value):
    """Dice on a real table. The match hears only what was done with them."""

    def faces(self, throw: Throw) -> Dice:
        raise IllegalMoveError(Reason.WRONG_GAME)

    def renewed(self) -> "Real":
        return self

    def without_secrets(self) -> "Real":
        return self


Chance = Seeded | Real
