"""A round of Yatzy Duel searched for the win, over every fall of the dice that both players share.

The other player is taken to play for points, so their keeps follow from their dice. Rolls and keeps are places in
`odds.PARTS`. Of their roll, only the part is known that has fallen in the gambler's own tosses.
"""

from collections.abc import Callable, Mapping
from operator import getitem, mul
from typing import TypeVar

from fritz.bots.duel_breadth import Breadth
from fritz.bots.duel_features import Side
from fritz.bots.duel_plan import Plan
from fritz.bots.duel_tosses import MISSING, decided, landings
from fritz.bots.memo import Memo
from fritz.bots.odds import keeps_of
from fritz.bots.work import Work
from fritz.bots.yatzy_turn import Entry
from fritz.dice import ROLLS

K = TypeVar("K")
T = TypeVar("T")

HOPE = 1e-13
"""What a lost ending is worth if it would win should the other player score no more."""
_STEP = 2000
"""About so many microseconds of CPython lie between two yields. The costs below are in the same unit."""


class _StepOverError(Exception):
    """Unwinds the search to its generator. All that was found is kept, so asking again carries on."""


class _Step:
    spent = 0


class _Table(dict[K, T]):
    """A `Memo` that counts its work, and does none once the step is over."""

    __slots__ = ("_cost", "_step", "_work_out")

    def __init__(self, step: _Step, work_out: Callable[[K], T], cost: int) -> None:
        self._step, self._work_out, self._cost = step, work_out, cost

    def __missing__(self, key: K) -> T:
        step = self._step
        if step.spent > _STEP:
            raise _StepOverError
        value = self[key] = self._work_out(key)
        step.spent += self._cost
        return value


class Search:
    """Each table fills as it is read. Read them through `work`."""

    def __init__(self, mine: Plan, theirs: Plan, judge: Callable[[Side, Side], float], breadth: Breadth) -> None:
        self.mine, self.theirs, self.breadth, self.judge = mine, theirs, breadth, judge
        self._step, self._their_total = _Step(), theirs.sheet.total
        self._entries: Mapping[int, list[Entry]] = _Table(
            self._step, lambda roll: mine.best_entries(roll, breadth.entries_ahead, breadth.entry_margin), 15
        )
        self._keeps: Mapping[int, list[int]] = _Table(
            self._step, lambda roll: mine.keeps(roll, 2, breadth.keeps_ahead, breadth.margin), 10
        )
        self._their_entry = _Table(self._step, theirs.expert_entry.__getitem__, 30)
        self._their_keep = _Table(self._step, theirs.expert_second_keep.__getitem__, 20)
        self.pairs = Memo(self._against_entry)
        """By their entry, and then by mine."""
        self._ends: Mapping[Entry, Mapping[int, float]] = Memo(lambda entry: self._ending(self.pairs[entry]))
        self._after_last = _Table(self._step, self._after_last_toss, 5)
        """By their part, and then by my roll."""
        self._second_keeps = Memo(self._against_keep)
        """By their second keep, and then by mine."""
        self._with_keep: Mapping[int, Mapping[int, float]] = Memo(
            lambda keep: self._keeping(self._second_keeps[keep], keep)
        )
        self._after_second = _Table(self._step, self._after_second_toss, 5)
        """By their part, and then by my roll."""

    def work(self, question: Callable[[], T]) -> Work[T]:
        while True:
            try:
                return question()
            except _StepOverError:
                self._step.spent = 0
            yield

    def forget(self) -> None:
        """Empty the tables. They refer to each other, so they would pile up until one long garbage collection."""
        for holder in (self, self.mine, self.theirs):
            for table in vars(holder).values():
                if isinstance(table, Memo | _Table):
                    table.clear()

    def first_keep(self, mine: int, theirs: int) -> float:
        return self._toss(mine, theirs, self._after_second)

    def second_keep(self, mine: int, theirs: int) -> float:
        return self._second_keeps[theirs][mine]

    def mixed(self, tables: Mapping[K, Mapping[T, float]], shares: Mapping[K, float]) -> Mapping[T, float]:
        """The mean of some tables, each weighted by its share."""
        chosen, weights = [tables[key] for key in shares], list(shares.values())
        return _Table(
            self._step, lambda key: sum(map(mul, weights, [table[key] for table in chosen])), 2 + len(chosen) // 8
        )

    def _against_entry(self, entry: Entry) -> Mapping[Entry, float]:
        sides, other = self.mine.sides, self.theirs.sides[entry]
        return _Table(
            self._step, lambda own: self.judge(sides[own], other) or HOPE * (sides[own].most > self._their_total), 15
        )

    def _ending(self, values: Mapping[Entry, float]) -> Mapping[int, float]:
        return _Table(self._step, lambda roll: max(map(values.__getitem__, self._entries[roll])), 2)

    def _after_last_toss(self, part: int) -> Mapping[int, float]:
        if not MISSING[part]:
            return self._ends[self._their_entry[part]]
        return self._ending(self.mixed(self.pairs, self._decided(part, self._their_entry)))

    def _against_keep(self, theirs: int) -> Mapping[int, float]:
        return _Table(self._step, lambda mine: self._toss(mine, theirs, self._after_last), 2)

    def _keeping(self, values: Mapping[int, float], theirs: int | None) -> Mapping[int, float]:
        """Their keep is weighed too, where it is known and the dice allow it: copying it holds a lead."""

        def best(roll: int) -> float:
            value = max(map(values.__getitem__, self._keeps[roll]))
            if theirs is None or (theirs != roll and theirs not in keeps_of(ROLLS[roll])):
                return value
            return max(value, values[theirs])

        return _Table(self._step, best, 4)

    def _after_second_toss(self, part: int) -> Mapping[int, float]:
        if not MISSING[part]:
            return self._with_keep[self._their_keep[part]]
        return self._keeping(self.mixed(self._second_keeps, self._decided(part, self._their_keep)), None)

    def _decided(self, part: int, decisions: Mapping[int, T]) -> dict[T, float]:
        shares = decided({part: 1.0}, decisions.__getitem__)
        self._step.spent += 3 ** MISSING[part]
        return shares

    def _toss(self, mine: int, theirs: int, after: Mapping[int, Mapping[int, float]]) -> float:
        chances, rolls, parts = landings(mine, theirs)
        value: float = sum(map(mul, chances, map(getitem, map(after.__getitem__, parts), rolls)))
        self._step.spent += len(chances) // 4
        return value
