"""A solved turn is held to the engine: to its endings, and to the equation of best play over its legal moves."""

from math import exp

import pytest

from fritz.bots import datafile
from fritz.bots.fritz import network, yardstick
from fritz.bots.fritz.solver import list_endings
from fritz.bots.solver import DECIDED
from fritz.bots.stored import read_file
from fritz.bots.work import finish
from fritz.dice import ROLLS
from fritz.games import GAMES
from fritz.games.fritz import rules
from fritz.games.protocol import Roll
from tests.bots.thinking import sampled_views, solved, throws, value
from tests.support import FULL, fritz, sheet

NETWORK = finish(network.load(finish(datafile.read(datafile.checked_body("fritz.bin", read_file("fritz.bin"))))))
CORNERS = [
    fritz("12346"),
    fritz("12346", sheet(**FULL), sheet(9)),
    fritz("12346", sheet(30, four="xxx", five="xxx", six="xxx", pair="xxx"), sheet(10, **FULL)),
    fritz("12346", sheet(7, **FULL), sheet(7, **FULL)),
    fritz("12346", sheet(four="xhx", pair="xx-"), sheet(5, **FULL | {"house": "xxh"})),
]


def sheets_after(view, move):
    after = rules.apply(view, move)
    return after.sheets[view.mover], after.sheets[1 - view.mover]


@pytest.mark.parametrize("position", [*CORNERS, *sampled_views("fritz", [1], every=25)])
def test_the_table_of_endings_is_the_engines_richest_for_each_set_of_crosses(position):
    endings = finish(list_endings(position))
    for roll in ROLLS:
        view, richest = position._replace(dice=roll), {}
        for mine, theirs in sorted(
            (sheets_after(view, move) for move in rules.turn_ends(view)), key=lambda s: s[0].points
        ):
            richest[mine.marks, theirs] = mine, theirs
        listed = [endings.distinct[place].after(position).sheets for place in endings.by_roll[roll]]
        assert len(listed) == len(richest)
        assert set(listed) == set(richest.values())


@pytest.mark.parametrize("view", [*CORNERS, *sampled_views("fritz", [2, 3], 30), *sampled_views("yatzy", [4, 5], 12)])
def test_a_position_is_worth_its_best_move_and_a_throw_the_mean_of_its_results(view):
    game, turn = GAMES[view.game], solved(view)
    values = {move: turn.move_value(view, move) for move in game.legal_moves(view)}
    assert turn.value(view) == pytest.approx(max(values.values()), abs=1e-9)
    assert turn.choices(view)[0].value == pytest.approx(turn.value(view), abs=1e-9)
    for roll in [move for move in values if isinstance(move, Roll)][::5]:
        results = throws(5 - len(roll.keep))
        mean = sum(chance * value(game.apply(view, roll.showing(faces))) for faces, chance in results)
        assert values[roll] == pytest.approx(mean, abs=1e-9)


@pytest.mark.parametrize("view", [*CORNERS, *sampled_views("fritz", [6], every=12)])
def test_an_ending_is_worth_what_the_network_says_of_the_position_that_the_engine_reaches(view):
    for move, worth in solved(view).other_choices(view):
        after = rules.apply(view, move)
        if result := rules.outcome(after):
            assert worth == (result.winner == view.mover)
        else:
            logit = NETWORK.logits(after.mine, after.theirs)[after.theirs.extra_rolls]
            said = 1 / (1 + exp(logit))
            assert worth == pytest.approx(said, abs=2e-6) or DECIDED < worth < said


def test_with_both_sheets_full_and_level_the_chance_is_that_of_a_unicorn():
    assert value(fritz("-", sheet(7, 0, **FULL), sheet(7, 0, **FULL))) == pytest.approx(0.046029, abs=1e-6)


def test_extra_rolls_are_further_rolls():
    four_alike = fritz("16666", sheet(7, 2, **FULL), sheet(7, **FULL))
    assert value(four_alike) == pytest.approx(1 - (5 / 6) ** 2)


def test_the_networks_value_of_a_position_is_close_to_that_of_its_solved_turn():
    starts = [view._replace(dice=(), rolls=0) for view in sampled_views("fritz", [7, 8], every=15)]
    said = [1 / (1 + exp(-NETWORK.logits(one.mine, one.theirs)[one.theirs.extra_rolls])) for one in starts]
    gaps = [abs(chance - value(start)) for chance, start in zip(said, starts, strict=True)]
    assert sum(gaps) / len(gaps) < 0.006


def test_more_points_crosses_and_extra_rolls_are_better():
    ladder = [
        sheet(0, 0),
        sheet(0, 1),
        sheet(),
        sheet(20),
        sheet(20, quads="x--"),
        sheet(20, quads="xxx"),
        sheet(9999, quads="xxx"),
    ]
    values = [value(fritz("-", mine)) for mine in ladder]
    assert values == sorted(set(values))


def test_the_yardstick_values_sheets_as_documented():
    position = fritz("-", sheet(50, 1, four="x-x", pair="xh-", house="x--"), sheet(10, 2, quads="xx-", six="-h-"))
    ahead = (20 + 6 + 3 + 20) - (60 + 5 + 16) + 30
    assert yardstick.worth(position) == [ahead, ahead + 8, ahead + 16, ahead + 24]
