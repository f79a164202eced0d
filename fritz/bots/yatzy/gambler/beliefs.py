"""This module infers the dice of the other player's hidden turn, supposing that they play for points.

A belief gives the chance of each part of the other's latest roll, which is those of its dice that are known.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import exp
from typing import TypeVar

from fritz.bots.odds import keeps_of
from fritz.bots.work import Work
from fritz.bots.yatzy.gambler.lazy_dict import LazyDict
from fritz.bots.yatzy.gambler.policy import PointsPolicy
from fritz.bots.yatzy.gambler.tosses import MISSING, NOTHING, decision_chances, joined, shared_toss
from fritz.dice import ROLLS, Dice

T = TypeVar("T")
PartChances = dict[int, float]
PairChances = dict[tuple[int, int], float]

_KEEPS_SUPPOSED = 3
_POINTS_TO_DOUBT = 1.0
"""A keep that loses this many points is supposed to be e times rarer."""
_RARE = 1e-4
_UNEXPLAINED = 1e-3
"""This share of the belief is left for turns that went some other way."""


def from_tosses(theirs: PointsPolicy, tosses: Sequence[Dice]) -> Work[PartChances]:
    """Return the exact belief, given the faces of the mover's own tosses in the order in which they fell."""
    parts = {joined(NOTHING, tosses[0]): 1.0}
    for faces, policy in zip(tosses[1:], (theirs.expert_first_keep, theirs.expert_second_keep), strict=False):
        keeps, parts = (yield from decisions(parts, policy)), defaultdict(float)
        for keep, share in keeps.items():
            parts[joined(keep, faces)] += share
    return parts


def from_dice(mine: PointsPolicy, theirs: PointsPolicy, roll: int, tosses: int, deviation: float) -> Work[PartChances]:
    """Return a belief that is guessed from the dice as they lie, over the ways in which they may have come about.

    The mover's earlier keeps are supposed to be near the best for points. `deviation`, from 0 to 1, says how readily
    they differed from the very best.
    """
    if tosses == 1:
        return {roll: 1.0}
    chances, rolls, _ = shared_toss(NOTHING, NOTHING)
    known = {(first, first): chance for first, chance in zip(rolls, chances, strict=True)}
    anyhow: PartChances = {NOTHING: 1.0}
    for toss, policy in zip(range(1, tosses), (theirs.expert_first_keep, theirs.expert_second_keep), strict=False):
        anyhow = yield from decisions(anyhow, policy)
        keeps = yield from _both_keeps(mine, known, toss, policy, deviation)
        known = yield from _tossed(keeps, roll if toss == tosses - 1 else None)
    total = sum(known.values())
    parts = defaultdict(float, {part: share * (_UNEXPLAINED if total else 1) for part, share in anyhow.items()})
    for (_, part), share in known.items():
        parts[part] += (1 - _UNEXPLAINED) * share / total
    return parts


def decisions(parts: PartChances, policy: Mapping[int, T]) -> Work[dict[T, float]]:
    """Return the chance of each decision that the other player makes under this policy."""
    rolls: PartChances = defaultdict(float)
    for part, share in parts.items():
        for roll, chance in decision_chances({part: share}, int).items():
            rolls[roll] += chance
        if MISSING[part] > 1:
            yield
    found: dict[T, float] = defaultdict(float)
    for count, (roll, share) in enumerate(rolls.items(), 1):
        found[policy[roll]] += share
        if count % 16 == 0:
            yield
    return found


def _both_keeps(
    mine: PointsPolicy, known: PairChances, toss: int, policy: Mapping[int, int], deviation: float
) -> Work[PairChances]:
    own: Mapping[int, PartChances] = LazyDict(lambda roll: _supposed_keeps(mine, roll, toss, deviation))
    other: Mapping[int, PartChances] = LazyDict(lambda part: decision_chances({part: 1.0}, policy.__getitem__))
    keeps: PairChances = defaultdict(float)
    for count, ((roll, part), share) in enumerate(known.items()):
        if share > _RARE:
            for keep, chance in own[roll].items():
                for their_keep, their_chance in other[part].items():
                    keeps[keep, their_keep] += share * chance * their_chance
        if count % 32 == 0:
            yield
    return keeps


def _supposed_keeps(mine: PointsPolicy, roll: int, toss: int, deviation: float) -> PartChances:
    values, best = mine.keep_values[toss], (mine.expert_first_keep if toss == 1 else mine.expert_second_keep)[roll]
    near = mine.keeps(roll, toss, _KEEPS_SUPPOSED, 4 * _POINTS_TO_DOUBT) if deviation else []
    weights = {keep: deviation * exp((values[keep] - values[best]) / _POINTS_TO_DOUBT) for keep in near} | {best: 1.0}
    total = sum(weights.values())
    return {keep: weight / total for keep, weight in weights.items() if MISSING[keep]}


def _tossed(keeps: PairChances, only: int | None) -> Work[PairChances]:
    """Return the chance of each roll of the mover's with each part of the other's, for all rolls or `only` one."""
    known: PairChances = defaultdict(float)
    for (keep, their_keep), share in keeps.items():
        if only is None or keep in keeps_of(ROLLS[only]):
            for chance, roll, part in zip(*shared_toss(keep, their_keep), strict=True):
                if only is None or roll == only:
                    known[roll, part] += share * chance
            yield
    return known
