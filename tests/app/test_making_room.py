"""A storage that fills up is announced in time, and nothing is deleted unasked."""

import pytest

from fritz.app.routes import MakeRoom
from tests.app.steps import storage_with
from tests.store.test_archive import GAMES, game


@pytest.fixture
def tab(open_tab):
    storage = storage_with(*map(game, range(GAMES)))
    storage.room = 150_000
    tab = open_tab("", storage)
    tab.host.spawn(tab.page.prefetch())
    return tab.wait()


def test_the_oldest_can_be_deleted_only_after_an_export_and_the_tallies_stay(tab):
    assert "storage is nearly full" in tab.text
    assert "delete_oldest" not in tab.tap("make_room").actions
    assert len(tab.session.library.ids()) == GAMES
    before = tab.tap("close").follow_link("record").text.partition("Finished games")[0]
    tab.follow_link("").go(MakeRoom()).tap("export", "delete_oldest")
    assert "13 games are deleted." in tab.text
    assert tab.host.downloaded.count(b'"events"') == GAMES
    assert tab.follow_link("record").text.partition("Finished games")[0] == before


def test_an_archived_game_is_listed_and_has_its_review(tab):
    oldest = f"review {game(0).log.id}"
    assert oldest not in tab.follow_link("record").actions
    assert "Luck" in tab.tap("show_more", oldest).wait(5).text


def test_a_try_at_a_puzzle_that_cannot_be_saved_brings_the_warning(open_tab):
    tab = open_tab("puzzle").wait(2)
    tab.storage.room = 0
    assert "Not saved" not in tab.text
    assert "Not saved" in tab.press("n", "Enter").wait(2).text
