"""How bad a move is, as a grade and in words."""

from enum import Enum

from fritz.bots.fritz_turn import DECIDED
from fritz.language import _, gettext_noop

GRADES = ("inaccuracy", "mistake", "blunder")
THRESHOLDS = {"fritz": (0.01, 0.025, 0.05), "yatzy": (1.5, 4.0, 8.0)}
"""The least loss for each grade, in winning chance or in points."""
BY_CHANCE = "fritz"
"""The thresholds for a loss of chance, in either game."""
UNSEEN = {"fritz": 0.0005, "yatzy": 0.05}
"""A smaller loss is shown as 0.0."""


def grade(game: str, loss: float) -> str | None:
    reached = [name for name, least in zip(GRADES, THRESHOLDS[game], strict=True) if loss >= least]
    return reached[-1] if reached else None


def severity(graded: str | None) -> int:
    return GRADES.index(graded) + 1 if graded else 0


class Gap(Enum):
    NONE = 0
    SLIGHT = 1
    CLEAR = 2
    WIDE = 3
    WON_ANYWAY = 4


def gap(game: str, best: float, value: float) -> Gap:
    """In a game that is all but lost, what counts is the share of the last chance that is given away."""
    loss = best - value
    if game == BY_CHANCE and value > DECIDED:
        return Gap.WON_ANYWAY if loss > 1e-9 else Gap.NONE
    if game == BY_CHANCE and 0 < best < 1 - DECIDED:
        return Gap.NONE if loss < best / 100 else Gap.SLIGHT if loss < best / 4 else Gap.CLEAR
    if loss < UNSEEN[game]:
        return Gap.NONE
    return (Gap.SLIGHT, Gap.CLEAR, Gap.WIDE, Gap.WIDE)[severity(grade(game, loss))]


class Role(Enum):
    """Which move a contrast is about. Each has a sentence for each `Gap`."""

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
