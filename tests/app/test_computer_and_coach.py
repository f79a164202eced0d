import re

import pytest

from fritz.games.protocol import Roll
from tests.support import FULL, fritz_text, new_match, played, played_on, sheet, yatzy_text


@pytest.mark.parametrize("game", ["fritz", "yatzy"])
def test_a_whole_game_against_the_computer_through_to_the_review_and_the_record(open_tab, game):
    tab = open_tab().start(game, "expert").play_out()
    assert "You lose" in tab.text
    tab.tap_first("review")
    mine, experts = tab.session.library.saves()[0].log.accuracy
    assert mine < 70
    assert experts == 100
    assert "Better:" in tab.press("m").text
    position = tab.position
    assert tab.tap_first("try_again").position == position
    assert re.search(r"Accuracy \d+ 100", tab.back().back().back().tap("menu", "history").text)


def test_the_computers_turn_is_shown_throw_by_throw_and_taps_meanwhile_make_no_move(open_tab):
    tab = open_tab().start("fritz", "strong", first=1)
    seen = set()
    while tab.match.mover == 1:
        events = tab.match.log.events
        for action in ("roll", "die 0", "confirm", "undo", "extra", "mark pair 0", "hint", "choose mark pair"):
            tab.display.tap(action)
        assert tab.match.log.events == events
        seen.add(tab.match.view.rolls)
        tab.wait(0.3)
    assert seen == set(range(1, tab.match.throws + 1))


def test_skipping_and_reloading_change_nothing_of_what_the_computer_plays(open_tab):
    tab = open_tab().start("fritz", "beginner", first=1)
    copy = open_tab(storage=type(tab.storage)(tab.storage))
    assert tab.tap("skip").match.mover == 0
    copy.wait(20)
    assert copy.match.log.events == tab.match.log.events


def test_two_tabs_that_both_drive_the_computer_play_one_turn(open_tab, second_tab):
    first = open_tab().start("fritz", "casual", first=1)
    second = second_tab(first)
    for _ in range(40):
        first.wait(0.5)
        second.wait(0.5)
    assert first.match.log.events == second.match.log.events
    assert [isinstance(step.move, Roll) for step in first.match.steps].count(False) == 1


def test_data_that_cannot_be_fetched_can_be_tried_again(open_tab):
    tab = open_tab()
    tab.host.online = False
    tab.start("fritz", "expert", first=1).wait(5)
    assert "could not be loaded" in tab.text
    tab.host.online = True
    tab.tap("retry").wait(20)
    assert tab.match.mover == 0


def test_a_hint_gives_options_with_reasons_marks_the_game_and_lays_a_move_ready(at):
    tab = at(fritz_text("66612", sheet(9, **FULL | {"six": "xx-"}))).tap("hint")
    assert "Mark three 6s 100.0% The best play You win in this turn 100% of the time" in tab.text
    assert tab.session.library.saves()[0].log.hinted
    assert "Played with hints" in tab.tap("follow 0", "confirm").text


def test_the_tutor_asks_before_a_blunder_and_only_then(at):
    tab = at(yatzy_text("66666")).tap("menu", "settings").fill(tutor="on").tap("close", "field chance")
    assert ("Are you sure?" in tab.text, tab.match.steps) == (True, ())
    assert tab.tap("anyway").match.unconfirmed_turn_end
    assert "Are you sure?" not in tab.tap("undo", "field yatzy").text
    assert tab.match.unconfirmed_turn_end


def test_the_last_step_of_a_review_is_in_the_winners_ink(playing):
    for loser in (0, 1):
        tab = playing(played(played_on(new_match(), events=12), f"resign {loser + 1}")).tap_first("review").press("End")
        assert f'class="dock compact ink-{1 - loser}"' in tab.host.markup
