"""Time to `fritz-ready`, beside the time that stock PyScript takes to print one line.

python -m benchmarks.startup [--runs N] [--profile]
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from typing import NamedTuple

from playwright.sync_api import BrowserType, sync_playwright
from tqdm import tqdm

from benchmarks.measure import machine, print_table
from benchmarks.pages_server import PHONE_LINK, Link, compressed, pages_handler
from benchmarks.visits import Reading, fresh_tab, visit
from e2e.harness import PHONE, chromium_options, open_game, serving, stock_pyscript
from fritz.site.building.build import build_site

TARGET_RATIO = 0.65
TARGET_MEGABYTES = 5.0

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


class Device(NamedTuple):
    name: str
    cpu_slowdown: int
    link: Link


DEVICES = (Device("Unthrottled", 1, Link()), Device("Phone", 4, PHONE_LINK))


def cold_and_warm(chromium: BrowserType, url: str, device: Device) -> dict[str, Reading]:
    with tempfile.TemporaryDirectory() as profile:
        readings = {}
        for cache in ("cold", "warm"):
            with fresh_tab(chromium, profile) as page:
                readings[cache] = visit(page, url, device.cpu_slowdown)
        return readings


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


def _row(name: str, ours: Reading, stock: Reading) -> list[str]:
    figures = (ours.paint, ours.ready, stock.ready, 1000 * ours.ready / stock.ready, ours.download, stock.download)
    return [name, *(f"{figure / 1000:.2f}" for figure in figures)]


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
