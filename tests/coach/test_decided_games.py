"""Play and advice when the game is all but won or lost, and in Yatzy Duel's last round."""

import random
from functools import cache

import pytest

from fritz.api import advise
from fritz.api.contests import SeededGame
from fritz.bots.player import choose
from fritz.bots.work import finish
from fritz.coach import hints as coach
from fritz.coach.review import assess
from fritz.coach.verdicts import judge
from fritz.dice import FACES, ROLLS
from fritz.games import GAMES, parse_position
from fritz.games.protocol import Roll
from fritz.games.registry import LEVELS
from fritz.games.yatzy import YATZY
from fritz.games.yatzy.rules import Enter
from tests.bots.thinking import BOT_CACHE, move_text, solved, throws, yatzy_sheet
from tests.coach.counting import mean
from tests.support import FULL, fritz, sheet, yatzy

FRITZ = GAMES["fritz"]
TOP = "3,6,9,12,15,18,15,20,25,30,40"
ONE_SHORT = f"yatzy {TOP},0,-:0 {TOP},-,23:0 1 44455 2"


def hints(view):
    return [hint.chosen for hint in finish(coach.hints(view, BOT_CACHE))]


@pytest.mark.parametrize("level", LEVELS)
def test_a_won_game_goes_for_its_last_box(level):
    view = fritz("11335", sheet(265, 0, **FULL | {"rainbow": "xxh"}), sheet(12, 0, **FULL), rolls=1)
    assert move_text(view, level) == FRITZ.format_move(hints(view)[0].move) == "keep 35"
    assert "End the game when you can" in hints(view)[0].reason


@pytest.mark.parametrize("last", [{"rainbow": "xx-"}, {"house": "xx-"}, {"quads": "xx-"}, {"four": "xx-"}])
@pytest.mark.parametrize("theirs", [sheet(12, **FULL), sheet(12)])
def test_with_one_box_left_in_a_won_game_the_best_keep_is_the_likeliest_to_end_it(last, theirs):
    for dice in ("11335", "12466", "23344"):
        view = fritz(dice, sheet(400, 0, **FULL | last), theirs, rolls=2)
        keeps = [move for move in FRITZ.legal_moves(view) if isinstance(move, Roll)]
        wins = {move: mean(view, move, lambda end: end.won is True) for move in keeps}
        assert wins[hints(view)[0].move] == pytest.approx(max(wins.values()))


def test_a_won_game_marks_a_box_rather_than_collect():
    view = fritz("66655", sheet(400, 0, **FULL | {"house": "x--", "quads": "x--"}), sheet(12))
    assert {move_text(view, level) for level in LEVELS} == {"mark house"}


@pytest.mark.full
def test_a_won_game_is_finished_soon():
    """Ranking its moves by the network alone, the expert needs 10.8 turns for these."""
    start = fritz("-", sheet(300, 2, **FULL | {"quads": "x--", "rainbow": "xx-", "house": "x--"}), sheet(12, 0))
    turns = 0
    for seed in range(100):
        seeded = SeededGame(FRITZ, str(seed), 0)
        seeded.position = start
        while not FRITZ.outcome(seeded.position):
            move = finish(choose(seeded.view, "expert", BOT_CACHE, ""))
            turns += seeded.view.mover == 0 and FRITZ.ends_turn(move)
            seeded.play(move)
    assert turns / 100 < 10.3


@pytest.mark.parametrize("behind", [300, 900])
def test_a_lost_game_still_has_a_best_chance(behind):
    view = fritz("23466", sheet(0, 0, six="xx-"), sheet(behind, **FULL | {"house": "xx-"}), rolls=1)
    best, second, *_ = solved(view).choices(view)
    assert 0 < 1.05 * second.value < best.value < 1e-6
    assert move_text(view) == "keep 66"
    assert "the 6s" in hints(view)[0].reason


def test_a_sure_loss_is_not_advised_and_scripts_still_get_the_most_points():
    view = parse_position(ONE_SHORT)
    first, *others = hints(view)
    assert all(isinstance(one.move, Roll) for one in (first, *others))
    assert first.reason == "Play for the win: you need 24 in Chance to pass the 251 that they are sure of."
    settling = finish(judge(view, YATZY.parse_move("enter chance"), BOT_CACHE)).chosen
    assert settling.reason == f"It is a sure loss: they will have at least 251. {first.reason}"
    assert first.figures == ("Your chance of reaching 252 is 17%.",)
    assert advise(ONE_SHORT)[0].move == move_text(view) == "enter chance"


def test_the_right_gamble_is_no_mistake_and_the_sure_loss_is_a_blunder():
    view = parse_position(ONE_SHORT)
    gamble, settling = Roll((4, 5, 5), (1, 1)), YATZY.parse_move("enter chance")
    for move, grade in [(gamble, None), (settling, "blunder")]:
        assert finish(judge(view, move, BOT_CACHE)).grade == grade
        assert finish(assess(view, move, YATZY.apply(view, move), BOT_CACHE)).grade == grade


def test_a_sure_win_is_not_put_at_risk_for_points():
    view = parse_position(f"yatzy {TOP},50,-:0 {TOP},-,14:0 1 22335 2")
    assert move_text(view).startswith("keep")
    assert [(YATZY.format_move(one.move), one.reason) for one in hints(view)] == [
        ("enter chance", "Make sure of the win: they cannot get past 292.")
    ]


@cache
def totals_after(view, move):
    """The most that the mover can end with, and the most that they can make sure of, by trying everything."""
    if isinstance(move, Enter):
        return (view.mine.entered(move.field, view.dice).total,) * 2
    made = [move.showing(faces) for faces, _ in throws(5 - len(move.keep))] if isinstance(move, Roll) else [move]
    reached = [totals_at(YATZY.apply(view, one)) for one in made]
    return max(most for most, _ in reached), min(sure for _, sure in reached)


@cache
def totals_at(view):
    found = [totals_after(view, move) for move in YATZY.legal_moves(view)]
    return max(most for most, _ in found), max(sure for _, sure in found)


@pytest.mark.parametrize("field", [2, 6, 9, 12])
def test_no_hint_in_the_last_round_gives_away_the_last_hope_or_a_sure_win(field):
    chance, departures = random.Random(field), 0
    for _ in range(25):
        mine = yatzy_sheet({field}, chance.choice([0, 0, 1]), f11=0, f7=4 * chance.randint(0, 6))
        theirs = yatzy_sheet({0}, f12=chance.randint(5, 30), f7=4 * chance.randint(0, 6))
        view = yatzy("".join(map(str, chance.choices(FACES, k=5))), mine, theirs, rolls=2 + (":1" in mine))
        possible = [view.sheets[1].entered(0, roll).total for roll in ROLLS]
        (most, sure), found = totals_at(view), hints(view)
        for one in found:
            then_most, then_sure = totals_after(view, one.move)
            assert then_most >= min(possible) or most < min(possible)
            assert then_sure > max(possible) or sure <= max(possible)
        departures += YATZY.format_move(found[0].move) != move_text(view)
    assert departures or field != 12, "in Chance the most points are often the wrong aim"
