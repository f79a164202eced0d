"""A first visit and a returning one, in a browser profile that is kept on disk."""

from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from e2e.harness import PHONE, chromium_options, open_game
from e2e.playing import at
from fritz.games import format_position
from tests.support import new_match, played_on

READINGS = """() => {
  const ready = performance.getEntriesByName("fritz-ready")[0].startTime;
  const fetched = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const early = fetched.filter((entry) => entry.startTime < ready && entry.name.startsWith("http"));
  const paint = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0;
  return [ready, paint, globalThis.inSight ?? ready, early.reduce((sum, entry) => sum + entry.transferSize, 0) / 1000];
}"""
# The time is taken after the first frame that holds the game has been painted.
WATCH_FOR_THE_GAME = """requestAnimationFrame(function look() {
  const isInSight = document.querySelector("[data-position]")?.checkVisibility();
  if (isInSight) setTimeout(() => (globalThis.inSight = performance.now()));
  else if (!performance.getEntriesByName("fritz-ready").length) requestAnimationFrame(look);
});"""
OFFLINE = "() => globalThis.fritzShell && new Promise((resolve) => fritzShell.watch(resolve))"
SETTLING_MS = 1500
"""For the browser's own start, and at the end for what it writes to its caches."""


class Reading(NamedTuple):
    """Milliseconds, and kilobytes until it is ready."""

    ready: float
    paint: float
    in_sight: float
    download: float


@contextmanager
def fresh_tab(chromium, profile, locale="en-GB"):
    """In a browser that has just started. An incognito cache would be too small for the runtime."""
    with chromium.launch_persistent_context(profile, **chromium_options(), **PHONE, locale=locale) as context:
        context.pages[0].wait_for_timeout(SETTLING_MS)
        yield context.pages[0]
        context.pages[0].wait_for_timeout(SETTLING_MS)


def slow_down(page, times):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def visit(page, url, slowdown):
    slow_down(page, slowdown)
    page.add_init_script(WATCH_FOR_THE_GAME)
    reading = Reading(*open_game(page, url).evaluate(READINGS))
    page.evaluate(OFFLINE)
    page.wait_for_timeout(200)
    while page.workers:  # The page is making its snapshot.
        page.wait_for_timeout(100)
    return reading


def leave_a_game(page, url):
    """Fritz for two, half-way through, with dice on the table."""
    matches = (played_on(new_match("fritz"), events=events) for events in count(40))
    match = next(match for match in matches if not match.position.dice)
    page.goto(url + at(format_position(match.position)))
    page.locator("[data-do=roll]").click()
