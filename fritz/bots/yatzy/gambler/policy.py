"""This module says how one sheet's turn is played for points: the expert's moves, and the next best."""

from functools import cache, partial

from fritz.bots.odds import Values, keeps_of, stop_or_joker
from fritz.bots.solver import DIGITS, Allowance
from fritz.bots.work import Work
from fritz.bots.yatzy.gambler.features import SheetSummary, summarise_sheet
from fritz.bots.yatzy.gambler.lazy_dict import LazyDict
from fritz.bots.yatzy.solver import FieldEntry, YatzySolver, scores
from fritz.dice import ROLLS
from fritz.games.protocol import ROLLS_PER_TURN
from fritz.games.yatzy.rules import Position
from fritz.games.yatzy.sheet import FIELDS, UPPER, Field, Sheet

_entry = cache(FieldEntry)


@cache
def best_scores(field: Field, jokers: int) -> list[int]:
    """Return the most that each roll can score in a field with this many jokers."""
    if not jokers:
        return list(scores(field))
    fewer: Values = list(best_scores(field, jokers - 1))
    return list(map(int, stop_or_joker(fewer, fewer)))


@cache
def possible_entries(roll: int, jokers: int) -> list[FieldEntry]:
    """Return the entries that a roll can be turned into, the fewest jokers first. None wastes a joker."""
    return [
        _entry(field, best_scores(field, spent)[roll], jokers - spent)
        for spent in range(jokers + 1)
        for field in FIELDS
        if not spent or best_scores(field, spent)[roll] > best_scores(field, spent - 1)[roll]
    ]


class PointsPolicy:
    """A policy ranks one sheet's moves by points. Rolls and keeps are indexes into `odds.PARTS`.

    Keeping the whole roll stands for ending the turn.
    """

    def __init__(self, sheet: Sheet, solver: YatzySolver) -> None:
        self.sheet, self.solver = sheet, solver
        self._free = sum(1 << field for field in sheet.free)
        self._upper, self._points = sheet.upper, sheet.total - sheet.bonus
        self.entries = LazyDict(self._entries)
        """This gives each roll's entries, the best for points first."""
        self.summaries = LazyDict(self._summary_after)
        self.expert_entry = LazyDict(self._expert_entry)
        self.expert_first_keep = LazyDict(partial(self._expert_keep, 1))
        self.expert_second_keep = LazyDict(partial(self._expert_keep, 2))
        self.keep_values = LazyDict(self._keep_values)
        """For each count of tosses made, this gives the expected total of each keep."""

    def prepare(self) -> Work[None]:
        """Do the passes over all rolls in advance, since each would be too long a step in the middle of a search."""
        for jokers in range(self.sheet.jokers + 1):
            for field in FIELDS:
                best_scores(field, jokers)
                yield
        for jokers in {0, self.sheet.jokers}:
            yield from self.solver.solve(Position((self.sheet._replace(jokers=jokers),) * 2, rolls=1))

    def before(self) -> SheetSummary:
        """Return the summary of the sheet as the round begins."""
        expected = self.solver.value(Position((self.sheet, self.sheet)))
        return summarise_sheet(self._free, self.sheet.jokers, self._upper, self._points, expected)

    def keeps(self, roll: int, tosses: int, most: int, margin: float) -> list[int]:
        """Return the best few keeps for points, after this many tosses."""
        values = self.keep_values[tosses]
        best = sorted([roll, *keeps_of(ROLLS[roll])], key=values.__getitem__, reverse=True)[:most]
        return [keep for keep in best if values[keep] >= values[best[0]] - margin]

    def best_entries(self, roll: int, most: int, margin: float) -> list[FieldEntry]:
        worth, best = self.solver.worth, self.entries[roll][:most]
        return [entry for entry in best if worth[entry] >= worth[best[0]] - margin]

    def _keep_values(self, tosses: int) -> Values:
        stops = self.solver.values(Allowance(0, self.sheet.jokers))[: len(ROLLS)]
        throws = self.solver.values(Allowance(ROLLS_PER_TURN - tosses - 1, self.sheet.jokers))[len(ROLLS) :]
        return stops + [round(value, DIGITS) for value in throws]

    def _entries(self, roll: int) -> list[FieldEntry]:
        worth = self.solver.worth
        return sorted(
            filter(worth.__contains__, possible_entries(roll, self.sheet.jokers)), key=worth.__getitem__, reverse=True
        )

    def _summary_after(self, entry: FieldEntry) -> SheetSummary:
        field, points, jokers = entry
        upper = self._upper + (points if field in UPPER else 0)
        return summarise_sheet(self._free ^ 1 << field, jokers, upper, self._points + points, self.solver.worth[entry])

    def _expert_keep(self, tosses: int, roll: int) -> int:
        values, later = self.keep_values[tosses], Allowance(ROLLS_PER_TURN - tosses - 1, self.sheet.jokers)
        keep = max(self.solver.ordered_keeps(ROLLS[roll], later), key=values.__getitem__)
        stops = values[roll] >= values[keep] and self.expert_entry[roll].jokers == self.sheet.jokers
        return roll if stops else keep

    def _expert_entry(self, roll: int) -> FieldEntry:
        best, *others = self.entries[roll][:2]
        if not others or self.solver.worth[others[0]] < self.solver.worth[best] or best.jokers == self.sheet.jokers:
            return best
        return self.solver.best_entry(ROLLS[roll], self.sheet.jokers)  # It is slow, but knows how ties are settled.
