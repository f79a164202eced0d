"""One visit is enough, with a server that is really stopped."""

import re
import socket

import pytest
from playwright.sync_api import expect

from e2e.harness import chromium_options, open_game, serving, wait_until_ready
from e2e.site.steps import OFFLINE_NOTE, PATIENCE, cache_names, play_and_roll, position, unavailable, wait_until_offline

pytestmark = pytest.mark.context(service_workers="allow")

NOT_KEPT = {".fritz-build.json", ".nojekyll", "404.html", "fritz.html", "preview.png", "pyscript.toml", "sw.js"}
SIZES = "(paths) => Promise.all(paths.map(async (path) => (await (await fetch(path)).blob()).size))"
COUNT_PERSIST = "globalThis.asked = 0; navigator.storage.persist = async () => ++asked;"


@pytest.mark.expect_errors(r"CONNECTION_REFUSED .*/sw\.js")  # The page asks whether the site has moved.
def test_everything_works_with_the_server_gone(page, context, site_files):
    with serving(site_files) as server:
        wait_until_offline(open_game(page, server.url))
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(server.server_address)
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.close()

    page = open_game(context.new_page(), f"{server.url}?from=home-screen")
    wait_until_offline(page)
    kept = sorted(path for path in site_files.keys() - NOT_KEPT if not path.startswith("static/mqtt."))
    assert page.evaluate(SIZES, kept) == [len(site_files[path]) for path in kept]
    rolled = play_and_roll(page, "yatzy")
    page.goto(f"{server.url}licences.html")
    page.get_by_role("link", name="Back to the game").click()
    wait_until_ready(page)
    assert position(page) == rolled


@pytest.mark.expect_errors("503|integrity|Failed to fetch")
def test_offline_is_claimed_only_once_everything_is_kept_and_an_emptied_cache_is_filled_again(page, server, faults):
    faults.by_text["licences.html"] = unavailable
    open_game(page, server.url)
    while "licences.html" not in faults.asked or page.evaluate("navigator.serviceWorker.getRegistration()"):
        page.wait_for_timeout(100)
    expect(page.get_by_text(OFFLINE_NOTE)).to_have_count(0)
    faults.by_text.clear()
    wait_until_offline(open_game(page, server.url))

    count = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    kept = page.evaluate(count)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    wait_until_offline(open_game(page, server.url))
    assert page.evaluate(count) == kept


def test_two_copies_on_one_origin_keep_apart(page, context, site_files):
    files = site_files | {f"beta/{path}": content for path, content in site_files.items()}
    with serving(files, "/") as server:
        wait_until_offline(open_game(page, server.url))
        play_and_roll(page)
        beta = open_game(context.new_page(), f"{server.url}beta/")
        wait_until_offline(beta)
        expect(beta.locator("[data-do^=open]")).to_have_count(0)
    assert [name.rpartition(":")[0] for name in cache_names(page)] == ["fritz:/", "fritz:/beta/"]
    keys = page.evaluate("Object.keys(localStorage)")
    assert keys
    assert all(re.match(r"fritz(-screen)?:/(beta/)?:", key) for key in keys)


def test_it_can_be_installed_and_then_asks_to_keep_its_storage(playwright, watch, site_url, tmp_path):
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium_options()) as context:  # Not incognito.
        page = watch(context).pages[0]
        page.add_init_script(COUNT_PERSIST)
        wait_until_offline(open_game(page, site_url))
        assert context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert page.evaluate("asked") == 0
        assert page.evaluate("dispatchEvent(new Event('appinstalled')), asked") == 1

        page.add_init_script("navigator.standalone = true")
        open_game(page, site_url).wait_for_function("asked === 1", **PATIENCE)
