"""Chromium, made to lack what the oldest supported browsers lack."""

import re
import zlib
from random import Random

import pytest
from playwright.sync_api import expect

from e2e.element.steps import live, tag
from e2e.harness import open_game, serving
from e2e.site.steps import play_and_roll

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
# As 8-bit channels, whichever way the browser writes the colour.
PAINTED = """(element, name) => {
  const probe = element.appendChild(document.createElement("i"));
  probe.style.backgroundColor = `var(${name})`;
  const paint = new OffscreenCanvas(1, 1).getContext("2d");
  paint.fillStyle = getComputedStyle(probe).backgroundColor;
  paint.fillRect(0, 0, 1, 1);
  return [...paint.getImageData(0, 0, 1, 1).data];
}"""

GUNZIP = """async ([url, archives]) => {
  const { gunzip } = await import(url);
  return Promise.all(archives.map(async (bytes) => [...(await gunzip(new Blob([new Uint8Array(bytes)])))]));
}"""


def unknown(content):
    """With the two functions under names that no browser knows. The length stays, as the loader checks it."""
    return content.replace(b"light-dark", b"night-dark").replace(b"color-mix", b"dolor-mix")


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


def test_the_page_has_its_colours_in_each_theme_and_its_mixes_too(page, site_url, old_url):
    page.route(
        "**/boot.*.js", lambda route: route.fulfill(content_type="text/javascript", body="export const boot = () => {}")
    )
    page.route(re.compile(r"\.(wasm|pack)$"), lambda route: route.fulfill())
    lines = {site_url: [], old_url: []}
    for url in lines:
        page.goto(url)
        for system, chosen, table in THEMES:
            page.emulate_media(color_scheme=system)
            page.evaluate("(theme) => { document.documentElement.dataset.theme = theme }", chosen)
            expect(page.locator("html")).to_have_css("background-color", table)
            lines[url] += page.locator("body").evaluate(PAINTED, "--line-strong")
    assert lines[old_url] == pytest.approx(lines[site_url], abs=1)
    assert lines[old_url][3] == 255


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


def test_the_stand_in_for_streams_reads_a_stored_block_at_any_bit(page, site_url, site_files):
    # Where such a block falls differs with each build, so one build that starts does not show this.
    random = Random(1)
    texts = [bytes(random.choices(b"aaaabbcd\xff", k=size)) for size in range(0, 800, 5)]
    archives = []
    for text in texts:
        packer = zlib.compressobj(wbits=31)
        archives.append(
            [*packer.compress(text), *packer.flush(zlib.Z_SYNC_FLUSH), *packer.compress(text), *packer.flush()]
        )
    [module] = (path for path in site_files if path.startswith("static/gunzip."))
    page.goto(f"{site_url}licences.html")
    assert [bytes(read) for read in page.evaluate(GUNZIP, [site_url + module, archives])] == [
        text * 2 for text in texts
    ]


@pytest.mark.full
@pytest.mark.parametrize("path", ["", "fritz.html"])
def test_the_game_starts_without_decompression_streams(page, site_url, path):
    page.add_init_script(NO_STREAMS)
    assert play_and_roll(open_game(page, site_url + path)).endswith(" 1")


@pytest.mark.full
def test_the_live_element_needs_none_of_the_three(page, old_url):
    page.add_init_script(NO_STREAMS)
    with host_page(old_url, tag(theme="dark")) as server:
        page.goto(server.url)
        live(page).tap("Roll")
        expect(page.locator(".stage")).to_have_css("background-color", DARK_TABLE)


def test_an_older_browser_is_told_so_and_downloads_no_runtime(page, server, faults):
    page.add_init_script(NO_INERT)
    for path in ("", "embed.html"):
        page.goto(server.url + path)
        expect(page.get_by_role("alert")).to_contain_text(TOO_OLD)
    assert [path for path in faults.asked if path.endswith((".wasm", ".pack"))] == []


@pytest.mark.expect_errors("Unexpected|fritzShell")
def test_so_is_one_that_cannot_read_the_pages_script(page, server, site_files):
    server.files = site_files | {"index.html": site_files["index.html"].replace(b" ?? ", b" ??? ")}
    page.add_init_script(NO_INERT)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text(TOO_OLD)
