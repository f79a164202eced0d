"""Lists of games, and the names in them."""

import html
import re

from fritz.match.chance import Need, Shared
from fritz.match.match import replay
from fritz.match.seats import Elsewhere, Here
from fritz.values import replace
from tests.app.steps import storage_with
from tests.support import changed, new_match, played


def rows(tab):
    found = re.findall(r'<button class="game-row".*?</button>', tab.host.markup)
    return [" ".join(html.unescape(re.sub("<[^>]*>", " ", row)).split()) for row in found]


def one_turn(**fields):
    return played(new_match(fixed_dice=((1, 1, 2, 3, 3),), **fields), "roll", "mark pair")


def with_friend(match, *, me):
    players = (Here(), Elsewhere()) if me == 0 else (Elsewhere(), Here())
    need = Need.MOVE if match.mover == me else Need.WAIT
    return replay(match.log._replace(setup=replace(match.setup, players=players, me=me, dice=Shared(need))))


def test_progress_and_time_tell_games_apart(open_tab):
    storage = storage_with(
        new_match(id="a", date="2026-05-01T19:00:00"),
        new_match(id="b", date="2026-05-01T09:05:00"),
        one_turn(id="c", date="2026-04-30T21:00:00"),
        new_match("yatzy", id="d", date="2025-12-24T18:00:00"),
    )
    assert rows(open_tab(storage=storage)) == [
        "Continue Ada 0 Ben 0 Fritz · Turn 1 Today, 09:05",
        "Continue Ada 0 Ben 0 Fritz · Turn 2 30 Apr, 21:00",
        "Continue Ada 0 Ben 0 Yatzy Duel · Round 1 24 Dec 2025, 18:00",
    ]


def test_a_resignation_is_named(open_tab):
    storage = storage_with(played(new_match(), "resign 2"))
    assert rows(open_tab("record", storage)) == ["Review Ada 0 Ben 0 Fritz · Ben resigned Today, 19:30"]


def test_games_with_friends_say_whose_move_it_is_and_mine_come_first(open_tab):
    waiting = with_friend(one_turn(id="waiting", date="2026-05-01T19:00:00"), me=0)
    mine = with_friend(one_turn(id="mine", date="2026-04-01T10:00:00"), me=1)
    tab = open_tab(storage=storage_with(waiting, mine, changed(mine, id="more"), new_match(id="here")))
    assert tab.starting("open") == ["open mine", "open more", "open here", "open waiting"]
    assert [row.partition(" · ")[2][:10] for row in rows(tab)] == ["Your move ", "Turn 1 Tod", "Ben’s move"]
    assert len(rows(open_tab(storage=storage_with(waiting)))) == 1, "there is nothing to continue"


def test_names_are_corrected_in_a_game_and_the_start_screen_follows(open_tab):
    tab = open_tab().start(names=("Ada",)).tap("roll", "die 1")
    before = tab.match.log
    assert "different names" in tab.tap("menu", "rename").fill(name2="ada").tap("keep_names").text
    tab.fill(name1="Åda", name2=" <b>Ben\n").tap("keep_names").reload()
    assert tab.match.log == before._replace(names=("Åda", "<b>Ben"), renamed=1)
    assert "Åda and <b>Ben" in tab.tap("home").text


def test_correcting_other_peoples_names_leaves_the_start_screen_alone(open_tab):
    tab = open_tab(storage=storage_with(new_match(names=("Cy", "Di")))).start(names=("Ada", "Ben"))
    tab.tap("home", "open abc123", "menu", "rename").fill(name1="Cyrus").tap("keep_names")
    assert tab.match.log.names == ("Cyrus", "Di")
    assert "Ada and Ben" in tab.tap("home").text


def test_only_people_here_are_renamed_and_not_after_a_friend_has_the_game(open_tab):
    tab = open_tab().tap("play", "menu", "rename")
    assert 'name="name2"' not in tab.host.markup
    assert tab.fill(own_name="Ada").tap("keep_names").match.log.names == ("Ada", "Beginner")
    sent = open_tab("play/abc123", storage_with(with_friend(new_match(), me=0)))
    assert "rename" not in sent.tap("menu").actions


def test_the_record_speaks_of_fair_dice_only_once_some_were_thrown(open_tab):
    assert "Are the dice fair?" not in open_tab("record").text
    text = open_tab("record", storage_with(one_turn())).text
    assert ("People: 5 dice" in text, "The computer" in text) == (True, False)
