"""Undo takes back the latest thing, says what that was, and can be redone."""

from tests.support import fritz_text, new_match, played, sheet, yatzy_text

ONE_TURN = played(new_match(kind="scorepad"), "mark house")


def test_on_the_scorepad_a_question_closes_before_a_turn_is_taken_back(playing):
    tab = playing(ONE_TURN).tap("collect unicorn", "undo")
    assert (tab.starting("dice"), tab.match.steps) == ([], ONE_TURN.steps)
    assert "Taken back: “Mark House”." in tab.tap("undo").text
    assert tab.tap("redo").match.steps == ONE_TURN.steps


def test_a_jokers_question_closes_before_an_earlier_joker_is_taken_back(at):
    tab = at(yatzy_text("12345")).tap("joker", "die 0", "face 6", "joker", "undo")
    assert (tab.match.view.dice, "pick a die" in tab.text) == ((2, 3, 4, 5, 6), False)


def test_quick_undos_all_count_and_all_can_be_redone_until_another_move_is_made(playing):
    match = played(ONE_TURN, "mark pair", "mark trio", "mark 4", "mark 5")
    tab = playing(match)
    guards = tab.host.guards
    assert len(tab.tap(*["undo"] * 4).match.steps) == 1
    assert tab.host.guards == guards
    assert tab.tap(*["redo"] * 4).match.steps == match.steps
    assert "redo" not in tab.tap("undo", "mark 6 0", "confirm").actions


def test_a_tap_on_a_crossed_off_extra_roll_brings_it_back(playing):
    tab = playing(new_match(kind="scorepad")).tap("cross_off 1", "cross_off 1", "give_back 1")
    assert tab.reload().position == fritz_text(theirs=sheet(extra=2))
