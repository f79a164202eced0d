"""One turn can be solved exactly, once the value of each way to end it is known. Every game shares this code."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from typing import Generic, NamedTuple, cast

from fritz.bots.odds import INDEX, PARTS, Values, keep_values, keeps_of, one_more, stop_or_throw
from fritz.bots.work import Work
from fritz.dice import FACES, ROLLS, Dice, ascending
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll, S

DECIDED = 0.99
"""A game counts as won from this chance up. Every level then plays the expert's move."""
DIGITS = 11
"""Values that agree in this many decimals count as equal, since any further gap comes from rounding."""
_TINY = 1e-3


def rounded(value: float) -> float:
    """Round a value for comparing. A tiny chance keeps its digits, so that a lost game still has a best move."""
    return round(value, DIGITS) if not 0 < value < _TINY else float(f"{value:.8e}")


def as_if_last_throw(view: S) -> S:
    """Return the view of a player who takes the next throw to be the turn's last. It must be a named tuple."""
    return cast(S, cast(NamedTuple, view)._replace(rolls=max(view.rolls, ROLLS_PER_TURN - 1)))


class Allowance(NamedTuple):
    """An allowance is what the mover may still spend in this turn."""

    rolls_left: int
    """This counts the ordinary throws that are left, without extra rolls."""
    tokens: int
    """Tokens are what a player saves from turn to turn, such as extra rolls or jokers."""


class Choice(NamedTuple):
    """A choice is a move with its value to the mover."""

    move: Move
    value: float


class TurnSolver(ABC, Generic[S]):
    """A solver gives the exact values of the moves in one turn. Run `solve` for a view before asking about it."""

    def __init__(self, stops: Sequence[Values]) -> None:
        """`stops` has, for each count of tokens left, the value of ending the turn on each roll."""
        self._stops = stops
        self._parts: dict[Allowance, Values] = {}
        self._best_keeps: dict[tuple[int, Allowance], int | None] = {}
        self.misjudged: dict[str, TurnSolver[S]] = {}
        """This caches the solver with a weaker level's mistaken values, under the seed of its mistakes."""

    @abstractmethod
    def tokens(self, view: S) -> int: ...

    @abstractmethod
    def other_choices(self, view: S) -> list[Choice]:
        """Return the moves worth weighing that throw no dice, the most natural first."""

    @abstractmethod
    def other_value(self, view: S, move: Move) -> float:
        """Return the value of any legal move that throws no dice."""

    def covers(self, view: S) -> bool:
        """Tell whether this solver has values for a view that has the same turn key."""
        return True

    def is_last_resort(self, move: Move) -> bool:
        """Tell whether a move should rank after all others of the same value."""
        return False

    def after_throw(self, allowance: Allowance) -> Allowance | None:
        """Return the allowance that is left after one more throw, or None if there can be no throw."""
        return Allowance(allowance.rolls_left - 1, allowance.tokens) if allowance.rolls_left else None

    def ordered_keeps(self, dice: Dice, later: Allowance) -> list[int]:
        """Return the keeps of a roll, in the order that settles ties."""
        return keeps_of(dice)

    def stop_value(self, roll: int, tokens: int) -> float:
        """Return the value of ending the turn on this roll without changing a die."""
        return self._stops[tokens][roll]

    def allowance(self, view: S) -> Allowance:
        return Allowance(max(0, ROLLS_PER_TURN - view.rolls), self.tokens(view))

    def solve(self, view: S) -> Work[None]:
        """Work out the values that this view needs, one allowance at a time."""
        allowances = [self.allowance(view)]
        while later := self.after_throw(allowances[-1]):
            allowances.append(later)
        for allowance in reversed(allowances if view.dice else allowances[1:]):
            if allowance not in self._parts:
                self.values(allowance)
                yield

    def values(self, allowance: Allowance) -> Values:
        """Return the value of each roll with this allowance, and of each keep whose throw leads to it."""
        if allowance not in self._parts:
            stops, later = self._stops[allowance.tokens], self.after_throw(allowance)
            self._parts[allowance] = keep_values(stop_or_throw(stops, self.values(later)) if later else stops)
        return self._parts[allowance]

    def value(self, view: S) -> float:
        """Return what the position is worth to the mover, with best play."""
        return self.values(self.allowance(view))[INDEX[view.dice]] if view.dice else self.move_value(view, Roll())

    def move_value(self, view: S, move: Move) -> float:
        later = self.after_throw(self.allowance(view))
        if isinstance(move, Roll) and later:
            return self.values(later)[INDEX[ascending(move.keep)]]
        return self.other_value(view, move)

    def choices(self, view: S) -> list[Choice]:
        """Return the moves worth weighing, best first. Of equal moves, one that ends the turn comes first."""
        later = self.after_throw(self.allowance(view))
        found = self.other_choices(view) if view.dice else []
        if later:
            values = self.values(later)
            found += [Choice(Roll(PARTS[keep]), values[keep]) for keep in self.ordered_keeps(view.dice, later)]
        return sorted(found, key=lambda choice: (-rounded(choice.value), self.is_last_resort(choice.move)))

    def final_rolls(self, view: S, keep: Dice) -> Work[dict[tuple[Dice, int], float]]:
        """Return the chance that best play after this keep stops on each roll, with each count of tokens left."""
        stopped: dict[tuple[Dice, int], float] = defaultdict(float)
        kept, allowance = {INDEX[ascending(keep)]: 1.0}, self.after_throw(self.allowance(view))
        while allowance and kept:
            landed, kept, later = _thrown(kept), defaultdict(float), self.after_throw(allowance)
            for count, (roll, chance) in enumerate(landed.items()):
                if count % 32 == 0:
                    yield
                if later and (roll, allowance) not in self._best_keeps:
                    self._best_keeps[roll, allowance] = self._best_keep(roll, allowance, later)
                best = self._best_keeps.get((roll, allowance))
                if best is None:
                    stopped[ROLLS[roll], allowance.tokens] += chance
                else:
                    kept[best] += chance
            allowance = later
        return stopped

    def _best_keep(self, roll: int, allowance: Allowance, later: Allowance) -> int | None:
        """Return the keep that `choices` would put first, or None if the first move throws no dice."""
        values = self.values(later)
        best = rounded(max(map(values.__getitem__, keeps_of(ROLLS[roll]))))
        with_jokers = self._stops[allowance.tokens][roll]
        if best <= rounded(self.stop_value(roll, allowance.tokens)) or best < rounded(with_jokers):
            return None
        near = best * (1 - 1e-6)
        keeps = self.ordered_keeps(ROLLS[roll], later)
        return next(keep for keep in keeps if values[keep] >= near and rounded(values[keep]) == best)


def _thrown(kept: dict[int, float]) -> dict[int, float]:
    """Return the chance of each roll, given the chance of each keep."""
    chances = defaultdict(float, kept)
    for part in range(len(PARTS) - 1, len(ROLLS) - 1, -1):
        if chance := chances.pop(part, 0):
            for larger in one_more(PARTS[part]):
                chances[larger] += chance / len(FACES)
    return chances
