"""In the last round of Yatzy Duel, the most points can be a sure loss, or can put a sure win at risk.

Only what the rules make certain counts here: the least and the most that the other's last field can bring.
"""

from typing import NamedTuple

from fritz.bots.work import Work
from fritz.bots.yatzy.solver import YatzySolver, make_solver
from fritz.coach.outlook import EPSILON, is_sure, percent
from fritz.coach.yatzy.traits import name_of
from fritz.games.protocol import Move
from fritz.games.yatzy.rules import ROUNDS, Position
from fritz.games.yatzy.sheet import Sheet, possible_scores
from fritz.language import _


class TotalGoal(NamedTuple):
    """This goal is a total that the mover must reach. Its solver gives each move's chance of reaching it."""

    view: Position
    total: int
    theirs: int
    """This is the other's least possible final total, or their greatest if the goal is a sure win."""
    solver: YatzySolver
    is_sure_win: bool = False

    def chance(self, move: Move) -> float:
        return self.solver.move_value(self.view, move)

    def allows(self, move: Move) -> bool:
        """Tell whether the move keeps the sure win, or else some hope."""
        return is_sure(self.chance(move)) if self.is_sure_win else self.chance(move) > EPSILON

    def chance_lost(self, move: Move) -> float:
        return self.solver.value(self.view) - self.chance(move)

    def best_aim(self) -> Work["TotalGoal"]:
        """Return what to play for when the most points will not do: the win, or failing that the draw."""
        if self.is_sure_win:
            return self
        win = yield from _goal(self.view, self.theirs + 1, self.theirs)
        return win if win.solver.value(self.view) > EPSILON else self

    def plan(self) -> str:
        if self.is_sure_win:
            return _("Make sure of the win: they cannot get past {n}.", n=self.theirs)
        [field] = self.view.mine.free
        needed = min(points for points, total in _final_totals(self.view.mine).items() if total >= self.total)
        places: dict[str, str | int] = {"n": needed, "name": name_of(field), "theirs": self.theirs}
        if self.total == self.theirs:
            return _("Stay in the game: you need {n} in {name} to match the {theirs} that they are sure of.", **places)
        return _("Play for the win: you need {n} in {name} to pass the {theirs} that they are sure of.", **places)

    def figure(self, move: Move) -> str:
        return _("Your chance of reaching {n} is {chance}.", n=self.total, chance=percent(self.chance(move)))

    def drawback(self, worse: Move, better: Move) -> str:
        if self.is_sure_win:
            return _("It puts a sure win at risk: they cannot get past {n}.", n=self.theirs)
        if not self.allows(worse):
            return _("It is a sure loss: they will have at least {n}.", n=self.theirs)
        chance, other = percent(self.chance(worse)), percent(self.chance(better))
        return _(
            "Its chance of reaching {n} is {chance}, instead of {other}.", n=self.total, chance=chance, other=other
        )


def goal_to_keep(view: Position) -> Work[TotalGoal | None]:
    """Return a sure win if there is one, or else the hope of not losing. Return None if neither can be lost."""
    if view.round != ROUNDS or not view.dice:
        return None
    mine, theirs = _final_totals(view.mine).values(), _final_totals(view.sheets[1 - view.mover]).values()
    if min(mine) <= max(theirs) < max(mine):
        safe = yield from _goal(view, max(theirs) + 1, max(theirs))
        if is_sure(safe.solver.value(view)):
            return safe._replace(is_sure_win=True)
    if min(mine) < min(theirs) <= max(mine):
        hope = yield from _goal(view, min(theirs), min(theirs))
        if hope.solver.value(view) > EPSILON:
            return hope
    return None


def _goal(view: Position, total: int, theirs: int) -> Work[TotalGoal]:
    totals = _final_totals(view.mine)
    solver = yield from make_solver(view.mine, lambda entry: totals[entry.points] >= total)
    yield from solver.solve(view)
    return TotalGoal(view, total, theirs, solver)


def _final_totals(sheet: Sheet) -> dict[int, int]:
    """Return the sheet's final total for each score that its last field can take."""
    [field] = sheet.free
    return {points: sheet.with_entry(field, points).total for points in possible_scores(field)}
