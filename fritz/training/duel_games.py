"""Games of the gambler against best play for points, and the lessons that they hold."""

import numpy as np

from fritz.bots.duel_breadth import Breadth
from fritz.bots.duel_features import GROUPS
from fritz.dice import DICE_COUNT, FACES
from fritz.games.yatzy.sheet import JOKERS
from fritz.training import duel_turns as turns
from fritz.training.compiled import MORE, NOTHING, PART_COUNT, ROLL_COUNT, Array, compiled
from fritz.training.duel_turns import FIRST_KEYS, MISSING, Net, Sheet
from fritz.training.yatzy_solver import FIELD_COUNT

BREADTHS = np.array(
    [Breadth(32, 32, 1, 1000)] + [Breadth(6, 4, 5, 15)] * 2 + [Breadth(4, 3, 4, 5)] * 3 + [Breadth(3, 2, 3, 3)] * 7,
    float,
)
"""By the rounds that follow. They are wider than the player can afford, so that the network knows all that it meets."""
KEY_COUNT, SIDES = len(GROUPS), len(FACES)
EDGE, TARGET = KEY_COUNT, KEY_COUNT + 1
"""A lesson is a row: the keys, the lead in expected points, and the chance to learn."""
TRACE = 0.6
"""How much of the next round's error corrects a round's target."""
_NUDGE = 4


@compiled
def _landed(keep: int, toss: Array, most: int) -> int:
    for die in range(min(most, MISSING[keep])):
        keep = MORE[keep, toss[die]]
    return keep


@compiled
def _any_of(listed: Array, random: np.random.Generator) -> int:
    count = 0
    for item in listed:
        count += item >= 0
    return int(listed[int(random.random() * count)])


@compiled
def _play_round(
    search: turns.Search, firsts: Array, their_first: int, tosses: Array
) -> tuple[float, int, int, int, int]:
    """The chance after the first toss, and then each player's last roll and entry."""
    value, first = -1.0, -1
    for place in range(len(firsts) + 1):
        keep = firsts[place] if place < len(firsts) else their_first
        if keep >= 0 and value < 1 - 1e-6:
            worth = turns.first_keep_value(search, keep, their_first)
            if worth > value + 1e-7:
                value, first = worth, keep
    roll, seen = _landed(first, tosses[1], DICE_COUNT), _landed(their_first, tosses[1], MISSING[first])
    second = turns.best_keep(search, roll, seen, first < ROLL_COUNT)[1]
    their_second = search.their_keeps[_landed(their_first, tosses[1], DICE_COUNT), 0]
    roll, their_roll = _landed(second, tosses[2], DICE_COUNT), _landed(their_second, tosses[2], DICE_COUNT)
    entry = turns.best_entry(search, roll, _landed(their_second, tosses[2], MISSING[second]))[1]
    return value, roll, entry, their_roll, search.their_entries[their_roll, 0]


@compiled
def play_game(
    table: Array, net: Net, start: Sheet, stray: float, random: np.random.Generator, memory: Array, lessons: Array
) -> int:
    """Fill a row of `lessons` for each round but the first. Gives their count.

    A share `stray` of the rounds end in an odd way, since the gambler must know what the moves are worth that it
    does not make, and people do not play for points alone.
    """
    mine = theirs = start
    scratch, tosses = turns.scratch_for(net), np.empty((3, DICE_COUNT), np.int64)
    guesses, values, traces = np.zeros(FIELD_COUNT), np.zeros(FIELD_COUNT), np.zeros(FIELD_COUNT)
    played = 0
    for left in range(FIELD_COUNT - 1, -1, -1):
        me, other, slope = turns.side_of(table, mine), turns.side_of(table, theirs), 0.0
        if turns.settled(me, other) >= 0:
            break
        if played:
            guesses[played] = turns.chance(net, me, other, left + 1, scratch)
            for group, key in enumerate(turns.keys(me, other, left + 1)):
                lessons[played - 1, group] = FIRST_KEYS[group] + key
            lessons[played - 1, EDGE] = me.expected - other.expected
            for nudge in (-_NUDGE, _NUDGE):
                nudged = turns.side_of(table, (mine[0], mine[1], mine[2], mine[3] + nudge))
                slope += turns.chance(net, nudged, other, left + 1, scratch) / (2 * nudge)
        for die in range(tosses.size):
            tosses[die // DICE_COUNT, die % DICE_COUNT] = int(random.random() * SIDES)
        firsts, seconds, entries, margin = BREADTHS[left, 0], BREADTHS[left, 1], BREADTHS[left, 2], BREADTHS[left, 3]
        my_turn = turns.turn_of(table, mine, int(entries), int(seconds), margin)
        their_turn = turns.turn_of(table, theirs, int(entries), 1, margin)
        search, roll = turns.new_search(net, my_turn, their_turn, left, memory), _landed(NOTHING, tosses[0], DICE_COUNT)
        keeps = turns.first_keeps(my_turn, roll, int(firsts), margin)
        their_keep = turns.first_keeps(their_turn, roll, 1, margin)[0]
        value, last, entry, their_last, their_entry = _play_round(search, keeps, their_keep, tosses)
        # The first toss's luck has a mean of zero, so taking it out only steadies the target.
        values[played] = value - slope * (my_turn.luck[roll] - their_turn.luck[roll])
        gift, traces[played] = 0, 1.0
        if random.random() < stray:
            kind, traces[played] = random.random(), 0.0
            if kind < 0.45:
                entry = _any_of(my_turn.entries[last], random)
            elif kind < 0.6:
                their_entry = _any_of(their_turn.entries[their_last], random)
            elif kind < 0.8:
                entry = my_turn.entries[_landed(_any_of(keeps, random), tosses[1], DICE_COUNT), 0]
            else:
                gift = int(40 * (random.random() - 0.5) * random.random())
        mine, theirs = turns.entered(mine, entry), turns.entered(theirs, their_entry)
        mine, played = (mine[0], mine[1], mine[2], mine[3] + gift), played + 1
    error = 0.0
    for at in range(played - 1, 0, -1):
        lessons[at - 1, TARGET] = values[at] + TRACE * traces[at] * error
        error = lessons[at - 1, TARGET] - guesses[at]
    return played - 1


def play_games(table: Array, net: Net, games: int, stray: float, random: np.random.Generator) -> Array:
    """Gives their lessons."""
    memory = np.empty((3, PART_COUNT, PART_COUNT), np.float32)
    lessons, count = np.empty((games * FIELD_COUNT, TARGET + 1), np.float32), 0
    for _ in range(games):
        count += play_game(table, net, (0, JOKERS, 0, 0), stray, random, memory, lessons[count:])
    return lessons[:count]
