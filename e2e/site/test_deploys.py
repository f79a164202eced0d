"""A deploy that keeps no old files, on a server that lets browsers cache everything for ten minutes, as Pages does."""

import re
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from e2e.element.steps import LISTENING, heard, live, tag
from e2e.harness import open_game, serving, wait_until_ready
from e2e.site.steps import PATIENCE, SECOND_EDITION, as_text
from fritz.assets import source_root
from fritz.site.fetching.packages import PYODIDE
from fritz.site.media import media_type
from tests.support import fritz_text

pytestmark = [pytest.mark.full, pytest.mark.expect_errors("404")]

USED = """performance.getEntriesByType("resource").flatMap(({ name, responseStatus }) =>
  responseStatus === 404 ? [] : name.match(/static\\/[^#]*/) ?? [])"""
STORED = "navigator.serviceWorker.controller?.state === 'activated'"
FAR_DOWN = '<p style="height: 3000px"></p>'


def cacheable(handler, path, content):
    handler.answer(HTTPStatus.OK, content, {"Content-Type": media_type(path), "Cache-Control": "max-age=600"})


@pytest.fixture
def pages(server, faults):
    faults.by_text[""] = cacheable
    return server


@pytest.fixture
def host(page, pages):
    """A page on another origin, with two games out of sight."""
    games = tag(id="first", position=fritz_text("33455")) + tag(id="second", game="yatzy")
    markup = f'<link rel="icon" href="data:,"><script type="module" src="{pages.url}embed.js"></script>'
    with serving({"index.html": f"{markup}{FAR_DOWN}{games}".encode()}, base="/") as server:
        page.add_init_script(LISTENING)
        page.goto(server.url)
        yield server


def scroll_to_the_games(page):
    page.locator("#first").scroll_into_view_if_needed()
    return live(page, "#first")


def python_of(page):
    return page.evaluate(USED + ".findLast((path) => path.endsWith('.pack'))")


@pytest.mark.parametrize("reopened", [False, True], ids=["open", "cached"])
def test_an_old_embed_js_hands_over_to_the_new_version(page, pages, host, faults, next_files, reopened):
    pages.files = next_files
    if reopened:
        faults.asked.clear()
        page.goto(f"{host.url}?again")
        assert "embed.js" not in faults.asked
    player = scroll_to_the_games(page)
    assert player.root.evaluate("game => game.position") == fritz_text("33455")
    assert python_of(page) in next_files
    assert [name for name, _ in heard(page, "first")] == ["ready"]
    expect(player.root.locator(".stage")).to_have_css("--edition", "2")

    page.evaluate("document.body.append(Object.assign(document.createElement('fritz-game'), { id: 'third' }))")
    assert live(page, "#third").position == fritz_text()


def test_a_live_element_still_gets_its_late_code(page, pages, host, next_files):
    player = scroll_to_the_games(page)
    pages.files = next_files
    player.tap("Hint").sees("Your chance of winning")


def test_a_cached_page_with_no_stored_copy_reaches_the_new_version(page, pages, next_files):
    page.goto(f"{pages.url}licences.html")
    page.evaluate("fetch('./').then((response) => response.text())")
    pages.files = next_files
    page.get_by_role("link", name="Back to the game").click()
    expect(page).to_have_title(SECOND_EDITION)
    wait_until_ready(page)
    assert set(page.evaluate(USED)) <= next_files.keys()


def test_a_cached_lesson_with_no_stored_copy_still_plays(page, pages, next_files):
    page.goto(f"{pages.url}learn/")
    page.evaluate("fetch('fritz.html').then((response) => response.text())")
    pages.files = next_files
    page.get_by_role("navigation").get_by_role("link", name="Fritz").click()
    live(page, "#rolling fritz-game").tap("Roll")
    expect(page.get_by_text(SECOND_EDITION)).to_have_count(0)


@pytest.mark.context(service_workers="allow")
@pytest.mark.parametrize("has_begun", [False, True])
def test_a_reload_brings_a_changed_lesson_but_never_under_the_readers_hands(page, pages, faults, next_files, has_begun):
    page.goto(f"{pages.url}learn/fritz.html")
    page.wait_for_function(STORED, **PATIENCE)
    pages.files = next_files
    if has_begun:
        faults.by_text = {".pack": faults.stalled} | faults.by_text
        page.reload()
        live(page, "#rolling fritz-game").tap("Roll")
        faults.released.set()
        assert page.evaluate("""async () => {
          const pause = (ms) => new Promise((go) => setTimeout(go, ms));
          const registration = await navigator.serviceWorker.ready;
          for (let tries = 0; !registration.waiting && tries < 60; tries++) await pause(1000);
          await pause(500);
          return Boolean(registration.waiting);
        }""")
        expect(page.get_by_text(SECOND_EDITION)).to_have_count(0)
    page.reload(wait_until="commit")
    expect(page.get_by_text(SECOND_EDITION)).to_be_visible(**PATIENCE)
    live(page)
    assert python_of(page) in next_files


@pytest.mark.expect_errors("MIME")
@pytest.mark.parametrize(("scripts", "named"), [(".js", "embed.js"), ("/dom.", "dom.")])
def test_the_iframe_form_names_a_wrong_content_type(page, server, faults, scripts, named):
    faults.by_text[scripts] = as_text
    page.goto(f"{server.url}embed.html")
    expect(page.get_by_role("alert")).to_contain_text(f"The server sends {named}", **PATIENCE)
    expect(page.get_by_role("alert")).to_contain_text("wrong content type (text/plain)")


def test_the_databases_that_pyscript_leaves_are_those_in_the_manual(page, site_url):
    names = open_game(page, site_url).evaluate("async () => (await indexedDB.databases()).map(({ name }) => name)")
    manual = (source_root() / "docs" / "hosting.md").read_text("utf-8")
    manual = manual.replace("ADDRESS/", site_url).replace("@VERSION", f"@{PYODIDE.version}")
    assert sorted(names) == sorted(re.findall(r"`(IDBMap/[^`]*)`", manual))
