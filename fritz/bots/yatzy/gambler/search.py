"""This module searches one round for the win, over every fall of the dice that both players share.

The other player is taken to play for points, so their keeps follow from their dice. Rolls and keeps are indexes into
`odds.PARTS`. Of the other's roll, only the part is known that has fallen in the gambler's own tosses.
"""

from collections.abc import Callable, Mapping
from operator import getitem, mul
from typing import NamedTuple, TypeVar

from fritz.bots.odds import keeps_of
from fritz.bots.work import Work
from fritz.bots.yatzy.gambler.features import SheetSummary
from fritz.bots.yatzy.gambler.lazy_dict import LazyDict
from fritz.bots.yatzy.gambler.policy import PointsPolicy
from fritz.bots.yatzy.gambler.tosses import MISSING, decision_chances, shared_toss
from fritz.bots.yatzy.solver import FieldEntry
from fritz.dice import ROLLS

K = TypeVar("K")
T = TypeVar("T")

LAST_HOPE = 1e-13
"""A lost ending has this value if it would win should the other player score no more."""
_WORK_PER_YIELD = 2000
"""About this many microseconds of CPython lie between two yields. The costs below are in the same unit."""


class SearchLimits(NamedTuple):
    """The gambler weighs only the moves that are best for points, and these limits say how many."""

    keeps: int
    """This many keeps are weighed at the choice itself."""
    keeps_ahead: int
    """This many keeps are weighed for each roll that the second toss may bring."""
    entries_ahead: int
    """This many entries are weighed for each roll that the turn may end on."""
    margin: float
    """A keep that loses more points than this is not weighed."""

    @property
    def entry_margin(self) -> float:
        return 3 * self.margin


UNLIMITED = SearchLimits(32, 32, 52, 1000)


def limits_for(left: int) -> SearchLimits:
    """Return the limits when `left` rounds follow this one. Near the end, a win may lie far from the most points."""
    if left > 5:
        return SearchLimits(3, 1, 2, 1.5)
    if left > 2:
        return SearchLimits(3, 2, 2, 3)
    return SearchLimits(5, 3, 4, 12) if left else UNLIMITED


class _TimeToYieldError(Exception):
    """This unwinds the search to its generator. All results so far are kept, so asking again carries on."""


class _WorkMeter:
    spent = 0


class _MeteredDict(dict[K, T]):
    """This is a `LazyDict` that counts its work, and stops the search when it is time to yield."""

    __slots__ = ("_compute", "_cost", "_meter")

    def __init__(self, meter: _WorkMeter, compute: Callable[[K], T], cost: int) -> None:
        self._meter, self._compute, self._cost = meter, compute, cost

    def __missing__(self, key: K) -> T:
        meter = self._meter
        if meter.spent > _WORK_PER_YIELD:
            raise _TimeToYieldError
        value = self[key] = self._compute(key)
        meter.spent += self._cost
        return value


class RoundSearch:
    """A search gives the gambler's winning chances in one round. Its tables must be read through `work`."""

    def __init__(
        self,
        mine: PointsPolicy,
        theirs: PointsPolicy,
        evaluate: Callable[[SheetSummary, SheetSummary], float],
        limits: SearchLimits,
    ) -> None:
        self.mine, self.theirs, self.limits, self.evaluate = mine, theirs, limits, evaluate
        self._meter, self._their_total = _WorkMeter(), theirs.sheet.total
        self._entries: Mapping[int, list[FieldEntry]] = _MeteredDict(
            self._meter, lambda roll: mine.best_entries(roll, limits.entries_ahead, limits.entry_margin), 15
        )
        self._keeps: Mapping[int, list[int]] = _MeteredDict(
            self._meter, lambda roll: mine.keeps(roll, 2, limits.keeps_ahead, limits.margin), 10
        )
        self._their_entry = _MeteredDict(self._meter, theirs.expert_entry.__getitem__, 30)
        self._their_keep = _MeteredDict(self._meter, theirs.expert_second_keep.__getitem__, 20)
        self.pairs = LazyDict(self._against_entry)
        """This gives the chance after the round, by the other's entry and then by the gambler's."""
        self._ends: Mapping[FieldEntry, Mapping[int, float]] = LazyDict(lambda entry: self._ending(self.pairs[entry]))
        self._after_last = _MeteredDict(self._meter, self._after_last_toss, 5)
        """This gives the chance after the last toss, by the other's known dice and then by the gambler's roll."""
        self._second_keeps = LazyDict(self._against_keep)
        """This gives the chance by the other's second keep, and then by the gambler's."""
        self._with_keep: Mapping[int, Mapping[int, float]] = LazyDict(
            lambda keep: self._keeping(self._second_keeps[keep], keep)
        )
        self._after_second = _MeteredDict(self._meter, self._after_second_toss, 5)
        """This gives the chance after the second toss, by the other's known dice and then by the gambler's roll."""

    def work(self, question: Callable[[], T]) -> Work[T]:
        """Answer a question that reads the tables, yielding whenever enough work has been done."""
        while True:
            try:
                return question()
            except _TimeToYieldError:
                self._meter.spent = 0
            yield

    def clear(self) -> None:
        """Empty the tables. They refer to each other, so they would pile up until one long garbage collection."""
        for holder in (self, self.mine, self.theirs):
            for table in vars(holder).values():
                if isinstance(table, LazyDict | _MeteredDict):
                    table.clear()

    def first_keep(self, mine: int, theirs: int) -> float:
        return self._toss(mine, theirs, self._after_second)

    def second_keep(self, mine: int, theirs: int) -> float:
        return self._second_keeps[theirs][mine]

    def mixed(self, tables: Mapping[K, Mapping[T, float]], shares: Mapping[K, float]) -> Mapping[T, float]:
        """Return the mean of some tables, each weighted by its share."""
        chosen, weights = [tables[key] for key in shares], list(shares.values())
        return _MeteredDict(
            self._meter, lambda key: sum(map(mul, weights, [table[key] for table in chosen])), 2 + len(chosen) // 8
        )

    def _against_entry(self, entry: FieldEntry) -> Mapping[FieldEntry, float]:
        summaries, other = self.mine.summaries, self.theirs.summaries[entry]
        return _MeteredDict(
            self._meter,
            lambda own: self.evaluate(summaries[own], other) or LAST_HOPE * (summaries[own].most > self._their_total),
            15,
        )

    def _ending(self, values: Mapping[FieldEntry, float]) -> Mapping[int, float]:
        return _MeteredDict(self._meter, lambda roll: max(map(values.__getitem__, self._entries[roll])), 2)

    def _after_last_toss(self, part: int) -> Mapping[int, float]:
        if not MISSING[part]:
            return self._ends[self._their_entry[part]]
        return self._ending(self.mixed(self.pairs, self._decision_chances(part, self._their_entry)))

    def _against_keep(self, theirs: int) -> Mapping[int, float]:
        return _MeteredDict(self._meter, lambda mine: self._toss(mine, theirs, self._after_last), 2)

    def _keeping(self, values: Mapping[int, float], theirs: int | None) -> Mapping[int, float]:
        """Return each roll's best keep value. The other's keep is weighed too, since copying it holds a lead."""

        def best(roll: int) -> float:
            value = max(map(values.__getitem__, self._keeps[roll]))
            if theirs is None or (theirs != roll and theirs not in keeps_of(ROLLS[roll])):
                return value
            return max(value, values[theirs])

        return _MeteredDict(self._meter, best, 4)

    def _after_second_toss(self, part: int) -> Mapping[int, float]:
        if not MISSING[part]:
            return self._with_keep[self._their_keep[part]]
        return self._keeping(self.mixed(self._second_keeps, self._decision_chances(part, self._their_keep)), None)

    def _decision_chances(self, part: int, decisions: Mapping[int, T]) -> dict[T, float]:
        shares = decision_chances({part: 1.0}, decisions.__getitem__)
        self._meter.spent += 3 ** MISSING[part]
        return shares

    def _toss(self, mine: int, theirs: int, after: Mapping[int, Mapping[int, float]]) -> float:
        chances, rolls, parts = shared_toss(mine, theirs)
        value: float = sum(map(mul, chances, map(getitem, map(after.__getitem__, parts), rolls)))
        self._meter.spent += len(chances) // 4
        return value
