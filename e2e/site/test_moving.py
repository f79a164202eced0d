"""A site that starts to redirect, after a player has stored it."""

from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from e2e.harness import open_game, serving, wait_until_ready
from e2e.site.steps import PATIENCE, wait_until_offline
from fritz.site.server import SiteHandler

pytestmark = [
    pytest.mark.full,
    pytest.mark.context(service_workers="allow"),
    pytest.mark.expect_errors("CORS|ERR_FAILED|redirect|404|fetching the script"),
]

LISTEN = "globalThis.news = []; fritzShell.watch((what) => news.push(what))"
FIND = """async () => {
  const { href } = document.querySelector("link[href*='/moved.']");
  return (await import(href)).findNewHome(new URL(".", location).href);
}"""


class Old(SiteHandler):
    """Redirects once its server has `moved`: a status, and a function from the path to the new address."""

    def do_GET(self):  # noqa: N802
        if not hasattr(self.server, "moved"):
            return super().do_GET()
        status, target = self.server.moved
        self.send_response(status)
        self.send_header("Location", target(self.path.removeprefix(self.server.base)))
        return self.end_headers()


class New(SiteHandler):
    def do_GET(self):  # noqa: N802
        self.server.heard.append((self.path, self.headers["Cookie"], self.headers["Referer"]))
        super().do_GET()

    def send_header(self, keyword, value):
        if self.server.cors or keyword != "Access-Control-Allow-Origin":
            super().send_header(keyword, value)


@pytest.fixture
def old(page, site_files):
    with serving(site_files, handler=Old) as server:
        wait_until_offline(open_game(page, server.url))
        yield server


@pytest.fixture
def new(site_files):
    with serving(site_files, base="/dice/", handler=New) as server:
        server.heard, server.cors = [], True
        yield server


@pytest.mark.parametrize("cors", [True, False], ids=["with CORS", "without"])
def test_the_page_hears_of_it_and_gets_a_link_that_takes_a_fragment_along(page, old, new, cors):
    new.cors = cors
    old.moved = HTTPStatus.MOVED_PERMANENTLY, lambda path: new.url + path
    open_game(page, old.url).evaluate(LISTEN)
    page.wait_for_function("news.includes('moved')", **PATIENCE)
    home = page.evaluate("fritzShell.newHome()")
    assert home["address"] == (new.url if cors else "")
    expect(page.get_by_role("link", name="Go to the new address")).to_have_attribute("href", home["link"])
    assert page.url.startswith(old.url)
    assert {(cookie, referrer) for _, cookie, referrer in new.heard} == {(None, None)}

    page.add_init_script("globalThis.arrivedWith = location.hash")
    with page.expect_navigation():
        page.evaluate("(link) => { location.href = link + '#luggage' }", home["link"])
    wait_until_ready(page)
    assert (page.url.partition("#")[0], page.evaluate("arrivedWith")) == (new.url, "#luggage")


def test_each_kind_of_redirect_is_a_move_and_a_login_or_an_empty_site_is_none(page, old, new):
    assert page.evaluate(FIND) is None
    for status in (301, 302, 307, 308):
        for cors in (True, False):
            new.cors = cors
            old.moved = status, lambda path: new.url + path
            assert page.evaluate(FIND)["address"] == (new.url if cors else "")
    new.files = {"login.html": b"<h1>Log in</h1>"}
    for target in (lambda path: f"{new.url}login.html", lambda path: new.url + path):
        for cors in (True, False):
            new.cors = cors
            old.moved = HTTPStatus.FOUND, target
            assert page.evaluate(FIND) is None
