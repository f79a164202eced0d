"""The built site in a real browser.

A console error, an uncaught error or a request to another host fails a test. One that expects errors says which,
with `@pytest.mark.expect_errors("pattern", ...)`. Options for Playwright's `new_context` go to the `new_context`
fixture, or for `page` into `@pytest.mark.context(...)`, as in `context(service_workers="allow")`.
"""

import fcntl
import os
import re
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from e2e.harness import PHONE, quick_chromium_options, read_folder, serving
from fritz.site.building.build import build_site
from fritz.site.building.output import write_site
from fritz.site.fetching.packages import Package

AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)

# Motion is drawn in software here, and Playwright would wait for each die to lie still.
PLAIN_PHONE = {**PHONE, "reduced_motion": "reduce", "service_workers": "block"}

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. Workers under xdist share one build; no test may change it."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site" / "sw.js").exists():
            write_site(build_site(), shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def site_files(site):
    return read_folder(site)


@pytest.fixture(scope="session")
def site_url(site_files):
    """The site's address: under a sub-path, ending in a slash."""
    with serving(site_files) as server:
        yield server.url


@pytest.fixture(scope="session")
def axe_source():
    return AXE.read("axe.min.js").decode()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**quick_chromium_options()) as browser:
        yield browser


@pytest.fixture
def watch(request):
    """Call it on a context to have that context's faults fail the test."""
    faults = []

    def on_console(message):
        if message.type == "error":
            faults.append(f"console error: {message.text} ({message.location.get('url')})")

    def on_request(sent):
        address = urlsplit(sent.url)
        if address.scheme in ("http", "https") and address.hostname not in ("127.0.0.1", "localhost"):
            faults.append(f"request to another host: {sent.url}")

    def watch(context):
        context.on("console", on_console)
        context.on("weberror", lambda uncaught: faults.append(f"page error: {uncaught.error}"))
        context.on("request", on_request)
        return context

    yield watch
    expected = [pattern for mark in request.node.iter_markers("expect_errors") for pattern in mark.args or [""]]
    unexpected = [fault for fault in faults if not any(re.search(pattern, fault) for pattern in expected)]
    assert not unexpected, "\n".join(unexpected)


@pytest.fixture
def new_context(browser, watch):
    """Makes a watched context, closed after the test: a phone with no motion and no service workers, by default."""
    contexts = []

    def new_context(**options):
        contexts.append(watch(browser.new_context(**{**PLAIN_PHONE, **options})))
        return contexts[-1]

    yield new_context
    for context in contexts:
        with suppress(Error):  # The test may have closed it.
            context.close()


@pytest.fixture
def context(new_context, request):
    marks = reversed(list(request.node.iter_markers("context")))
    return new_context(**{name: value for mark in marks for name, value in mark.kwargs.items()})


@pytest.fixture
def page(context):
    return context.new_page()
