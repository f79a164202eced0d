"""A challenge is one game, seen from each player's own side, and what was sent is final."""

import json
import re

import pytest

from fritz.store.links import games as links
from tests.app.steps import copied_link, exported, import_file, listed, storage_with
from tests.support import changed, new_match, played, played_on

SOLO = changed(played_on(new_match("yatzy", "solo")), hinted=(0,))
CHALLENGE = links.challenge_link(SOLO)
SETTINGS = '{"name1":"Ada","name2":"Bo","game":"yatzy","opponent":"computer"}'


@pytest.fixture
def ben(open_tab):
    return open_tab(CHALLENGE).fill(own_name="Ben").tap("submit")


@pytest.fixture
def ada(open_tab):
    storage = storage_with(SOLO, new_match(id="mine"))
    storage |= {"settings": SETTINGS, "current": "mine"}
    return lambda link="": open_tab(link, storage)


def resigned(tab):
    return tab.tap("roll", "menu", "ask_resign", "resign 0")


@pytest.mark.parametrize("name", ["Ada", "Cy"])
def test_closing_a_challenge_leaves_my_names_and_my_game(ada, name):
    tab = ada(links.challenge_link(changed(SOLO, names=(name,))))
    assert tab.reload().dialog == f"{name} challenges you"
    assert (tab.tap("close").reload().dialog, tab.match.log.id) == (None, "mine")
    assert tab.storage["settings"] == SETTINGS


def test_taking_a_challenge_under_another_name_leaves_the_start_screen_as_it_was(ada):
    tab = ada(links.challenge_link(changed(SOLO, names=("Cy",))))
    before = tab.session.settings
    assert tab.fill(own_name="Adelaide").tap("submit").match.log.names == ("Adelaide", "Cy")
    assert tab.reload().session.settings == before


def test_what_was_sent_cannot_be_undone_in_any_tab(ben, second_tab, playing):
    other = second_tab(resigned(ben))
    assert "undo" in other.actions
    link = copied_link(ben, "send_result")
    assert "undo" not in ben.tap("close").actions
    assert other.tap("undo").match.outcome, "a stale tap"
    assert copied_link(other.reload().press("u"), "send_result") == link
    assert "undo" not in playing(SOLO).tap_first("send_result").tap("close").actions


def test_a_received_result_cannot_be_changed(ben, ada):
    tab = ada(copied_link(resigned(ben), "send_result"))
    events = tab.match.log.events
    assert "Ben resigned." in tab.text
    assert tab.press("u", "r", "Enter").wait(10).match.log.events == events
    assert "ask_resign" not in tab.tap("menu").actions


def test_of_two_results_of_one_reply_the_first_stands_and_that_is_said(ben, ada):
    first = links.challenge_link(played(ben.match, "resign 1"))
    ada(first)
    tab = ada(links.challenge_link(played_on(ben.match)))
    assert ("The first result stands." in tab.text, tab.match.resigned) == (True, 0)


def test_a_returned_result_is_one_game_from_my_side(ben, ada):
    assert "Ada played with hints." in ben.play_out().text
    tab = ada(copied_link(ben, "send_result"))
    assert tab.position == ben.position
    assert re.findall(r'class="score (ink-\d)[^>]*><bdi[^>]*>(\w+)', tab.host.markup) == [
        ("ink-0", "Ada"),
        ("ink-1", "Ben"),
    ]
    assert ("You played with hints." in tab.text, "Ben played" in tab.text) == (True, False)
    result = tab.match.log.id
    assert listed(tab) == ["mine", result]

    tab.tap_first("review")
    offered = {"Ada:" in tab.press("m").text: bool(tab.starting("try_again")) for _ in range(12)}
    assert offered == {True: True, False: False}
    tab.follow_link("record").tap(f"delete {result}")
    assert listed(tab) == ["mine"]
    assert listed(tab.tap("undelete")) == ["mine", result]


def test_my_own_result_opens_from_my_side(ben):
    link = copied_link(resigned(ben), "send_result")
    assert (ben.follow_link(link).match.setup.me, len(listed(ben))) == (0, 1)


def test_when_the_system_refuses_to_share_the_link_is_offered_to_copy(playing):
    tab = playing(SOLO)
    tab.host.can_share, tab.host.allows_sharing = True, False
    assert "Copy it instead" in tab.tap_first("send_result").tap("share").text
    assert tab.tap("copy").host.clipboard.endswith(CHALLENGE)


@pytest.mark.parametrize(
    ("field", "damage"),
    [
        ("script", lambda game: game["seats"][1].update(script=game["seats"][1]["script"][:-30])),
        ("script", lambda game: game["seats"][1].update(script="enter nothing")),
        ("script", lambda game: game["seats"][1].update(script="")),
        ("seed", lambda game: game["dice"].update(seed="0123")),
        ("seed", lambda game: game["dice"].pop("seed")),
    ],
)
def test_a_reply_that_could_not_be_played_on_is_refused_by_name(ben, open_tab, field, damage):
    file = json.loads(exported(ben.tap("roll")))
    damage(file["games"][0])
    tab = import_file(open_tab(), json.dumps(file).encode())
    assert (f"Its “{field}” is missing or damaged." in tab.text, listed(tab)) == (True, [])


@pytest.mark.parametrize("taps", range(5))
def test_both_see_one_game_wherever_the_reply_is_resigned(ben, ada, taps):
    ben.tap(*("roll", "field chance", "confirm", "skip")[:taps]).tap("menu", "ask_resign", "resign 0")
    link = copied_link(ben, "send_result")
    assert (ada(link).match.log.events, ben.match.resigned) == (ben.match.log.events, 0)
    assert "The first result stands." not in ben.tap("close").follow_link(link).text


def test_a_stored_reply_that_was_resigned_between_two_choices_is_its_own_links_ending(ben, open_tab):
    reply = played(ben.tap("roll", "field chance", "confirm").match.until(2), "resign 1")
    tab = open_tab(links.challenge_link(reply), storage_with(reply))
    assert ("The first result stands." in tab.text, tab.match.log.events) == (False, reply.log.events)
