"""A game's spec names its `GameCoach`, which holds all that the shared code needs to coach that game."""

from collections.abc import Callable
from typing import Generic, Protocol, cast

from fritz.bots.solver import TurnSolver
from fritz.bots.work import Work
from fritz.coach.grades import BY_CHANCE, GradeScale
from fritz.coach.outlook import Adviser
from fritz.coach.themes import Theme
from fritz.games.protocol import Move, NotationError, S, State
from fritz.games.registry import SPECS, load
from fritz.values import Value


class Goal(Protocol):
    """A goal, such as keeping a sure win, matters more than the expert's values. `plan` and the rest explain it."""

    def chance(self, move: Move) -> float: ...
    def chance_lost(self, move: Move) -> float: ...
    def allows(self, move: Move) -> bool: ...
    def best_aim(self) -> Work["Goal"]: ...
    def plan(self) -> str: ...
    def figure(self, move: Move) -> str: ...
    def drawback(self, worse: Move, better: Move) -> str: ...


class GameCoach(Value, Generic[S]):
    """This is what one game adds to the hints, the tutor, the review and the puzzles."""

    adviser: Callable[[S, TurnSolver[S]], Adviser]
    themes: tuple[Theme, ...]
    """The last theme takes the choices that fit no other."""
    scale: GradeScale = BY_CHANCE
    """A game that is played for points says here what loss earns each grade."""
    daily_puzzles: int = 0
    """This many puzzles take turns as the day's. A date keeps its puzzle for ever, so the number must never change."""
    goal_to_keep: Callable[[S], Work[Goal | None]] | None = None
    includes: Callable[[S, Move, Move], bool] = lambda view, move, other: False
    """This tells whether a move does all that another does, and more."""


def coach_for(game: str) -> GameCoach[State]:
    """Return the coach of a game, or raise `NotationError` if it has none."""
    if not SPECS[game].coach:
        raise NotationError(f"{game} has no coach")
    return cast(GameCoach[State], load(SPECS[game].coach))
