"""What the tests of the site do in the page, and servers that misbehave."""

import threading
from http import HTTPStatus

from playwright.sync_api import expect

from fritz.site.media import media_type
from fritz.site.server import SiteHandler

OFFLINE_NOTE = "Ready to play offline"
UPDATE_NOTE = "A new version is ready"
SECOND_EDITION = "Second edition"
PATIENCE = {"timeout": 60_000}

WATCH_SHIFTS = """globalThis.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
  .observe({ type: "layout-shift", buffered: true });"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(`filler${count++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
RUN_PYTHON = """async (code) => {
  const { interpreter } = JSON.parse(document.querySelector("script[type=py]").getAttribute("config"));
  const pyodide = await (await import(interpreter)).loadPyodide();
  return JSON.parse(await pyodide.runPythonAsync(`import json\\n${code}\\njson.dumps(result)`));
}"""


def python(page, code):
    """Run `code` in the page's own interpreter, and return its `result`."""
    return page.evaluate(RUN_PYTHON, code)


def position(page):
    return page.locator("[data-position]").get_attribute("data-position")


def play_and_roll(page, game="fritz"):
    """From the start screen to the first throw. Returns the position."""
    page.locator(f"label:has([name=game][value={game}])").click()
    page.locator("[data-do=play]").click()
    page.locator("[data-do=roll]").click()
    expect(page.locator("[data-do='die 0']")).to_be_visible()
    return position(page)


def wait_until_offline(page):
    expect(page.get_by_text(OFFLINE_NOTE)).to_be_visible(**PATIENCE)


def cache_names(page):
    """The service worker's caches. The snapshot has one of its own."""
    return [name for name in page.evaluate("caches.keys()") if not name.startswith("fritz-snapshot:")]


class Faults:
    """Answers wrongly for each path that holds a given text. `handler` goes to `serving`."""

    def __init__(self):
        self.by_text = {}
        self.asked = []
        self.released = threading.Event()
        faults = self

        class Handler(SiteHandler):
            def send_file(self, path, content):
                faults.asked.append(path)
                fault = next((fault for text, fault in faults.by_text.items() if text in path), SiteHandler.send_file)
                fault(self, path, content)

        self.handler = Handler

    def stalled(self, handler, path, content):
        """Sends half, and the rest once `released` is set."""
        cut_off(handler, path, content)
        self.released.wait(120)
        handler.wfile.write(content[len(content) // 2 :])


def cut_off(handler, path, content):
    headers = {"Content-Type": media_type(path), "Content-Length": str(len(content))}
    handler.answer(HTTPStatus.OK, content[: len(content) // 2], headers)


def unavailable(handler, path, content):
    handler.answer(HTTPStatus.SERVICE_UNAVAILABLE, b"", {})


def as_text(handler, path, content):
    handler.answer(HTTPStatus.OK, content, {"Content-Type": "text/plain", "Cache-Control": "max-age=600"})


def login_page(handler, path, content):
    handler.answer(HTTPStatus.OK, b"<h1>Log in</h1>", {"Content-Type": "text/html", "Cache-Control": "max-age=600"})
