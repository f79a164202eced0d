"""The wait for the runtime."""

import gzip

import pytest
from playwright.sync_api import expect

from e2e.harness import READY, open_game, wait_until_ready
from e2e.site.steps import WATCH_SHIFTS, play_and_roll, position, python
from fritz.assets import source_root

FETCHED_BEFORE_READY = """performance.getEntriesByType("resource")
  .filter((entry) => entry.startTime < performance.getEntriesByName("fritz-ready")[0].startTime)
  .map((entry) => entry.name)"""


@pytest.fixture
def slow(faults):
    """Holds the runtime back half-way, until it is called."""
    faults.by_text[".wasm"] = faults.stalled
    return faults.released.set


def test_a_choice_and_a_tap_during_the_wait_are_carried_out(page, server, slow):
    page.goto(server.url)
    page.locator("label:has([value=yatzy])").click()
    expect(page.get_by_text("Both get the same dice")).to_be_visible()
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page.get_by_text("still loading")).to_be_visible()
    assert not page.evaluate(READY)
    assert page.url == server.url

    slow()
    wait_until_ready(page)
    assert position(page).startswith("yatzy ")
    expect(page.locator("#app")).to_contain_text("Beginner")
    expect(page.locator("#boot")).to_have_count(0)


def test_stored_choices_show_during_the_wait_and_enter_means_play(page, server, slow):
    settings = '{"game": "short", "opponent": "elsewhere", "level": "strong"}'
    page.add_init_script(f"localStorage['fritz:' + location.pathname + ':settings'] ??= '{settings}'")
    page.goto(server.url)
    expect(page.get_by_role("radio", name="Short Fritz")).to_be_checked()
    expect(page.get_by_role("button", name="Invite a friend")).to_be_visible()
    page.get_by_role("radio", name="The computer").check()
    expect(page.get_by_role("button", name="Level Strong")).to_be_visible()
    page.keyboard.press("Enter")
    assert not page.evaluate(READY)
    slow()
    wait_until_ready(page)
    assert position(page).startswith("fritz ---,---,---,---,---,xxx,xxx,---")
    expect(page.locator("#app")).to_contain_text("Strong")


@pytest.mark.context(reduced_motion="no-preference")
def test_progress_is_true_and_nothing_moves(page, server, slow, site_files):
    wasm, pack = (
        next(len(site_files[path]) for path in site_files if path.endswith(end)) for end in (".wasm", ".pack")
    )
    page.add_init_script(WATCH_SHIFTS)
    page.goto(server.url)
    arrived = (wasm // 2 + pack) / (wasm + pack)
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(int(90 * arrived)))
    before = page.locator("[data-do=play]").bounding_box()
    slow()
    wait_until_ready(page)
    assert page.locator("[data-do=play]").bounding_box() == before
    assert page.evaluate("new Promise((resolve) => requestAnimationFrame(() => resolve(shifted)))") == 0


def test_a_link_shows_resuming(page, server, slow):
    page.goto(f"{server.url}#position=fritz")
    expect(page.get_by_text("Resuming")).to_be_visible()
    expect(page.locator("#start")).to_be_hidden()


def test_pyscript_starts_within_the_download_budget_and_a_game_resumes_in_its_theme(page, server, faults, site_files):
    open_game(page, server.url)
    paths = ["index.html", *(url.removeprefix(server.url) for url in page.evaluate(FETCHED_BEFORE_READY))]
    fetched = [path for path in paths if path in site_files]
    assert any(path.endswith(".wasm") for path in fetched)
    assert sum(len(gzip.compress(site_files[path], 6)) for path in fetched) < 5_000_000
    assert [path for path in fetched if path.endswith((".zip", ".bin")) or "/qr." in path] == []
    assert sum(path.endswith((".wasm", ".pack")) for path in faults.asked) == 2
    assert python(page, "import sys; result = sys.modules['pyscript'].__file__").endswith(".pyc")

    rolled = play_and_roll(page)
    page.add_init_script("localStorage[`fritz:${location.pathname}:settings`] = JSON.stringify({ theme: 'dark' })")
    faults.by_text[".wasm"] = faults.stalled
    page.reload()
    expect(page.get_by_text("Resuming")).to_be_visible()
    expect(page.locator("#start")).to_be_hidden()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    faults.released.set()
    wait_until_ready(page)
    expect(page.locator("[data-position]")).to_be_visible()
    assert position(page) == rolled


def test_the_source_page_says_which_command_to_run(page):
    page.goto((source_root() / "index.html").as_uri())
    expect(page.get_by_text("python3 -m fritz", exact=True)).to_be_visible()
    expect(page.get_by_text("Resuming")).to_be_hidden()


def test_python_stays_on_the_browsers_own_stack(page, site_url):
    page.add_init_script("""
      globalThis.switches = 0;
      const { promising } = WebAssembly;
      WebAssembly.promising = (work) => (...given) => (switches++, promising(work)(...given));""")
    open_game(page, f"{site_url}#analyse").wait_for_selector("[data-move]")
    assert page.evaluate("['Suspending' in WebAssembly, switches]") == [True, 0]
