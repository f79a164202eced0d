"""The game as one file, on a double click."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e.harness import PHONE, open_game, quick_chromium_options
from e2e.playing import Player
from e2e.site.steps import play_and_roll, position
from fritz.assets import source_root

LOAD_EVERYTHING = """async (names) => {
  await Promise.all(["qr", "sound"].map(fritzShell.script));
  return Promise.all(names.map(async (name) => (await fritzShell.load(name)).length));
}"""


@pytest.fixture
def one_file(site, tmp_path):
    """Alone in a folder, under an awkward name."""
    (tmp_path / "my games").mkdir()
    return shutil.copy(site / "fritz.html", tmp_path / "my games" / "tärning #1.html").as_uri()


def test_both_games_play_with_no_network_and_outlive_the_browser(playwright, watch, one_file, tmp_path):
    def browser():
        options = {**quick_chromium_options(), **PHONE, "offline": True}
        return watch(playwright.chromium.launch_persistent_context(tmp_path / "profile", **options))

    requests = []
    with browser() as context:
        context.on("request", lambda request: requests.append(request.url))
        page = open_game(context.pages[0], one_file)
        assert play_and_roll(page, "fritz").startswith("fritz ")
        page.locator("[data-do=home]").click()
        rolled = play_and_roll(page, "yatzy")
        assert page.evaluate("!!document.querySelector('script-py')"), "PyScript did not start it"
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == [one_file]
    with browser() as context:
        assert position(open_game(context.pages[0], one_file)) == rolled


def test_it_holds_whatever_loads_later_and_the_plain_pages(page, context, one_file):
    assets = source_root() / "assets"
    data = {f"data/{path.name}": path.stat().st_size for path in (assets / "data").glob("*.bin")}
    assert data
    assert open_game(page, one_file).evaluate(LOAD_EVERYTHING, list(data)) == list(data.values())
    assert page.evaluate("[fritzShell.prefix, fritzShell.publicUrl]") == ["fritz:file:", ""]

    with context.expect_page() as opened:
        page.get_by_role("link", name="Licences").click()
    expect(opened.value.get_by_role("heading", name="Licences")).to_be_visible()
    with opened.value.expect_event("close"):
        opened.value.evaluate("setTimeout(() => document.querySelector('nav a').click())")


@pytest.mark.expect_errors("ERR_INTERNET_DISCONNECTED")
def test_the_hosted_site_offers_it_and_explains_a_failure(page, context, site_url, site_files):
    player = Player(open_game(page, site_url))
    with page.expect_download() as download:
        player.tap("Menu", "Download as one file")
    assert download.value.suggested_filename == "fritz.html"
    assert download.value.path().read_bytes() == site_files["fritz.html"]
    context.set_offline(True)
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    player.tap("Menu", "Download as one file").sees("when you are online")
