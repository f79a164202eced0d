import re

import pytest

from fritz.bots.work import finish
from fritz.coach.grades import scale_for
from fritz.coach.hints import expert_options, hints
from fritz.coach.phrases import percent
from fritz.coach.verdicts import judge
from fritz.games import GAMES
from fritz.games.fritz.rules import whole_uses
from fritz.games.protocol import IllegalMoveError, Roll
from tests.bots.thinking import BOT_CACHE, move_text, sampled_views, solved, yatzy_sheet
from tests.support import FULL, fritz, sheet, yatzy

VIEWS = [*sampled_views("fritz", [1, 2], every=25), *sampled_views("yatzy", [1, 2], every=14)]
ONLY_HOUSE = sheet(0, 0, **FULL | {"house": "---"}), sheet(50, **FULL | {"house": "---", "rainbow": "xx-"})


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
def test_every_legal_move_is_judged_in_a_short_sentence(view):
    verdicts = [finish(judge(view, move, BOT_CACHE)) for move in GAMES[view.game].legal_moves(view)[::-3]]
    for verdict in verdicts:
        assert verdict.chosen.loss == pytest.approx(verdict.best.value - verdict.chosen.value, abs=1e-9)
        assert re.fullmatch(r"[A-Z][^{}.]{5,120}\.", verdict.chosen.reason)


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
            fritz("22335", *ONLY_HOUSE, rolls=2),
            "keep 2233",
            "Go for House: a cross there is hard to come by, and you still need 3.",
        ),
        (
            fritz("16666", sheet(7, 1, **FULL), sheet(7, **FULL)),
            "keep 6666",
            "Go for the Unicorn: five alike would win the game.",
        ),
        (fritz("12366", sheet(six="x-x")), "mark 66", "Open the 6s, where you can then collect about 13 a turn."),
        (
            fritz("12366", sheet(six="xx-"), sheet(six="xxx"), rolls=1),
            "keep 66",
            "Try to close the 6s: until you do, they can collect about 13 a turn there.",
        ),
        (fritz("12366", sheet(), sheet(pair="xxx")), "mark pair", "Mark Pair: 2 more crosses would close that target."),
        (
            fritz("12366", sheet(six="xxx"), sheet(20)),
            "collect 6",
            "Collect 12, to trail by 8: you need the lead to win.",
        ),
        (fritz("33333"), "collect unicorn", "Take the Unicorn, which pays 65."),
        (
            fritz("12345", sheet(**FULL | {"rainbow": "xx-"}), sheet(4)),
            "mark rainbow",
            "Finish your sheet: after that, 5 more points win.",
        ),
        (
            fritz("11223", sheet(40, **FULL | {"house": "---"}), sheet(**FULL)),
            "penalty",
            "Take the penalty, which pays them 9 points.",
        ),
        (
            fritz("11223", sheet(**FULL | {"house": "---"}), sheet(**FULL)),
            "penalty",
            "These dice take the penalty, and that loses the game.",
        ),
        (yatzy("12346", yatzy_sheet({10}), rolls=1), "keep 1234", "Go for Big flush, which pays 40."),
        (
            yatzy("12666", yatzy_sheet({11}, 1), rolls=2),
            "keep 666",
            "Go for Yatzy: if the dice come close, a joker can do the rest.",
        ),
        (yatzy("12666", yatzy_sheet({11}, 2)), "joker 1 to 6", "Spend 2 jokers to make 50 in Yatzy."),
        (
            yatzy("12666", yatzy_sheet({11}, 1), rolls=1),
            "joker 1 to 6",
            "A joker can wait until the last toss has fallen.",
        ),
        (yatzy("12666", yatzy_sheet({11}, 1)), "joker 1 to 3", "This joker gains nothing."),
        (yatzy("26666"), "enter 6", "Enter 24 in the 6s, to be 6 ahead of the pace for the bonus."),
        (yatzy("12666", yatzy_sheet({5}, f3=20, f4=25)), "enter 6", "Enter 18 in the 6s, and earn the bonus of 35."),
        (yatzy("22346", yatzy_sheet({0, 10})), "enter 1", "Give up the 1s: no other zero costs you less."),
    ],
)
def test_reasons_that_can_be_checked_by_hand(view, move, reason):
    assert judged(view, move).chosen.reason == reason


@pytest.mark.parametrize(
    ("view", "move", "contrast"),
    [
        (
            yatzy("12366", yatzy_sheet({5, 11, 12}, f3=20, f4=25)),
            "enter 6",
            "The chosen move is much weaker. It puts the bonus out of reach.",
        ),
        (
            fritz("12366", sheet(0, 0, six="xxx", pair="xxx"), sheet(pair="xxx")),
            "collect 6 with 6",
            "The chosen move is weaker. It collects 6 points less.",
        ),
        (
            fritz("22366", sheet(0, 0, six="x-x", pair="xxx"), sheet(six="xxx")),
            "collect pair",
            "The chosen move is weaker. It leaves the 6s open against you. In return, it collects 12 points more.",
        ),
        (yatzy("12666", yatzy_sheet({11}, 2)), "joker 2 to 6", "The chosen move is just as good."),
    ],
)
def test_a_verdict_says_how_the_chosen_move_differs(view, move, contrast):
    verdict = judged(view, move)
    assert verdict.chosen.contrast == contrast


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
        assert judged(view, move).chosen.reason != "This joker gains nothing."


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
    in_fritz, in_yatzy = scale_for("fritz").grade, scale_for("yatzy").grade
    assert [in_fritz(loss) for loss in (0.009, 0.01, 0.03, 0.5)] == [None, "inaccuracy", "mistake", "blunder"]
    assert [in_yatzy(loss) for loss in (1, 2, 4, 8)] == [None, "inaccuracy", "mistake", "blunder"]


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [*map(percent, (0, 0.001, 0.444, 0.999, 1))] == ["0%", "under 1%", "44%", "over 99%", "100%"]
