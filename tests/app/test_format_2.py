"""Samples of format 2, which every later release must open whole. Never change them."""

import json
from pathlib import Path

import pytest

from fritz.games import format_position
from tests.app.friends import agree, altered, deliver, exchange, opened, resigned, sent_link
from tests.app.steps import exported, import_file

SAMPLES = Path(__file__).parents[1] / "data" / "format-2"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


@pytest.fixture
def tab(open_tab):
    return import_file(open_tab(), (SAMPLES / "export.json").read_bytes())


def test_every_save_opens_where_it_stood(tab):
    library = tab.session.library
    assert {game: format_position(library.match(game).seen) for game in library.games()} == EXPECTED["positions"]


def test_a_friends_link_adds_their_turn_after_asking_and_the_game_goes_on_by_inviting_again(open_tab, tab):
    turn = EXPECTED["turn"]
    assert "cannot prove" in opened(tab, turn["link"]).text
    assert tab.position != turn["position"]
    assert tab.tap("submit").position == turn["position"]
    assert "nothing new" in opened(tab, turn["link"]).text
    friend = open_tab(sent_link(tab.tap("invite_again", "submit"))).tap("submit")
    assert len(exchange(deliver(friend, tab), friend, 2)) == 2
    assert agree(tab, friend)


@pytest.mark.parametrize("who", [0, 1])
def test_a_friends_link_can_resign_only_for_the_friend_and_removes_no_turn(tab, who):
    link = altered(EXPECTED["turn"]["link"], moves=f"resign {who + 1}")
    before = opened(tab, link).match
    after = tab.tap(*tab.starting("submit")).match
    assert after.steps[: len(before.steps)] == before.steps
    assert after.resigned == (None if who == before.setup.me else who)


def test_a_friends_link_never_changes_a_finished_game(tab):
    before = resigned(opened(tab, EXPECTED["turn"]["link"]).tap("close")).match.log.events
    assert (opened(tab, EXPECTED["turn"]["link"]).dialog, tab.match.log.events) == (None, before)


def test_an_old_exports_secrets_are_dropped(tab):
    games = json.loads((SAMPLES / "export.json").read_bytes())["games"]
    secrets = [secret for game in games for secret in game["dice"].get("secrets", ())]
    assert secrets
    assert not [secret for secret in secrets if secret in f"{tab.storage} {exported(tab)}"]


def test_an_invitation_says_what_to_ask_for_and_a_game_to_look_through_opens(open_tab):
    assert "ask Ada to reload Fritz and invite you again" in open_tab(EXPECTED["invitation"]).text
    assert open_tab(EXPECTED["game"]["link"]).press("End").position == EXPECTED["game"]["position"]


def test_days_puzzles_mistakes_and_the_editors_draft_open(open_tab):
    tab = import_file(open_tab(), (SAMPLES / "learning.json").read_bytes()).wait(1)
    tab.host.date = "2026-05-03T08:00:00"
    assert all(words in tab.follow_link("record").text for words in ("2 days in a row", "Which field to go for"))
    assert all(words in tab.follow_link("puzzles").wait(2).text for words in ("1 of 273 solved", "1 mistake to try"))
    draft = "fritz -x-,---,---,---,---,---,---,---:0:3 ---,---,---,---,---,---,---,---:17:3 1 - 0"
    assert tab.follow_link("editor").wait().position == draft


def test_a_rated_game_keeps_its_errors(open_tab):
    tab = import_file(open_tab(), (SAMPLES / "rated.json").read_bytes())
    assert tab.session.library.game("abc123").log.errors == (106.13079, 5)
