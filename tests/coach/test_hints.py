import re

import pytest

from fritz.bots.work import finish
from fritz.coach.game_coach import coach_for
from fritz.coach.hints import expert_options, hints
from fritz.coach.outlook import percent, split_sentences
from fritz.coach.verdicts import judge
from fritz.games import GAMES, parse_position
from fritz.games.fritz.rules import whole_uses
from fritz.games.protocol import IllegalMoveError, Roll
from tests.bots.thinking import BOT_CACHE, move_text, sampled_views, solved, yatzy_sheet
from tests.support import fritz, sheet, yatzy

VIEWS = [*sampled_views("fritz", [1, 2], every=25), *sampled_views("yatzy", [1, 2], every=14)]


def shown(view, most=3):
    return [GAMES[view.game].format_move(one.chosen.move) for one in finish(hints(view, BOT_CACHE, most))]


def judged(view, move):
    return finish(judge(view, GAMES[view.game].parse_move(move), BOT_CACHE))


@pytest.mark.parametrize("view", VIEWS)
def test_options_start_with_the_experts_move_and_get_worse(view):
    game, found = GAMES[view.game], finish(expert_options(view, BOT_CACHE, most=4))
    assert game.format_move(found[0].move) == move_text(view)
    assert 1 <= len(found) <= 4
    assert [one.loss for one in found] == sorted(one.loss for one in found)
    for one in found:
        assert one.move in game.legal_moves(view)
        assert one.loss == pytest.approx(found[0].value - one.value, abs=1e-9)


@pytest.mark.parametrize("view", VIEWS[::2])
def test_every_legal_move_is_judged_in_a_few_sentences(view):
    verdicts = [finish(judge(view, move, BOT_CACHE)) for move in GAMES[view.game].legal_moves(view)[::-3]]
    for verdict in verdicts:
        assert verdict.chosen.loss == pytest.approx(verdict.best.value - verdict.chosen.value, abs=1e-9)
        assert re.fullmatch(r"[A-Z][^{}]{5,330}\.", verdict.chosen.reason)


@pytest.mark.parametrize("view", VIEWS)
def test_the_chances_behind_a_reason_give_the_throws_value(view):
    turn = solved(view)
    for move, worth in [choice for choice in turn.choices(view) if isinstance(choice.move, Roll)][:2]:
        stops = finish(turn.final_rolls(view, move.keep))
        best = turn.best_ending if view.game == "fritz" else turn.best_entry
        worths = {stop: turn.worth[best(*stop)] for stop in stops}
        mean = sum(p * (worths[stop][stop[1]] if view.game == "fritz" else worths[stop]) for stop, p in stops.items())
        assert sum(stops.values()) == pytest.approx(1)
        assert mean == pytest.approx(worth, abs=1e-8)


@pytest.mark.parametrize(
    ("view", "move", "reason"),
    [
        (fritz(), "roll", "A turn starts with all five dice."),
        (
            fritz("12333"),
            "mark pair",
            "It passes up a cross on Trio. This move aims for a cross on Pair, but that can wait: "
            "a fresh turn gets a cross on Pair over 99% of the time. "
            "Take the harder box now: a fresh turn gets a cross on Trio only 74% of the time.",
        ),
        (
            fritz("12366", sheet(0, 0, six="xx-"), sheet(six="xxx"), rolls=2),
            "keep 366",
            "You close the 6s 31% of the time, against 42% with the best move. "
            "Until you close the 6s, they can collect about 13 a turn there. "
            "Every other die that you hold is one chance fewer for that.",
        ),
        (
            yatzy("12346", yatzy_sheet({10}), yatzy_sheet({10}, f11=50), rolls=2),
            "keep 1234",
            "You score in Big flush 17% of the time, against 11% with the next best move. "
            "Play for Big flush alone, since no other field is free.",
        ),
        (
            yatzy("12222"),
            "enter fours",
            "It passes up Yatzy. Go for Yatzy now: "
            "it pays 50, and a fresh turn without jokers makes it 5% of the time. That is worth a joker.",
        ),
        (
            fritz("45566", sheet(five="x--"), sheet(five="x--"), rolls=2),
            "keep 66",
            "It passes up the 2-dot box of the 5s, though the dice for that are already there. "
            "This move aims for the 3-dot box of the 6s, but gets that only 42% of the time. "
            "Race them for the 5s: they have 1 of the 3 crosses, and the first to 3 collects about 11 a turn.",
        ),
        (
            yatzy("44445"),
            "joker 5 to 4",
            "It spends a joker. Save it: a later round can bring the same score. "
            "With Yatzy left free, you give up 34 now to gain about 36 later.",
        ),
        (yatzy("12666", yatzy_sheet({11}, 2)), "joker 2 to 6", "It is as good as the best move."),
    ],
)
def test_reasons_that_can_be_checked_by_hand(view, move, reason):
    assert judged(view, move).chosen.reason == reason


@pytest.mark.parametrize(
    ("sheet_and_dice", "move", "words"),
    [
        ("-,6,9,-,-,-,-,-,25,30,-,-,-:1 33356 2", "keep 3336", "31% with the best move. That counts on 1 joker if"),
        ("2,4,6,-,-,24,-,-,25,30,40,-,23:2 56666 1", "enter fours", "31% of the time. That is without a joker"),
        ("-,-,-,-,-,-,-,-,-,30,-,50,-:1 12355 2", "keep 1235", "Big flush, but without a joker gets that 17%"),
        ("-,-,9,-,-,-,-,12,25,-,-,-,25:1 11233 2", "keep 33", "the 3s, which you have filled already"),
        ("1,6,12,16,-,18,15,-,25,30,40,50,21:0 22246 1", "keep 222", "You earn the bonus in this round 26%"),
        ("-,6,-,-,-,30,-,-,-,30,-,50,23:0 33555 3", "enter 5", "by 16 in Full house, but by 4 in the 5s"),
    ],
)
def test_a_reason_speaks_of_jokers_and_of_what_the_move_was_for(sheet_and_dice, move, words):
    mine, dice = sheet_and_dice.split(" ", 1)
    verdict = judged(parse_position(f"yatzy {mine} {mine} 1 {dice}"), move)
    assert words in (verdict.against_gamble or verdict.chosen.reason)


def test_a_joker_that_changes_the_score_is_not_said_to_gain_nothing():
    reason = judged(yatzy("55566"), "joker 5 to 6").chosen.reason
    assert reason.startswith("It spends a joker. A joker that you save adds about")


@pytest.mark.parametrize("view", VIEWS)
def test_a_hint_says_each_lesson_once_and_gives_every_move_a_reason(view):
    options = [one.chosen for one in finish(hints(view, BOT_CACHE))]
    said = [
        sentence for one in options if one.contrast or one is options[0] for sentence in split_sentences(one.lesson)
    ]
    assert len([*filter(None, said)]) == len({*said} - {""})
    assert all(one.reason for one in options)


def test_a_hint_leaves_out_a_keep_that_is_only_a_worse_way_to_the_same_end():
    view = parse_position("fritz xx-,xx-,xx-,xxx,xxx,xxx,xxx,---:75:3 xxx,xxx,xxx,xxx,xxh,xxx,xxx,xxx:133:2 1 25555 3")
    assert [move for move in shown(view, most=5) if move.startswith("keep")] == ["keep 5555"]


@pytest.mark.parametrize("rolls", [1, 3])
@pytest.mark.parametrize("dice", ["33333", "23456"])
def test_a_fine_hand_is_not_taken_apart_in_the_hints(dice, rolls):
    assert not [move for move in shown(yatzy(dice, rolls=rolls), most=5) if re.fullmatch(r"joker.*|keep \d{4}", move)]


@pytest.mark.parametrize("view", VIEWS)
def test_no_hint_after_the_first_is_pointless(view):
    for move in shown(view, most=5)[1:]:
        if view.rolls < 3:
            assert not move.startswith(("joker", "penalty"))
        if move.startswith(("mark", "collect")):
            assert GAMES["fritz"].parse_move(move) in whole_uses(view)


def test_scripts_get_the_experts_ranking_with_nothing_left_out():
    found = finish(expert_options(yatzy("33333"), BOT_CACHE, most=50))
    assert {one.move for one in found} == set(GAMES["yatzy"].legal_moves(yatzy("33333")))


def test_an_option_is_never_just_part_of_a_better_one():
    view = fritz("11456", sheet(0, 0))
    assert shown(view) == ["mark 4, mark 5, mark 6, mark pair"]


def test_throwing_away_a_big_hand_is_a_blunder_and_the_best_move_has_no_grade():
    assert judged(yatzy("66666"), "enter 1").grade == judged(fritz("66666"), "mark 6").grade == "blunder"
    assert judged(yatzy("11111"), "enter yatzy").label == "The best play"


def test_a_roll_is_judged_by_its_keep_and_not_by_what_fell():
    assert judged(fritz("12366", rolls=1), "1+1111") == judged(fritz("12366", rolls=1), "keep 1")


@pytest.mark.parametrize(
    ("view", "move"), [(fritz("12366"), "mark house"), (fritz("12366"), "keep 55"), (yatzy("12366"), "toss")]
)
def test_an_illegal_move_is_refused(view, move):
    with pytest.raises(IllegalMoveError):
        judged(view, move)


def test_grades():
    in_fritz, in_yatzy = coach_for("fritz").scale.grade, coach_for("yatzy").scale.grade
    assert [in_fritz(loss) for loss in (0.009, 0.01, 0.03, 0.5)] == [None, "inaccuracy", "mistake", "blunder"]
    assert [in_yatzy(loss) for loss in (1, 2, 4, 8)] == [None, "inaccuracy", "mistake", "blunder"]


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [*map(percent, (0, 0.001, 0.444, 0.999, 1))] == ["0%", "under 1%", "44%", "over 99%", "100%"]
