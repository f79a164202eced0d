"""A problem says what is asked of the player, and what is said about a try."""

from typing import NamedTuple

from fritz.exercises.goals import Goal
from fritz.exercises.judging import Verdict, judge
from fritz.exercises.mistakes import Mistake
from fritz.match.match import Match


class Problem(NamedTuple):
    goal: Goal
    turns: int = 0
    mistakes: tuple[Mistake, ...] = ()
    solution: str = ""
    """The author's solution lists the reader's choices, written as in a script."""
    right: str = ""
    wrong: str = ""
    is_lenient: bool = False
    """True means that the goal `BEST` accepts any move that a review would not fault."""

    def verdict(self, match: Match) -> Verdict | None:
        return judge(self.goal, self.turns, match, self.mistakes)
