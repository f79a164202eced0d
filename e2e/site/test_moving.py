"""A site that starts to redirect, after a player has stored it."""

from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from e2e.harness import open_game, serving
from e2e.site.steps import PATIENCE, play_and_roll, position, wait_until_offline
from fritz.assets import source_root
from fritz.site.server import SiteHandler

pytestmark = [
    pytest.mark.full,
    pytest.mark.context(service_workers="allow"),
    pytest.mark.expect_errors("CORS|ERR_FAILED|redirect|404|fetching the script"),
]

STORED_GAMES = "Object.keys(localStorage).filter((key) => key.includes(':game:')).map((key) => localStorage[key])"
IS_ANSWERED = """(ticket) => new Promise((resolve) => {
  addEventListener("message", () => resolve(true));
  opener.postMessage({ fritz: "luggage-wanted", ticket }, "*");
  setTimeout(resolve, 3000, false);
})"""
FIND = """async () => (await import("./moved.js")).findNewHome(new URL(".", location).href)"""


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


@pytest.mark.parametrize(("status", "cors"), [(301, True), (302, False), (307, True), (308, False)])
def test_a_player_in_a_game_is_told_and_takes_it_along(page, context, old, new, status, cors):
    thrown = play_and_roll(page)
    new.cors, old.moved = cors, (status, lambda path: new.url + path)
    page.reload()
    along = page.get_by_role("button", name="Take my games along")
    expect(along).to_be_visible(**PATIENCE)
    assert {(cookie, referrer) for _, cookie, referrer in new.heard} == {(None, None)}

    with context.expect_page() as opened:
        along.click()
    there = opened.value
    expect(there.get_by_role("dialog")).to_contain_text("has sent 1 game", **PATIENCE)
    assert there.evaluate(STORED_GAMES) == []
    there.get_by_role("button", name="Import").click()
    expect(there.locator(".notice")).to_contain_text("Imported 1 game.")
    expect(there).to_have_url(new.url)
    assert there.evaluate(STORED_GAMES) == page.evaluate(STORED_GAMES)
    there.get_by_role("button", name="Continue").click()
    assert position(there) == thrown


def test_a_page_without_the_ticket_gets_nothing(page, context, old, new):
    play_and_roll(page)
    old.moved = HTTPStatus.FOUND, lambda path: new.url + path
    page.reload()
    with context.expect_page() as opened:
        page.get_by_role("button", name="Take my games along").click(**PATIENCE)
    there = opened.value
    expect(there.get_by_role("dialog")).to_contain_text("has sent 1 game", **PATIENCE)
    ticket = there.url.rpartition("/")[2]
    assert [there.evaluate(IS_ANSWERED, tried) for tried in ("another", ticket)] == [False, True]


def test_each_kind_of_redirect_is_a_move_and_a_login_or_an_empty_site_is_none(page, old, new):
    old.files = old.files | {"moved.js": (source_root() / "assets/js/offline/moved.js").read_bytes()}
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
