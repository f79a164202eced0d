"""Real tabs, real storage and real fingers."""

import json
import random

import pytest
from playwright.sync_api import expect

from e2e.playing import PREFIX, Player, at, stored
from e2e.samples import history
from e2e.site.steps import FILL_STORAGE, python
from fritz.dice import seeded_faces
from fritz.games import parse_position
from tests.support import fritz_text, new_match, played, sheet

TAP_AT_RANDOM = """async (chances) => {
  const weight = ({ dataset }) => /^(confirm|roll|choose|penalty|field|face|skip|close)/.test(dataset.do) ? 30 : 1;
  const ends = /^(home|ask_resign|delete)/;
  for (const chance of chances) {
    if (document.querySelector(".verdict")) return;
    const usable = [...document.querySelectorAll("#app button:not([inert] *)")]
      .filter(({ dataset }) => !ends.test(dataset.do));
    let mark = chance * usable.reduce((sum, control) => sum + weight(control), 0);
    usable.find((control) => (mark -= weight(control)) < 0).click();
    await new Promise((resolve) => setTimeout(resolve, chance * 200));
  }
}"""


def saved(page):
    return {key: text for key, text in page.evaluate("({ ...localStorage })").items() if key.startswith(PREFIX)}


def test_the_other_tab_follows_and_neither_overwrites(visit, site_url):
    one = visit().start().tap("Roll")
    other = Player(one.page.context.new_page()).open(site_url)
    for mover, watcher in ((one, other), (other, one)):
        expect(watcher.root.locator("[data-position]")).to_have_attribute("data-position", mover.position)
        mover.tap("Roll")
    expect(one.root.locator("[data-position]")).to_have_attribute("data-position", other.position)
    assert parse_position(one.position).rolls == 3


def test_a_killed_tab_comes_back_and_rolls_what_the_seed_holds(visit, site_url):
    match = new_match()
    player = visit(storage=stored(match)).tap("Continue", "Roll", "Die 1")
    before, context = (player.position, player.dice), player.page.context
    player.page.close(run_before_unload=False)
    player = Player(context.new_page()).open(site_url)
    assert (player.position, player.dice) == before
    assert tuple(face for face, _ in player.dice) == seeded_faces(match.setup.dice.seed, "0"), "as on CPython"


def test_storage_that_is_full_and_then_cleared_during_play(visit):
    player = visit(storage=history()).tap("Play")
    page = player.page
    # A kept screen would make room. It goes in the same step, or the page could keep another in between.
    page.evaluate(f"localStorage.removeItem('fritz-screen:/games/fritz/:'); ({FILL_STORAGE})()")
    before = saved(page)
    player.tap("Roll").sees("Not saved")
    assert saved(page) == before
    with page.expect_download() as export:
        player.tap("Export")
    assert len(json.loads(export.value.path().read_bytes())["games"]) == 5

    page.evaluate("localStorage.clear()")
    rolled = player.tap("Roll").position
    expect(page.get_by_text("Not saved")).to_have_count(0)
    player.reload()
    assert player.position == rolled


def test_everything_moves_to_another_device_by_export_and_import(visit):
    old = visit(storage=history())
    old.sees("A saved game cannot be opened")
    old.tap("Delete Fritz", "Undo", "Menu", "Your record")
    with old.page.expect_download() as export:
        old.tap("Export")
    as_notepad_saves_it = export.value.path().read_text("utf-8").replace("\n", "\r\n").encode("utf-16")

    new = visit().tap("Menu", "Your record")
    for content, answer in ((b"[" * 9999, "nested"), (as_notepad_saves_it, "Imported 4 games")):
        new.page.get_by_label("Import").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
        new.sees(answer)
    games = [{key: text for key, text in saved(one.page).items() if "game:" in key} for one in (old, new)]
    # Each device grades its games in the background, and adds the figures after the moves.
    played = [{key: text.partition('"faces"')[0] for key, text in one.items()} for one in games]
    assert played[0] == played[1]
    assert games[1][f"{PREFIX}game:d"] == "{broken"


def test_a_double_tap_makes_one_move(visit):
    player = visit(at(fritz_text("12223", rolls=1)), hurried=False, reduced_motion="no-preference")
    slow = "import time\nfrom fritz.gameplay.game_session import GameSession\nplay = GameSession.play\n"
    slow += "GameSession.play = lambda *given, play=play, time=time: time.sleep(0.4) or play(*given)\nresult = 0"
    python(player.page, slow)  # As on a slow phone, each answer takes longer than the double tap.
    for name, rolls in (("Roll", 2), ("Roll", 3), ("Extra roll", 4)):
        player.button(name).dblclick(delay=40)
        assert parse_position(player.position).rolls == rolls
    player.go_to(fritz_text("12223")).tap("Mark Trio")
    player.root.locator(".bar").get_by_role("button").last.dblclick()
    assert player.position == fritz_text("-", sheet(trio="x--")).replace(" 1 -", " 2 -")


@pytest.mark.expect_errors("ZeroDivisionError")
def test_a_python_error_shows_the_position_and_leaves_the_save(visit):
    player = visit(storage=stored(played(new_match(), "roll"))).tap("Continue")
    before = saved(player.page)
    python(
        player.page,
        "from fritz.gameplay.game_session import GameSession\nGameSession.play = lambda *_: 1 / 0\nresult = 0",
    )
    player.tap("Roll").sees("Something went wrong")
    expect(player.root.get_by_role("dialog")).to_contain_text(player.position)
    assert saved(player.page) == before


@pytest.mark.full
@pytest.mark.parametrize("seed", range(8))
def test_a_random_tapper_plays_a_whole_game(visit, seed):
    player = visit(seed=seed).start(["Fritz", "Yatzy Duel"][seed % 2], ["Casual", "A friend, here"][seed // 2 % 2])
    chance = random.Random(seed)
    player.page.evaluate(TAP_AT_RANDOM, [chance.random() for _ in range(20_000)])
    assert player.is_over
    final = player.position
    player.reload()
    assert player.position == final
