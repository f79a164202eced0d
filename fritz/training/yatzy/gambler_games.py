"""The gambler plays against best play for points here, and each round gives its network a training sample."""

import numpy as np

from fritz.bots.yatzy.gambler.features import GROUPS
from fritz.bots.yatzy.gambler.search import SearchLimits
from fritz.dice import DICE_COUNT
from fritz.games.protocol import ROLLS_PER_TURN
from fritz.games.yatzy.sheet import JOKERS
from fritz.training.compiled import MORE, NOTHING, PART_COUNT, ROLL_COUNT, SIDES, Array, compiled
from fritz.training.yatzy import gambler_search
from fritz.training.yatzy.gambler_search import FIRST_KEYS, MISSING, CompiledNetwork, CompiledSearch
from fritz.training.yatzy.solver import FIELD_COUNT

LIMITS = np.array(
    [SearchLimits(32, 32, 1, 1000)]
    + [SearchLimits(6, 4, 5, 15)] * 2
    + [SearchLimits(4, 3, 4, 5)] * 3
    + [SearchLimits(3, 2, 3, 3)] * 7,
    float,
)
"""These search limits are indexed by the rounds that follow. They are wider than the page's, so that the network has
learned every position that it meets there."""
KEY_COUNT = len(GROUPS)
EDGE, TARGET = KEY_COUNT, KEY_COUNT + 1
"""A sample is a row that holds the keys, the lead in expected points, and the chance to be learned."""
TRACE = 0.6
"""This share of the next round's error corrects a round's target."""
EXPLORE_RATE = 0.15
_NUDGE = 4


@compiled
def _landed(keep: int, toss: Array, most: int) -> int:
    for die in range(min(most, MISSING[keep])):
        keep = MORE[keep, toss[die]]
    return keep


@compiled
def _any_of(listed: Array, random: np.random.Generator) -> int:
    return int(listed[int(random.random() * np.count_nonzero(listed >= 0))])


@compiled
def _play_round(
    search: CompiledSearch, firsts: Array, their_first: int, tosses: Array
) -> tuple[float, int, int, int, int]:
    """Return the chance after the first toss, and then each player's last roll and entry."""
    value, first = -1.0, -1
    for place in range(len(firsts) + 1):
        keep = firsts[place] if place < len(firsts) else their_first
        if keep >= 0 and value < 1 - 1e-6:
            worth = gambler_search.first_keep_value(search, keep, their_first)
            if worth > value + 1e-7:
                value, first = worth, keep
    roll, seen = _landed(first, tosses[1], DICE_COUNT), _landed(their_first, tosses[1], MISSING[first])
    second = gambler_search.best_keep(search, roll, seen, first < ROLL_COUNT)[1]
    their_second = search.theirs.second_keeps[_landed(their_first, tosses[1], DICE_COUNT), 0]
    roll, their_roll = _landed(second, tosses[2], DICE_COUNT), _landed(their_second, tosses[2], DICE_COUNT)
    entry = gambler_search.best_entry(search, roll, _landed(their_second, tosses[2], MISSING[second]))[1]
    return value, roll, entry, their_roll, search.theirs.entries[their_roll, 0]


@compiled
def _play_game(table: Array, net: CompiledNetwork, random: np.random.Generator, samples: Array) -> int:
    """Fill a row of `samples` for each round but the first, and return their count.

    A share `EXPLORE_RATE` of the rounds end in an odd way, since the gambler must know what the moves are worth that it
    does not make, and people do not play for points alone.
    """
    mine = theirs = (0, JOKERS, 0, 0)
    known = np.empty((3, PART_COUNT, PART_COUNT), np.float32)
    guesses, values, traces = np.zeros(FIELD_COUNT), np.zeros(FIELD_COUNT), np.zeros(FIELD_COUNT)
    played = 0
    for left in range(FIELD_COUNT - 1, -1, -1):
        me, other, slope = gambler_search.summary_of(table, mine), gambler_search.summary_of(table, theirs), 0.0
        if gambler_search.certain_result(me, other) >= 0:
            break
        if played:
            guesses[played] = gambler_search.chance(net, me, other, left + 1)
            for group, key in enumerate(gambler_search.keys(me, other, left + 1)):
                samples[played - 1, group] = FIRST_KEYS[group] + key
            samples[played - 1, EDGE] = me.expected - other.expected
            for nudge in (-_NUDGE, _NUDGE):
                nudged = gambler_search.summary_of(table, (mine[0], mine[1], mine[2], mine[3] + nudge))
                slope += gambler_search.chance(net, nudged, other, left + 1) / (2 * nudge)
        tosses = (random.random((ROLLS_PER_TURN, DICE_COUNT)) * SIDES).astype(np.int64)
        firsts, seconds, entries, margin = LIMITS[left, 0], LIMITS[left, 1], LIMITS[left, 2], LIMITS[left, 3]
        my_tables = gambler_search.turn_tables(table, mine, int(entries), int(seconds), margin)
        their_tables = gambler_search.turn_tables(table, theirs, int(entries), 1, margin)
        known.fill(gambler_search.UNKNOWN)
        search = CompiledSearch(net, table, left, my_tables, their_tables, known)
        roll = _landed(NOTHING, tosses[0], DICE_COUNT)
        keeps = gambler_search.first_keeps(my_tables, roll, int(firsts), margin)
        their_keep = gambler_search.first_keeps(their_tables, roll, 1, margin)[0]
        value, last, entry, their_last, their_entry = _play_round(search, keeps, their_keep, tosses)
        # The first toss's luck has a mean of zero, so taking it out only steadies the target.
        values[played] = value - slope * (my_tables.luck[roll] - their_tables.luck[roll])
        extra_points, traces[played] = 0, 1.0
        if random.random() < EXPLORE_RATE:
            kind, traces[played] = random.random(), 0.0
            if kind < 0.45:
                entry = _any_of(my_tables.entries[last], random)
            elif kind < 0.6:
                their_entry = _any_of(their_tables.entries[their_last], random)
            elif kind < 0.8:
                entry = my_tables.entries[_landed(_any_of(keeps, random), tosses[1], DICE_COUNT), 0]
            else:
                extra_points = int(40 * (random.random() - 0.5) * random.random())
        mine, theirs = gambler_search.entered(mine, entry), gambler_search.entered(theirs, their_entry)
        mine, played = (mine[0], mine[1], mine[2], mine[3] + extra_points), played + 1
    error = 0.0
    for at in range(played - 1, 0, -1):
        samples[at - 1, TARGET] = values[at] + TRACE * traces[at] * error
        error = samples[at - 1, TARGET] - guesses[at]
    return played - 1


def play_games(table: Array, net: CompiledNetwork, games: int, random: np.random.Generator) -> Array:
    samples, count = np.empty((games * FIELD_COUNT, TARGET + 1), np.float32), 0
    for _ in range(games):
        count += _play_game(table, net, random, samples[count:])
    return samples[:count]
