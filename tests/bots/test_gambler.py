"""The player who aims at winning Yatzy Duel."""

import json
import random
from collections import Counter
from functools import cache
from itertools import product

import pytest

from fritz.api import IllegalMoveError, advise, arena
from fritz.api.contests import SeededGame
from fritz.bots.computer import BotCache
from fritz.bots.odds import INDEX, PARTS
from fritz.bots.player import choose
from fritz.bots.stored import read_file
from fritz.bots.work import finish
from fritz.bots.yatzy.gambler import beliefs
from fritz.bots.yatzy.gambler import network as gambler_network
from fritz.bots.yatzy.gambler.ranking import search_for, winning_chances
from fritz.bots.yatzy.gambler.search import limits_for
from fritz.bots.yatzy.solver import entry_of
from fritz.dice import FACES, ROLLS, ascending, keeps
from fritz.games import parse_position
from fritz.games.protocol import Roll
from fritz.games.yatzy import YATZY
from fritz.games.yatzy.rules import Enter, Joker, Position
from fritz.games.yatzy.sheet import Field
from tests.bots.test_commands import run
from tests.bots.thinking import BOT_CACHE, move_text, sampled_views, yatzy_sheet
from tests.support import fritz, fritz_text, yatzy, yatzy_text

MIDDLE = "yatzy 3,-,-,-,-,18,-,-,25,-,-,-,-:2 -,6,-,-,15,-,-,-,-,30,-,-,-:3 1 23446 1"
BEHIND = yatzy_text("33366", yatzy_sheet({11}), yatzy_sheet({11}, f12=6), rolls=1)


def chances(view, tosses=(), also=()):
    found = finish(winning_chances(view, BOT_CACHE, tosses, also))
    return {YATZY.format_move(move): chance for move, chance in found}


@cache
def expert_move(view):
    return finish(choose(view, "expert", BOT_CACHE, ""))


def expert_ending(view, tosses):
    """The expert's view and its entry, after it has played on with these tosses."""
    tosses = iter(tosses)
    while not isinstance(move := expert_move(view), Enter):
        view = YATZY.apply(view, move.showing(next(tosses)) if isinstance(move, Roll) else move)
    return view, move


def alone(sheet, dice=(), rolls=0):
    return Position((sheet, sheet), dice=ascending(dice), rolls=rolls)


@pytest.mark.parametrize(
    "view",
    [parse_position(MIDDLE), yatzy("11111", yatzy_sheet({0, 9, 10, 11}, jokers=2))],
    ids=["middle", "many ties"],
)
def test_it_foresees_the_experts_moves_ties_included(view):
    plan = finish(search_for(view, limits_for(9), BOT_CACHE)).theirs
    for roll in ROLLS[::3]:
        for tosses, policy in ((1, plan.expert_first_keep), (2, plan.expert_second_keep)):
            move = expert_move(alone(plan.sheet, roll, tosses))
            assert PARTS[policy[INDEX[roll]]] == (move.keep if isinstance(move, Roll) else roll)
        last, move = expert_ending(alone(plan.sheet, roll, 3), [])
        assert plan.expert_entry[INDEX[roll]] == entry_of(move.field, last.dice, last.mine.jokers)


def test_the_last_round_agrees_with_a_count_of_every_toss():
    """They keep three 6s for Chance. The mover may toss fewer dice than they do, as many, or more."""
    view = yatzy("12666", yatzy_sheet({5}, f12=11), yatzy_sheet({12}, f0=2, f1=4), rolls=1)
    mine, theirs = view.sheets

    @cache
    def their_keep(roll):
        move = expert_move(alone(theirs, roll, 2))
        return move.keep if isinstance(move, Roll) else roll

    @cache
    def last_toss(keep, other):
        margins = [
            mine.total + 6 * (keep + toss)[:5].count(6) - theirs.total - sum((other + toss)[:5])
            for toss in product(FACES, repeat=5 - min(len(keep), len(other)))
        ]
        return sum((margin > 0) + (margin == 0) / 2 for margin in margins) / len(margins)

    def first_keep(keep):
        unseen = {}
        for toss in product(FACES, repeat=max(2, 5 - len(keep))):
            unseen.setdefault(toss[: 5 - len(keep)], []).append(their_keep(ascending((6, 6, 6, *toss[:2]))))
        best = [
            max(
                sum(last_toss(second, other) for other in others) / len(others)
                for second in [*keeps(keep + seen), keep + seen]
                if len(second) >= 2 and second.count(6) >= (keep + seen).count(6) - 1
            )
            for seen, others in unseen.items()
        ]
        return sum(best) / len(best)

    assert expert_move(alone(theirs, view.dice, 1)) == Roll((6, 6, 6))
    found = chances(view)
    expected = {keep: first_keep(tuple(map(int, keep))) for keep in ("2666", "666", "66")}
    assert 0.05 < min(expected.values()) < max(expected.values()) < 0.95
    assert {keep: found[f"keep {keep}"] for keep in expected} == pytest.approx(expected, abs=1e-8)


def test_one_point_behind_it_parts_from_the_way_that_is_sure_to_lose():
    view = parse_position(BEHIND)
    assert move_text(view) == "keep 333"
    assert move_text(view, "gambler") != "keep 333"
    assert chances(view)["keep 333"] < max(chances(view).values())
    last = view._replace(dice=(1, 3, 3, 3, 3), rolls=2)
    seen = chances(last, [(3, 3, 3, 6, 6), (3, 1)])
    assert seen["keep 3333"] == 0 < max(seen.values())


def test_it_keeps_its_only_hope_though_that_costs_points():
    view = yatzy("12344", yatzy_sheet({5, 11}), yatzy_sheet({0, 1}, f12=10, f9=30))
    assert (move_text(view), move_text(view, "gambler")) == ("enter yatzy", "enter 6")
    assert chances(view)["enter yatzy"] == 0 < chances(view)["enter 6"]


def test_it_looks_past_its_shortlist_before_it_gives_up():
    """It is 53 behind, so it needs the most from every field. Four 5s, far the best for points, are too few."""
    view = yatzy("55556", yatzy_sheet({0, 1, 2, 7}), yatzy_sheet({8, 9, 10, 11}, f12=30, f7=24, f3=4), rolls=2)
    assert move_text(view) == "enter fours"
    assert move_text(view, "gambler") in ("keep 6", "roll")


def test_it_holds_a_lead_by_copying_and_knows_that_it_is_sure():
    ahead = yatzy("-", yatzy_sheet({2, 8, 11}, jokers=1, f12=6), yatzy_sheet({2, 8, 11}, jokers=1))
    for seed in range(3):
        seeded = SeededGame(YATZY, str(seed), 0)
        seeded.position = ahead
        while not YATZY.outcome(seeded.position):
            view = seeded.view
            if view.mover == 0 and view.rolls < 2:
                assert next(iter(chances(view, seeded.tosses).values())) == 1
            seeded.play(finish(choose(view, ("gambler", "expert")[view.mover], BOT_CACHE, "", seeded.tosses)))
        assert YATZY.outcome(seeded.position).winner == 0


def test_what_it_has_seen_tells_the_others_dice():
    view = yatzy("12666", yatzy_sheet({12}), yatzy_sheet({5}), rolls=1)
    theirs = finish(search_for(view, limits_for(0), BOT_CACHE)).theirs

    def known(*tosses):
        parts = finish(beliefs.from_tosses(theirs, [(6, 1, 6, 2, 6), *tosses]))
        return {PARTS[part]: share for part, share in parts.items()}

    assert known((6, 1, 4)) == {(1, 6, 6, 6, 6): 1}
    assert known((4, 1, 6)) == {(1, 4, 6, 6, 6): 1}
    assert known((2,)) == {(2, 6, 6, 6): 1}
    assert known((2,), (5, 3)) == pytest.approx({(3, 5, 6, 6, 6): 5 / 6, (5, 6, 6, 6, 6): 1 / 6})


@pytest.mark.parametrize("rolls", [2, 3])
def test_without_the_tosses_alike_sheets_suggest_alike_dice(rolls):
    view = yatzy("22255", yatzy_sheet({1, 8}), rolls=rolls)
    search = finish(search_for(view, limits_for(1), BOT_CACHE))
    parts = finish(beliefs.from_dice(search.mine, search.theirs, INDEX[view.dice], rolls, deviation=0))
    assert sum(parts.values()) == pytest.approx(1)
    assert 0.99 < parts[INDEX[view.dice]] < 1


def test_its_move_is_the_first_of_its_chances_and_any_move_can_be_asked_about():
    chance = random.Random(1)
    for view in sampled_views("yatzy", [3], every=6):
        move, asked = finish(choose(view, "gambler", BOT_CACHE, "")), chance.choice(YATZY.legal_moves(view))
        listed = dict(finish(winning_chances(view, BOT_CACHE)))
        assert next(iter(listed)) == move
        assert expert_move(view) in listed
        assert list(listed.values()) == sorted(listed.values(), reverse=True)
        assert 0 <= dict(finish(winning_chances(view, BOT_CACHE, also=[asked])))[asked] <= 1


@pytest.mark.parametrize("rolls", [1, 3])
def test_a_wasted_joker_lowers_the_chance(rolls):
    found = chances(yatzy("66666", rolls=rolls), also=[Joker(6, 1)])
    assert found["joker 6 to 1"] < max(found.values()) - 0.1


def test_an_illegal_move_a_finished_game_and_fritz_are_refused():
    with pytest.raises(IllegalMoveError):
        chances(parse_position(MIDDLE), also=[Enter(Field.FACE_1)])
    with pytest.raises(IllegalMoveError):
        chances(parse_position(BEHIND), also=[Joker(6, 3)])
    with pytest.raises(IllegalMoveError, match="over"):
        chances(yatzy("-", yatzy_sheet(())))
    with pytest.raises(ValueError, match="there is no 'gambler'"):
        move_text(fritz("12346"), "gambler")


def test_a_page_gets_by_with_the_files_that_it_is_told_to_fetch():
    bot_cache, asked = BotCache(), Counter()
    for number, level in enumerate(["gambler", "expert", "expert", "gambler", "gambler"]):
        view = yatzy("-", yatzy_sheet(range(5 - number)))
        for name in bot_cache.missing(view, level):
            asked[name] += 1
            bot_cache.add(name, read_file(name))
        assert finish(choose(view, level, bot_cache, "")) == Roll()
    assert asked[gambler_network.FILE] >= 1
    assert gambler_network.FILE not in BotCache().missing(yatzy())


def test_work_that_is_dropped_halfway_spoils_nothing():
    view, bot_cache = parse_position(MIDDLE), BotCache(read_file)
    for steps in range(1, 250, 9):
        for _ in zip(range(steps), winning_chances(view, bot_cache), strict=False):
            pass
    assert finish(winning_chances(view, bot_cache)) == finish(winning_chances(view, BOT_CACHE))


def test_advice_for_the_win():
    for_wins, for_points = advise(BEHIND, aim="wins"), advise(BEHIND)
    assert for_points == advise(BEHIND, aim="points")
    assert for_wins[0].move == move_text(parse_position(BEHIND), "gambler") != for_points[0].move
    assert [one.loss for one in for_wins] == pytest.approx([for_wins[0].value - one.value for one in for_wins])
    assert 0.55 < advise(yatzy_text(), aim="wins")[0].value < 0.7
    assert advise(fritz_text("12346"), aim="wins") == advise(fritz_text("12346"))
    with pytest.raises(ValueError, match="points or wins, not 'fun'"):
        advise(BEHIND, aim="fun")
    with pytest.raises(ValueError, match="fritz cannot be played for points"):
        advise(fritz_text(), aim="points")


def test_the_command_advises_for_the_win():
    best = advise(BEHIND, aim="wins")[0]
    answer = json.loads(run("advise", "--aim", "Wins", given=BEHIND).stdout)
    assert (answer["move"], answer["value"]) == (best.move, round(best.value, 6))
    heading, measure, *_ = run("advise", BEHIND, "--aim=wins").stdout.splitlines()
    assert (heading, measure) == (f"The gambler's move: {best.move}", "Player 1's chance of winning:")
    refused = run("advise", "--aim", "wins", "--level", "casual", BEHIND)
    assert (refused.returncode, "--level casual" in refused.stderr) == (2, True)


def test_the_arena_hands_it_its_own_tosses_and_no_others(monkeypatch):
    heard = []

    def listening(view, level, bot_cache, noise, tosses=()):
        if level == "gambler":
            heard.append((view, tosses))
        return choose(view, "expert", bot_cache, noise)

    monkeypatch.setattr("fritz.api.contests.choose", listening)
    arena("yatzy", "strong", "gambler", games=1)
    assert all(len(tosses) == view.rolls and view.sealed is None for view, tosses in heard)
    assert {ascending(tosses[0]) == view.dice for view, tosses in heard if view.rolls == 1} == {True}
    with pytest.raises(ValueError, match="there is no 'gambler'"):
        arena("fritz", "gambler", "expert")


@pytest.mark.full
def test_it_beats_the_expert():
    result = arena("yatzy", "gambler", "expert", games=200)
    assert result.share - result.margin > 0.5
