"""This module says how bad a move is, as a grade and in words."""

from typing import NamedTuple

from fritz.bots.solver import DECIDED
from fritz.language import _

GRADES = ("inaccuracy", "mistake", "blunder")


def severity(graded: str | None) -> int:
    """Return 0 for no grade, and 1 to 3 for an inaccuracy, a mistake and a blunder."""
    return GRADES.index(graded) + 1 if graded else 0


def grade_name(grade: str) -> str:
    return (_("Inaccuracy"), _("Mistake"), _("Blunder"))[GRADES.index(grade)]


class GradeScale(NamedTuple):
    """A scale says how much a loss matters, in winning chance or in points."""

    is_chance: bool
    thresholds: tuple[float, ...]
    """These are the least losses for each of `GRADES`."""
    least_shown: float = 0.05
    """A loss below this is shown as 0.0."""

    def grade(self, loss: float) -> str | None:
        reached = [name for name, least in zip(GRADES, self.thresholds, strict=True) if loss >= least]
        return reached[-1] if reached else None

    def is_level(self, best: float, value: float) -> bool:
        # In a game that is nearly lost, what counts is the share of the last chance that is given away.
        is_nearly_lost = self.is_chance and 0 < best < 1 - DECIDED
        return best - value < (best / 100 if is_nearly_lost else self.least_shown)


BY_CHANCE = GradeScale(True, (0.01, 0.025, 0.05), 0.0005)
