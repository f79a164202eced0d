"""Puzzles in a browser: offline, and in the one file."""

from datetime import date

import pytest

from e2e.harness import open_game, serving
from e2e.playing import Player, violations
from e2e.site.steps import wait_until_offline
from fritz.bots.stored import read_file
from fritz.coach.puzzles import FILES, PuzzleCollection

TODAY = "new Date().toLocaleDateString('sv')"


def daily(page):
    return PuzzleCollection("fritz", read_file(FILES["fritz"])).daily(date.fromisoformat(page.evaluate(TODAY)))


@pytest.mark.context(service_workers="allow")
@pytest.mark.expect_errors(r"CONNECTION_REFUSED .*/sw\.js")  # The page asks whether the site has moved.
def test_offline_the_daily_puzzle_is_missed_and_solved_and_leads_to_the_themes(page, context, site_files, axe_source):
    with serving(site_files) as server:
        wait_until_offline(open_game(page, server.url))
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    player, puzzle = Player(page), daily(page)
    player.tap("Daily puzzle").make(puzzle.position, puzzle.tempting)
    player.sees("Not quite")
    assert violations(page, axe_source) == []
    player.tap("Try again").make(puzzle.position, puzzle.best[0])
    player.tap("More puzzles").sees("Solved in 2 tries")
    assert violations(page, axe_source) == []
    player.tap("The joker").sees("Which move brings you the most points")


@pytest.mark.full
@pytest.mark.context(offline=True)
def test_the_one_file_holds_the_puzzles(page, site_files, tmp_path):
    (tmp_path / "alone.html").write_bytes(site_files["fritz.html"])
    player = Player(open_game(page, (tmp_path / "alone.html").as_uri()))
    puzzle = daily(page)
    player.tap("Daily puzzle").make(puzzle.position, puzzle.best[0])
    player.sees("That’s it!")
