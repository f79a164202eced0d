"""The start screen: what one tap does, and what it keeps."""

import json
import re

import pytest

from fritz.assets import source_root
from fritz.features.home.views import first_screen
from fritz.match.chance import Real
from fritz.match.seats import Computer, Here
from tests.support import MemoryStorage


def main_action(tab):
    [code] = re.findall(r'data-do="([^"]*)"[^>]* data-main', tab.host.markup)
    return code


def chosen(tab):
    return dict(re.findall(r'name="(\w+)" value="(\w+)" checked', tab.host.markup))


def test_the_first_screen_in_the_html_is_the_one_that_python_draws(open_tab):
    assert open_tab().host.markup == first_screen()


def test_a_first_visitor_plays_the_beginner_with_one_tap(open_tab):
    tab = open_tab()
    assert "name-field" not in tab.host.markup
    assert 'href="learn/"' in tab.host.markup
    match = tab.tap(main_action(tab)).match
    assert (match.setup.choice, match.setup.players, match.mover) == ("fritz", (Here(), Computer("beginner")), 0)


def test_what_was_done_during_the_wait_is_carried_out(open_tab):
    assert open_tab(form={"game": "short"}, early="play").match.setup.choice == "short"
    assert open_tab(form={"opponent": "friend"}, early="play").dialog == "Who is playing?"
    assert open_tab(early="daily").match.setup.table == "daily-2026-05-01"


def test_names_are_asked_once_and_kept_with_the_game_and_the_opponent(open_tab):
    tab = open_tab().fill(game="yatzy", opponent="friend").tap("play")
    assert "different names" in tab.fill(name1=" Ada ", name2="ADA").tap("begin").text
    assert "different names" not in tab.fill(name2="Ben", starter="1").text
    assert (tab.tap("begin").match.log.names, tab.match.mover) == (("Ada", "Ben"), 1)
    tab.tap("home").reload()
    assert chosen(tab) == {"game": "yatzy", "opponent": "friend"}
    assert "Ada and Ben" in tab.text
    assert tab.tap("play").match.log.names == ("Ada", "Ben")


@pytest.mark.parametrize(("opponent", "second"), [("friend", "Ben"), ("computer", "Casual")])
def test_settings_of_the_first_release_keep_their_meaning(open_tab, opponent, second):
    settings = {"game": "yatzy", "opponent": opponent, "level": "casual", "name1": "Ada", "name2": "Ben"}
    match = open_tab(storage=MemoryStorage(settings=json.dumps(settings))).tap("play").match
    assert (match.setup.choice, match.log.names) == ("yatzy", ("Ada", second))


def test_one_tap_continues_the_game_played_last(open_tab, second_tab):
    tab = open_tab().start()
    older = tab.match.log.id
    tab.host.date = "2026-05-02T10:00:00"
    newer = tab.tap("home").start("yatzy").match.log.id
    assert main_action(tab.tap("home")) == f"open {newer}"
    assert main_action(second_tab(tab.tap(f"open {older}", "roll", "home"))) == f"open {older}"
    assert main_action(tab.tap(f"delete {older}")) == f"open {newer}"


def test_a_friend_elsewhere_is_one_of_the_opponents(open_tab):
    tab = open_tab().fill(opponent="elsewhere")
    for game in ("fritz", "short", "yatzy"):
        assert tab.fill(game=game).tap("play").address == f"invite/{game}"
        tab.tap("close")


def test_the_scorepad_offers_short_fritz_and_leaves_the_choices_alone(open_tab):
    tab = open_tab().fill(game="yatzy").tap("scorepad").fill(scored="short").tap("begin")
    assert (tab.match.setup.choice, tab.match.setup.dice) == ("short", Real())
    assert chosen(tab.tap("home")) == {"game": "yatzy", "opponent": "computer"}


@pytest.mark.parametrize(("course", "game"), [("fritz", "fritz"), ("yatzy", "yatzy"), ("strategy", "fritz")])
def test_a_course_ends_in_its_game_against_the_beginner(open_tab, course, game):
    page = (source_root() / "assets" / "learn" / f"{course}.html").read_text("utf-8")
    address = re.search(r'href="\.\./#([^"]*)">Play a game', page)[1]
    storage = open_tab().fill(game="short", opponent="friend").storage
    for _ in range(2):
        tab = open_tab(address, storage)
        assert (tab.match.setup.choice, tab.match.setup.players[1]) == (game, Computer("beginner"))
    assert len(tab.back().starting("open")) == 1
    assert chosen(tab) == {"game": "short", "opponent": "friend"}


def test_offline_the_one_file_is_explained(open_tab):
    tab = open_tab()
    tab.host.online = False
    assert "when you are online" in tab.tap("menu", "download_one_file").text
    tab.host.online = True
    assert tab.tap("menu", "download_one_file").host.downloaded == "fritz.html"
    assert "dismiss" not in tab.actions


def test_a_site_that_has_moved_offers_the_export_and_the_new_address(open_tab):
    tab = open_tab().start().tap("roll", "home")
    for news in ("offline", "update", "moved"):
        tab.hear_from_site(news)
    assert "It is now at https://dice.example/" in tab.text
    assert 'href="https://dice.example/"' in tab.host.markup
    assert len(json.loads(tab.tap("export").host.downloaded)["games"]) == 1


def test_a_forks_name_heads_the_start_screen_as_text_and_as_the_build_drew_it(open_tab, monkeypatch):
    monkeypatch.setattr("tests.app.fake_host.FakeHost.site_name", "<b>Oak</b> & Ash")
    tab = open_tab()
    assert tab.text.startswith("<b>Oak</b> & Ash")
    assert "Fritz was designed by Jonas." in tab.text
    assert tab.host.markup == first_screen("<b>Oak</b> & Ash")


def test_an_unfinished_daily_duel_is_offered_under_its_date(open_tab):
    tab = open_tab().start_other("daily").tap("roll", "home")
    tab.host.date = "2026-05-02T08:00:00"
    assert "<h2>1\N{NO-BREAK SPACE}May duel</h2>" in tab.reload().host.markup


@pytest.mark.parametrize("way_in", [["scorepad"], ["players"]])
def test_two_other_names_leave_me_who_i_am(open_tab, way_in):
    tab = open_tab().start(against="casual", names=["Anna"]).tap("home").fill(opponent="friend").tap(*way_in)
    assert 'name="name1" value="Anna"' in tab.host.markup
    tab.fill(name1="Bo", name2="Cy").tap("close").reload()
    assert tab.tap("daily").match.log.names[0] == "Anna"
    assert tab.tap("home", "play").match.log.names == ("Bo", "Cy")
    assert tab.tap("home").fill(opponent="computer").tap("play").match.log.names[0] == "Anna"


@pytest.mark.parametrize("stored", ['{"name1":"Anna","link_name":"Annie"}', '{"name1":"","link_name":"Anna"}'])
def test_my_name_is_read_from_the_settings_of_a_release(open_tab, stored):
    tab = open_tab(storage=MemoryStorage({"settings": stored})).tap("scorepad").fill(name1="Bo").tap("close")
    assert tab.reload().tap("daily").match.log.names[0] == "Anna"
