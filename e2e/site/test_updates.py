"""A deployment that is really replaced."""

import pytest
from playwright.sync_api import expect

from e2e.harness import open_game, serving, wait_until_ready
from e2e.site.steps import (
    PATIENCE,
    SECOND_EDITION,
    UPDATE_NOTE,
    cache_names,
    cut_off,
    play_and_roll,
    position,
    wait_until_offline,
)

pytestmark = [pytest.mark.context(service_workers="allow"), pytest.mark.xdist_group("second build")]

LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker.state;
}"""
SWAPPED = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  for (let second = 0; registration.waiting && second < 60; second++) await new Promise((go) => setTimeout(go, 1000));
  return !registration.waiting;
}"""
STATIC_FILES_USED = """performance.getEntriesByType("resource")
  .flatMap(({ name }) => name.match(/static\\/.*/) ?? [])"""


def version_of(page, **versions):
    """The name of the one version that all the page's files belong to."""
    page.evaluate("fritzShell.load('later.zip').then(() => {})")
    used = set(page.evaluate(STATIC_FILES_USED))
    [name] = (name for name, files in versions.items() if used <= files.keys())
    return name


def start_again_if_held_back(page, **versions):
    """The page waits only so long for the browser to swap workers. The swap must still follow, with no tap."""
    if version_of(page, **versions) == "old":
        assert page.evaluate(SWAPPED), "the page did not ask for the waiting version"
        page.reload()
        wait_until_ready(page)


def tap_update(page):
    page.evaluate("performance.clearMarks()")
    page.get_by_role("button", name="Update").click()
    wait_until_ready(page)


def test_an_update_waits_for_the_next_load_and_saves_survive(page, server, site_files, next_files, faults):
    wait_until_offline(open_game(page, server.url))
    page.evaluate("caches.open('a-neighbour'), globalThis.sameDocument = true")
    [old_cache, _] = cache_names(page)
    rolled = play_and_roll(page)

    server.files = next_files
    faults.asked.clear()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert not any(path.endswith(".wasm") for path in faults.asked)
    assert page.evaluate("sameDocument")
    assert version_of(page, old=site_files, new=next_files) == "old"
    expect(page.get_by_text(UPDATE_NOTE)).to_have_count(0)

    page.reload(wait_until="commit")
    wait_until_ready(page)
    start_again_if_held_back(page, old=site_files, new=next_files)
    assert version_of(page, old=site_files, new=next_files) == "new"
    assert position(page) == rolled
    page.locator("[data-do=home]").click()
    wait_until_offline(page)
    assert len(cache_names(page)) == 2
    assert "a-neighbour" in cache_names(page)
    assert old_cache not in cache_names(page)


def test_an_old_tab_keeps_its_own_files_after_another_updates(page, context, server, site_files, next_files):
    wait_until_offline(open_game(page, server.url))
    server.files = next_files
    other = open_game(context.new_page(), server.url)
    expect(other.get_by_text(UPDATE_NOTE)).to_be_visible(**PATIENCE)
    tap_update(other)
    expect(other).to_have_title(SECOND_EDITION)
    wait_until_offline(other)

    assert version_of(page, old=site_files, new=next_files) == "old"
    tap_update(page)
    assert version_of(page, old=site_files, new=next_files) == "new"


@pytest.mark.expect_errors("integrity|Failed to fetch|ERR_|sw.js")
@pytest.mark.parametrize("trouble", ["cut off", pytest.param("half deployed", marks=pytest.mark.full)])
def test_an_incomplete_update_leaves_the_old_version_working(page, faults, site_files, next_files, trouble):
    with serving(site_files, handler=faults.handler) as server:
        wait_until_offline(open_game(page, server.url))
        if trouble == "cut off":
            server.files = next_files
            faults.by_text[".pack"] = cut_off
        else:
            server.files = next_files | {"index.html": site_files["index.html"]}
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"

    wait_until_offline(open_game(page, server.url))
    assert version_of(page, old=site_files, new=next_files) == "old"

    with serving(next_files, port=server.server_address[1]):
        assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
        tap_update(page)
        assert version_of(page, old=site_files, new=next_files) == "new"
