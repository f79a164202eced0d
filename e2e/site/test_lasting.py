"""The browser's part in making games last. tests/app/test_lasting.py has the rest."""

import json

import pytest
from playwright.sync_api import expect

from e2e.harness import open_game
from e2e.site.steps import PATIENCE
from fritz.assets import source_root

MOVING = json.loads((source_root() / "tests/data/format-2/moving.json").read_text("utf-8"))
GAME = json.loads(MOVING["answer"]["export"])["games"][0]
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile Safari/604.1"
REFUSE = "navigator.storage.persist = navigator.storage.persisted = async () => false;"
OFFER_TO_INSTALL = """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt: () => (globalThis.prompted = true),
}))"""
AS_THE_OLD_ADDRESS = """([url, { address, answer }]) => {
  const tab = open(`${url}#${address}`);
  addEventListener("message", ({ data }) => ((globalThis.request = data), tab.postMessage(answer, "*")));
}"""


def advised(page, site_url):
    stored = {"game:moved": json.dumps(GAME), **{f"day:2026-01-0{day}": "0" for day in (1, 2, 3)}}
    stored = {f"fritz:/games/fritz/:{key}": text for key, text in stored.items()}
    page.add_init_script(f"{REFUSE} Object.assign(localStorage, {json.dumps(stored)})")
    expect(open_game(page, site_url).locator(".notice")).to_contain_text("Install or export", **PATIENCE)
    return page


@pytest.mark.full
def test_the_install_button_asks_the_browser(page, site_url):
    advised(page, site_url).evaluate(OFFER_TO_INSTALL)
    page.get_by_role("button", name="How?").click()
    page.get_by_role("button", name="Install").click()
    assert page.evaluate("prompted")


@pytest.mark.full
def test_on_an_iphone_the_games_reach_the_app_by_the_clipboard(new_context, site_url):
    browser, app = (
        new_context(user_agent=IPHONE, permissions=["clipboard-read", "clipboard-write"]).new_page() for _ in range(2)
    )
    advised(browser, site_url).get_by_role("button", name="How?").click()
    expect(browser.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    browser.get_by_role("button", name="Copy my games").click()
    expect(browser.locator(".notice")).to_contain_text("Copied.")

    app.add_init_script("navigator.standalone = true")
    open_game(app, site_url).get_by_role("button", name="Bring in your games").click(**PATIENCE)
    app.get_by_role("button", name="Paste").click()
    expect(app.locator(".notice")).to_contain_text("Imported 1 game.")


def test_the_sample_of_a_move_is_asked_for_and_imported(page, context, site_url):
    page.goto(f"{site_url}licences.html")
    with context.expect_page() as opened:
        page.evaluate(AS_THE_OLD_ADDRESS, [site_url, MOVING])
    opened.value.get_by_role("button", name="Import").click(**PATIENCE)
    expect(opened.value.locator(".notice")).to_contain_text("Imported 1 game.")
    assert page.evaluate("request") == MOVING["request"]
