"""The progress screen."""

from datetime import date

import pytest

from fritz.features.progress.streak import streak
from tests.app.friends import take_turn
from tests.app.steps import exported, import_file, storage_with
from tests.support import changed, fritz_text, new_match, played, sheet, yatzy_text

BERLIN, SUMMER, NEW_YORK, LOS_ANGELES, SYDNEY = 60, 120, -300, -480, 660


@pytest.mark.parametrize(
    ("days", "today", "run"),
    [
        ({1: BERLIN, 2: BERLIN, 3: BERLIN}, (3, BERLIN), 3),
        ({1: BERLIN, 2: BERLIN}, (3, BERLIN), 2),
        ({1: BERLIN, 2: BERLIN}, (4, BERLIN), 0),
        ({1: None, 3: None, 4: None}, (4, BERLIN), 2),
        ({27: BERLIN, 28: SUMMER, 29: SUMMER}, (29, SUMMER), 3),
        ({27: BERLIN, 29: SUMMER}, (29, SUMMER), 1),
        ({1: NEW_YORK, 3: BERLIN}, (3, BERLIN), 2),
        ({1: LOS_ANGELES, 2: LOS_ANGELES}, (4, SYDNEY), 2),
        ({4: SYDNEY, 5: SYDNEY}, (4, LOS_ANGELES), 2),
        ({1: BERLIN, 3: NEW_YORK}, (3, NEW_YORK), 1),
    ],
)
def test_only_a_day_without_play_breaks_a_streak(days, today, run):
    assert streak({date(2027, 3, day): zone for day, zone in days.items()}, date(2027, 3, today[0]), today[1]) == run


def test_one_game_played_over_midnight_counts_both_days_and_an_export_carries_them(playing, open_tab):
    tab = playing(new_match())
    for now in ("2026-05-01T23:59:00", "2026-05-02T00:01:00"):
        tab.host.date = now
        take_turn(tab)
    other = import_file(open_tab(), exported(tab))
    other.host.date = "2026-05-03T08:00:00"
    for one in (tab.follow_link("progress").reload(), other.follow_link("progress")):
        assert all(words in one.text for words in ("2 days in a row", "1 May 2026: played", "2 May 2026: played"))


def against(level, *losers, game="fritz"):
    return [
        played(new_match(game, level=level, id=f"{level}{at}", date=f"2026-04-{at + 10}T10:00:00"), f"resign {loser}")
        for at, loser in enumerate(losers)
    ]


@pytest.mark.parametrize(
    ("games", "offer"),
    [
        (against("casual", 2, 2), []),
        (against("casual", 2, 2, 1, 1), []),
        (against("casual", 2, 1, 2), ["move_up fritz strong"]),
        (against("casual", *[1] * 12, *[2] * 6), ["move_up fritz strong"]),
        (against("casual", 2, 2, 2) + against("strong", 1, 1, 1), []),
        (against("expert", 2, 2, 2), []),
        (against("expert", 2, 2, 2, game="yatzy"), ["move_up yatzy gambler"]),
    ],
)
def test_the_next_level_is_offered_when_i_win_most(open_tab, games, offer):
    assert open_tab("progress", storage_with(*games)).starting("move_up") == offer


def test_taking_the_offer_starts_that_game_and_home_remembers_it(open_tab):
    tab = open_tab(storage=storage_with(*against("casual", 2, 1, 2))).tap("menu", "progress")
    assert "Casual 2 1" in tab.text
    assert tab.tap_first("move_up").match.log.names[1] == "Strong"
    assert tab.back().reload().session.settings.level == "strong"


def test_the_theme_on_which_i_lose_most_leads_to_its_puzzles(playing):
    start = yatzy_text("12346", "-,6,9,12,15,18,-,20,25,30,-,50,-:3")
    wasteful = played(
        new_match(start, level="casual"), "joker 1 to 2", "joker 2 to 1", "joker 3 to 6", "enter 1", "pass"
    )
    finished = played(wasteful, "toss", "enter chance", "pass", "resign 1")
    earlier = changed(
        played(new_match(fritz_text("44455", sheet()), level="casual", id="b"), "resign 1"), accuracy=(50, 90)
    )
    tab = playing(finished, earlier).wait(10).follow_link("progress")
    assert ("The joker" in tab.text, tab.starting("puzzles")) == (True, ["puzzles joker"])
    assert "Your accuracy went from" in tab.host.markup
