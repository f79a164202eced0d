"""Chromium, made to lack what the oldest supported browsers lack."""

import re

import pytest
from playwright.sync_api import expect

from e2e.element.steps import live, tag
from e2e.harness import serving

LIGHT_TABLE, DARK_TABLE = "rgb(233, 220, 195)", "rgb(23, 26, 31)"
THEMES = [
    ("light", "auto", LIGHT_TABLE),
    ("dark", "auto", DARK_TABLE),
    ("light", "dark", DARK_TABLE),
    ("dark", "light", LIGHT_TABLE),
]
NO_STREAMS = "delete globalThis.DecompressionStream"
NO_INERT = "delete HTMLElement.prototype.inert"
TOO_OLD = "too old. The game needs Safari 16.4, Chrome 112, Firefox 112 or later"


def unknown(content):
    """Return the content with light-dark() under a name that no browser knows. The loader checks the length."""
    return content.replace(b"light-dark", b"night-dark")


@pytest.fixture(scope="module")
def old_url(site_files):
    texts = (".html", ".css", ".svg", "embed.js")
    with serving(
        {path: unknown(data) if path.endswith(texts) else data for path, data in site_files.items()}
    ) as server:
        yield server.url


def host_page(url, body):
    markup = f'<link rel="icon" href="data:,"><script type="module" src="{url}embed.js"></script>{body}'
    return serving({"index.html": unknown(markup.encode())}, base="/")


def test_the_page_has_its_colours_in_each_theme(page, old_url):
    page.route(
        "**/boot.*.js", lambda route: route.fulfill(content_type="text/javascript", body="export const boot = () => {}")
    )
    page.route(re.compile(r"\.(wasm|pack)$"), lambda route: route.fulfill())
    page.goto(old_url)
    for system, chosen, table in THEMES:
        page.emulate_media(color_scheme=system)
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme }", chosen)
        expect(page.locator("html")).to_have_css("background-color", table)


def test_the_element_follows_its_theme_and_a_hosts_light_dark(page, old_url):
    styles = "<style>body { color-scheme: dark } #own { --fritz-table: light-dark(rgb(1, 2, 3), #040506) }</style>"
    with host_page(old_url, f'{styles}<p style="height: 3000px"></p>{tag(id="plain")}{tag(id="own")}') as server:
        page.goto(server.url)
        expect(page.locator("#plain .stage")).to_have_css("background-color", LIGHT_TABLE)
        for system, chosen, table in THEMES:
            page.emulate_media(color_scheme=system)
            page.locator("fritz-game").evaluate_all(
                "(all, to) => all.forEach((one) => one.setAttribute('theme', to))", chosen
            )
            expect(page.locator("#plain .stage")).to_have_css("background-color", table)
            own = "rgb(1, 2, 3)" if table == LIGHT_TABLE else "rgb(4, 5, 6)"
            expect(page.locator("#own .stage")).to_have_css("background-color", own)


def test_the_tutorial_follows_the_theme_that_was_chosen_in_the_game(page, old_url):
    page.add_init_script("""localStorage.setItem("fritz:/games/fritz/:settings", '{"theme": "dark"}')""")
    page.goto(f"{old_url}learn/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(36, 40, 48)")


@pytest.mark.full
def test_the_live_element_needs_no_light_dark(page, old_url):
    with host_page(old_url, tag(theme="dark")) as server:
        page.goto(server.url)
        live(page).tap("Roll")
        expect(page.locator(".stage")).to_have_css("background-color", DARK_TABLE)


@pytest.mark.parametrize("lack", [NO_INERT, NO_STREAMS], ids=["inert", "streams"])
def test_an_older_browser_is_told_so_and_downloads_no_runtime(page, server, faults, lack):
    page.add_init_script(lack)
    for path in ("", "embed.html"):
        page.goto(server.url + path)
        expect(page.get_by_role("alert")).to_contain_text(TOO_OLD)
    assert [path for path in faults.asked if path.endswith((".wasm", ".pack"))] == []


@pytest.mark.expect_errors("Unexpected|fritzShell")
def test_so_is_one_that_cannot_read_the_pages_script(page, server, site_files):
    server.files = site_files | {"index.html": site_files["index.html"].replace(b"??", b"???")}
    page.add_init_script(NO_INERT)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text(TOO_OLD)
