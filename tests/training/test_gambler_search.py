"""The trainer's compiled copy of the gambler is held to the player."""

import numpy as np
import pytest

from fritz.api.contests import SeededGame
from fritz.bots import datafile
from fritz.bots.network import PRECISION
from fritz.bots.odds import INDEX
from fritz.bots.player import choose
from fritz.bots.stored import read_file
from fritz.bots.work import finish
from fritz.bots.yatzy.gambler import network as gambler_network
from fritz.bots.yatzy.gambler.ranking import search_for
from fritz.bots.yatzy.gambler.search import limits_for
from fritz.bots.yatzy.table import filled_bits
from fritz.games.yatzy import YATZY
from fritz.games.yatzy.rules import ROUNDS
from fritz.games.yatzy.sheet import BONUS_FROM
from fritz.training.compiled import PART_COUNT
from fritz.training.yatzy import gambler_learner, gambler_search
from fritz.training.yatzy.solver import solved_yatzy
from tests.bots.thinking import BOT_CACHE


def first_tosses(games):
    """From games that stay close, as random ones do not."""
    for seed in range(games):
        seeded = SeededGame(YATZY, str(seed), 0)
        while not YATZY.outcome(view := seeded.view):
            if view.mover == 0 and view.rolls == 1 and not view.jokers_spent:
                yield view
            seeded.play(finish(choose(view, ("expert", "strong")[view.mover], BOT_CACHE, str(seed))))


@pytest.mark.full
def test_the_compiled_search_values_a_first_keep_as_the_player_does():
    numbers = finish(datafile.read(datafile.checked_body(gambler_network.FILE, read_file(gambler_network.FILE))))
    net = gambler_learner.net_of(np.array(numbers.run(0, len(numbers)), np.float32) / 2**PRECISION)
    table, values = solved_yatzy(), []

    def turn_tables(sheet, width):
        packed = (filled_bits(sheet), sheet.jokers, min(BONUS_FROM, sheet.upper), sheet.total - sheet.bonus)
        return gambler_search.turn_tables(table, packed, width.entries_ahead, width.keeps_ahead, float(width.margin))

    for view in first_tosses(3):
        left, roll = ROUNDS - view.round, INDEX[view.dice]
        search = finish(search_for(view, limits_for(left), BOT_CACHE))
        keeps = search.mine.expert_first_keep[roll], search.theirs.expert_first_keep[roll]
        turns = [turn_tables(plan.sheet, search.limits) for plan in (search.mine, search.theirs)]
        known = np.full((3, PART_COUNT, PART_COUNT), gambler_search.UNKNOWN, np.float32)
        compiled = gambler_search.first_keep_value(
            gambler_search.CompiledSearch(net, table, left, *turns, known), *keeps
        )
        values.append((compiled, finish(search.work(lambda search=search, keeps=keeps: search.first_keep(*keeps)))))
    # The two settle ties for points in different ways, and the player's table is rounded.
    gaps = [abs(one - other) for one, other in values]
    assert sum(0.1 < one < 0.9 for one, _ in values) > 10
    assert np.median(gaps) < 0.001
    assert max(gaps) < 0.03
