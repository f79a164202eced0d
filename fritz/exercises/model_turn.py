"""A model turn is one turn of the author's solution. The reader must play as well, though perhaps in another way."""

from functools import lru_cache
from typing import NamedTuple, cast

from fritz.bots.odds import INDEX, Values, keep_values, stop_or_joker, stop_or_throw
from fritz.dice import ROLLS, Dice
from fritz.games.fritz import rules as fritz
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll, State
from fritz.games.yatzy import rules as yatzy
from fritz.games.yatzy.sheet import score
from fritz.match.events import Step

_ROUNDING = 1e-9


class ModelTurn(NamedTuple):
    steps: tuple[Step, ...]
    """These are the solution's choices. The last one ends the turn."""
    is_exact: bool
    """True means that a better result will not do, since the rest of the solution is played from this one."""

    def is_matched_by(self, before: State, move: Move) -> bool:
        """Tell whether a move that ends the turn gains all that the model gains, and has spent no more."""
        model = self.steps[-1]
        if isinstance(before, yatzy.Position) and isinstance(model.before, yatzy.Position):
            field = cast(yatzy.Enter, model.move).field
            gains = [score(field, before.dice) - score(field, model.before.dice), self._spare_jokers(before)]
            return move == model.move and min(gains) >= 0 and not (self.is_exact and any(gains))
        assert isinstance(before, fritz.Position)
        after, wanted = fritz.apply(before, cast(fritz.FritzMove, move)), cast(fritz.Position, model.after)
        if self.is_exact:
            return after == wanted
        if outcome := fritz.outcome(after):
            return outcome.winner == before.mover or after == wanted
        mine, models = after.sheets[before.mover], wanted.sheets[before.mover]
        has_all_marks = all(row & other == other for row, other in zip(mine.marks, models.marks, strict=True))
        has_as_much = mine.points >= models.points and mine.extra_rolls >= models.extra_rolls
        is_same_penalty = after.mine._replace(points=0) == wanted.mine._replace(points=0)
        gives_no_more = after.mine == before.theirs or (is_same_penalty and after.mine.points <= wanted.mine.points)
        return has_all_marks and has_as_much and gives_no_more

    def allows(self, step: Step) -> bool:
        """Tell whether a keep or a joker is as likely to lead to the model's result as the model's own, or any, is."""
        if any(_choice(step) == _choice(own) for own in self.steps):
            return True
        before = step.before
        models = (self._chance(own) for own in self.steps[:-1] if own.before.rolls == before.rolls)
        best = _chances(self, self._throws_left(before), self._spare_jokers(before))[INDEX[before.dice]]
        return self._chance(step) > max(0, min([best, *models]) - _ROUNDING)

    def _chance(self, step: Step) -> float:
        throws, jokers = self._throws_left(step.after), self._spare_jokers(step.after)
        known = step.move.keep if isinstance(step.move, Roll) else step.after.dice
        return _chances(self, throws, jokers)[INDEX[known]] if min(throws, jokers) >= 0 else 0

    def _throws_left(self, position: State) -> int:
        """Count the throws that cost no more than the model's. After a win, an extra roll is worth nothing."""
        end, _move, after = self.steps[-1]
        wins = isinstance(after, fritz.Position) and fritz.outcome(after)
        spare = cast(fritz.Position, end).mine.extra_rolls if wins else 0
        return max(ROLLS_PER_TURN, end.rolls) + spare - position.rolls

    def _spare_jokers(self, position: State) -> int:
        end = self.steps[-1].before
        if isinstance(position, yatzy.Position) and isinstance(end, yatzy.Position):
            return position.mine.jokers - end.mine.jokers
        return 0

    def can_be_matched_with(self, dice: Dice) -> bool:
        end, move, _after = self.steps[-1]
        if isinstance(end, yatzy.Position):
            return self.is_matched_by(end._replace(dice=dice), move)
        lying = cast(fritz.Position, end)._replace(dice=dice)
        return any(self.is_matched_by(lying, ending) for ending in fritz.turn_ends(lying))


def _choice(step: Step) -> tuple[State, Move]:
    return step.before, Roll(step.move.keep) if isinstance(step.move, Roll) else step.move


@lru_cache(maxsize=32)
def _chances(model: ModelTurn, throws: int, jokers: int) -> Values:
    """Return the chance of matching the model with fair dice, from each roll and from each keep that leads to one."""
    if throws > 0:
        return keep_values(stop_or_throw(_chances(model, 0, jokers)[: len(ROLLS)], _chances(model, throws - 1, jokers)))
    if jokers > 0:
        stops = _chances(model, 0, jokers - 1)[: len(ROLLS)]
        return keep_values(stop_or_joker(stops, stops))
    return keep_values([float(model.can_be_matched_with(roll)) for roll in ROLLS])
