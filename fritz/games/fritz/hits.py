"""This module finds what five dice can hit, and every way to share them out among the targets."""

from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from itertools import combinations
from typing import NamedTuple

from fritz.dice import Dice, ascending, without
from fritz.games.fritz.sheet import BOXED, FACE_OF, FULL, Box, Marks, Target, boxes_of, row_with

UNICORN_BONUS = 50
ALIKE = {Target.PAIR: 2, Target.TRIO: 3, Target.QUADS: 4, Target.UNICORN: 5}
RAINBOWS = ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6))


class Hit(NamedTuple):
    """A hit spends some of the dice on one target, either for a cross or to collect points."""

    target: Target
    dice: Dice
    collects: bool

    @property
    def box(self) -> Box:
        return Box(self.target, len(self.dice) if self.target in FACE_OF else 0)

    @property
    def points(self) -> int:
        return hit_points(self.target, self.dice) if self.collects else 0


class Spread(NamedTuple):
    """A spread is one way to share out the dice among actions, with the crosses and points that they give."""

    actions: tuple[Hit, ...]
    marks: tuple[Box, ...]
    targets: tuple[Target, ...]
    """These are the targets on which points are collected."""
    points: int

    def collected_with(self, target: Target) -> Dice:
        """Return the dice that collect points on this target."""
        return ascending(face for act in self.actions if act.collects and act.target == target for face in act.dice)


def hit_points(target: Target, dice: Dice) -> int:
    return sum(dice) + (UNICORN_BONUS if target == Target.UNICORN else 0)


@cache
def hits(target: Target, dice: Dice) -> tuple[Dice, ...]:
    """List the distinct groups among these ascending dice that make one hit. On 4, 5 and 6 a group has any size."""
    if target in FACE_OF:
        face = FACE_OF[target]
        return tuple((face,) * size for size in range(1, dice.count(face) + 1))
    if target in ALIKE:
        size = ALIKE[target]
        return tuple((face,) * size for face in sorted(set(dice)) if dice.count(face) >= size)
    if target == Target.RAINBOW:
        return (dice,) if dice in RAINBOWS else ()
    return (dice,) if sorted(map(dice.count, set(dice))) == [2, 3] else ()


@lru_cache(maxsize=256)
def spreads(mine: Marks, theirs: Marks, dice: Dice) -> tuple[Spread, ...]:
    """List every legal way to use the dice, wasteful ones too. If there is none, the player takes the penalty."""
    partial: list[tuple[tuple[Hit, ...], Dice]] = [((), dice)]
    for target in BOXED:
        if hits(target, dice):
            partial = [
                (actions + more, left)
                for actions, spare in partial
                for more, left in ways(target, mine[target], theirs[target], spare)
            ]
    whole = [actions for actions, _ in partial if actions]
    if hits(Target.UNICORN, dice):
        whole.append((Hit(Target.UNICORN, dice, collects=True),))
    return tuple(map(_summed, whole))


def can_act(mine: Marks, theirs: Marks, dice: Dice) -> bool:
    """Tell whether the dice can mark or collect anything. This is quicker than listing the `spreads`."""
    usable = (len(ways(target, mine[target], theirs[target], dice)) > 1 for target in BOXED)
    return any(usable) or bool(hits(Target.UNICORN, dice))


@cache
def ways(target: Target, mine: int, theirs: int, dice: Dice) -> tuple[tuple[tuple[Hit, ...], Dice], ...]:
    """List all that the dice can do on one row, including nothing, each with the dice that are left over."""
    found = []
    for crosses, row, spare in _markings(target, mine, dice):
        found.append((crosses, spare))
        if row == FULL and theirs != FULL:
            found += [(crosses + taken, left) for taken, left in _collects(target, spare)]
    return tuple(found)


def _markings(target: Target, row: int, dice: Dice) -> Iterator[tuple[tuple[Hit, ...], int, Dice]]:
    """Yield each set of crosses that the dice can pay for, with the row after it and the dice that are left."""
    if target in FACE_OF:
        costs = [(FACE_OF[target],) * box.dots for box in boxes_of(target) if row_with(row, box) != row]
        choices = [groups for size in range(len(costs) + 1) for groups in combinations(costs, size)]
    else:
        room = (FULL ^ row).bit_count()
        choices = [(), *(groups for groups in _repeated_hits(target, dice) if len(groups) <= room)]
    for groups in choices:
        spare = without(dice, sum(groups, ()))
        if spare is not None:
            crosses = tuple(Hit(target, group, collects=False) for group in groups)
            yield crosses, reduce(row_with, (cross.box for cross in crosses), row), spare


def _collects(target: Target, dice: Dice) -> Iterator[tuple[tuple[Hit, ...], Dice]]:
    choices = [(group,) for group in hits(target, dice)] if target in FACE_OF else _repeated_hits(target, dice)
    for groups in choices:
        yield tuple(Hit(target, group, collects=True) for group in groups), without(dice, sum(groups, ())) or ()


def _repeated_hits(target: Target, dice: Dice) -> list[tuple[Dice, ...]]:
    """List the single hits, and the pairs of hits on separate dice (ruling F2). Five dice never give three."""
    found: list[tuple[Dice, ...]] = []
    for first in hits(target, dice):
        found.append((first,))
        found += [(first, second) for second in hits(target, without(dice, first) or ()) if second >= first]
    return found


def _summed(actions: tuple[Hit, ...]) -> Spread:
    return Spread(
        actions,
        marks=tuple(action.box for action in actions if not action.collects),
        targets=tuple(dict.fromkeys(action.target for action in actions if action.collects)),
        points=sum(action.points for action in actions),
    )


def beats(one: Spread, other: Spread) -> bool:
    """Tell whether `one` is no worse than `other` in marks and points, and better in either. More dots are better."""
    return (
        (one.marks, one.points) != (other.marks, other.points)
        and one.points >= other.points
        and len(one.marks) >= len(other.marks)
        and all(_covers(one.marks, other.marks, target) for target in {box.target for box in other.marks})
    )


def _covers(one: tuple[Box, ...], other: tuple[Box, ...], target: Target) -> bool:
    ours, theirs = ([box.dots for box in reversed(marks) if box.target == target] for marks in (one, other))
    return len(ours) >= len(theirs) and all(a >= b for a, b in zip(ours, theirs, strict=False))


@lru_cache(maxsize=64)
def unbeaten_spreads(mine: Marks, theirs: Marks, dice: Dice) -> tuple[Spread, ...]:
    """List the spreads that no other spread beats, in the order of the sheet."""
    richest: dict[tuple[Box, ...], Spread] = {}
    for spread in spreads(mine, theirs, dice):
        if spread.marks not in richest or spread.points > richest[spread.marks].points:
            richest[spread.marks] = spread
    unbeaten = [one for one in richest.values() if not any(beats(other, one) for other in richest.values())]
    return tuple(sorted(unbeaten, key=lambda spread: spread.actions))
