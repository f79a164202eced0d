"""The editor, with the real element beside it."""

import re

import pytest
from playwright.sync_api import expect

from e2e.harness import open_game, serving, wait_until_ready
from e2e.site.steps import wait_until_offline

pytestmark = pytest.mark.context(permissions=["clipboard-read", "clipboard-write"])

TASK = '<b>Mark</b> "a" Pair & 100% #1'


def tap(within, *names):
    for name in names:
        within.get_by_role("button", name=re.compile(f"^{name}")).first.press("Enter")


def write_an_exercise(page):
    page.get_by_role("radio", name="Exercise").check()
    page.get_by_label("Task").fill(TASK)
    tap(page, "Play the solution")
    page.get_by_label("Next to fall").fill("11236")
    tap(page, "Roll", "Mark Pair")
    page.locator("[data-do=confirm]").click()
    tap(page, "Done")
    expect(page.get_by_role("heading", name="Write the lesson")).to_be_in_viewport()
    expect(page.get_by_label("Solution", exact=True)).to_have_value("mark pair")


def solve(game):
    game.scroll_into_view_if_needed()
    expect(game.locator(".live").get_by_text(TASK)).to_be_visible(timeout=60_000)
    tap(game, "Roll", "Mark Pair")
    game.locator("[data-do=confirm]").click()
    expect(game.get_by_text("That’s it!").first).to_be_visible()


def test_an_exercise_is_written_and_tried_on_the_pages_own_runtime(page, site_url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    write_an_exercise(open_game(page, f"{site_url}#editor"))
    solve(page.locator("fritz-game"))
    assert len([url for url in asked if url.endswith(".wasm")]) == 1
    page.get_by_label("When it is right").press_sequentially("Well done")
    tap(page, "Undo")
    expect(page.get_by_label("When it is right")).to_have_value("")


@pytest.mark.full
@pytest.mark.context(service_workers="allow")
@pytest.mark.expect_errors(r"CONNECTION_REFUSED .*/sw\.js")  # The page asks whether the site has moved.
def test_offline_it_keeps_its_draft_and_its_link_plays(page, site_files, axe_source):
    with serving(site_files) as server:
        wait_until_offline(open_game(page, server.url))
    page.goto(f"{server.url}learn/")
    page.get_by_role("link", name="The editor").click()
    wait_until_ready(page)
    write_an_exercise(page)
    page.reload()
    expect(page.get_by_text("The check finds no fault.")).to_be_visible(timeout=60_000)
    solve(page.locator("fritz-game"))
    page.evaluate(axe_source)
    assert (
        page.evaluate("axe.run().then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes[0].html]))")
        == []
    )
    tap(page, "Copy a link")
    expect(page.get_by_text("Copied.").first).to_be_visible()
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    solve(page.locator("fritz-game"))
