"""Players of different languages meet, and what they store and send belongs to no language."""

import json

import pytest

from fritz.language import speaking
from fritz.site.catalogues import languages
from tests.app.friends import agree, can_move, link_on, opened, take_turn
from tests.app.steps import storage_with
from tests.support import new_match, played_on

ENGLISH, GERMAN, SWEDISH = (speaking(languages()[code]) for code in ("en", "de", "sv"))


@pytest.fixture(autouse=True)
def sharing(monkeypatch):
    monkeypatch.setattr("tests.app.fake_host.FakeHost.can_share", True)


def pasted(tab, text):
    return tab.tap("paste_code").fill(code=text).tap("submit").wait(12)


def test_a_german_and_a_swede_play_by_link_and_each_reads_their_own_language(open_tab):
    with GERMAN:
        german = open_tab("invite").tap("submit").press("Enter")
        assert "Spieler 1" in german.host.shared
    with SWEDISH:
        swede = pasted(open_tab(), german.host.shared)
        assert "Spelare 1" in swede.dialog
        swede.tap("submit").press("Enter")
    with GERMAN:
        pasted(german, swede.host.shared)
    voices = {german: GERMAN, swede: SWEDISH}
    while not german.match.outcome or not swede.match.outcome:
        mover, waiter = (german, swede) if can_move(german) else (swede, german)
        with voices[mover]:
            assert link_on(take_turn(mover))
        with voices[waiter]:
            opened(waiter, link_on(mover))
    assert agree(german, swede)
    assert german.match.log.names == swede.match.log.names == ("Player 1", "Player 2")
    for tab, friend, other in ((german, "Spieler 2", "Spelare"), (swede, "Spelare 1", "Spieler")):
        read = " ".join([tab.text, *tab.host.spoken])
        assert [word in read for word in ("Du ", friend, other, "Player")] == [True, True, False, False]


def test_a_table_opens_in_another_language(open_tab):
    with SWEDISH:
        swede = open_tab().start_other("new_table").tap("submit", "send_table", "share")
    with GERMAN:
        german = pasted(open_tab(), swede.host.shared)
        assert "Spieler 1" in german.text
        german.fill(own_name="Jörg").tap("submit").tap_first("open_table").tap("send_table", "share")
    with SWEDISH:
        assert all(name in pasted(swede.follow_link(""), german.host.shared).text for name in ("Spelare 1", "Jörg"))


def test_a_tally_stays_whole_from_language_to_language(open_tab):
    storage = storage_with(played_on(new_match(level="beginner", names=("Player 1", "Beginner"))))
    for voice in (GERMAN, SWEDISH):
        with voice:
            open_tab("new/fritz", storage).tap("menu", "ask_resign", "resign 0")
    saves = [json.loads(text) for key, text in storage.items() if key.startswith("game:")]
    assert [save["names"] for save in saves] == [["Player 1", "Beginner"]] * 3
    with GERMAN:
        record = open_tab("record", storage).text
    assert [words in record for words in ("3 Spiele", "Du ", "Anfänger", "Beginner")] == [True, True, True, False]


def test_renaming_keeps_a_default_name_in_english_and_a_typed_one_as_typed(open_tab):
    with GERMAN:
        tab = open_tab().start().tap("menu", "rename")
        assert 'placeholder="Spieler 2"' in tab.host.markup
        assert tab.fill(name1="spieler 2").tap("keep_names").dialog, "Both would be shown under one name."
        assert tab.fill(name1="Paar").tap("keep_names").match.log.names == ("Paar", "Player 2")
    with ENGLISH:
        assert "Paar" in tab.reload().text
        assert "Player 2" in tab.text


def test_what_the_editor_and_a_review_write_in_german_plays_in_swedish(open_tab, embed):
    with GERMAN:
        editor = open_tab("editor").tap("copy_as element")
        review = open_tab("review/old", storage_with(played_on(new_match(id="old", names=("Player 1", "Expert")))))
        assert "Experte" in review.tap("menu", "put_on_page").text
        assert 'names="Player 1, Expert"' in review.tap("copy_element").host.clipboard
    assert "Spieler" not in editor.host.clipboard
    with SWEDISH:
        assert "Experten" in embed(names="Player 1, Expert").text


def test_a_language_chosen_in_one_tab_holds_in_the_game_and_is_stored(open_tab):
    with speaking(languages()["en"]):
        tab = open_tab("new/fritz").press("r")
        position = tab.position
        tab.tap("menu", "settings").fill(language="de").wait(1)
        assert "Einstellungen" in tab.dialog
        assert "Anfänger" in tab.tap("close").text
        assert (tab.position, json.loads(tab.storage["settings"])["language"]) == (position, "de")


def test_a_language_that_cannot_be_fetched_says_so_and_can_be_tried_again(open_tab):
    with speaking(languages()["en"]):
        tab = open_tab().tap("menu", "settings")
        tab.host.online = False
        assert "could not be loaded" in tab.fill(language="sv").wait(1).tap("close").text
        tab.host.online = True
        assert "Spela" in tab.tap("retry").wait(1).text
