"""The page speaks to me, the computer has a face, and the end of a game says what it was worth."""

import re

import pytest

from fritz.api.contests import SeededGame, play_game
from fritz.bots.stored import disk_cache
from fritz.games.protocol import Roll
from fritz.language import ENGLISH, speaking
from fritz.match.seats import clean_name
from fritz.shell.second_person import FORMS
from fritz.shell.wording import told_apart
from fritz.values import replace
from tests.support import FULL, changed, fritz_text, new_match, played, played_on, sheet, yatzy_text

UNNAMED = ("Player 1", "Casual")
ONE_TO_GO = fritz_text("44466", sheet(9, **FULL | {"house": "xx-"}))
LATE_YATZY = yatzy_text("-", "3,6,9,12,15,18,15,20,-,-,-,-,-:0")


def about_to_win(**fields):
    return new_match(ONE_TO_GO, **{"level": "casual", "names": UNNAMED} | fields)


def win(tab):
    return tab.tap_first("mark house", "confirm")


def main_button(tab):
    return re.search(r'<button[^>]*data-do="([^"]*)"[^>]*data-main', tab.host.markup)[1]


@pytest.mark.parametrize(
    ("language", "won", "lost"),
    [("en", "You win", "You lose"), ("de", "Du gewinnst", "Du verlierst"), ("sv", "Du vinner", "Du förlorar")],
)
def test_with_one_person_at_the_screen_the_end_speaks_to_me(playing, language, won, lost):
    with speaking(ENGLISH):
        tab = playing(about_to_win(), played(about_to_win(id="lost"), "resign 1"))
        tab.tap("menu", "settings").fill(language=language).tap("close")
        assert won in win(tab).text
        assert lost in tab.follow_link("play/lost").text
        assert not re.search(r"(Player|Spieler|Spelare) 1", tab.text + tab.follow_link("record").text)


def test_my_name_stands_by_my_score_and_two_people_keep_theirs(playing):
    assert re.search("Ada 9 .* You win", win(playing(about_to_win(names=("Ada", "Casual")))).text)
    assert "Ada wins" in win(playing(about_to_win(level="", names=("Ada", "Ben")))).text


def test_no_form_in_the_second_person_asks_for_a_place_that_its_message_lacks():
    for message, forms in FORMS.items():
        for form in [forms] if isinstance(forms, str) else forms:
            assert set(re.findall(r"{\w+}", form)) < {*re.findall(r"{\w+}", message), "{n}"}, form


def test_a_win_takes_the_screen_once_and_the_computer_is_glum(playing):
    tab = playing(about_to_win())
    assert "portrait calm" in tab.host.markup
    assert "triumph" in win(tab).wait(5).host.markup
    assert "portrait glum" in tab.host.markup
    assert "Beat the bear" in tab.text
    assert "triumph" not in tab.reload().host.markup


@pytest.mark.parametrize(
    ("level", "earlier_losses", "step"),
    [("casual", 0, "move_up strong"), ("casual", 1, "rematch"), ("expert", 0, "rematch")],
)
def test_the_next_level_is_offered_when_i_win_most(playing, level, earlier_losses, step):
    match = about_to_win(level=level, names=("Player 1", level.title()))
    lost = played(changed(match, id="lost", date="2026-01-01T10:00:00"), "resign 1")
    assert main_button(win(playing(match, *[lost] * earlier_losses))) == step


def test_moving_up_starts_that_game_and_the_start_screen_remembers_it(playing):
    tab = win(playing(about_to_win())).tap("move_up strong")
    assert tab.match.log.names[1] == "Strong"
    assert tab.back().reload().session.settings.level == "strong"


def test_a_loss_tells_how_my_rating_moved_and_leads_to_my_costliest_mistake(playing):
    start = yatzy_text("-", "3,6,9,12,15,18,15,20,-,-,-,-,-:0", "5,10,15,20,25,30,18,24,-,-,-,-,-:0")
    lost = played_on(new_match(start, level="casual"))
    earlier = changed(lost, id="earlier", date="2026-01-01T10:00:00", errors=(0, 13))
    tab = playing(lost, earlier)
    assert "Rating your choices…" in tab.text
    assert re.search(r"decided it .* [-−]\d+ provisional Your choices in this game were worth \d+", tab.wait(30).text)
    assert "Better:" in tab.tap(main_button(tab)).wait(10).text


def test_a_game_with_hints_is_not_rated(playing):
    tab = playing(played_on(new_match(LATE_YATZY, level="casual", hinted=(0,)))).wait(30)
    assert "is not rated" in tab.text
    assert "provisional" not in tab.follow_link("").text


def test_the_page_rates_a_game_as_the_arena_does(playing):
    match = new_match(fritz_text("-", *[sheet(20, **FULL | {"house": "x--", "trio": "xx-"})] * 2), level="casual")
    match = played_on(match)
    script = iter(match.steps)

    class AsPlayed(SeededGame):
        def play(self, _move):
            self.position = step.after

    def player(_view, _noise, _tosses):
        nonlocal step
        step = next(script)
        return replace(step.move, faces=()) if isinstance(step.move, Roll) else step.move

    step = None
    in_arena = play_game(AsPlayed(match.game, "", 0, match.first), [player] * 2, disk_cache(), "", 400)
    assert in_arena.errors[0].lost > 0
    assert playing(match).wait(30).match.log.errors == pytest.approx(in_arena.errors[0], abs=1e-3)


def test_sound_is_off_until_one_tap_in_the_game(playing):
    tab = playing(about_to_win()).tap("die 0")
    assert tab.host.sounds == []
    assert win(tab.tap("toggle_sound", "die 0")).host.sounds == ["hold", "hold", "win"]


def test_the_list_of_turns_has_dice_and_words_and_the_notation_apart(playing):
    tab = playing(new_match(fritz_text("44466", rolls=1))).tap("die 0", "roll").press("n", "Enter").tap("menu", "turns")
    listed = tab.text.partition("As text, to copy")[0]
    assert ("keep 4" in listed, 'class="steps"' in tab.host.markup) == (False, True)
    assert "keep 4" in tab.host.markup.partition("As text, to copy")[2]


@pytest.mark.parametrize(("game", "boxes"), [("fritz", 24), ("short", 18)])
def test_the_rules_count_the_boxes_of_the_game_that_is_chosen(open_tab, playing, game, boxes):
    for tab in (open_tab().fill(game=game), playing(new_match(game))):
        assert f"Mark all {boxes} of your boxes" in tab.tap("rules").text


def test_a_last_roll_with_many_choices_has_one_clear_next_step(at):
    tab = at(fritz_text("44455", rolls=2)).tap("die 0", "die 1", "die 2", "die 3", "roll")
    assert "Tap what is lit on the sheet, or a choice below." in tab.text
    assert tab.tap(main_button(tab)).dialog
    assert (tab.tap_first("choose").dialog, main_button(tab)) == (None, "confirm")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("\u200b", ""), ("\u3164 \u200d", ""), ("A\u2069\u202eda", "Ada"), ("👩\u200d🚀", "👩\u200d🚀")],
)
def test_a_name_can_be_seen_and_turns_no_text_around(typed, kept):
    assert clean_name(typed) == kept


def test_long_names_that_start_alike_are_told_apart():
    assert told_apart(("Spielerin 1", "Spielerin 2")) == ("Sp…1", "Sp…2")
    assert told_apart(("Alexandra", "Alexander")) == ("Alexandra", "Alexander")
