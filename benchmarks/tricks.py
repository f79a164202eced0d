"""What each start-up trick gains on a first visit: the site is built without each, and the builds are visited in turns.

python -m benchmarks.tricks [TRICK ...] [--runs N] [--against COMMIT]
"""

import argparse
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from tqdm import tqdm

from benchmarks.measure import machine, percentile, print_table
from benchmarks.pages_server import Link, compressed, pages_handler
from benchmarks.release import site_at
from benchmarks.trick_edits import TRICKS
from benchmarks.visits import READINGS, Reading
from e2e.harness import PHONE, chromium_options, copy_sources, open_game, quick_chromium_options, read_folder, serving
from fritz.site.building.build import build_site

LINK = Link(megabits=50, round_trip=0.03)
TREE = "the working tree"


def site_without(trick):
    with tempfile.TemporaryDirectory() as folder:
        sources = copy_sources(Path(folder))
        for path, old, new in TRICKS[trick]:
            text = (sources / path).read_text("utf-8")
            if old not in text:
                sys.exit(f"{path} no longer has {old!r}. Bring benchmarks/trick_edits.py up to date.")
            (sources / path).write_text(text.replace(old, new), "utf-8")
        subprocess.run([sys.executable, "-m", "fritz", "build", "site"], cwd=sources, stdout=sys.stderr, check=True)
        return read_folder(sources / "site")


def time_to_ready(context, url):
    with context.new_page() as page:
        return Reading(*open_game(page, url).evaluate(READINGS)).ready


def measure(chromium, sites, runs):
    """Return the milliseconds of each run, by site."""
    # The headless shell opens a tab in half the time, and there are hundreds to open.
    options = chromium_options() | {"executable_path": quick_chromium_options()["executable_path"]}
    times = defaultdict(list)
    with ExitStack() as stack:
        urls = {name: stack.enter_context(serving(sites[name], handler=pages_handler(LINK))).url for name in sites}
        browser = stack.enter_context(chromium.launch(**options))
        names = list(sites)
        for run in tqdm(range(runs), desc="Runs", leave=False):
            first = run % len(names)  # The order rotates, so that no build gains by its place.
            for name in names[first:] + names[:first]:
                with browser.new_context(**PHONE, service_workers="block") as context:
                    times[name].append(time_to_ready(context, urls[name]))
    return times


def difference(times, tree):
    """Return the median difference within a run, and the range in which nine of ten resamplings fall."""
    chance, differences = random.Random(0), [one - other for one, other in zip(times, tree, strict=True)]
    medians = [median(chance.choices(differences, k=len(differences))) for _ in range(1000)]
    return f"{median(differences):+.0f} ({percentile(medians, 0.05):+.0f} to {percentile(medians, 0.95):+.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tricks", nargs="*", metavar="TRICK", help=f"default: all of {', '.join(TRICKS)}")
    parser.add_argument("--runs", type=int, default=21)
    parser.add_argument("--against", metavar="COMMIT", help="also visit the site as this commit builds it")
    arguments = parser.parse_args()
    if unknown := set(arguments.tricks) - TRICKS.keys():
        parser.error(f"there is no trick {min(unknown)!r}")
    sites = {TREE: build_site()} | {f"without {trick}": site_without(trick) for trick in arguments.tricks or TRICKS}
    if arguments.against:
        sites[arguments.against] = site_at(arguments.against)
    for files in sites.values():
        for path in files.keys() - {"fritz.html"}:
            compressed(files[path])
    with sync_playwright() as playwright:
        times = measure(playwright.chromium, sites, arguments.runs)
    rows = [[name, f"{median(times[name]):,.0f}", difference(times[name], times[TREE])] for name in sites]
    print_table(["Build", "A first visit, ms", "Over the working tree"], rows)
    print(f"\nMedians of {arguments.runs} runs. In brackets is the 90% interval.\n{machine()}")


if __name__ == "__main__":
    main()
