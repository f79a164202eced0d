"""Back, Forward and reload."""

from urllib.parse import quote

import pytest

from tests.app.fake_host import FakeHistory
from tests.app.steps import copied_link, listed, storage_with
from tests.support import fritz_text, new_match, played, played_on, yatzy_text

FINISHED = played(new_match(yatzy_text("66666")), "enter 1", "pass", "toss", "enter chance", "pass", "resign 1")


def test_back_closes_a_dialog_then_leaves_the_screen_and_forward_returns(playing):
    tab = playing(new_match()).tap("roll", "rules")
    position = tab.position
    assert (tab.back().dialog, tab.position) == (None, position)
    assert (tab.back().screen, tab.can_go_back) == ("start", False)
    assert tab.forward().position == position
    assert tab.forward().dialog == "How to play Fritz"


def test_the_pages_own_ways_back_leave_nothing_behind_in_the_history(playing):
    tab = playing(FINISHED).tap("menu", "turns", "close").tap_first("review").press("End").tap("step -1", "step -1")
    assert tab.host.history.at == 2
    tab.tap_first("open").tap("rematch", "menu", "keys")
    assert tab.back().back().screen == "start"
    assert not tab.can_go_back
    assert not tab.forward().tap("home").can_go_back


def test_taps_that_outrun_the_history_leave_it_in_step(playing):
    tab = playing(new_match()).tap("menu")
    for action in ("close", "home", "menu", "history"):
        tab.display.tap(action)
    assert (tab.wait().screen, tab.address) == ("record", "record")
    assert (tab.back().screen, tab.can_go_back) == ("start", False)


def test_a_reload_keeps_the_record_and_a_reviews_step_and_the_way_back(open_tab):
    tab = open_tab(storage=storage_with(FINISHED)).tap("menu", "history")
    assert tab.reload().screen == "record"
    before = tab.tap_first("review").press("End").tap("step -1").text
    assert tab.reload().text == before
    assert [tab.back().screen, tab.back().screen, tab.can_go_back] == ["record", "start", False]


def test_a_reload_closes_a_dialog_and_takes_its_entry_along(playing):
    tab = playing(new_match()).tap("rules").reload()
    assert (tab.dialog, tab.back().screen) == (None, "start")


def test_trying_again_leads_back_to_the_review_at_that_step_and_lists_no_game(playing):
    tab = playing(FINISHED).tap_first("review", "jump")
    review, position, stored = tab.text, tab.position, dict(tab.session.library.games())
    assert tab.tap_first("try_again").position == position
    moved = tab.tap("field yatzy").wait(1).position
    assert tab.reload().position == moved
    assert tab.tap_first("review").text == review
    assert tab.tap_first("try_again").position == position, "afresh"
    assert tab.back().text == review
    assert tab.session.library.games() == stored


def test_a_shared_game_keeps_its_step_over_a_reload_and_is_not_stored(playing, open_tab):
    link = copied_link(playing(played_on(new_match(), events=30)).tap("menu"), "send_game")
    tab = open_tab(link).tap("step 1", "step 1")
    position = tab.position
    assert (tab.reload().position, "3 of" in tab.text, listed(tab)) == (position, True, [])
    assert tab.back().screen == "start"


def test_the_bare_address_opens_the_current_game_also_one_from_a_position(at, second_tab):
    tab = at(fritz_text("44455")).tap("mark house 0", "confirm")
    other = second_tab(tab)
    assert other.position == tab.position
    assert other.back().reload().screen == "start"


def test_one_position_opened_again_and_again_is_listed_once(at):
    position = fritz_text("44455")
    tab = at(position).follow_link(f"position={position}")
    assert len(tab.session.library.games()) == 1
    played_id = tab.tap("mark house 0", "confirm").match.log.id
    assert tab.follow_link(f"position={position}").position == position
    assert listed(tab) == [played_id]
    assert tab.session.library.match(played_id).steps, "it replaces no saved game"


@pytest.mark.parametrize("address", ["play/gone", "review/gone/3", "try/gone/3", "review/game=2.abc", "nonsense"])
def test_an_address_that_leads_nowhere_gives_the_start_screen(open_tab, address):
    tab = open_tab(address)
    assert (tab.screen, tab.address, tab.can_go_back) == ("start", "", False)
    assert ("notice" in tab.host.markup) == (address != "nonsense")


def test_a_position_that_was_encoded_twice_opens(open_tab):
    assert open_tab(f"Position%3D{quote(fritz_text('44455'))}.").position == fritz_text("44455")


def test_a_screen_that_cannot_load_says_so_and_is_not_opened_once_it_is_left(open_tab):
    tab = open_tab().tap("menu")
    tab.host.online = False
    assert "could not be loaded" in tab.tap("history").text
    assert "retry" not in tab.back().actions
    tab.forward().host.online = True
    assert tab.tap("retry").screen == "record"


def test_entries_that_webkit_would_jump_over_are_added_again_at_the_first_tap(open_tab, monkeypatch):
    monkeypatch.setattr(FakeHistory, "would_skip_a_push", True)
    tab = open_tab(f"review/{FINISHED.log.id}/1", storage_with(FINISHED))
    history = tab.host.history
    assert history.skipped
    history.would_skip_a_push = False
    position = tab.tap("step 1").position
    assert (history.skipped, tab.reload().position) == (set(), position)
    while tab.can_go_back:
        tab.back()
    assert tab.screen == "start"
