import pytest

from fritz.games.fritz import FRITZ, rules
from fritz.games.fritz.scorepad import SCOREPAD, allows, penalty_pips
from fritz.games.protocol import IllegalMoveError
from fritz.games.refusals import Reason
from tests.support import FULL, fritz, random_steps, sheet

OPEN = sheet(four="xxx", pair="xxx", house="xxx")


def enter(position, move):
    return SCOREPAD.apply(position, SCOREPAD.parse_move(move))


@pytest.mark.parametrize("seed", range(3))
def test_the_pad_takes_every_turn_that_real_dice_give(seed):
    for position, move, following in random_steps("fritz", seed):
        if isinstance(move, rules.Use):
            spread = rules.find_spread(position, move)
            named = rules.Use(move.marks, tuple(rules.Collect(t, spread.collected_with(t)) for t in spread.targets))
            assert SCOREPAD.apply(position._replace(dice=(), rolls=0), named) == following


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("mark trio, mark 555", Reason.NO_FIVE_DICE),
        ("mark rainbow, collect 4 with 4", Reason.NO_FIVE_DICE),
        ("collect pair", Reason.SAY_THE_DICE),
        ("collect pair with 34", Reason.DICE_DO_NOT_FIT),
        ("collect house with 33333", Reason.DICE_DO_NOT_FIT),
        ("collect 5 with 5", Reason.NOT_OPEN),
        ("penalty trio", Reason.NO_USELESS_DICE),
        ("pips 12", Reason.PICK_A_BOX),
        ("keep 44", Reason.WRONG_GAME),
    ],
)
def test_it_refuses_what_no_five_dice_could_give(move, reason):
    with pytest.raises(IllegalMoveError) as refused:
        enter(fritz(mine=OPEN), move)
    assert refused.value.reason == reason


def test_a_penalty_in_pips_must_be_the_sum_of_useless_dice():
    position = fritz(mine=sheet(99, **FULL | {"house": "---"}), theirs=sheet(**FULL))
    assert (penalty_pips(position)[0], penalty_pips(position)[-1]) == (6, 29)
    assert enter(position, "pips 6").scores == (99, 6)
    assert not allows(position, SCOREPAD.parse_move("pips 5")), "five 1s are a Unicorn"


def test_extra_rolls_are_crossed_off_for_either_player_and_end_no_turn():
    position = enter(fritz(theirs=sheet(extra=1)), "extra 2")
    assert FRITZ.format(position) == FRITZ.format(fritz(theirs=sheet(extra=0)))
    assert not allows(position, SCOREPAD.parse_move("extra 2"))
