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
    library = tab.session.library
    assert {game: format_position(library.match(game).seen) for game in library.games()} == EXPECTED["positions"]


def test_a_friends_link_goes_on_from_the_save_with_the_same_dice(tab):
    turn = EXPECTED["turn"]
    assert opened(tab, turn["link"]).position == turn["position"]
    assert tab.tap("roll").position == turn["next_throw"]


def test_an_invitation_and_a_game_to_look_through_open(open_tab):
    assert open_tab(EXPECTED["invitation"]).dialog == "Ada invites you to Short Fritz"
    assert open_tab(EXPECTED["game"]["link"]).press("End").position == EXPECTED["game"]["position"]


def test_days_puzzles_mistakes_and_the_editors_draft_open(open_tab):
    tab = import_file(open_tab(), (SAMPLES / "learning.json").read_bytes()).wait(1)
    tab.host.date = "2026-05-03T08:00:00"
    assert all(words in tab.follow_link("progress").text for words in ("2 days in a row", "Which field to go for"))
    assert all(words in tab.follow_link("puzzles").wait(2).text for words in ("1 of 273 solved", "1 mistake to try"))
    draft = "fritz -x-,---,---,---,---,---,---,---:0:3 ---,---,---,---,---,---,---,---:17:3 1 - 0"
    assert tab.follow_link("editor").wait().position == draft
