"""What the browser tests and the benchmarks share: a server in a thread, and Chromium."""

import os
import shutil
import threading
from contextlib import contextmanager

from fritz.site.server import SiteHandler, SiteServer

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
READY = "performance.getEntriesByName('fritz-ready').length > 0"
FAILURE = "document.getElementById('boot-cause')?.textContent"
START_TIMEOUT_MS = 90_000


def read_folder(folder):
    """Content by path, as a server takes it."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def serving(files, base="/games/fritz/", handler=SiteHandler, port=0):
    """Serve `files` on loopback. Leaving the block really closes the port."""
    with SiteServer(files, port, base, handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


def chromium_options():
    """For `launch`: the browser that CHROMIUM names, or the system's, or else Playwright's own download."""
    found = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    return {"executable_path": found, "args": ["--disable-gpu", "--disable-quic"]}


def wait_until_ready(page):
    page.wait_for_function(f"{READY} || {FAILURE}", timeout=START_TIMEOUT_MS, polling=50)
    failure = page.evaluate(FAILURE)
    assert not failure, f"The game could not start: {failure}"


def open_game(page, url):
    """Go to `url`, and wait until Python takes input."""
    page.goto(url)
    wait_until_ready(page)
    return page
