"""What a seat can tell of the other's hidden turn, if the other plays for points.

Each answer gives the chance of each part of the other's latest roll: the dice of it that are known.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import exp
from typing import TypeVar

from fritz.bots.duel_plan import Plan
from fritz.bots.duel_tosses import MISSING, NOTHING, decided, joined, landings
from fritz.bots.memo import Memo
from fritz.bots.odds import keeps_of
from fritz.bots.work import Work
from fritz.dice import ROLLS, Dice

T = TypeVar("T")
Parts = dict[int, float]
Pairs = dict[tuple[int, int], float]

_KEEPS_SUPPOSED = 3
_POINTS_TO_DOUBT = 1.0
"""A keep that loses so many points is supposed to be e times rarer."""
_RARE = 1e-4
_ANYTHING = 1e-3
"""The share left for turns that went some other way."""


def from_tosses(theirs: Plan, tosses: Sequence[Dice]) -> Work[Parts]:
    """Exact, from the faces of the seat's own tosses in the order in which they fell."""
    parts = {joined(NOTHING, tosses[0]): 1.0}
    for faces, policy in zip(tosses[1:], (theirs.expert_first_keep, theirs.expert_second_keep), strict=False):
        keeps, parts = (yield from decisions(parts, policy)), defaultdict(float)
        for keep, share in keeps.items():
            parts[joined(keep, faces)] += share
    return parts


def from_dice(mine: Plan, theirs: Plan, roll: int, tosses: int, daring: float) -> Work[Parts]:
    """A guess from the dice as they lie, over the ways in which they may have come about.

    The seat's earlier keeps are supposed to be near the best for points. `daring`, from 0 to 1, is how readily it
    has left the very best.
    """
    if tosses == 1:
        return {roll: 1.0}
    chances, rolls, _ = landings(NOTHING, NOTHING)
    known = {(first, first): chance for first, chance in zip(rolls, chances, strict=True)}
    anyhow: Parts = {NOTHING: 1.0}
    for toss, policy in zip(range(1, tosses), (theirs.expert_first_keep, theirs.expert_second_keep), strict=False):
        anyhow = yield from decisions(anyhow, policy)
        keeps = yield from _both_keeps(mine, known, toss, policy, daring)
        known = yield from _tossed(keeps, roll if toss == tosses - 1 else None)
    total = sum(known.values())
    parts = defaultdict(float, {part: share * (_ANYTHING if total else 1) for part, share in anyhow.items()})
    for (_, part), share in known.items():
        parts[part] += (1 - _ANYTHING) * share / total
    return parts


def decisions(parts: Parts, policy: Mapping[int, T]) -> Work[dict[T, float]]:
    """The chance of each thing that the other then does."""
    rolls: Parts = defaultdict(float)
    for part, share in parts.items():
        for roll, chance in decided({part: share}, int).items():
            rolls[roll] += chance
        if MISSING[part] > 1:
            yield
    found: dict[T, float] = defaultdict(float)
    for count, (roll, share) in enumerate(rolls.items(), 1):
        found[policy[roll]] += share
        if count % 16 == 0:
            yield
    return found


def _both_keeps(mine: Plan, known: Pairs, toss: int, policy: Mapping[int, int], daring: float) -> Work[Pairs]:
    own: Mapping[int, Parts] = Memo(lambda roll: _supposed_keeps(mine, roll, toss, daring))
    other: Mapping[int, Parts] = Memo(lambda part: decided({part: 1.0}, policy.__getitem__))
    keeps: Pairs = defaultdict(float)
    for count, ((roll, part), share) in enumerate(known.items()):
        if share > _RARE:
            for keep, chance in own[roll].items():
                for their_keep, their_chance in other[part].items():
                    keeps[keep, their_keep] += share * chance * their_chance
        if count % 32 == 0:
            yield
    return keeps


def _supposed_keeps(mine: Plan, roll: int, toss: int, daring: float) -> Parts:
    values, best = mine.keep_values[toss], (mine.expert_first_keep if toss == 1 else mine.expert_second_keep)[roll]
    near = mine.keeps(roll, toss, _KEEPS_SUPPOSED, 4 * _POINTS_TO_DOUBT) if daring else []
    weights = {keep: daring * exp((values[keep] - values[best]) / _POINTS_TO_DOUBT) for keep in near} | {best: 1.0}
    total = sum(weights.values())
    return {keep: weight / total for keep, weight in weights.items() if MISSING[keep]}


def _tossed(keeps: Pairs, only: int | None) -> Work[Pairs]:
    """The chance of each roll of mine with each part of theirs: of all rolls, or of only one."""
    known: Pairs = defaultdict(float)
    for (keep, their_keep), share in keeps.items():
        if only is None or keep in keeps_of(ROLLS[only]):
            for chance, roll, part in zip(*landings(keep, their_keep), strict=True):
                if only is None or roll == only:
                    known[roll, part] += share * chance
            yield
    return known
