"""What the gambler's network is told about two Yatzy Duel sheets between rounds.

Each group of inputs is set by one whole number, its key. The public functions use plain arithmetic alone, so the
trainer compiles them as they are.
"""

from collections.abc import Callable
from itertools import pairwise
from math import exp, sqrt
from typing import NamedTuple

from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, FIELDS, JOKERS, UPPER, Field, possible_scores

OUT_OF_REACH = 99
DOUBT_STEPS = 32
FULL = 64
"""An input runs from 0 to this."""
UNSETTLED = -1.0

_MAX_EDGE, _MAX_LEAD, _MAX_GAP, _MAX_APART = 150, 100, 12, 4
_SPARES = JOKERS + 1
_LEADS = 2 * _MAX_LEAD + 1
_CHANCE, _LEAST_CHANCE = int(Field.CHANCE), min(possible_scores(Field.CHANCE))
_TOPS, _UPPER_COUNT = tuple(max(possible_scores(field)) for field in FIELDS), len(UPPER)


class Side(NamedTuple):
    """One sheet between rounds."""

    free: int
    """A bit for each field."""
    jokers: int
    total: int
    expected: float
    """The final total under best play for points."""
    most: int
    """No final total can be higher."""
    need: int
    """Points short of the bonus, or `OUT_OF_REACH`."""
    surplus: int
    """Upper points beyond three of each face."""
    doubt: int
    """A rough chance of missing the bonus, from 0 to `DOUBT_STEPS`."""


def side_of(free: int, jokers: int, upper: int, points: int, expected: float) -> Side:
    """`points` leave the bonus out."""
    most, room, surplus, spread = points, 0, upper - BONUS_FROM, 0
    for field in range(len(_TOPS)):
        if free >> field & 1:
            most += _TOPS[field]
            if field < _UPPER_COUNT:
                room, surplus, spread = room + _TOPS[field], surplus + 3 * (field + 1), spread + (field + 1) ** 2
    if upper >= BONUS_FROM:
        return Side(free, jokers, points + BONUS, expected, most + BONUS, 0, 0, 0)
    if upper + room < BONUS_FROM:
        return Side(free, jokers, points, expected, most, OUT_OF_REACH, 0, DOUBT_STEPS)
    odds = exp(1.6 * surplus / sqrt(spread) + 0.6 * jokers - 0.2)
    doubt = 1 + round((DOUBT_STEPS - 2) / (1 + odds))
    return Side(free, jokers, points, expected, most + BONUS, BONUS_FROM - upper, surplus, doubt)


def settled(mine: Side, theirs: Side) -> float:
    """The result, if it is sure against best play for points: 1, 0 or a half. Otherwise `UNSETTLED`."""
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
    return UNSETTLED


def keys(mine: Side, theirs: Side, left: int) -> tuple[int, ...]:
    """One for each of `GROUPS`. `left` is the count of rounds to play."""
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
        mine.jokers * _SPARES + theirs.jokers,
        left,
        edge + 2 * _MAX_EDGE,
        lead + _MAX_LEAD + (_LEADS if a == b else 0),
        mine.doubt,
        theirs.doubt,
        mine.doubt - theirs.doubt + DOUBT_STEPS,
        gap + _MAX_GAP,
        3 * likeness + (edge > 0) + (edge >= 0),
    )


class Group(NamedTuple):
    size: int
    """Its keys run from 0 to just under this."""
    inputs: Callable[[int], list[int]]


def _ramps(value: float, *knots: int) -> list[int]:
    """Each input rises between two knots, so that near values look alike."""
    return [round(FULL * max(0, min(1, (value - low) / (high - low)))) for low, high in pairwise(knots)]


def _both_ways(value: float, *knots: int) -> list[int]:
    return _ramps(value, 0, *knots) + _ramps(-value, 0, *knots)


def _fields(count: int) -> Group:
    """For each field: whether it is free for the other alone, for the gambler alone, or for both."""

    def inputs(key: int) -> list[int]:
        states = [2 * (key >> count + field & 1) + (key >> field & 1) for field in range(count)]
        return [FULL * (state == kind) for state in states for kind in (1, 2, 3)]

    return Group(4**count, inputs)


def _jokers(key: int) -> list[int]:
    mine, theirs = divmod(key, _SPARES)
    return _ramps(mine, *range(_SPARES)) + _ramps(theirs, *range(_SPARES)) + _both_ways(mine - theirs, 1, 2, 3)


def _lead(key: int) -> list[int]:
    """With the same fields free, single points decide."""
    same_fields, lead = key >= _LEADS, key % _LEADS - _MAX_LEAD
    fine = _both_ways(lead if same_fields else 0, 1, 2, 3, 5, 8, 12, 18, 25, 35, 50)
    return _both_ways(lead, 1, 3, 6, 12, 20, 30, 40, 50, 70, _MAX_LEAD) + fine


def _likeness(key: int) -> list[int]:
    likeness, standing = divmod(key, 3)
    kinds = [likeness == kind for kind in range(4 * (_MAX_APART + 1))]
    # Only sheets that are nearly alike have a step at a level game.
    steps = [kind and standing == side for kind in kinds[:8] for side in (0, 2)]
    return [FULL * on for on in kinds + steps] + _ramps(likeness // 4, *range(_MAX_APART + 1))


_DOUBT = Group(DOUBT_STEPS + 1, lambda key: _ramps(key, 0, 1, 3, 7, 13, 20, 27, 31, DOUBT_STEPS))
GROUPS = (
    *map(_fields, (3, 3, 3, 4)),
    Group(_SPARES**2, _jokers),
    Group(len(FIELDS), lambda key: _ramps(key, *range(1, len(FIELDS)))),
    Group(
        4 * _MAX_EDGE + 1, lambda key: _both_ways(key / 2 - _MAX_EDGE, 1, 2, 4, 7, 11, 16, 24, 34, 48, 70, _MAX_EDGE)
    ),
    Group(2 * _LEADS, _lead),
    _DOUBT,
    _DOUBT,
    Group(2 * DOUBT_STEPS + 1, lambda key: _both_ways(key - DOUBT_STEPS, 1, 3, 7, 15, DOUBT_STEPS)),
    Group(2 * _MAX_GAP + 1, lambda key: _both_ways(key - _MAX_GAP, 1, 2, 4, 7, _MAX_GAP)),
    Group(12 * (_MAX_APART + 1), _likeness),
)
WIDTHS = [len(group.inputs(0)) for group in GROUPS]
