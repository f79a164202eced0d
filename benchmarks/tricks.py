"""What each start-up trick gains: the site is built without each, and the builds are visited in turns.

python -m benchmarks.tricks [TRICK ...] [--returns] [--runs N] [--against COMMIT]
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
from benchmarks.trick_edits import FIRST_VISIT_TRICKS, RETURN_TRICKS, TRICKS
from benchmarks.visits import READINGS, Reading, fresh_tab, leave_a_game, visit
from e2e.harness import PHONE, chromium_options, copy_sources, open_game, quick_chromium_options, read_folder, serving
from fritz.site.building.build import build_site

LINK = Link(megabits=50, round_trip=0.03)
TREE = "the working tree"
SLOWDOWN = 4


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


def rotating(names, runs):
    """Yield each name once in each run. The order rotates, so that no build gains by its place."""
    for run in tqdm(range(runs), desc="Runs", leave=False):
        first = run % len(names)
        yield from names[first:] + names[:first]


def first_visits(chromium, urls, runs):
    """Yield each visit's build and milliseconds."""
    # The headless shell opens a tab in half the time, and there are hundreds to open.
    options = chromium_options() | {"executable_path": quick_chromium_options()["executable_path"]}
    with chromium.launch(**options) as browser:
        for name in rotating(list(urls), runs):
            with browser.new_context(**PHONE, service_workers="block") as context:
                yield name, time_to_ready(context, urls[name])


def returns(chromium, urls, runs):
    """Do the same for returns to a game, with the processor slowed."""
    with tempfile.TemporaryDirectory() as folder:
        for name, url in urls.items():
            with fresh_tab(chromium, Path(folder, name)) as page:
                visit(page, url, 1)
                leave_a_game(page, url)
        for name in rotating(list(urls), runs):
            with fresh_tab(chromium, Path(folder, name)) as page:
                yield name, visit(page, urls[name], SLOWDOWN).ready


def difference(times, tree):
    """Return the median difference within a run, and the range in which nine of ten resamplings fall."""
    chance, differences = random.Random(0), [one - other for one, other in zip(times, tree, strict=True)]
    medians = [median(chance.choices(differences, k=len(differences))) for _ in range(1000)]
    return f"{median(differences):+.0f} ({percentile(medians, 0.05):+.0f} to {percentile(medians, 0.95):+.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tricks", nargs="*", metavar="TRICK", help=f"any of {', '.join(TRICKS)}")
    parser.add_argument("--returns", action="store_true", help="measure returns, and not first visits")
    parser.add_argument("--runs", type=int, default=21)
    parser.add_argument("--against", metavar="COMMIT", help="also visit the site as this commit builds it")
    arguments = parser.parse_args()
    if unknown := set(arguments.tricks) - TRICKS.keys():
        parser.error(f"there is no trick {min(unknown)!r}")
    visits, tricks = (returns, RETURN_TRICKS) if arguments.returns else (first_visits, FIRST_VISIT_TRICKS)
    sites = {TREE: build_site()} | {f"without {trick}": site_without(trick) for trick in arguments.tricks or tricks}
    if arguments.against:
        sites[arguments.against] = site_at(arguments.against)
    for files in sites.values():
        for path in files.keys() - {"fritz.html"}:
            compressed(files[path])
    times = defaultdict(list)
    with ExitStack() as stack, sync_playwright() as playwright:
        urls = {name: stack.enter_context(serving(sites[name], handler=pages_handler(LINK))).url for name in sites}
        for name, time in visits(playwright.chromium, urls, arguments.runs):
            times[name].append(time)
    rows = [[name, f"{median(times[name]):,.0f}", difference(times[name], times[TREE])] for name in sites]
    print_table(["Build", "A visit, ms", "Over the working tree"], rows)
    print(f"\nMedians of {arguments.runs} runs. In brackets is the 90% interval.\n{machine()}")


if __name__ == "__main__":
    main()
