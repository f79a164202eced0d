"""Screens follow the library and the date, and a game's listeners follow its match."""

import pytest

from fritz.gameplay.game_session import GameOptions, GameSession, Preview
from fritz.games.protocol import Roll
from tests.support import new_match, played

NEXT_MORNING = "2026-05-02T07:00:00"


@pytest.fixture
def duelled(open_tab):
    return open_tab().tap("daily", "roll", "field chance", "confirm")


def test_the_start_screen_left_open_overnight_shows_the_new_day(duelled):
    duelled.tap("home").tap("scorepad", "begin", "home").tap("scorepad", "begin", "home")
    assert "Today’s dice" not in duelled.text
    assert "Today, " in duelled.text
    duelled.host.date = NEXT_MORNING
    duelled.page.check_date()
    assert "Today’s dice" in duelled.text
    assert "Today, " not in duelled.text


def test_a_daily_result_in_sight_at_midnight_turns_into_yesterdays(duelled):
    duelled.tap_first("open_table").wait(60).host.date = NEXT_MORNING
    assert "daily" not in duelled.actions
    assert duelled.wait(30).tap("daily").match.setup.table == "daily-2026-05-02"


def test_the_start_screen_follows_what_anybody_stores(open_tab):
    tab = open_tab()
    tab.display.jobs.run(lambda: tab.session.library.save(new_match(id="new")))
    assert tab.starting("open") == ["open new"]


def test_a_game_that_was_left_no_longer_follows_the_library(playing):
    tab = playing(match := new_match())
    left = tab.game
    tab.tap("home").session.library.save(played(match, "roll"))
    assert not left.match.steps


@pytest.fixture
def game(open_tab):
    return GameSession(open_tab().session, played(new_match(), "+12346"), GameOptions())


def test_a_preview_is_shown_but_changes_no_match_and_ends_with_the_next_move(game):
    changes, before = [], game.match
    game.changed.subscribe(changes.append)
    game.preview = Preview((4, 6), None)
    assert (game.scene().layout.held_faces, game.match, changes) == ((4, 6), before, [])
    assert game.play(Roll((4, 6)))
    assert ([(one.before, one.after) for one in changes], game.preview) == ([(before, game.match)], None)


def test_a_move_is_dropped_if_a_listener_knows_a_newer_match(game):
    newer = played(game.match, "6+6666")
    game.changing.subscribe(lambda: game.receive(newer))
    assert (game.play(Roll()), game.match) == (False, newer)
