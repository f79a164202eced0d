"""Samples of format 2, which every later release must open whole. Never change them."""

import json
from pathlib import Path

import pytest

from fritz.games import format_position
from tests.app.friends import opened
from tests.app.steps import import_file

SAMPLES = Path(__file__).parents[1] / "data" / "format-2"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


@pytest.fixture
def tab(open_tab):
    return import_file(open_tab(), (SAMPLES / "export.json").read_bytes())


def test_every_save_opens_where_it_stood(tab):
    library = tab.page.library
    assert {game: format_position(library.match(game).seen) for game in library.games()} == EXPECTED["positions"]


def test_a_friends_link_goes_on_from_the_save_with_the_same_dice(tab):
    turn = EXPECTED["turn"]
    assert opened(tab, turn["link"]).position == turn["position"]
    assert tab.tap("roll").position == turn["next_throw"]


def test_an_invitation_and_a_game_to_look_through_open(open_tab):
    assert open_tab(EXPECTED["invitation"]).dialog == "Ada invites you to Short Fritz"
    assert open_tab(EXPECTED["game"]["link"]).press("End").position == EXPECTED["game"]["position"]
