"""What the browser tests and the benchmarks share: a server in a thread, and Chromium."""

import os
import shutil
import threading
from contextlib import contextmanager

from fritz.assets import source_root
from fritz.site.artwork import find_chromium
from fritz.site.fetching.packages import PYODIDE, PYSCRIPT
from fritz.site.server import SiteHandler, SiteServer

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
READY = "performance.getEntriesByName('fritz-ready').length > 0"
FAILURE = "document.getElementById('boot-cause')?.textContent"
START_TIMEOUT_MS = 90_000


def chromium_options():
    return {"executable_path": find_chromium(), "args": ["--disable-gpu", "--disable-quic"]}


def quick_chromium_options():
    """For tests, which open many pages for a moment each. Benchmarks take the browser as players have it."""
    options = chromium_options()
    # The shell is the same engine without the windows, which take as long to open as the game does.
    if not os.environ.get("CHROMIUM") and (shell := shutil.which("chromium-headless-shell")):
        options["executable_path"] = shell
    # Optimising the WebAssembly costs more than a short test wins back.
    options["args"] = [*options["args"], "--js-flags=--liftoff-only"]
    return options


def read_folder(folder):
    """Content by path, as a server takes it."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def stock_pyscript():
    """PyScript and Pyodide as they come, in the folders pyscript/ and pyodide/."""
    folders = {"pyscript": PYSCRIPT.folder() / "dist", "pyodide": PYODIDE.folder()}
    return {f"{name}/{path}": data for name, folder in folders.items() for path, data in read_folder(folder).items()}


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


def wait_until_ready(page):
    page.wait_for_function(f"{READY} || {FAILURE}", timeout=START_TIMEOUT_MS, polling=50)
    failure = page.evaluate(FAILURE)
    assert not failure, f"The game could not start: {failure}"


def open_game(page, url):
    """Go to `url`, and wait until Python takes input."""
    page.goto(url)
    wait_until_ready(page)
    return page


def copy_sources(target):
    """Copy what a build or a wheel is made from into the new folder `target`."""
    for folder in ("assets", "fritz"):
        shutil.copytree(source_root() / folder, target / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("LICENSE", "README.md", "index.html", "pyproject.toml", "pyscript.toml", "site.toml"):
        shutil.copy(source_root() / file, target)
    return target
