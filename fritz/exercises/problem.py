"""What is asked of the player, and what is said to a try."""

from typing import TYPE_CHECKING, NamedTuple

from fritz.exercises.goals import Goal
from fritz.exercises.mistakes import Mistake

if TYPE_CHECKING:
    from fritz.coach.puzzles.puzzle import Puzzle


class Problem(NamedTuple):
    goal: Goal
    turns: int = 0
    mistakes: tuple[Mistake, ...] = ()
    solution: str = ""
    """The reader's choices, as a script has them."""
    right: str = ""
    wrong: str = ""
    puzzle: "Puzzle | None" = None
    """Has the right moves for the goal `BEST`, where they are known beforehand."""
    is_lenient: bool = False
    """For the goal `BEST`, any move will do that a review would let pass."""
