import re

import pytest

from fritz.store.library import Library
from tests.support import EMPTY_YATZY, MemoryStorage, new_match, yatzy_text


def test_a_zero_asks_first_and_a_score_does_not(at):
    tab = at(yatzy_text("12334")).tap("field yatzy")
    assert ("Enter a zero?" in tab.text, tab.match.steps) == (True, ())
    assert "entered 30 in Small flush" in tab.tap("field small flush").text


def test_a_joker_turns_the_very_die_that_was_picked_and_can_be_undone(at):
    tab = at(yatzy_text("22266")).tap("joker", "die 1", "face 6")
    assert (tab.match.log.layout.faces, tab.match.view.mine.jokers) == ((2, 6, 2, 6, 6), 2)
    assert tab.tap("undo").match.log.layout.faces == (2, 2, 2, 6, 6)
    assert tab.press("j", "5", "2").match.log.layout.faces == (2, 2, 2, 6, 2)


def test_what_the_second_player_sees_does_not_depend_on_what_the_first_did(at, second_tab):
    def second_players_screens(*first_turn):
        tab = at(yatzy_text("66661", rolls=1)).tap(*first_turn, "confirm")
        screens = [(tab.text, tab.position), (second_tab(tab).text, tab.host.spoken[-1])]
        assert "undo" not in tab.actions
        return [*screens, (tab.tap("roll").text, tab.position), tab.tap("menu", "turns").text]

    plain = second_players_screens("field 6")
    assert plain == second_players_screens("joker", "die 0", "face 6", "die 1", "roll", "field chance")
    assert "Over to Player 2" in plain[0][0]
    assert plain[0][1] == f"yatzy {EMPTY_YATZY} {EMPTY_YATZY} 2 - 0"


def test_the_round_ends_with_both_turns_side_by_side_and_its_second_player_starts_the_next(at):
    tab = at(yatzy_text("66661", rolls=1)).tap("field fours", "confirm", "roll", "joker", "die 0", "face 6")
    assert "Yatzy!" in tab.tap("field yatzy").text
    assert "24" not in tab.text
    tab.tap("confirm")
    assert all(words in tab.text for words in ("The same first toss", "24 in Fours", "50 in Yatzy", "Player 2 to toss"))
    assert "undo" not in tab.actions


def test_undoing_the_entry_that_earned_the_bonus_takes_the_bonus_back(at):
    tab = at(yatzy_text("11123", "-,6,9,12,15,18,-,-,-,-,-,-,-:3"))
    before = tab.host.markup
    assert "Player 1 98" in tab.tap("field 1").text
    assert "Taken back: “Enter 3 in 1s”." in tab.tap("undo").text
    assert tab.press("Escape").host.markup == before


def test_a_start_after_two_tosses_says_that_the_other_gets_fresh_ones(at):
    assert "fresh ones" in at(yatzy_text("12345", rolls=2)).text
    assert "fresh ones" not in at(yatzy_text("12345", rolls=1)).text


@pytest.mark.parametrize(
    ("names", "heads"),
    [
        (("Margaret", "Michelle"), ["Marg", "Mich"]),
        (("Marianne", "Marielle"), ["M…an", "M…el"]),
        (("Margaret", "MARGARET"), ["M1", "M2"]),
        (("Mia", "Max"), ["Mia", "Max"]),
    ],
)
def test_the_columns_tell_like_names_apart(open_tab, names, heads):
    storage = MemoryStorage(current="abc123")
    Library(storage).save(new_match("yatzy", names=names))
    assert re.findall(r'class="name" aria-hidden="true">([^<]*)', open_tab(storage=storage).host.markup)[:2] == heads
