"""This module turns two Yatzy Duel sheets between rounds into the inputs of the gambler's network.

Each group of inputs is set by one whole number, its key. The public functions use plain arithmetic alone, so the
trainer compiles them as they are.
"""

from collections.abc import Callable
from itertools import pairwise
from math import exp, sqrt
from typing import NamedTuple

from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, FIELDS, JOKERS, UPPER, Field, possible_scores

OUT_OF_REACH = 99
RISK_STEPS = 32
FULL = 64
"""Each input runs from 0 to this number."""
UNCERTAIN = -1.0

_MAX_EDGE, _MAX_LEAD, _MAX_GAP, _MAX_APART = 150, 100, 12, 4
_JOKER_COUNTS = JOKERS + 1
_LEADS = 2 * _MAX_LEAD + 1
_CHANCE, _LEAST_CHANCE = int(Field.CHANCE), min(possible_scores(Field.CHANCE))
_TOPS, _UPPER_COUNT = tuple(max(possible_scores(field)) for field in FIELDS), len(UPPER)


class SheetSummary(NamedTuple):
    """A summary holds what the network needs to know of one sheet between rounds."""

    free: int
    """This has a bit for each free field."""
    jokers: int
    total: int
    expected: float
    """This is the expected final total under best play for points."""
    most: int
    """The final total cannot be higher than this."""
    need: int
    """The bonus needs this many more points. If it can no longer be earned, this is `OUT_OF_REACH`."""
    surplus: int
    """The upper fields hold this many points more than three of each face."""
    bonus_risk: int
    """This is a rough chance of missing the bonus, from 0 to `RISK_STEPS`."""


def summarise_sheet(free: int, jokers: int, upper: int, points: int, expected: float) -> SheetSummary:
    """Summarise a sheet whose total without the bonus is `points`."""
    most, room, surplus, spread = points, 0, upper - BONUS_FROM, 0
    for field in range(len(_TOPS)):
        if free >> field & 1:
            most += _TOPS[field]
            if field < _UPPER_COUNT:
                room, surplus, spread = room + _TOPS[field], surplus + 3 * (field + 1), spread + (field + 1) ** 2
    if upper >= BONUS_FROM:
        return SheetSummary(free, jokers, points + BONUS, expected, most + BONUS, 0, 0, 0)
    if upper + room < BONUS_FROM:
        return SheetSummary(free, jokers, points, expected, most, OUT_OF_REACH, 0, RISK_STEPS)
    odds = exp(1.6 * surplus / sqrt(spread) + 0.6 * jokers - 0.2)
    bonus_risk = 1 + round((RISK_STEPS - 2) / (1 + odds))
    return SheetSummary(free, jokers, points, expected, most + BONUS, BONUS_FROM - upper, surplus, bonus_risk)


def certain_result(mine: SheetSummary, theirs: SheetSummary) -> float:
    """Return 1, 0 or a half if that result is sure against best play for points, and otherwise `UNCERTAIN`."""
    lead = mine.total - theirs.total
    if mine.total + _LEAST_CHANCE * (mine.free >> _CHANCE) > theirs.most:
        return 1.0
    if mine.most < theirs.total + _LEAST_CHANCE * (theirs.free >> _CHANCE):
        return 0.0
    if not mine.free:
        return 0.5
    if mine.free == theirs.free and mine.jokers >= theirs.jokers:
        # Copying their moves brings their dice, so only a bonus that they alone get can cut the lead.
        theirs_alone = 0 < theirs.need < OUT_OF_REACH and not 0 < mine.need <= theirs.need
        if lead > (BONUS if theirs_alone else 0):
            return 1.0
    return UNCERTAIN


def keys(mine: SheetSummary, theirs: SheetSummary, left: int) -> tuple[int, ...]:
    """Return a key for each of `GROUPS`, with `left` rounds still to play."""
    a, b = mine.free, theirs.free
    edge = max(-2 * _MAX_EDGE, min(2 * _MAX_EDGE, round(2 * (mine.expected - theirs.expected))))
    lead = max(-_MAX_LEAD, min(_MAX_LEAD, mine.total - theirs.total))
    racing = 0 < mine.need < OUT_OF_REACH and 0 < theirs.need < OUT_OF_REACH
    gap = max(-_MAX_GAP, min(_MAX_GAP, mine.surplus - theirs.surplus)) if racing else 0
    apart, only_mine = 0, a & ~b
    while only_mine and apart < _MAX_APART:
        apart, only_mine = apart + 1, only_mine & (only_mine - 1)
    same_bonus = gap == 0 if racing else mine.need % OUT_OF_REACH == theirs.need % OUT_OF_REACH
    likeness = 4 * apart + 2 * (mine.jokers == theirs.jokers) + same_bonus
    return (
        (a & 7) << 3 | b & 7,
        (a >> 3 & 7) << 3 | b >> 3 & 7,
        (a >> 6 & 7) << 3 | b >> 6 & 7,
        (a >> 9) << 4 | b >> 9,
        mine.jokers * _JOKER_COUNTS + theirs.jokers,
        left,
        edge + 2 * _MAX_EDGE,
        lead + _MAX_LEAD + (_LEADS if a == b else 0),
        mine.bonus_risk,
        theirs.bonus_risk,
        mine.bonus_risk - theirs.bonus_risk + RISK_STEPS,
        gap + _MAX_GAP,
        3 * likeness + (edge > 0) + (edge >= 0),
    )


class Group(NamedTuple):
    """A group is a set of network inputs, all of which follow from one key."""

    size: int
    """The group's keys run from 0 to just under this number."""
    inputs: Callable[[int], list[int]]


def _ramps(value: float, *knots: int) -> list[int]:
    """Return inputs that each rise between two knots, so that near values look alike."""
    return [round(FULL * max(0, min(1, (value - low) / (high - low)))) for low, high in pairwise(knots)]


def _both_ways(value: float, *knots: int) -> list[int]:
    return _ramps(value, 0, *knots) + _ramps(-value, 0, *knots)


def _fields(count: int) -> Group:
    """Make the group that says of each field whether it is free for the other alone, the gambler alone, or both."""

    def inputs(key: int) -> list[int]:
        states = [2 * (key >> count + field & 1) + (key >> field & 1) for field in range(count)]
        return [FULL * (state == kind) for state in states for kind in (1, 2, 3)]

    return Group(4**count, inputs)


def _jokers(key: int) -> list[int]:
    mine, theirs = divmod(key, _JOKER_COUNTS)
    return (
        _ramps(mine, *range(_JOKER_COUNTS)) + _ramps(theirs, *range(_JOKER_COUNTS)) + _both_ways(mine - theirs, 1, 2, 3)
    )


def _lead(key: int) -> list[int]:
    """Return the inputs for the lead. They are finer if the same fields are free, since single points then decide."""
    same_fields, lead = key >= _LEADS, key % _LEADS - _MAX_LEAD
    fine = _both_ways(lead if same_fields else 0, 1, 2, 3, 5, 8, 12, 18, 25, 35, 50)
    return _both_ways(lead, 1, 3, 6, 12, 20, 30, 40, 50, 70, _MAX_LEAD) + fine


def _likeness(key: int) -> list[int]:
    likeness, standing = divmod(key, 3)
    kinds = [likeness == kind for kind in range(4 * (_MAX_APART + 1))]
    # Only sheets that are nearly alike have a step at a level game.
    steps = [kind and standing == side for kind in kinds[:8] for side in (0, 2)]
    return [FULL * on for on in kinds + steps] + _ramps(likeness // 4, *range(_MAX_APART + 1))


_BONUS_RISK = Group(RISK_STEPS + 1, lambda key: _ramps(key, 0, 1, 3, 7, 13, 20, 27, 31, RISK_STEPS))
GROUPS = (
    *map(_fields, (3, 3, 3, 4)),
    Group(_JOKER_COUNTS**2, _jokers),
    Group(len(FIELDS), lambda key: _ramps(key, *range(1, len(FIELDS)))),
    Group(
        4 * _MAX_EDGE + 1, lambda key: _both_ways(key / 2 - _MAX_EDGE, 1, 2, 4, 7, 11, 16, 24, 34, 48, 70, _MAX_EDGE)
    ),
    Group(2 * _LEADS, _lead),
    _BONUS_RISK,
    _BONUS_RISK,
    Group(2 * RISK_STEPS + 1, lambda key: _both_ways(key - RISK_STEPS, 1, 3, 7, 15, RISK_STEPS)),
    Group(2 * _MAX_GAP + 1, lambda key: _both_ways(key - _MAX_GAP, 1, 2, 4, 7, _MAX_GAP)),
    Group(12 * (_MAX_APART + 1), _likeness),
)
WIDTHS = [len(group.inputs(0)) for group in GROUPS]
