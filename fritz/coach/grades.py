"""This module says how bad a move is, as a grade and in words."""

from enum import Enum
from typing import NamedTuple

from fritz.bots.computer import computer_for
from fritz.bots.solver import DECIDED
from fritz.coach.game_coach import coach_for
from fritz.language import _, gettext_noop

GRADES = ("inaccuracy", "mistake", "blunder")


def severity(graded: str | None) -> int:
    """Return 0 for no grade, and 1 to 3 for an inaccuracy, a mistake and a blunder."""
    return GRADES.index(graded) + 1 if graded else 0


def grade_name(grade: str) -> str:
    return (_("Inaccuracy"), _("Mistake"), _("Blunder"))[GRADES.index(grade)]


class Gap(Enum):
    """A gap says how far a move is behind the best."""

    NONE = 0
    SLIGHT = 1
    CLEAR = 2
    WIDE = 3
    WON_ANYWAY = 4


class GradeScale(NamedTuple):
    """A scale says how much a loss matters, in winning chance or in points."""

    is_chance: bool
    thresholds: tuple[float, ...]
    """These are the least losses for each of `GRADES`."""
    least_shown: float
    """A loss below this is shown as 0.0."""

    def grade(self, loss: float) -> str | None:
        reached = [name for name, least in zip(GRADES, self.thresholds, strict=True) if loss >= least]
        return reached[-1] if reached else None

    def is_level(self, best: float, value: float) -> bool:
        # In a game that is nearly lost, what counts is the share of the last chance that is given away.
        is_nearly_lost = self.is_chance and 0 < best < 1 - DECIDED
        return best - value < (best / 100 if is_nearly_lost else self.least_shown)

    def gap(self, best: float, value: float) -> Gap:
        loss = best - value
        if self.is_chance and value > DECIDED:
            return Gap.WON_ANYWAY if loss > 1e-9 else Gap.NONE
        if self.is_chance and 0 < best < 1 - DECIDED:
            # In a game that is nearly lost, what counts is the share of the last chance that is given away.
            return Gap.NONE if loss < best / 100 else Gap.SLIGHT if loss < best / 4 else Gap.CLEAR
        if loss < self.least_shown:
            return Gap.NONE
        return (Gap.SLIGHT, Gap.CLEAR, Gap.WIDE, Gap.WIDE)[severity(self.grade(loss))]


BY_CHANCE = GradeScale(True, (0.01, 0.025, 0.05), 0.0005)


def scale_for(game: str) -> GradeScale:
    if computer_for(game).values_are_chances:
        return BY_CHANCE
    return GradeScale(False, coach_for(game).point_thresholds, 0.05)


class ComparedMove(Enum):
    """This says which move is compared with the best. Each has a sentence for each `Gap`."""

    NEXT_BEST = (
        gettext_noop("The next best move is just as good."),
        gettext_noop("The next best move is nearly as good."),
        gettext_noop("The next best move is weaker."),
        gettext_noop("The next best move is much weaker."),
        gettext_noop("The next best move is all but sure to win too."),
    )
    OTHER = (
        gettext_noop("This move is just as good as the first."),
        gettext_noop("This move is nearly as good."),
        gettext_noop("This move is weaker."),
        gettext_noop("This move is much weaker."),
        gettext_noop("This move is all but sure to win too."),
    )
    CHOSEN = (
        gettext_noop("The chosen move is just as good."),
        gettext_noop("The chosen move is nearly as good."),
        gettext_noop("The chosen move is weaker."),
        gettext_noop("The chosen move is much weaker."),
        gettext_noop("The chosen move is all but sure to win too."),
    )

    def sentence(self, size: Gap) -> str:
        return _(self.value[size.value])
