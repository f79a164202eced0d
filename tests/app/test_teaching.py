"""Rows that explain themselves, tips, the penalty's look, and the end of a game."""

import re

import pytest

from fritz.store.library import Library
from tests.support import FULL, MemoryStorage, fritz_text, new_match, played_on, sheet, yatzy_text

NO_USE = {"six": "xxx", "pair": "xxx"}
OPENS = fritz_text("55512", sheet(five="-xx"))
OPEN_TIP = "5 is open: it pays the player with three crosses"


def useless(theirs=None, rolls=3):
    return fritz_text("11236", sheet(**NO_USE), theirs or sheet(**NO_USE), rolls=rolls)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (1, "as many 5s as it has dots. While open, it pays 5 for each 5. It is open for Player 2, until Player 1 has"),
        (3, "any two dice alike. While open, it pays the pips of those dice. It is closed"),
        (6, "1 to 5, or 2 to 6. While open, it pays the pips of those dice. The first to mark all three opens it"),
        (7, "Player 2 needs 1 and Player 1 needs 3."),
        (8, "It takes any five dice alike. It pays 50 and their pips. It is always open."),
    ],
)
def test_a_targets_name_says_what_it_takes_what_it_pays_and_how_it_stands(at, row, words):
    tab = at(fritz_text(mine=sheet(five="x--", pair="xxx"), theirs=sheet(five="xxx", pair="xxx", house="xx-")))
    assert tab.host.markup.count('class="pattern"') == 9
    assert words in tab.tap(f"explain {row}").text
    assert words in tab.host.spoken[-1]
    assert words not in tab.tap("roll").text


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (0, "It pays 1 for each 1, and counts towards the bonus. Player 1 has 3 there."),
        (9, "any four faces in a row. It pays 30. Player 1 would get 30 now. It is free for Player 2."),
        (13, "It pays 35. Player 1 needs 60 more."),
    ],
)
def test_a_fields_name_explains_it_and_enters_nothing(at, row, words):
    tab = at(yatzy_text("12346", "3,-,-,-,-,-,-,-,-,-,-,-,-:3")).tap(f"explain {row}")
    assert (words in tab.text, tab.match.steps) == (True, ())


def test_closing_an_explanation_leaves_the_pencil(at):
    tab = at(OPENS).tap("mark 5 0", "explain 7").press("Escape")
    assert ("A box takes" in tab.text, "confirm" in tab.actions) == (False, True)
    assert "A box takes" not in tab.tap("explain 7", "explain 7").text
    tab.tap("explain 7").display.tap("explain None")
    assert "A box takes" not in tab.text


@pytest.mark.parametrize(
    ("position", "taps", "tip"),
    [
        (OPENS, ["mark 5 0", "confirm"], OPEN_TIP),
        (fritz_text("55512", sheet(five="-xx"), sheet(five="xxx")), ["mark 5 0", "confirm"], "closed and pays nobody"),
        (useless(), ["penalty trio", "confirm"], "give the opponent half a cross"),
        (fritz_text("66666", rolls=2), ["die 0", "die 1", "die 2", "roll", "extra"], "An extra roll is one more try"),
        (fritz_text("55512", sheet(**FULL | {"five": "-xx"}), sheet(40)), ["mark 5 0", "confirm"], "A full sheet wins"),
        (yatzy_text("12346", rolls=2), ["roll"], "A joker turns one die"),
    ],
    ids=["open", "closed", "penalty", "extra roll", "behind", "joker"],
)
def test_a_tip_shows_the_first_time_and_never_again(at, open_tab, position, taps, tip):
    first = at(position).tap(*taps)
    assert (tip in first.text, tip in first.host.spoken[-1], first.dialog) == (True, True, None)
    assert "settings" not in first.storage
    remembered = MemoryStorage(tips=first.storage["tips"])
    assert tip not in open_tab(f"position={position}", storage=remembered).tap(*taps).text


def test_a_tip_outlasts_the_next_throw_and_then_goes(at):
    tab = at(OPENS).tap("mark 5 0", "confirm", "roll", "die 0")
    assert OPEN_TIP in tab.text
    assert OPEN_TIP not in tab.tap("roll").text


def test_tips_can_be_switched_off_for_good(at):
    tab = at(OPENS).tap("menu", "settings").fill(tips="off").tap("close").reload()
    assert OPEN_TIP not in tab.tap("mark 5 0", "confirm").text


def test_an_element_teaches_except_in_an_exercise_and_stores_only_with_a_key(embed):
    def shows_tip(element):
        return OPEN_TIP in element.tap("mark 5 0", "confirm").text

    assert shows_tip(plain := embed(position=OPENS))
    assert not plain.storage
    assert shows_tip(kept := embed(position=OPENS, storage_key="mine"))
    assert kept.storage["mine:tips"] == "open"
    assert not shows_tip(embed(position=OPENS, goal="wins", turns="3"))
    assert not shows_tip(embed(position=OPENS).tap("menu", "switch_tips"))


def test_the_penalty_waits_until_the_rolls_are_spent_and_is_never_yellow(at):
    early = at(useless(sheet(four="h--", **NO_USE), rolls=1))
    assert "confirm" not in early.actions
    assert "Penalty: finish their one 4" in early.tap("ask_for_penalty").text
    assert "confirm" not in early.tap("ask_for_penalty").actions
    assert early.press("n", "Enter").match.mover == 1
    assert at(useless()).classes_of("penalty trio") == ["box", "theirs"]


def test_what_a_penalty_gives_is_told_and_in_the_receivers_ink(at):
    opened = at(useless(sheet(trio="xxh", **NO_USE))).tap("confirm")
    assert "Trio is open for Player 2." in opened.text
    assert 'class="flourish ink-1"' in opened.host.markup
    paid = at(fritz_text("11236", sheet(90, **NO_USE), sheet(**FULL))).tap("confirm")
    assert '<b class="ink-1">+13</b>' in paid.host.markup


def test_a_win_says_why_and_offers_the_rematch_first(at):
    tab = at(fritz_text("44466", sheet(9, **FULL | {"house": "xx-"}), sheet(4, six="xxx"))).tap("mark house 2")
    assert "Player 1 marked every box and led by 5 points. Player 2 had 21 boxes to go." in tab.tap("confirm").text
    assert [action.split()[0] for action in tab.actions[-2:]] == ["rematch", "review"]


@pytest.mark.parametrize(
    ("mine", "theirs", "why"),
    [
        (
            "1,2,3,4,5,6,0,0,25,0,0,50,-",
            "1,2,3,4,5,6,0,0,0,0,0,0,-",
            "75 points ahead. The biggest gain was in Yatzy, 50",
        ),
        ("3,6,9,12,15,18,0,0,0,0,0,0,-", "2,6,9,12,15,18,0,0,0,0,0,0,-", "the bonus, which Player 2 missed."),
        ("5,10,0,12,15,0,0,0,0,0,0,0,-", "0,4,0,4,25,0,0,0,0,0,0,0,-", "The biggest gain was in 4s, 12 to 4."),
    ],
)
def test_a_duel_names_the_winners_biggest_gain(at, mine, theirs, why):
    tab = at(yatzy_text("12346", f"{mine}:0", f"{theirs}:0", rolls=1))
    assert why in tab.tap("field chance", "confirm", "roll", "field chance", "confirm").text


@pytest.mark.parametrize(("game", "kind"), [("yatzy", "game"), ("fritz", "scorepad")])
def test_the_swing_fills_in_after_the_buttons_are_there(open_tab, game, kind):
    storage = MemoryStorage(current="abc123")
    if kind == "scorepad":
        match = new_match(fritz_text(mine=sheet(9, **FULL | {"house": "xx-"})), kind)
        match = match.play(match.game.parse_move("mark house"))
    else:
        match = played_on(new_match(game))
    Library(storage).save(match)
    tab = open_tab(storage=storage)
    assert ("rematch" in tab.actions, 'class="chart' in tab.host.markup) == (True, False)
    assert len(re.findall(r'class="line ink-\d"', tab.wait(2).host.markup)) == 2


def test_offline_the_end_of_a_game_does_without_its_chart(at):
    tab = at(fritz_text("44466", sheet(9, **FULL | {"house": "xx-"})))
    tab.host.online = False
    tab.tap("mark house 2", "confirm").wait(5)
    assert ("rematch" in tab.actions, "could not be loaded" in tab.text) == (True, False)


def test_hint_tutor_and_review_give_the_reason_and_the_figures(at):
    tab = at(yatzy_text("23446", rolls=1)).tap("hint")
    assert re.search(r"against \d+% with the best move\.[^<]*</small></button><details", tab.host.markup)
    assert "The coach" not in tab.tap("die 0").text, "it gives the buttons back"
    tab.tap("menu", "settings").fill(tutor="on").tap("close", "field yatzy", "confirm")
    assert (tab.dialog, "It enters a zero." in tab.text) == ("Are you sure?", True)
    tab.tap("anyway", "confirm", "roll", "field 4")
    tab.tap(*tab.starting("anyway"), "confirm", "menu", "ask_resign", "resign 0").tap_first("review").press("m")
    assert re.search(r"It enters a zero\. Better: ", tab.text)
