"""The record: tallies, ratings, milestones and the streak, and the screens that show them."""

from functools import reduce

import pytest

from fritz.record.milestones import MILESTONES
from fritz.record.rating import EXPERT, Errors
from fritz.record.results import result_of
from fritz.record.streak import streak
from fritz.record.totals import CHARTED_GAMES, Record, Totals, archived_totals
from fritz.store.library import Library
from fritz.store.saves import save_of
from tests.app.friends import take_turn
from tests.app.steps import exported, import_file, storage_with
from tests.support import MemoryStorage, changed, new_match, played, played_on, yatzy_text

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
        ({1: BERLIN, 2: BERLIN, 30: BERLIN}, (2, BERLIN), 2),
    ],
)
def test_only_a_day_without_play_breaks_a_streak(days, today, run):
    dated = {f"2027-03-{day:02}": zone for day, zone in days.items()}
    assert streak(dated, f"2027-03-{today[0]:02}", today[1]) == run


@pytest.mark.parametrize(
    ("day", "today", "run"),
    [("2027-02-28", "2027-03-01", 1), ("2028-02-28", "2028-03-01", 0), ("2027-12-31", "2028-01-01", 1)],
)
def test_a_streak_knows_the_calendar(day, today, run):
    assert streak({day: 0}, today, 0) == run


def test_one_game_played_over_midnight_counts_both_days_and_an_export_carries_them(playing, open_tab):
    tab = playing(new_match())
    for now in ("2026-05-01T23:59:00", "2026-05-02T00:01:00"):
        tab.host.date = now
        take_turn(tab)
    other = import_file(open_tab(), exported(tab))
    other.host.date = "2026-05-03T08:00:00"
    for one in (tab.follow_link("record").reload(), other.follow_link("record")):
        assert all(words in one.text for words in ("2 days in a row", "1 May 2026: played", "2 May 2026: played"))


def game(at, loser=2, name="yatzy", level="casual", **fields):
    """Return a resigned game. They are in the order of `at`."""
    date = f"2026-04-{10 + at // 50}T10:{at % 50:02}:00"
    return changed(played(new_match(name, level=level, id=f"g{at}", date=date), f"resign {loser}"), **fields)


def result(match, **mine):
    whole = result_of(save_of(match))
    return whole._replace(sides=(whole.sides[0]._replace(**mine), *whole.sides[1:]))


def record(*games, start=None):
    return reduce(Record.after, map(result, games), start or Record())


def rating(*games):
    return record(*games).ratings["yatzy"][-1].errors.rating("yatzy")


def test_a_rating_follows_the_choices_and_not_the_result():
    assert rating(game(0, loser=1, errors=(0, 13))) == EXPERT
    assert rating(game(0, loser=1, errors=(20, 13))) == rating(game(0, loser=2, errors=(20, 13))) < EXPERT


def test_recent_games_weigh_most():
    good, bad = game(0, errors=(5, 13)), game(1, errors=(50, 13))
    assert rating(bad) < rating(good, bad) < rating(bad, good) < rating(good)
    assert rating(*[bad] * 50, *[good] * 50) == pytest.approx(rating(good), abs=10)


def test_a_rating_is_provisional_for_four_games_of_yatzy_duel():
    line = record(*[game(0, errors=(20, 13))] * 6).ratings["yatzy"]
    assert [rated.errors.is_provisional for rated in line] == [True] * 4 + [False] * 2


@pytest.mark.parametrize(
    "unrated",
    [game(0, errors=(9, 13), hinted=(0,)), game(0, errors=(9, 13), level=""), game(0, errors=(0, 2)), game(0)],
    ids=["hints", "two people", "short", "ungraded"],
)
def test_these_games_are_not_rated(unrated):
    assert record(unrated).ratings == {}


def test_no_rating_is_negative():
    assert Errors(1e6, 13).rating("yatzy") == 0


def test_a_stored_record_carries_on_as_if_its_games_were_still_there():
    kinds = [{"errors": (at, 13), "loser": 1 + (at % 3 > 0), "level": ("", "casual")[at % 8 > 0]} for at in range(90)]
    games = [game(at, **kind) for at, kind in enumerate(kinds)]
    whole = record(*games)
    assert (len(whole.ratings["yatzy"]), len(whole.rivalries), len(whole.days)) == (CHARTED_GAMES, 2, 2)
    for cut in (0, 1, 70, 90):
        stored = Library(MemoryStorage(totals=Totals(record(*games[:cut])).to_json()))
    assert record(*games[cut:], start=archived_totals(stored).record) == whole


def test_giving_my_name_keeps_my_games_against_the_computer():
    named = game(1, names=("Ada", "Casual"))
    assert record(game(0, names=("Player 1", "Casual")), named).tally(named.log).wins == (2, 0)


@pytest.mark.parametrize(
    ("results", "reached"),
    [
        ([result(game(0, loser=1))], set()),
        ([result(game(0, level="expert"))], {"expert"}),
        ([result(game(0, level="expert", hinted=(0,)), fives=1)], set()),
        ([result(game(0, level=""), fives=1)], set()),
        ([result(game(0, loser=1, name="fritz"), fives=1)], {"unicorn"}),
        ([result(game(0, loser=1), fives=1, best_score=350)], {"yatzy", "total"}),
        ([result(game(0), best_score=1)], {"casual", "close"}),
        ([result(game(0))._replace(level="")], {"friend"}),
        ([result(game(0))] * 5, {"casual", "run"}),
        ([result(game(0, loser=loser)) for loser in (2, 2, 2, 1, 2, 2)], {"casual"}),
        ([result(game(0, loser=1, errors=(1, 13)))], {"masterly"}),
    ],
)
def test_milestones_mark_my_own_feats(results, reached):
    assert set(reduce(Record.after, results, Record()).milestones) == reached <= set(MILESTONES)


def test_a_milestone_stays_with_the_game_that_first_reached_it():
    assert record(game(0), game(1)).milestones["casual"].id == "g0"


def test_the_start_screen_shows_where_i_stand_and_an_export_carries_it(open_tab):
    fresh, games = open_tab(), [game(0, errors=(30, 13)), game(1, name="fritz", errors=(0, 9))]
    assert "Two dice games for two" in fresh.text
    import_file(fresh, exported(open_tab(storage=storage_with(*games)))).follow_link("")
    assert "Two dice games for two" not in fresh.text
    assert f"Fritz 2000 provisional Yatzy Duel {rating(games[0])} provisional" in fresh.text
    assert "2 of 12 milestones" in fresh.text
    assert (fresh.tap("history").address, "Export" in fresh.text) == ("record", True)


def test_the_record_keeps_the_accuracy_of_the_two_games_apart(open_tab):
    games = game(0, accuracy=(40, 90), errors=(9, 13)), game(1, name="fritz", accuracy=(80, 70), errors=(0.2, 9))
    fritz, _heading, yatzy = open_tab("record", storage_with(*games)).text.partition("Yatzy Duel")
    assert ("Accuracy 80 70" in fritz, "Accuracy 40 90" in yatzy) == (True, True)


def test_games_of_a_release_are_rated_while_the_start_screen_is_shown(open_tab):
    late = new_match(yatzy_text("-", "3,6,9,12,15,18,15,20,-,-,-,-,-:0"), level="casual")
    tab = open_tab(storage=storage_with(played_on(late)))
    assert "provisional" not in tab.text
    assert "provisional" in tab.wait(30).text


def test_the_theme_on_which_i_lose_most_leads_to_its_puzzles(playing):
    start = yatzy_text("12346", "-,6,9,12,15,18,-,20,25,30,-,50,-:3")
    wasteful = played(
        new_match(start, level="casual"), "joker 1 to 2", "joker 2 to 1", "joker 3 to 6", "enter 1", "pass"
    )
    tab = playing(played(wasteful, "toss", "enter chance", "pass", "resign 1")).wait(10).follow_link("record")
    assert ("The joker" in tab.text, tab.starting("puzzles")) == (True, ["puzzles joker"])
