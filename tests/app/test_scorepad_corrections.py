"""On the scorepad a wrong entry can be corrected, and Undo takes back only the last thing that was entered."""

import pytest

from tests.support import FULL, fritz_text, new_match, sheet


@pytest.fixture
def pad(playing):
    """Opens a scorepad on which the first player has opened Pair, Trio, House and the 5s."""
    mine = sheet(five="xxx", pair="xxx", trio="xxx", house="xxx")
    return lambda theirs=None: playing(new_match(fritz_text(mine=mine, theirs=theirs), "scorepad"))


def entered(tab):
    return tab.match.log.events, tab.match.log.pencilled


@pytest.mark.parametrize(
    ("taps", "points"),
    [
        (["collect pair", "dice 33", "collect pair", "dice 55"], 10),
        (["collect pair", "dice 33", "collect pair", "dice 3366", "collect pair", "dice 55"], 10),
        (["mark 4 2", "collect pair", "dice 33", "collect pair", "dice 55"], 10),
        (["collect trio", "dice 333", "collect trio", "dice 222"], 6),
        (["collect 5", "dice 55", "collect 5", "dice 5"], 5),
        (["collect house", "dice 444", "dice 44466", "collect house", "dice 222", "dice 22211"], 8),
    ],
)
def test_a_second_answer_replaces_the_first(pad, taps, points):
    assert pad().tap(*taps, "confirm").match.view.scores == (points, 0)


def test_a_second_pair_has_buttons_of_its_own(pad):
    tab = pad().tap("collect pair", "dice 33", "collect pair")
    assert "add a second one with +" in tab.text
    assert tab.tap("dice 3355", "confirm").match.view.scores == (16, 0)


@pytest.mark.parametrize("last", ["dice 33", "collect pair"])
def test_a_collect_is_rubbed_out_by_the_same_answer_or_one_more_tap(pad, last):
    assert entered(pad().tap("collect pair", "dice 33", "collect pair", last)) == ("", "")


@pytest.mark.parametrize(
    "taps",
    [
        ["mark 4 0", "cross_off 0"],
        ["cross_off 0", "mark 4 0"],
        ["mark 4 0", "cross_off 0", "mark 6 0", "cross_off 1", "give_back 0", "mark 4 0"],
        ["collect pair", "cross_off 0", "dice 33", "collect pair", "dice 55"],
    ],
)
def test_each_undo_takes_back_one_tap(pad, taps):
    tab, states = pad(), []
    for tap in taps:
        states.append((entered(tab), tab.starting("dice")))
        tab.tap(tap)
    for state in reversed(states):
        assert (entered(tab.tap("undo")), tab.starting("dice")) == state
    assert "undo" not in tab.actions


def test_redo_crosses_the_extra_roll_off_again_and_keeps_the_mark(pad):
    assert entered(pad().tap("mark 4 0", "cross_off 0", "undo", "redo")) == ("extra 1", "mark 4")


@pytest.mark.parametrize(
    ("theirs", "penalty"), [(sheet(**FULL | {"quads": "---"}), "penalty quads"), (sheet(**FULL), "pips 10")]
)
def test_a_pencilled_penalty_outlasts_an_extra_roll_and_its_undo(pad, theirs, penalty):
    tab = pad(theirs)
    assert entered(tab.tap("ask_for_penalty", penalty, "cross_off 0")) == ("extra 1", penalty)
    assert entered(tab.tap("undo")) == ("", penalty)
    assert entered(tab.tap("undo")) == ("", "")
