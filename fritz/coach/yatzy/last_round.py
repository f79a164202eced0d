"""The last round of Yatzy Duel, in which the most points can be a sure loss, or can put a sure win at risk.

Only what the rules make certain counts: the least and the most that the other's last field can bring.
"""

from typing import NamedTuple

from fritz.bots.turn import Choice, rounded
from fritz.bots.work import Work
from fritz.bots.yatzy_turn import Entry, YatzyTurn, measured_turn
from fritz.coach.phrases import EPSILON, is_sure, percent
from fritz.coach.yatzy.traits import name_of
from fritz.games.protocol import Move
from fritz.games.yatzy.rules import ROUNDS, Position
from fritz.games.yatzy.sheet import Sheet, possible_scores
from fritz.language import _


class Bar(NamedTuple):
    """A total that the mover must reach, and how likely each move makes that."""

    view: Position
    total: int
    theirs: int
    """The other's least final total, or for a sure win their greatest."""
    turn: YatzyTurn
    is_sure_win: bool = False

    def chance(self, move: Move) -> float:
        return self.turn.move_value(self.view, move)

    def allows(self, move: Move) -> bool:
        """Whether the move keeps the sure win, or else some hope."""
        return is_sure(self.chance(move)) if self.is_sure_win else self.chance(move) > EPSILON

    def thrown_away(self, move: Move) -> float:
        return self.turn.value(self.view) - self.chance(move)

    def ranked(self, choices: list[Choice]) -> list[Choice]:
        return sorted(choices, key=lambda choice: -rounded(self.chance(choice.move)))

    def plan(self) -> str:
        if self.is_sure_win:
            return _("Make sure of the win: they cannot get past {n}.", n=self.theirs)
        [field] = self.view.mine.free
        needed = min(points for points, total in _final_totals(self.view.mine).items() if total >= self.total)
        if self.total == self.theirs:
            return _(
                "Play for a draw: you need {n} in {name} to match the {theirs} that they are sure of.",
                n=needed,
                name=name_of(field),
                theirs=self.theirs,
            )
        return _(
            "Play for the win: you need {n} in {name} to pass the {theirs} that they are sure of.",
            n=needed,
            name=name_of(field),
            theirs=self.theirs,
        )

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


def bar_to_keep(view: Position) -> Work[Bar | None]:
    """A sure win if there is one, or else the hope of not losing. None if no move can give either away."""
    if view.round != ROUNDS or not view.dice:
        return None
    mine, theirs = _final_totals(view.mine).values(), _final_totals(view.sheets[1 - view.mover]).values()
    if min(mine) <= max(theirs) < max(mine):
        safe = yield from _bar(view, max(theirs) + 1, max(theirs))
        if is_sure(safe.turn.value(view)):
            return safe._replace(is_sure_win=True)
    if min(mine) < min(theirs) <= max(mine):
        hope = yield from _bar(view, min(theirs), min(theirs))
        if hope.turn.value(view) > EPSILON:
            return hope
    return None


def bar_to_aim_at(kept: Bar) -> Work[Bar]:
    """For a player who must leave the way of the most points: the win, or failing that the draw."""
    if kept.is_sure_win:
        return kept
    win = yield from _bar(kept.view, kept.theirs + 1, kept.theirs)
    return win if win.turn.value(kept.view) > EPSILON else kept


def _bar(view: Position, total: int, theirs: int) -> Work[Bar]:
    totals = _final_totals(view.mine)

    def measure(entry: Entry) -> float:
        return totals[entry.points] >= total

    turn = yield from measured_turn(view.mine, measure)
    yield from turn.solve(view)
    return Bar(view, total, theirs, turn)


def _final_totals(sheet: Sheet) -> dict[int, int]:
    """By the points in the sheet's last field."""
    [field] = sheet.free
    return {
        points: Sheet((*sheet.entries[:field], points, *sheet.entries[field + 1 :])).total
        for points in possible_scores(field)
    }
