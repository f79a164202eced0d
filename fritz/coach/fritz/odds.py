"""These are the odds of a whole turn on one target, for a player who wants nothing else and has no extra roll."""

from functools import cache

from fritz.bots.odds import fresh_turn
from fritz.dice import ROLLS, Dice
from fritz.games.fritz.hits import hits, ways
from fritz.games.fritz.sheet import FULL, Box, Target


@cache
def points_per_turn(target: Target) -> float:
    """Return the mean points from an open target. The Unicorn is left out, since it always pays."""
    return fresh_turn([_collected(target, roll) for roll in ROLLS])


def _collected(target: Target, roll: Dice) -> int:
    return max(sum(action.points for action in actions) for actions, _ in ways(target, FULL, 0, roll))


@cache
def chance_per_turn(box: Box) -> float:
    return fresh_turn([any(len(hit) >= box.dots for hit in hits(box.target, roll)) for roll in ROLLS])
