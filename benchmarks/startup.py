"""Time to `fritz-ready`, beside the time that stock PyScript takes to print one line.

python -m benchmarks.startup [--runs N] [--profile]
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from typing import NamedTuple

from playwright.sync_api import BrowserType, Page, sync_playwright
from tqdm import tqdm

from benchmarks.measure import machine, print_table
from benchmarks.pages_server import Link, compressed, pages_handler
from e2e.harness import PHONE, chromium_options, open_game, serving, stock_pyscript
from fritz.site.building.build import build_site

TARGET_RATIO = 0.65
TARGET_MEGABYTES = 5.5

# The page from PyScript's own instructions, self-hosted. Its line sets the same mark as ours.
STOCK_PAGE = b"""<!doctype html>
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script>
  const log = console.log;
  console.log = (text) => (text === "Hello" && performance.mark("fritz-ready"), log(text));
</script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>print("Hello")</script>
"""

READINGS = """() => {
  const ready = performance.getEntriesByName("fritz-ready")[0].startTime;
  const fetched = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const early = fetched.filter((entry) => entry.startTime < ready && entry.name.startsWith("http"));
  const paint = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0;
  return [ready / 1000, paint / 1000, early.reduce((sum, entry) => sum + entry.transferSize, 0) / 1e6];
}"""
OFFLINE = "() => globalThis.fritzShell && new Promise((resolve) => fritzShell.watch(resolve))"


class Device(NamedTuple):
    name: str
    cpu_slowdown: int
    link: Link


class Reading(NamedTuple):
    ready: float
    paint: float
    megabytes: float


DEVICES = (Device("Unthrottled", 1, Link()), Device("Phone", 4, Link(megabits=10, round_trip=0.06)))


def visit(page: Page, url: str, device: Device) -> Reading:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": device.cpu_slowdown})
    reading = Reading(*open_game(page, url).evaluate(READINGS))
    page.evaluate(OFFLINE)
    page.close()
    return reading


def cold_and_warm(chromium: BrowserType, url: str, device: Device) -> dict[str, Reading]:
    """Two visits in a new profile. It is on disk, as an incognito cache is too small for the WebAssembly."""
    with (
        tempfile.TemporaryDirectory() as profile,
        chromium.launch_persistent_context(profile, **chromium_options(), **PHONE) as context,
    ):
        context.pages[0].wait_for_timeout(1000)  # The browser's own start is not ours to measure.
        return {cache: visit(context.new_page(), url, device) for cache in ("cold", "warm")}


def compare(chromium: BrowserType, sites: dict[str, dict[str, bytes]], device: Device, runs: int) -> list[list[str]]:
    readings = defaultdict(list)
    for _ in tqdm(range(runs), desc=device.name, leave=False):
        for name, files in sites.items():  # In turns, so that a change in load meets both.
            with serving(files, handler=pages_handler(device.link)) as server:
                for cache, reading in cold_and_warm(chromium, server.url, device).items():
                    readings[name, cache].append(reading)
    median = {key: Reading(*map(statistics.median, zip(*found, strict=True))) for key, found in readings.items()}
    return [
        _row(f"{device.name}, {cache}", median["fritz", cache], median["stock", cache]) for cache in ("cold", "warm")
    ]


def _row(visit: str, ours: Reading, stock: Reading) -> list[str]:
    figures = (ours.paint, ours.ready, stock.ready, ours.ready / stock.ready, ours.megabytes, stock.megabytes)
    return [visit, *(f"{figure:.2f}" for figure in figures)]


def profile(chromium: BrowserType, files: dict[str, bytes], runs: int) -> None:
    """Print when each stage of a cold start ends, from the page's own performance marks."""
    times = defaultdict(list)
    with serving(files, handler=pages_handler(Link())) as server, chromium.launch(**chromium_options()) as browser:
        for _ in tqdm(range(runs), desc="Profile", leave=False):
            with browser.new_context(**PHONE, service_workers="block") as context:
                marks = "performance.getEntriesByType('mark').map((mark) => [mark.name, mark.startTime])"
                for name, time in open_game(context.new_page(), server.url).evaluate(marks):
                    times[name].append(time)
    print_table(["Mark", "At, ms"], [(name, round(statistics.median(found))) for name, found in times.items()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=11, help="visits of each kind; the median is reported")
    parser.add_argument("--profile", action="store_true", help="show where our own time goes")
    arguments = parser.parse_args()
    sites = {"fritz": build_site(), "stock": stock_pyscript() | {"index.html": STOCK_PAGE}}
    for files in sites.values():
        for content in files.values():
            compressed(content)
    with sync_playwright() as playwright:
        if arguments.profile:
            profile(playwright.chromium, sites["fritz"], arguments.runs)
        else:
            rows = [row for device in DEVICES for row in compare(playwright.chromium, sites, device, arguments.runs)]
            print_table(["Visit", "Start screen, s", "Ready, s", "Stock, s", "Ratio", "MB", "Stock, MB"], rows)
            print(f"\nTargets, unthrottled: a ratio of at most {TARGET_RATIO}, and under {TARGET_MEGABYTES} MB.")
    print(machine())


if __name__ == "__main__":
    main()
