"""The expert's time for a turn in the real page, in Chromium, beside the same turns on CPython.

python -m benchmarks.expert [--games N]
"""

import argparse
import json
import platform
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks import expert_turns
from benchmarks.games import self_play
from benchmarks.measure import machine, percentile, print_table
from e2e.harness import PHONE, chromium_options, open_game, serving
from e2e.site.steps import python
from fritz.bots.knowledge import FILES
from fritz.bots.stored import read_file
from fritz.games import GAMES
from fritz.site.build import build_site

TARGET_MEDIAN_MS, TARGET_STRETCH_MS = 200, 50

IN_THE_PAGE = """
import js
from fritz.browser import late_code

late_code.install((await js.fritzShell.load("later.zip")).to_bytes())
files = {{name: (await js.fritzShell.load("data/" + name)).to_bytes() for name in {names}}}
{source}
result = time_turns({turns}, files)
"""


def expert_turns_of(name, games):
    """One seat's turns, each as the positions at which it moved. The other seat's Yatzy turns would be the same."""
    turns = []
    for steps in self_play(name, "expert", games):
        for before, _, _ in steps:
            if before.mover == 0:
                turns += [] if before.dice else [[]]
                turns[-1].append(GAMES[name].format(before))
    return turns


def on_cpython(turns):
    """In a new process, so that the caches are as cold as the page's."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(expert_turns.time_turns, turns, {name: read_file(name) for name in FILES}).result()


def in_the_page(browser, url, turns, slowdown):
    with browser.new_context(**PHONE, service_workers="block") as context:
        page = open_game(context.new_page(), url)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        source = Path(expert_turns.__file__).read_text("utf-8")
        return python(page, IN_THE_PAGE.format(names=FILES, source=source, turns=json.dumps(turns)))


def row(name, where, times):
    turns, stretches, hints, hint_stretches = zip(*times, strict=True)
    figures = (median(turns), percentile(turns, 0.95), turns[0], median(hints), max(stretches + hint_stretches))
    return [name, where, len(turns), *(f"{figure:.0f}" for figure in figures)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=4, help="of each kind, whose turns are timed")
    games, rows = parser.parse_args().games, []
    with (
        serving(build_site()) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium_options()) as browser,
    ):
        for name in GAMES:
            turns = expert_turns_of(name, games)
            rows += [
                row(name, f"CPython {platform.python_version()}", on_cpython(turns)),
                row(name, "Chromium", in_the_page(browser, server.url, turns, slowdown=1)),
                row(name, "Chromium, CPU / 4", in_the_page(browser, server.url, turns, slowdown=4)),
            ]
    print_table(["Game", "Where", "Turns", "Median", "95%", "First", "Hint", "Longest stretch"], rows)
    print(
        f"\nMilliseconds. Targets in Chromium: a median under {TARGET_MEDIAN_MS}, no stretch over {TARGET_STRETCH_MS}."
    )
    print(machine())


if __name__ == "__main__":
    main()
