"""One turn, solved exactly once the worth of each way to end it is known. Both games share this."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from typing import Generic, NamedTuple, cast

from fritz.bots.odds import INDEX, PARTS, Values, keep_values, keeps_of, one_more, stop_or_throw
from fritz.bots.work import Work
from fritz.dice import FACES, ROLLS, Dice, ascending
from fritz.games.fritz import rules as fritz
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll, S, Seat, State
from fritz.games.yatzy import rules as yatzy

Position = fritz.Position | yatzy.Position
"""Of a game that the computer can play."""

DIGITS = 11
"""Values that agree this far are equal: any gap beyond it is rounding."""
_TINY = 1e-3


def rounded(value: float) -> float:
    """For comparing. A tiny chance keeps its digits, so that a lost game still has a best move."""
    return round(value, DIGITS) if not 0 < value < _TINY else float(f"{value:.8e}")


def known_position(view: State) -> Position:
    assert isinstance(view, Position), "the computer plays only Fritz and Yatzy Duel, with dice that it can see"
    return view


def as_if_last_throw(view: S) -> S:
    """The view of a player who takes the next throw to be the turn's last."""
    return cast(S, known_position(view)._replace(rolls=max(view.rolls, ROLLS_PER_TURN - 1)))


class Allowance(NamedTuple):
    """What the mover may still spend in this turn."""

    rolls_left: int
    """Ordinary ones."""
    spare: int
    """Extra rolls, or jokers."""


class Choice(NamedTuple):
    move: Move
    value: float


class Turn(ABC, Generic[S]):
    """Answers for any view of the turn that it was made for, once `solve` has run for that view."""

    def __init__(self, stops: Sequence[Values]) -> None:
        self._stops = stops
        self._parts: dict[Allowance, Values] = {}
        self._best_keeps: dict[tuple[int, Allowance], int | None] = {}
        self.misjudged: dict[tuple[str, Seat], Turn[S]] = {}
        """The same turn as a weaker level sees it, kept here for that level's later choices: by noise and seat."""

    @abstractmethod
    def spare(self, view: S) -> int: ...

    @abstractmethod
    def other_choices(self, view: S) -> list[Choice]:
        """The moves worth weighing that throw no dice, the most natural first."""

    @abstractmethod
    def other_value(self, view: S, move: Move) -> float:
        """The value of any legal move that throws no dice."""

    def after_throw(self, allowance: Allowance) -> Allowance | None:
        """The allowance that a throw leads to, or None if there is no throw left."""
        return Allowance(allowance.rolls_left - 1, allowance.spare) if allowance.rolls_left else None

    def natural_keeps(self, dice: Dice, later: Allowance) -> list[int]:
        """The parts of a roll, in the order that settles ties."""
        return keeps_of(dice)

    def stop_in_hand(self, roll: int, spare: int) -> float:
        """What it is worth to end the turn on this roll just as it lies."""
        return self._stops[spare][roll]

    def allowance(self, view: S) -> Allowance:
        return Allowance(max(0, ROLLS_PER_TURN - view.rolls), self.spare(view))

    def solve(self, view: S) -> Work[None]:
        """Do the passes that this view's values need, an allowance at a time."""
        allowances = [self.allowance(view)]
        while later := self.after_throw(allowances[-1]):
            allowances.append(later)
        for allowance in reversed(allowances if view.dice else allowances[1:]):
            if allowance not in self._parts:
                self.values(allowance)
                yield

    def values(self, allowance: Allowance) -> Values:
        """What each roll is worth with this allowance, and each keep whose throw leads to it."""
        if allowance not in self._parts:
            stops, later = self._stops[allowance.spare], self.after_throw(allowance)
            self._parts[allowance] = keep_values(stop_or_throw(stops, self.values(later)) if later else stops)
        return self._parts[allowance]

    def value(self, view: S) -> float:
        """What the position is worth to the mover, with best play."""
        return self.values(self.allowance(view))[INDEX[view.dice]] if view.dice else self.move_value(view, Roll())

    def move_value(self, view: S, move: Move) -> float:
        later = self.after_throw(self.allowance(view))
        if isinstance(move, Roll) and later:
            return self.values(later)[INDEX[ascending(move.keep)]]
        return self.other_value(view, move)

    def choices(self, view: S) -> list[Choice]:
        """The moves worth weighing, best first. Of equals, ending the turn comes first and a joker last."""
        later = self.after_throw(self.allowance(view))
        found = self.other_choices(view) if view.dice else []
        if later:
            values = self.values(later)
            found += [Choice(Roll(PARTS[keep]), values[keep]) for keep in self.natural_keeps(view.dice, later)]
        return sorted(found, key=lambda choice: (-rounded(choice.value), isinstance(choice.move, yatzy.Joker)))

    def final_rolls(self, view: S, keep: Dice) -> Work[dict[tuple[Dice, int], float]]:
        """After this keep and best play: the chance of stopping on each roll, with each count of spares in hand."""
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
                    stopped[ROLLS[roll], allowance.spare] += chance
                else:
                    kept[best] += chance
            allowance = later
        return stopped

    def _best_keep(self, roll: int, allowance: Allowance, later: Allowance) -> int | None:
        """The keep that `choices` would put first, ties included, or None if that throws no dice."""
        values = self.values(later)
        best = rounded(max(map(values.__getitem__, keeps_of(ROLLS[roll]))))
        if best <= rounded(self.stop_in_hand(roll, allowance.spare)) or best < rounded(
            self._stops[allowance.spare][roll]
        ):
            return None
        near = best * (1 - 1e-6)
        keeps = self.natural_keeps(ROLLS[roll], later)
        return next(keep for keep in keeps if values[keep] >= near and rounded(values[keep]) == best)


def _thrown(kept: dict[int, float]) -> dict[int, float]:
    """From the chance of each keep to the chance of each roll, a die at a time."""
    chances = defaultdict(float, kept)
    for part in range(len(PARTS) - 1, len(ROLLS) - 1, -1):
        if chance := chances.pop(part, 0):
            for larger in one_more(PARTS[part]):
                chances[larger] += chance / len(FACES)
    return chances
