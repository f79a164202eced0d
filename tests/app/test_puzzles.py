"""Puzzles, and learning from a game's mistakes, over reloads and days."""

from datetime import date

import pytest

from fritz.bots.stored import read_file
from fritz.coach.puzzles import FILES, THEMES, PuzzleCollection
from fritz.games import format_position
from fritz.store.library import Library
from fritz.store.tries import is_date, puzzle_days
from tests.app.expert_taps import taps_for
from tests.app.steps import exported, import_file, listed, storage_with
from tests.support import MemoryStorage, new_match, played_on

PUZZLES = {game: PuzzleCollection(game, read_file(name)) for game, name in FILES.items()}


def make(tab, move):
    for action in taps_for(tab, move, shortcut=False):
        tab.tap(action)
        if "judged" in tab.host.markup:
            break
    return tab.wait(1)


def today(tab):
    return tab.host.now()[:10]


def daily(tab):
    return PUZZLES["fritz"].daily(date.fromisoformat(today(tab)))


def on_day(tab, day):
    tab.host.date = f"{day}T08:00:00"
    return tab.reload()


def shown_puzzle(tab, game):
    return PUZZLES[game].numbered(int(tab.address.split("/")[-1]))


def test_the_daily_puzzle_is_tried_solved_and_shared_without_a_spoiler(open_tab):
    tab = open_tab().tap("daily_puzzle")
    puzzle = daily(tab)
    assert (tab.position, "hint" in tab.actions) == (format_position(puzzle.position), False)
    assert "Not quite" in make(tab, puzzle.tempting).text
    assert "share_puzzle" not in tab.actions
    assert "That’s it!" in make(tab.tap("start_again"), puzzle.best[0]).text
    title, *result = tab.tap("share_puzzle", "copy").host.clipboard.splitlines()
    assert title.startswith("Fritz daily puzzle, ")
    assert result == ["Solved in 2 tries", "✗✓", f"{tab.host.public_url}#puzzle"]
    assert "You solved today’s" in tab.back().back().text
    assert (listed(tab), puzzle_days(tab.session.library)) == ([], {today(tab)})


def test_a_reload_keeps_the_verdict_and_counts_the_try_once(open_tab):
    tab = open_tab("puzzle")
    make(tab, daily(tab).tempting)
    assert "Not quite" in tab.reload().wait(1).reload().wait(1).text
    assert "The answer" in tab.tap("see_solution").text
    assert "Not solved in 1 try" in tab.tap("share_puzzle").text


def test_an_answer_that_was_seen_is_shown_again_and_tomorrow_has_another_puzzle(open_tab):
    tab = open_tab("puzzle")
    first = daily(tab)
    make(tab, first.tempting).tap("see_solution", "all_puzzles", "daily_puzzle")
    assert "The answer" in tab.text
    assert "Not solved in 1 try" in tab.tap("share_puzzle").text
    on_day(tab.back(), "2027-03-01")
    assert tab.position == format_position(daily(tab).position) != format_position(first.position)
    assert "share_puzzle" not in tab.actions


def test_a_try_after_midnight_counts_for_the_puzzle_on_the_screen_and_for_the_new_day(open_tab):
    tab = on_day(open_tab("puzzle"), "2027-03-01")
    puzzle = daily(tab)
    make(tab, puzzle.tempting).tap("start_again").host.date = "2027-03-02T00:01:00"
    assert "1 Mar 2027 Solved in 2 tries" in make(tab, puzzle.best[0]).tap("share_puzzle").text
    assert puzzle_days(tab.session.library) == {"2027-03-01", "2027-03-02"}
    assert "daily_puzzle" in tab.back().back().actions


def test_a_solved_daily_puzzle_reopens_on_its_answer(open_tab):
    tab = open_tab("puzzle")
    make(tab, daily(tab).best[0]).back().follow_link("puzzle")
    assert "That’s it!" in tab.wait(1).text
    assert "Solved at the first try" in tab.tap("share_puzzle").text


def test_midnight_does_not_make_a_second_try_the_first(open_tab):
    tab = on_day(open_tab(), "2027-03-01").follow_link("puzzles/close")
    puzzle = shown_puzzle(tab, "fritz")
    make(tab, puzzle.tempting).tap("start_again").host.date = "2027-03-02T00:01:00"
    assert "That’s it!" in make(tab, puzzle.best[0]).text
    assert "Closing a target 0 of" in tab.follow_link("puzzles").text


def test_a_missed_daily_puzzle_is_offered_on_later_days_until_it_is_solved(open_tab):
    tab = on_day(open_tab("puzzle"), "2027-03-01")
    missed = daily(tab)
    assert "Missed earlier" not in make(tab, missed.tempting).tap("see_solution", "all_puzzles").text
    assert "Missed earlier 1 puzzle to try again" in on_day(tab, "2027-03-02").text
    assert tab.tap(f"puzzles {missed.theme} {missed.number}").position == format_position(missed.position)
    assert "Missed earlier" not in on_day(make(tab, missed.best[0]).back(), "2027-03-03").text


def test_analysis_is_offered_once_a_puzzle_is_finished_and_back_returns_to_the_answer(open_tab):
    tab = open_tab("puzzles/close")
    puzzle = shown_puzzle(tab, "fritz")
    assert not tab.starting("analyse") + make(tab, puzzle.tempting).starting("analyse")
    assert tab.tap("see_solution").tap_first("analyse").position == format_position(puzzle.position)
    assert "The answer" in tab.back().wait(1).text


def test_the_tutor_keeps_out_of_a_puzzle(open_tab):
    tab = open_tab()
    tab.session.preferences.change(tutor="on")
    tab.tap("daily_puzzle").press("h")
    assert not tab.starting("follow")
    assert ("Not quite" in make(tab, daily(tab).tempting).text, tab.dialog) == (True, None)


@pytest.mark.parametrize(("game", "theme"), [(game, theme) for game in THEMES for theme in THEMES[game]])
def test_each_theme_goes_on_from_puzzle_to_puzzle(open_tab, game, theme):
    tab = open_tab().tap("menu", "all_puzzles", f"puzzles {theme}")
    first = shown_puzzle(tab, game)
    assert (first.theme, tab.reload().position) == (theme, format_position(first.position))
    assert "That’s it!" in make(tab, first.best[0]).text
    assert shown_puzzle(tab.tap(f"puzzles {theme}"), game).number != first.number
    assert f"1 of {len(PUZZLES[game].numbers_of(theme))} solved" in tab.back().text
    assert (tab.back().screen, listed(tab)) == ("start", [])


def test_a_missed_puzzle_waits_for_another_day_and_a_solved_daily_is_not_offered_again(open_tab):
    tab = on_day(open_tab("puzzle"), "2027-03-01")
    solved = daily(tab)
    make(tab, solved.best[0])
    missed = shown_puzzle(on_day(tab.tap("all_puzzles"), "2027-03-02").tap(f"puzzles {solved.theme}"), "fritz")
    assert missed != solved
    make(tab, missed.tempting).tap("see_solution", f"puzzles {solved.theme}")
    assert shown_puzzle(tab, "fritz") != missed
    assert shown_puzzle(on_day(tab.back(), "2027-03-03").tap(f"puzzles {solved.theme}"), "fritz") == missed


def test_a_theme_that_is_done_says_so(open_tab):
    storage = MemoryStorage()
    storage.update({f"puzzle:yatzy-{n}:2026-01-01": "right" for n in PUZZLES["yatzy"].numbers_of("joker")})
    tab = open_tab("puzzles/joker", storage)
    assert (tab.screen, "no more puzzles" in tab.text) == ("puzzles", True)


@pytest.mark.parametrize("address", ["puzzles/nonsense", "mistakes/0123456789/1", "mistakes/a/2", "try/abc123/9999"])
def test_an_address_that_names_nothing_leads_home(open_tab, address):
    assert open_tab(address, storage_with(played_on(new_match()))).screen == "start"


def test_puzzles_that_fail_to_load_come_with_a_retry(open_tab):
    tab = open_tab("record").back()
    tab.host.online = False
    assert "could not be loaded" in tab.tap("daily_puzzle").text
    tab.host.online = True
    assert tab.tap("retry").position == format_position(daily(tab).position)


@pytest.fixture(params=["fritz", "yatzy"])
def review(request, open_tab):
    """Of a few turns of careless play."""
    tab = open_tab("review/abc123", storage_with(played_on(new_match(request.param)).until(24)))
    return tab.wait(5)


def played_in_game(tab):
    return tab.display.screen._mistake.played


def answer_of(tab):
    """By failing, and looking."""
    make(tab, played_in_game(tab)).tap("see_solution")
    return tab.display.screen._exercise._result.best.move


def test_mistakes_are_replayed_and_missed_ones_come_back_until_solved(review):
    tab, games = review.tap("learn"), listed(review)
    position, answer = tab.position, answer_of(tab)
    assert "Comes back tomorrow" in tab.text
    assert tab.tap_first("mistakes").reload().address.endswith("/2")
    assert tab.back().address == "review/abc123"
    assert "to try again" not in tab.follow_link("").text

    for day, move in (("2027-03-01", None), ("2027-03-05", answer)):
        assert "1 mistake to try again" in on_day(tab, day).text
        assert tab.tap("all_puzzles").tap_first("mistakes").position == position
        assert ("That’s it!" if move else "Not quite") in make(tab, move or played_in_game(tab)).text
        assert "to try again" not in tab.back().back().text
    assert "to try again" not in on_day(tab, "2027-03-06").text
    assert listed(tab) == games


def test_try_it_again_gives_a_verdict_and_leads_back_to_that_step(review):
    tab, games = review.press("m"), listed(review)
    address, position = tab.address, tab.position
    assert tab.tap_first("try_again").position == position
    answer = answer_of(tab)
    assert tab.tap_first("review").address == address
    assert "That’s it!" in make(tab.tap_first("try_again"), answer).reload().wait(1).text
    assert (tab.back().address, listed(tab)) == (address, games)


def test_an_import_merges_the_days_of_two_devices_and_a_mistake_outlasts_its_game(review, open_tab):
    answer = answer_of(review.tap("learn"))
    review.session.library.remove("game:abc123")
    other = on_day(import_file(open_tab(), exported(review)).wait(1).follow_link("puzzles"), "2027-03-01")
    make(other.tap_first("mistakes"), answer)
    assert "1 mistake to try again" in on_day(review.follow_link("puzzles"), "2027-03-02").text
    assert "to try again" not in import_file(review, exported(other)).wait(1).follow_link("puzzles").text
    assert len(puzzle_days(review.session.library)) == 2


def test_damaged_keys_are_passed_over(open_tab):
    storage = MemoryStorage()
    storage.update({"puzzle:x:2027-02-30": "right", "puzzle:daily-x:2026-01-01": "?", "puzzle:": ""})
    storage.update({f"puzzle:own-{name}:2020-01-01": "wrong" for name in "abc"})
    storage.update({"mistake:a": "{", "mistake:b": '{"position":"fritz","played":"","variant":""}'})
    assert "to try again" not in open_tab(storage=storage).tap("menu", "all_puzzles").text
    assert puzzle_days(Library(storage)) == {"2026-01-01", "2020-01-01"}


def test_dates_are_told_from_other_text_as_the_calendar_does():
    days = [
        f"{year}-{month:02}-{day:02}" for year in (2000, 2027, 2028, 2100) for month in range(14) for day in range(33)
    ]
    real = [day for day in days if is_date(day)]
    assert len(real) == len({*map(date.fromisoformat, real)}) == 4 * 365 + 2
