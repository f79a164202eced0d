"""Every dialog and the hint are one step of the browser's history."""

import math

import pytest

from fritz.boards.fritz.board import FritzBoard
from tests.app.fake_host import Ready
from tests.support import new_match, played_on, yatzy_text


def has_hint(tab):
    return "follow 0" in tab.host.markup


def blunder(tab):
    assert tab.tap("field 1").dialog == "Are you sure?"
    return tab


@pytest.fixture
def tutored(at):
    tab = at(yatzy_text("66661"))
    tab.session.preferences.change(tutor="on")
    return tab


def test_after_the_tutors_warnings_back_leaves_the_game_in_one_step(tutored):
    for _ in range(3):
        blunder(tutored).tap("close")
    assert (tutored.back().screen, tutored.can_go_back) == ("start", False)


def test_back_closes_the_tutor_then_the_hint_and_then_leaves(tutored):
    position = blunder(tutored.tap("hint")).position
    assert (tutored.back().dialog, has_hint(tutored)) == (None, True)
    assert (has_hint(tutored.back()), tutored.position) == (False, position)
    assert (has_hint(tutored.forward()), tutored.back().screen) == (False, "start")


@pytest.mark.parametrize("taps", [[], ["hint"]])
def test_the_tutors_show_me_shows_the_hint(tutored, taps):
    blunder(tutored.tap(*taps)).tap("show_hint")
    assert (tutored.dialog, has_hint(tutored)) == (None, True)


def test_a_hint_that_a_move_has_closed_leaves_no_step_behind(playing):
    assert playing(new_match()).tap("roll", "hint", "roll").back().screen == "start"


def test_the_dialog_for_copying_by_hand_is_one_step(playing):
    tab = playing(new_match())
    tab.host.copy = lambda text: Ready(False)
    assert tab.tap("menu", "copy_position").dialog == "Position"
    assert (tab.back().dialog, tab.back().screen, tab.can_go_back) == (None, "start", False)


def test_the_dialog_after_an_error_is_one_step(playing, monkeypatch):
    tab = playing(new_match()).tap("roll")
    monkeypatch.setattr(FritzBoard, "interpret", lambda *_: 1 / 0)
    tab.display.tap("die 0")
    tab.host.errors.clear()
    assert tab.wait().dialog == "Something went wrong"
    assert (tab.back().dialog, tab.back().screen, tab.can_go_back) == (None, "start", False)


@pytest.fixture
def review(playing):
    return playing(played_on(new_match("yatzy"))).tap_first("review")


def test_stepping_fast_through_a_review_leaves_writes_for_the_dialogs(review):
    review.host.history.writes_left = 100
    for count in range(113):
        review.display.press("ArrowLeft" if count % 4 else "ArrowRight")
        review.wait(0.1)
    for _ in range(2):
        review.tap("menu", "put_on_page", "close")
    assert review.tap("menu", "put_on_page").back().dialog is None
    assert review.host.history.writes_left > 0
    position = review.wait(2).position
    assert (review.screen, review.reload().position) == ("review", position)


def test_a_write_that_the_browser_refuses_is_made_later_and_never_gone_back_over(review):
    history = review.host.history
    entries, history.writes_left = history.at, 0
    for _ in range(4):
        review.tap("menu", "put_on_page", "close")
    assert (review.screen, history.at) == ("review", entries)
    review.tap("menu", "put_on_page")
    history.writes_left = math.inf
    assert (review.wait(2).back().dialog, review.screen) == (None, "review")


def test_back_while_the_coach_is_thinking_cancels_the_hint_and_stays_in_the_game(open_tab):
    tab = open_tab("new/fritz").press("r")
    game, load = tab.address, tab.host.load

    async def slow_load(name):
        await tab.host.sleep(2)
        return await load(name)

    tab.host.load = slow_load
    assert "The coach is thinking" in tab.press("h").text
    assert (tab.back().wait(10).address, tab.match.log.hinted) == (game, ())
