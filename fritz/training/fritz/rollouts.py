"""A rollout checks the network's value for a Fritz move by playing the game out many times."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from fritz.bots.fritz.solver import Ending, FritzSolver, ending_of
from fritz.bots.work import finish
from fritz.games.fritz.rules import Position
from fritz.games.protocol import Move, Roll
from fritz.training.fritz.rules import EXTRAS, state_of
from fritz.training.fritz.trials import play_games
from fritz.training.fritz.turns import BatchEvaluator


class Estimate(NamedTuple):
    chance: float
    error: float
    """This is the standard error of `chance`."""

    def lead_over(self, other: "Estimate") -> float:
        """Return the lead that is left when two standard errors are taken off."""
        return self.chance - other.chance - 2 * sqrt(self.error**2 + other.error**2)


def rolled_out(
    view: Position, move: Move, solver: FritzSolver, evaluate: BatchEvaluator, games: int, random: np.random.Generator
) -> Estimate:
    """Estimate the mover's chance after this move, with the expert playing both sides to the end."""
    endings = _endings(view, move, solver)
    shares = np.array([*endings.values()])
    drawn = [[*endings][at] for at in random.choice(len(endings), games, p=shares / shares.sum())]
    states = np.array([state_of(*reversed(ending.after(view).sheets)) for ending, _ in drawn])
    states[:, 1, EXTRAS] = [left for _, left in drawn]
    luck = np.array([solver.evaluate(ending)[left] for ending, left in drawn]) - solver.move_value(view, move)
    played = play_games(evaluate, evaluate, games, random, states)
    results = 1 - (played.first_won - played.luck) - luck
    return Estimate(float(results.mean()), float(results.std(ddof=1)) / sqrt(games))


def _endings(view: Position, move: Move, solver: FritzSolver) -> dict[tuple[Ending, int], float]:
    """Return the chance of each ending, with the extra rolls that are then left."""
    if not isinstance(move, Roll):
        return {(ending_of(view, move), view.mine.extra_rolls): 1}
    found: dict[tuple[Ending, int], float] = {}
    for (roll, left), chance in finish(solver.final_rolls(view, move.keep)).items():
        key = solver.best_ending(roll, left), left
        found[key] = found.get(key, 0) + chance
    return found
