import pytest

from fritz.games.protocol import IllegalMoveError, Outcome
from fritz.games.refusals import Reason
from fritz.games.yatzy import YATZY
from fritz.games.yatzy.notation import parse_field
from fritz.games.yatzy.sheet import score
from tests.support import EMPTY_YATZY, after, yatzy


@pytest.mark.parametrize(
    ("field", "dice", "points"),
    [
        ("2", "22214", 6),
        ("6", "12345", 0),
        ("threes", "55566", 15),
        ("threes", "22256", 6),
        ("threes", "44444", 12),
        ("threes", "44556", 0),
        ("fours", "55556", 20),
        ("fours", "33333", 12),
        ("fours", "55566", 0),
        ("full house", "22333", 25),
        ("full house", "33333", 0),
        ("small flush", "12334", 30),
        ("small flush", "13456", 30),
        ("small flush", "23456", 30),
        ("small flush", "12356", 0),
        ("big flush", "12345", 40),
        ("big flush", "12346", 0),
        ("yatzy", "11111", 50),
        ("yatzy", "11112", 0),
        ("chance", "13466", 20),
    ],
)
def test_what_dice_score(field, dice, points):
    assert score(parse_field(field), tuple(map(int, dice))) == points


@pytest.mark.parametrize(("ones", "total"), [("11123", 98), ("11223", 62)])
def test_the_bonus_comes_with_63(ones, total):
    position = yatzy(ones, "-,6,9,12,15,18,-,-,-,-,-,-,-:3")
    assert after(position, "enter 1", "+22222", "enter chance").scores[0] == total


def test_y2_the_first_turn_of_a_round_is_hidden_until_the_second_is_played():
    handed_over = after(yatzy(), "+66661", "joker 1 to 6", "enter yatzy")
    assert YATZY.format(handed_over) == f"yatzy {EMPTY_YATZY} {EMPTY_YATZY} 2 - 0"
    assert YATZY.view(handed_over, 1) == YATZY.start(1)
    revealed = after(handed_over, "+66661", "enter 6")
    assert (revealed.scores, revealed.sheets[0].jokers) == ((50, 24), 2)


def test_y3_jokers_cost_no_toss_and_several_go_in_one_round():
    position = after(yatzy("12366", rolls=1), "joker 1 to 6", "joker 2 to 6", "6666+3", "joker 3 to 6")
    assert (position.dice, position.rolls, position.mine.jokers) == ((6,) * 5, 2, 0)


def test_y4_y5_any_free_field_may_be_filled_and_a_second_yatzy_earns_nothing_extra():
    position = yatzy("66666", "-,-,-,-,-,-,-,-,-,-,-,50,-:3")
    assert after(position, "enter big flush", "+66666", "enter 6").scores == (50, 80)


def test_y6_kept_dice_may_be_tossed_again_and_equal_totals_draw():
    assert after(yatzy(), "+66123", "66+111", "111+23").dice == (1, 1, 1, 2, 3)
    last_round = yatzy("12345", "0,0,0,0,0,0,0,0,0,0,0,0,-:0")
    assert YATZY.outcome(after(last_round, "enter chance", "+33333", "enter chance")) == Outcome(None)
    assert YATZY.outcome(after(last_round, "enter chance", "+33334", "enter chance")) == Outcome(1)


def test_y7_the_second_player_of_a_round_starts_the_next():
    assert after(yatzy(), "+12345", "enter 1", "+12345", "enter 2").mover == 1


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (yatzy(), "joker 1 to 2", Reason.ROLL_FIRST),
        (yatzy(), "enter chance", Reason.ROLL_FIRST),
        (yatzy("12345"), "+12345", Reason.NO_ROLLS_LEFT),
        (yatzy("12345"), "joker 6 to 1", Reason.NOT_ON_TABLE),
        (yatzy("12345"), "joker 1 to 1", Reason.SAME_FACE),
        (yatzy("12345", "-,-,-,-,-,-,-,-,-,-,-,-,-:0"), "joker 1 to 2", Reason.NO_JOKERS),
        (yatzy("12345", "0,-,-,-,-,-,-,-,-,-,-,-,-:3"), "enter 1", Reason.FIELD_TAKEN),
    ],
)
def test_refusals_name_their_reason(position, move, reason):
    with pytest.raises(IllegalMoveError) as refused:
        after(position, move)
    assert refused.value.reason == reason
