"""This module solves a turn of Yatzy Duel for any valuation of the entries that it can end in."""

from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import NamedTuple, cast

from fritz.bots.computer import BotCache
from fritz.bots.odds import INDEX, Values, keeps_of, neighbours, stop_or_joker
from fritz.bots.solver import Allowance, Choice, TurnSolver, rounded
from fritz.bots.work import Work
from fritz.bots.yatzy.table import FILES, load
from fritz.dice import ROLLS, Dice
from fritz.games.protocol import ROLLS_PER_TURN, Move
from fritz.games.yatzy import rules
from fritz.games.yatzy.rules import Enter, Joker, Position
from fritz.games.yatzy.sheet import UPPER, Field, Sheet, score


class FieldEntry(NamedTuple):
    """An entry is the result of a turn: points written in a field."""

    field: Field
    points: int
    jokers: int
    """This many jokers are left after the turn."""


@cache
def scores(field: Field) -> tuple[int, ...]:
    return tuple(score(field, roll) for roll in ROLLS)


class YatzySolver(TurnSolver[Position]):
    def __init__(self, sheet: Sheet, worth: dict[FieldEntry, float], entered: list[Values]) -> None:
        """`entered` has the value of each roll's best entry without a joker, for each count of jokers left."""
        # A joker can always wait until the last toss has fallen, so it is part of the ending.
        super().__init__([*accumulate(entered, lambda fewer, own: stop_or_joker(own, fewer))])
        self.sheet, self.worth, self._entered = sheet, worth, entered
        self._best_entries: dict[tuple[Dice, int], FieldEntry] = {}

    def tokens(self, view: Position) -> int:
        return view.mine.jokers

    def covers(self, view: Position) -> bool:
        # A solver that was made after a joker has no values for the time before it.
        return self.sheet.jokers >= view.mine.jokers

    def is_last_resort(self, move: Move) -> bool:
        return isinstance(move, Joker)

    def other_choices(self, view: Position) -> list[Choice]:
        moves = rules.legal_moves(view._replace(rolls=ROLLS_PER_TURN))
        return [Choice(move, self.other_value(view, move)) for move in moves]

    def other_value(self, view: Position, move: Move) -> float:
        if isinstance(move, Enter):
            return self.worth[entry_of(move.field, view.dice, view.mine.jokers)]
        return self.value(rules.apply(view, cast(Joker, move)))

    def ordered_keeps(self, dice: Dice, later: Allowance) -> list[int]:
        """Order the keeps by their value without jokers, since jokers can make a silly keep as good as any."""
        return sorted(keeps_of(dice), key=self.values(later._replace(tokens=0)).__getitem__, reverse=True)

    def solve(self, view: Position) -> Work[None]:
        yield from super().solve(view)
        if view.dice and view.mine.jokers:
            yield from super().solve(view._replace(sheets=(view.mine._replace(jokers=view.mine.jokers - 1),) * 2))

    def best_entry(self, roll: Dice, jokers: int) -> FieldEntry:
        """Return the best entry for a roll that is not tossed again, after any jokers."""
        if (roll, jokers) not in self._best_entries:
            self._best_entries[roll, jokers] = self._find_best_entry(roll, jokers)
        return self._best_entries[roll, jokers]

    def _find_best_entry(self, roll: Dice, jokers: int) -> FieldEntry:
        best = rounded(self.stop_value(INDEX[roll], jokers))
        if best >= rounded(self._stops[jokers][INDEX[roll]]):
            entries = (entry_of(field, roll, jokers) for field in self.sheet.free)
            return next(entry for entry in entries if rounded(self.worth[entry]) == best)
        fewer = self._stops[jokers - 1]
        best = rounded(max(map(fewer.__getitem__, neighbours(roll))))
        turned = next(other for other in neighbours(roll) if rounded(fewer[other]) == best)
        return self.best_entry(ROLLS[turned], jokers - 1)

    def stop_value(self, roll: int, tokens: int) -> float:
        return self._entered[tokens][roll]


def entry_of(field: Field, dice: Dice, jokers: int) -> FieldEntry:
    return FieldEntry(field, scores(field)[INDEX[dice]], jokers)


def make_solver(sheet: Sheet, evaluate: Callable[[FieldEntry], float]) -> Work[YatzySolver]:
    """Make the solver for a sheet's turn, whose entries have the values that `evaluate` gives."""
    worth: dict[FieldEntry, float] = {}
    entered: list[Values] = []
    for jokers in range(sheet.jokers + 1):
        columns = []
        for field in sheet.free:
            by_points = {points: evaluate(FieldEntry(field, points, jokers)) for points in set(scores(field))}
            worth |= {FieldEntry(field, points, jokers): value for points, value in by_points.items()}
            columns.append([by_points[points] for points in scores(field)])
            yield
        entered.append([max(row) for row in zip(*columns, strict=True)])
    return YatzySolver(sheet, worth, entered)


def expert_solver(view: Position, bot_cache: BotCache) -> Work[YatzySolver]:
    """Make the solver that values each entry by the expected final total."""
    sheet, name = view.mine, FILES.get(view.round)  # The last round needs no table.
    table = (yield from bot_cache.file(name, lambda numbers: load(numbers, view.round))) if name else None
    to_come = cache(table.to_come if table else lambda after: after.bonus)
    so_far = sheet.total - sheet.bonus

    def evaluate(entry: FieldEntry) -> float:
        # Points in a lower field change nothing later, so they all share one look-up.
        counted = entry.points if entry.field in UPPER else 0
        entries = (*sheet.entries[: entry.field], counted, *sheet.entries[entry.field + 1 :])
        return float(so_far + entry.points + to_come(Sheet(entries, entry.jokers)))

    return (yield from make_solver(sheet, evaluate))
