"""The screen that was left is back before Python is."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.harness import READY, open_game, wait_until_ready
from e2e.site.steps import FILL_STORAGE, WATCH_SHIFTS, play_and_roll, position

KEY = "`fritz-screen:${location.pathname}:`"
KEPT = f"localStorage.getItem({KEY})"
GAME = "Object.keys(localStorage).find((key) => key.includes(':game:'))"
CHANGES = {
    "the save": f"localStorage[{GAME}] += ' '",
    "the date": "Date.prototype.toDateString = () => 'tomorrow'",
    "the route": "history.replaceState(null, '', '#record')",
    "a link": "history.replaceState(null, '', '#position=fritz')",
    "the cache itself": f"localStorage.setItem({KEY}, '[')",
}


@pytest.fixture
def rolled(page, server):
    rolled = play_and_roll(open_game(page, server.url))
    page.wait_for_function(f"(position) => {KEPT}?.includes(position)", arg=rolled)
    return rolled


@pytest.mark.context(reduced_motion="no-preference")
def test_it_is_there_at_once_and_does_not_jump(page, server, faults, rolled):
    faults.by_text[".wasm"] = faults.stalled
    page.add_init_script(WATCH_SHIFTS)
    page.goto("about:blank")
    page.goto(server.url)
    expect(page.locator("[data-position]")).to_be_visible()
    expect(page.get_by_text("Getting your game ready")).to_be_visible()
    markup = page.locator("#app").inner_html()
    assert not page.evaluate(READY)

    faults.released.set()
    wait_until_ready(page)
    assert (position(page), page.locator("#app").inner_html()) == (rolled, markup)
    assert page.evaluate("new Promise((resolve) => requestAnimationFrame(() => resolve(shifted)))") == 0
    page.locator("[data-do=roll]").tap()
    assert position(page) != rolled


def test_taps_on_it_show_and_take_effect_once(page, server, faults, rolled):
    faults.by_text[".wasm"] = faults.stalled
    page.reload()
    for name in ("Die 1", "Roll", "Die 2", "Die 3", "Die 3", "Roll"):
        page.get_by_role("button", name=re.compile(f"^{name}")).tap()
    expect(page.locator("[data-waiting]")).to_have_count(3)
    faults.released.set()
    wait_until_ready(page)
    events = page.evaluate(f"JSON.parse(localStorage[{GAME}]).events")
    assert re.fullmatch(r"\+\d{5};\d{2}\+\d{3}", events)
    expect(page.locator("[data-waiting]")).to_have_count(0)


@pytest.mark.xdist_group("second build")
@pytest.mark.expect_errors("503", "pyodide.wasm")
def test_it_shows_only_while_all_that_it_was_made_from_holds(page, context, server, faults, rolled, next_files):
    stored = page.evaluate("({ ...localStorage })")
    page.close()
    faults.by_text[".wasm"] = lambda handler, *_: handler.answer(503, b"", {})

    def shows(change):
        with context.new_page() as later:
            later.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)}); {change}")
            later.goto(server.url)
            return later.locator("[data-position]").count() == 1

    assert shows("")
    assert [what for what, change in CHANGES.items() if shows(change)] == []
    server.files = next_files
    assert not shows("")


def test_it_makes_way_for_a_game_and_stays_out_of_exports_and_imports(page, rolled):
    page.evaluate(FILL_STORAGE)
    page.locator("[data-do=roll]").click()
    assert page.evaluate(f"JSON.parse(localStorage[{GAME}]).events").count(";") == 1
    expect(page.get_by_text("Not saved")).to_have_count(0)

    page.evaluate(
        "Object.keys(localStorage).filter((key) => /^filler/.test(key)).map((key) => delete localStorage[key])"
    )
    page.evaluate("location.hash = 'record'")
    page.wait_for_function(f"{KEPT}?.includes('Your record')")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    assert "data-screen" not in Path(download.value.path()).read_text()
    planted = {"format": "fritz-export", "version": 2, "games": [], "other": {"screen": "<b>", "": "<b>"}}
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(planted).encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("Imported 0 games.").first).to_be_visible()
    assert json.loads(page.evaluate(KEPT))["address"] == "record"
