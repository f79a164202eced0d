"""A rating on the Elo scale follows from what a player's choices lose. docs/computer.md has the method."""

from typing import NamedTuple

EXPERT = 2000
FADING = 0.992
"""With each turn that is rated, all earlier turns count this much. So a game's weight halves in about six more."""
FEWEST_TURNS, SETTLED_TURNS = 4, 50


class Scale(NamedTuple):
    """A player whose choices lose `x` in a turn is rated `steepness * x ** power` below the expert."""

    steepness: float
    power: float
    levels: dict[str, int]
    """These are the ratings of the computer's levels."""


SCALES = {
    "fritz": Scale(21700, 1.1, {"beginner": 1640, "casual": 1780, "strong": 1890, "expert": EXPERT}),
    "yatzy": Scale(141, 0.85, {"beginner": 1540, "casual": 1710, "strong": 1840, "expert": EXPERT, "gambler": 2040}),
}
"""`python -m benchmarks.ratings` fits these to arena games."""


def turn_weight(value: float, is_chance: bool) -> float:
    """Return how much a turn counts, given its value after the first throw. A decided game leaves little to lose."""
    return 4 * value * (1 - value) if is_chance else 1


class Errors(NamedTuple):
    """This is what a player's choices lost against the expert's, in chance or points, and in how many turns."""

    lost: float = 0.0
    turns: float = 0.0
    """Each turn counts as `turn_weight` says."""

    def rating(self, game: str) -> int:
        scale, per_turn = SCALES.get(game, SCALES["fritz"]), self.lost / self.turns if self.turns else 0
        return max(0, round(EXPERT - scale.steepness * float(per_turn**scale.power)))

    @property
    def is_provisional(self) -> bool:
        return self.turns < SETTLED_TURNS

    def followed_by(self, later: "Errors") -> "Errors":
        """Add the errors of a later game, which weigh more."""
        kept = FADING**later.turns
        return Errors(self.lost * kept + later.lost, self.turns * kept + later.turns)
