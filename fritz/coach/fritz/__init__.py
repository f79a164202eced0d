from collections import Counter
from functools import lru_cache
from typing import cast

from fritz.bots.fritz.solver import FritzSolver, spread_of
from fritz.coach.fritz.adviser import FritzAdviser
from fritz.coach.game_coach import GameCoach, Paid, Steps
from fritz.coach.themes import Theme
from fritz.games.fritz.hits import beats
from fritz.games.fritz.rules import Position, Use
from fritz.games.protocol import Move, Seat

_cached_spread = lru_cache(maxsize=256)(spread_of)  # A review asks again at every step.


def _includes(view: Position, move: Move, other: Move) -> bool:
    return isinstance(move, Use) and isinstance(other, Use) and beats(spread_of(view, move), spread_of(view, other))


def _paid_to_opponent(steps: Steps, seat: Seat) -> Paid:
    paid: Counter[int] = Counter()
    for before, move, _ in steps:
        if isinstance(move, Use) and move.collects and before.mover != seat and before.dice:
            for action in _cached_spread(before, move).actions:
                paid[action.target] += action.points
    return +paid


COACH: GameCoach[Position] = GameCoach(
    adviser=lambda view, solver, paid: FritzAdviser(view, cast(FritzSolver, solver), paid),
    themes=(Theme.OPEN_OR_COLLECT, Theme.CLOSE, Theme.EXTRA_ROLL, Theme.PENALTY, Theme.CROSSES),
    daily_puzzles=1100,
    includes=_includes,
    paid_to_opponent=_paid_to_opponent,
)
