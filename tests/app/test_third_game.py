"""This is the recipe for a new game: write it as in `tests/toy_game.py`, and put its spec into the registry."""

import pytest

from fritz.games.registry import SPECS
from tests import toy_game


@pytest.fixture
def tab(open_tab, monkeypatch):
    monkeypatch.setitem(SPECS, "toy", toy_game.SPEC)
    return open_tab().fill(game="toy")


def test_a_game_that_is_registered_can_be_played_saved_and_resumed(tab, second_tab):
    tab.tap("play").fill(name1="Ada", name2="Ben").tap("begin", "roll", "die 0", "roll", "confirm", "roll", "die 2")
    resumed = second_tab(tab)
    assert (resumed.position, resumed.match.log) == (tab.position, tab.match.log)
    assert resumed.position.startswith("toy ")

    resumed.tap("confirm", "roll", "confirm", "roll", "confirm")
    ada, ben = resumed.match.position.scores
    assert ("A draw" if ada == ben else "Ada wins" if ada > ben else "Ben wins") in resumed.wait(5).text
    assert "Take " in resumed.tap_first("review").tap("step -1").text
    assert "Sum Up: 1 game" in resumed.follow_link("record").text


def test_the_page_offers_nothing_that_the_spec_leaves_out(tab):
    assert "A friend, here" in tab.text
    assert "The computer" not in tab.text
    assert "elsewhere" not in tab.text
    assert "sheets/toy" not in tab.tap("menu").host.markup
    assert "Sum Up" not in tab.follow_link("editor").text
    assert tab.follow_link("new/toy").dialog is None
    assert not tab.session.library.games()
    assert "hint" not in tab.follow_link("").start("toy").tap("roll").actions
