"""The built site in Chromium, for the benchmarks that time it."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from e2e.harness import chromium_options, serving
from fritz.site.building.build import build_site


@contextmanager
def site_in_chromium(more_files=None):
    """Yields the browser and the site's address."""
    with (
        serving(build_site() | (more_files or {})) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium_options()) as browser,
    ):
        yield browser, server.url
