from typing import cast

from fritz.bots.fritz.solver import FritzSolver, spread_of
from fritz.coach.fritz.adviser import FritzAdviser
from fritz.coach.game_coach import GameCoach
from fritz.coach.themes import Theme
from fritz.games.fritz.hits import beats
from fritz.games.fritz.rules import Position, Use
from fritz.games.protocol import Move


def _includes(view: Position, move: Move, other: Move) -> bool:
    return isinstance(move, Use) and isinstance(other, Use) and beats(spread_of(view, move), spread_of(view, other))


COACH: GameCoach[Position] = GameCoach(
    adviser=lambda view, solver: FritzAdviser(view, cast(FritzSolver, solver)),
    themes=(Theme.OPEN_OR_COLLECT, Theme.CLOSE, Theme.EXTRA_ROLL, Theme.PENALTY, Theme.CROSSES),
    daily_puzzles=1100,
    includes=_includes,
)
