"""A Yatzy Duel turn: every entry that it can end in, valued as the expected final total."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from fritz.bots.odds import INDEX, Values, keeps_of, neighbours, stop_or_turn
from fritz.bots.turn import Allowance, Choice, Turn, rounded
from fritz.bots.work import Work
from fritz.bots.yatzy_table import PointsToCome
from fritz.dice import ROLLS, Dice
from fritz.games.protocol import ROLLS_PER_TURN, Move
from fritz.games.yatzy import rules
from fritz.games.yatzy.rules import Enter, Joker, Position
from fritz.games.yatzy.sheet import UPPER, Field, Sheet, score


class Entry(NamedTuple):
    field: Field
    points: int
    jokers: int
    """Left after it."""


@cache
def scores(field: Field) -> tuple[int, ...]:
    """For each roll."""
    return tuple(score(field, roll) for roll in ROLLS)


class YatzyTurn(Turn[Position]):
    def __init__(self, sheet: Sheet, worth: dict[Entry, float], stops: list[Values]) -> None:
        super().__init__(stops)
        self.sheet, self.worth = sheet, worth
        self._best_entries: dict[tuple[Dice, int], Entry] = {}

    def spare(self, view: Position) -> int:
        return view.mine.jokers

    def other_choices(self, view: Position) -> list[Choice]:
        moves = rules.legal_moves(view._replace(rolls=ROLLS_PER_TURN))
        return [Choice(move, self.other_value(view, move)) for move in moves]

    def other_value(self, view: Position, move: Move) -> float:
        if isinstance(move, Enter):
            return self.worth[_entry(move.field, view.dice, view.mine.jokers)]
        assert isinstance(move, Joker), "the move must be legal"
        return self.value(rules.apply(view, move))

    def natural_keeps(self, dice: Dice, later: Allowance) -> list[int]:
        """Jokers can make a silly keep as good as any. It would not be without them."""
        return sorted(keeps_of(dice), key=self.values(later._replace(spare=0)).__getitem__, reverse=True)

    def solve(self, view: Position) -> Work[None]:
        yield from super().solve(view)
        if view.dice and view.mine.jokers:
            yield from super().solve(view._replace(sheets=(view.mine._replace(jokers=view.mine.jokers - 1),) * 2))

    def best_entry(self, roll: Dice, jokers: int) -> Entry:
        """Where best play puts a roll that is not tossed again, after any jokers."""
        if (roll, jokers) not in self._best_entries:
            self._best_entries[roll, jokers] = self._find_best_entry(roll, jokers)
        return self._best_entries[roll, jokers]

    def _find_best_entry(self, roll: Dice, jokers: int) -> Entry:
        entry = max(
            (_entry(field, roll, jokers) for field in self.sheet.free), key=lambda one: rounded(self.worth[one])
        )
        if rounded(self.worth[entry]) >= rounded(self._stops[jokers][INDEX[roll]]):
            return entry
        fewer = self._stops[jokers - 1]
        return self.best_entry(ROLLS[max(neighbours(roll), key=lambda other: rounded(fewer[other]))], jokers - 1)

    def stop_in_hand(self, roll: int, spare: int) -> float:
        return max(self.worth[Entry(field, scores(field)[roll], spare)] for field in self.sheet.free)


def _entry(field: Field, dice: Dice, jokers: int) -> Entry:
    return Entry(field, scores(field)[INDEX[dice]], jokers)


def measured_turn(sheet: Sheet, measure: Callable[[Entry], float]) -> Work[YatzyTurn]:
    worth: dict[Entry, float] = {}
    stops: list[Values] = []
    for jokers in range(sheet.jokers + 1):
        columns = []
        for field in sheet.free:
            by_points = {points: measure(Entry(field, points, jokers)) for points in set(scores(field))}
            worth |= {Entry(field, points, jokers): value for points, value in by_points.items()}
            columns.append([by_points[points] for points in scores(field)])
            yield
        entered = [max(row) for row in zip(*columns, strict=True)]
        # A joker can always wait until the last toss has fallen, so it is part of the ending.
        stops.append(stop_or_turn(entered, stops[-1]) if jokers else entered)
    return YatzyTurn(sheet, worth, stops)


def expert_turn(sheet: Sheet, table: PointsToCome | None) -> Work[YatzyTurn]:
    """The table is that of the next round. The last round needs none."""
    to_come = cache(table.to_come if table else lambda after: after.bonus)
    so_far = sheet.total - sheet.bonus

    def measure(entry: Entry) -> float:
        # Points in a lower field change nothing later, so they all share one look-up.
        counted = entry.points if entry.field in UPPER else 0
        entries = (*sheet.entries[: entry.field], counted, *sheet.entries[entry.field + 1 :])
        return float(so_far + entry.points + to_come(Sheet(entries, entry.jokers)))

    return measured_turn(sheet, measure)
