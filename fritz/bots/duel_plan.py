"""One sheet's turn as it is played for points: what the expert does with each roll, and what comes next best."""

from functools import cache, partial

from fritz.bots.duel_features import Side, side_of
from fritz.bots.memo import Memo
from fritz.bots.odds import INDEX, Values, keeps_of, stop_or_turn
from fritz.bots.turn import DIGITS, Allowance
from fritz.bots.work import Work
from fritz.bots.yatzy_turn import Entry, YatzyTurn, scores
from fritz.dice import ROLLS
from fritz.games.protocol import ROLLS_PER_TURN
from fritz.games.yatzy.rules import Position
from fritz.games.yatzy.sheet import FIELDS, UPPER, Field, Sheet

_entry = cache(Entry)


@cache
def best_scores(field: Field, jokers: int) -> list[int]:
    """For each roll, the most that it scores with so many jokers."""
    if not jokers:
        return list(scores(field))
    fewer: Values = list(best_scores(field, jokers - 1))
    return list(map(int, stop_or_turn(fewer, fewer)))


@cache
def offers(roll: int, jokers: int) -> list[Entry]:
    """The entries that a roll can be turned into, the fewest jokers first. None spends a joker for nothing."""
    return [
        _entry(field, best_scores(field, spent)[roll], jokers - spent)
        for spent in range(jokers + 1)
        for field in FIELDS
        if not spent or best_scores(field, spent)[roll] > best_scores(field, spent - 1)[roll]
    ]


class Plan:
    """Rolls and keeps are places in `odds.PARTS`. A keep of the whole roll ends the turn."""

    def __init__(self, sheet: Sheet, turn: YatzyTurn) -> None:
        self.sheet, self.turn = sheet, turn
        self._free = sum(1 << field for field in sheet.free)
        self._upper, self._points = sheet.upper, sheet.total - sheet.bonus
        self.entries = Memo(self._entries)
        """For each roll, the best for points first."""
        self.sides = Memo(self._side)
        """What each entry leaves."""
        self.expert_entry = Memo(self._expert_entry)
        self.expert_first_keep = Memo(partial(self._expert_keep, 1))
        self.expert_second_keep = Memo(partial(self._expert_keep, 2))
        self.keep_values = Memo(self._keep_values)
        """After so many tosses, the expected total for each keep."""

    def prepare(self) -> Work[None]:
        """Do the passes over all rolls, which would each be too long a step in the midst of a search."""
        for jokers in range(self.sheet.jokers + 1):
            for field in FIELDS:
                best_scores(field, jokers)
                yield
        for jokers in {0, self.sheet.jokers}:
            yield from self.turn.solve(Position((self.sheet._replace(jokers=jokers),) * 2, rolls=1))

    def before(self) -> Side:
        """The sheet as the round begins."""
        expected = self.turn.value(Position((self.sheet, self.sheet)))
        return side_of(self._free, self.sheet.jokers, self._upper, self._points, expected)

    def keeps(self, roll: int, tosses: int, most: int, margin: float) -> list[int]:
        """The best few for points after so many tosses."""
        values = self.keep_values[tosses]
        best = sorted([roll, *keeps_of(ROLLS[roll])], key=values.__getitem__, reverse=True)[:most]
        return [keep for keep in best if values[keep] >= values[best[0]] - margin]

    def best_entries(self, roll: int, most: int, margin: float) -> list[Entry]:
        worth, best = self.turn.worth, self.entries[roll][:most]
        return [entry for entry in best if worth[entry] >= worth[best[0]] - margin]

    def _keep_values(self, tosses: int) -> Values:
        stops = self.turn.values(Allowance(0, self.sheet.jokers))[: len(ROLLS)]
        throws = self.turn.values(Allowance(ROLLS_PER_TURN - tosses - 1, self.sheet.jokers))[len(ROLLS) :]
        return stops + [round(value, DIGITS) for value in throws]

    def _entries(self, roll: int) -> list[Entry]:
        worth = self.turn.worth
        return sorted(filter(worth.__contains__, offers(roll, self.sheet.jokers)), key=worth.__getitem__, reverse=True)

    def _side(self, entry: Entry) -> Side:
        field, points, jokers = entry
        upper = self._upper + (points if field in UPPER else 0)
        return side_of(self._free ^ 1 << field, jokers, upper, self._points + points, self.turn.worth[entry])

    def _expert_keep(self, tosses: int, roll: int) -> int:
        values, later = self.keep_values[tosses], Allowance(ROLLS_PER_TURN - tosses - 1, self.sheet.jokers)
        keep = max(self.turn.natural_keeps(ROLLS[roll], later), key=values.__getitem__)
        stops = values[roll] >= values[keep] and self.expert_entry[roll].jokers == self.sheet.jokers
        return roll if stops else keep

    def _expert_entry(self, roll: int) -> Entry:
        best, *others = self.entries[roll][:2]
        if not others or self.turn.worth[others[0]] < self.turn.worth[best] or best.jokers == self.sheet.jokers:
            return best
        return self.turn.best_entry(ROLLS[roll], self.sheet.jokers)  # It is slow, but knows how ties are settled.


def entry_of(view: Position, field: Field) -> Entry:
    return Entry(field, scores(field)[INDEX[view.dice]], view.mine.jokers)
