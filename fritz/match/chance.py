"""Where the dice come from."""

from typing import NamedTuple

from fritz.dice import Dice, new_seed, seeded_faces
from fritz.games import AnyGame
from fritz.games.protocol import IllegalMoveError, Roll, Seat, State
from fritz.games.refusals import Reason
from fritz.match.events import Step
from fritz.values import Value


class Throw(NamedTuple):
    """A throw about to be made, with all that led to it."""

    game: AnyGame
    first: State
    steps: tuple[Step, ...]
    number: int
    """How many throws came before it."""
    turn: int
    """How many turns."""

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
    rolls = (step for step in steps if isinstance(step.move, Roll))
    return [(game.throw_name(step.before, count), step) for count, step in enumerate(rolls)]


class Chance(Value):
    """A source of dice."""

    def faces(self, throw: Throw) -> Dice:
        """At least five. A throw of k dice takes the first k."""
        raise IllegalMoveError(Reason.WRONG_GAME)

    def can_throw(self, turn: int) -> bool:
        """False while the turn's dice wait for the other player."""
        return True

    def holds_seat(self, seat: Seat) -> bool:
        """Whether this device has what it needs to play for that seat."""
        return True

    @property
    def is_agreed(self) -> bool:
        """False while an invitation waits for its answer."""
        return True

    def merged(self, other: "Chance") -> "Chance | None":
        """All that the two know, or None if they are not the dice of one game."""
        return self if self == other else None

    def renewed(self) -> "Chance":
        """For another game."""
        return self

    def without_secrets(self) -> "Chance":
        return self

    def seats_asked_again(self) -> dict[int, tuple[Seat, ...]]:
        """The turns from which the dice were made anew, each with who asked for that."""
        return {}


class Seeded(Chance):
    """Every throw follows from a seed, so nothing that a player does can change one."""

    seed: str
    fixed: tuple[Dice, ...] = ()
    """Faces for the first throws, in place of the seed's. An empty group ends those of a round."""

    def faces(self, throw: Throw) -> Dice:
        return self.given_faces(throw) + seeded_faces(self.seed, throw.name)

    def given_faces(self, throw: Throw) -> Dice:
        """Those that come before the seed's."""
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

    def renewed(self) -> Chance:
        return Seeded(new_seed())

    def without_secrets(self) -> Chance:
        return Seeded("")


class Real(Chance):
    """Dice on a real table. The match hears only what was done with them."""
