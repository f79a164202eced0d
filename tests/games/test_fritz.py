import pytest

from fritz.games.fritz import FRITZ, rules
from fritz.games.fritz.sheet import Standing, Target
from fritz.games.protocol import IllegalMoveError, Outcome, Roll
from fritz.games.refusals import Reason
from tests.support import FULL, after, fritz, sheet

USELESS = "11236"
NO_USE = {"six": "xxx", "pair": "xxx"}
"""With these closed, the dice above allow nothing."""


def refusal(position, *moves):
    with pytest.raises(IllegalMoveError) as refused:
        after(position, *moves)
    return refused.value.reason


def sheets(position):
    return tuple(FRITZ.format(position).split()[1:3])


@pytest.mark.parametrize(
    ("opened", "dice", "move", "points"),
    [
        (["five"], "12355", "collect 5", 10),
        (["trio"], "22213", "collect trio", 6),
        (["house"], "44466", "collect house", 24),
        (["four", "pair"], "43355", "collect 4, collect pair", 20),
        (["quads"], "33331", "collect quads", 12),
        (["rainbow"], "12345", "collect rainbow", 15),
        (["rainbow"], "23456", "collect rainbow", 20),
        (["pair"], "66661", "collect pair", 24),
        (["pair"], "66331", "collect pair with 33", 6),
        *(([], str(face) * 5, "collect unicorn", 50 + 5 * face) for face in range(1, 7)),
    ],
)
def test_what_a_hit_collects(opened, dice, move, points):
    assert after(fritz(dice, sheet(**dict.fromkeys(opened, "xxx"))), move).scores == (points, 0)


def test_three_fours_buy_the_three_dot_box_or_the_other_two():
    assert sheets(after(fritz("44412"), "mark 444"))[0] == sheet(four="--x")
    assert sheets(after(fritz("44412"), "mark 4, mark 44"))[0] == sheet(four="xx-")
    assert refusal(fritz("44412"), "mark 4, mark 444") == Reason.DICE_DO_NOT_FIT


def test_a_target_is_opened_and_collected_on_in_one_turn_with_other_dice():
    position = fritz("55512", sheet(five="-xx"))
    assert sheets(after(position, "mark 5, collect 5"))[0] == sheet(10, five="xxx")
    assert refusal(position, "collect 5") == Reason.NOT_OPEN


def test_the_second_third_cross_closes_a_target_for_both():
    position = fritz("66612", sheet(six="-xx"), sheet(six="xxx"))
    assert position.standing(Target.SIX, 1) == Standing.MINE
    assert refusal(position, "mark 6, collect 6") == Reason.CLOSED
    assert refusal(after(position, "mark 6", "+66612"), "collect 6") == Reason.CLOSED


def test_a_closed_target_offers_nothing():
    position = fritz("66612", sheet(six="xxx"), sheet(six="xxx"))
    assert {FRITZ.format_move(move) for move in rules.turn_ends(position)} == {"mark pair", "mark trio"}


def test_extra_rolls_follow_the_third_and_run_out():
    position = after(fritz(), "+12345", "+12345", "+12345")
    assert position.mine.extra_rolls == 3
    position = after(position, "1234+6", "+11111", "1+2222")
    assert (position.rolls, position.mine.extra_rolls) == (6, 0)
    assert refusal(position, "+12345") == Reason.NO_ROLLS_LEFT


def test_f1_the_penalty_falls_only_on_useless_dice_and_may_be_taken_early():
    assert refusal(fritz("11236"), "penalty pair") == Reason.NO_PENALTY
    early = fritz(USELESS, sheet(**NO_USE), sheet(**NO_USE), rolls=1)
    assert sheets(after(early, "penalty 55"))[1] == sheet(five="-h-", **NO_USE)
    with pytest.raises(IllegalMoveError, match="at least once"):
        rules.apply(fritz("11236"), rules.Use())


def test_f2_two_pairs_and_parts_of_larger_groups():
    for dice in ("22331", "22221"):
        assert sheets(after(fritz(dice), "mark pair, mark pair"))[0] == sheet(pair="xx-")
    assert sheets(after(fritz("22221"), "mark trio"))[0] == sheet(trio="x--")


def test_f3_five_alike_is_no_house_and_is_the_unicorn_or_something_else():
    assert refusal(fritz("44444"), "mark house") == Reason.DICE_DO_NOT_FIT
    assert refusal(fritz("44444"), "mark 4, collect unicorn") == Reason.DICE_DO_NOT_FIT
    assert sheets(after(fritz("44444"), "mark pair, mark trio"))[0] == sheet(pair="x--", trio="x--")


def test_f4_half_a_cross_is_no_mark_and_no_discount():
    assert refusal(fritz("44123", sheet(four="xxh")), "mark 444") == Reason.DICE_DO_NOT_FIT
    assert refusal(fritz("44123", sheet(four="xxh")), "collect 4") == Reason.NOT_OPEN
    assert sheets(after(fritz("44412", sheet(four="xxh")), "mark 444"))[0] == sheet(four="xxx")


def test_f5_the_half_marked_box_is_filled_last():
    assert sheets(after(fritz("22134", sheet(pair="xh-")), "mark pair"))[0] == sheet(pair="xxh")
    assert sheets(after(fritz("22134", sheet(pair="xxh")), "mark pair"))[0] == sheet(pair="xxx")


def test_f6_the_penalised_player_picks_and_a_finished_cross_counts():
    mine = sheet(**NO_USE)
    assert refusal(fritz(USELESS, mine, sheet(**NO_USE)), "penalty") == Reason.PICK_A_BOX
    assert refusal(fritz(USELESS, mine, sheet(**NO_USE)), "penalty pair") == Reason.PICK_A_BOX
    with_half = fritz(USELESS, mine, sheet(trio="xxh", **NO_USE))
    assert refusal(with_half, "penalty house") == Reason.FINISH_THE_HALF
    assert after(with_half, "penalty").standing(Target.TRIO, 1) == Standing.MINE
    last_box = fritz(USELESS, mine, sheet(1, **FULL | {"house": "xxh"}))
    assert FRITZ.outcome(after(last_box, "penalty")) == Outcome(1)


def test_against_a_finished_sheet_the_penalty_pays_the_pips():
    assert after(fritz(USELESS, sheet(50, **NO_USE), sheet(**FULL)), "penalty").scores == (50, 13)


@pytest.mark.parametrize(("points", "outcome"), [(29, None), (30, None), (31, Outcome(0))])
def test_f7_finishing_wins_only_when_ahead(points, outcome):
    position = fritz("22134", sheet(points, **FULL | {"pair": "xx-"}), sheet(30))
    assert FRITZ.outcome(after(position, "mark pair")) == outcome


def test_f7_with_full_sheets_and_level_points_only_a_unicorn_saves_the_mover():
    level = sheet(30, **FULL)
    assert FRITZ.outcome(after(fritz("12346", level, level), "penalty")) == Outcome(1)
    assert FRITZ.outcome(after(fritz("22222", level, level), "collect unicorn")) == Outcome(0)


def test_f8_kept_dice_may_be_thrown_again_and_a_roll_throws_at_least_one():
    assert after(fritz(), "+66123", "66+111", "111+23").dice == (1, 1, 1, 2, 3)
    with pytest.raises(IllegalMoveError, match="at least one die"):
        rules.apply(fritz("12345", rolls=1), Roll((1, 2, 3, 4, 5)))


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (fritz(), "mark 4", Reason.ROLL_FIRST),
        (fritz(), "4+1234", Reason.NOT_ON_TABLE),
        (fritz(), "+123", Reason.WRONG_FACES),
        (fritz("44412", sheet(four="x--")), "mark 4", Reason.BOX_TAKEN),
        (fritz("44412"), "mark 4, mark 4", Reason.BOX_TAKEN),
        (fritz("-", sheet(1, **FULL)), "+12345", Reason.GAME_OVER),
    ],
)
def test_refusals_name_their_reason(position, move, reason):
    assert refusal(position, move) == reason


def test_a_full_house_of_fours_and_fives_has_nine_unbeaten_uses():
    uses = [FRITZ.format_move(use) for use in rules.whole_uses(fritz("44455"))]
    assert len(uses) == 9
    assert "mark 444, mark 55" in uses
    assert "mark 444, mark 5" not in uses
