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

from benchmarks import expert_turns
from benchmarks.browser import site_in_chromium
from benchmarks.games import DATA_FILES, self_play
from benchmarks.measure import machine, percentile, print_table
from e2e.harness import PHONE, open_game
from e2e.playing import Player, stored
from e2e.site.steps import python
from fritz.bots.stored import read_file
from fritz.games import GAMES
from tests.support import new_match

TARGET_MEDIAN_MS, TARGET_STRETCH_MS = 200, 50

IN_THE_PAGE = """
import js
from fritz.browser import packs

packs.install(packs.LATER, (await js.fritzShell.load("later.zip")).to_bytes())
files = {{name: (await js.fritzShell.load("data/" + name)).to_bytes() for name in {names}}}
{source}
result = {call}
"""

# The browser reports each task that holds up a frame for more than 50 ms.
WATCH_FRAMES = """() => {
  globalThis.blocked = [];
  new PerformanceObserver((list) => blocked.push(...list.getEntries().map(({ duration }) => duration)))
    .observe({ type: "longtask" });
}"""
PLAY_ANYTHING = """async () => {
  const usable = (verb) => document.querySelector(`[data-do^=${verb}]:not([aria-disabled])`);
  while (!document.querySelector(".verdict")) {
    ["confirm", "choose", "penalty", "field", "roll"].map(usable).find(Boolean)?.click();
    await new Promise((resolve) => setTimeout(resolve, 800));
  }
}"""


def frames_in_a_game(browser, url, name):
    """How long each blocked frame lasted, in a whole game against the expert and its review."""
    match = new_match(name, level="expert")
    with browser.new_context(**PHONE, service_workers="block") as context:
        page = Player(context.new_page()).open(url, storage=stored(match) | {"current": match.log.id}).page
        page.evaluate(WATCH_FRAMES)
        page.evaluate(PLAY_ANYTHING)
        page.wait_for_timeout(500)
        page.evaluate("document.querySelector('[data-do^=review]').click()")
        page.wait_for_function("document.querySelector('.in-a-word')", polling=500, timeout=120_000)
        return page.evaluate("blocked")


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
        return pool.submit(expert_turns.time_turns, turns, {name: read_file(name) for name in DATA_FILES}).result()


def in_the_page(browser, url, turns, slowdown):
    with browser.new_context(**PHONE, service_workers="block") as context:
        page = open_game(context.new_page(), url)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        source = Path(expert_turns.__file__).read_text("utf-8")
        call = f"time_turns({json.dumps(turns)}, files)"
        return python(page, IN_THE_PAGE.format(names=DATA_FILES, source=source, call=call))


def row(name, where, times):
    turns, stretches, hints, hint_stretches = zip(*times, strict=True)
    figures = (median(turns), percentile(turns, 0.95), turns[0], median(hints), max(stretches + hint_stretches))
    return [name, where, len(turns), *(f"{figure:.0f}" for figure in figures)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=4, help="of each kind, whose turns are timed")
    games, rows = parser.parse_args().games, []
    with site_in_chromium() as (browser, url):
        frames = {name: frames_in_a_game(browser, url, name) for name in GAMES}
        for name in GAMES:
            turns = expert_turns_of(name, games)
            rows += [
                row(name, f"CPython {platform.python_version()}", on_cpython(turns)),
                row(name, "Chromium", in_the_page(browser, url, turns, slowdown=1)),
                row(name, "Chromium, CPU / 4", in_the_page(browser, url, turns, slowdown=4)),
            ]
    print_table(["Game", "Where", "Turns", "Median", "95%", "First", "Hint", "Longest stretch"], rows)
    print(
        f"\nMilliseconds. Targets in Chromium: a median under {TARGET_MEDIAN_MS}, no stretch over {TARGET_STRETCH_MS}."
    )
    for name, blocked in frames.items():
        print(f"Frames blocked for over 50 ms in a whole game of {name} and its review: {blocked or 'none'}.")
    print(machine())


if __name__ == "__main__":
    main()
