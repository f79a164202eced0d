"""The gambler's time for a turn in the real page, in Chromium, beside the expert's for the same positions.

python -m benchmarks.gambler [--games N]
"""

import argparse
import json
import platform
from pathlib import Path
from statistics import median

from benchmarks import expert_turns
from benchmarks.browser import site_in_chromium
from benchmarks.expert import IN_THE_PAGE
from benchmarks.games import BOT_CACHE, DATA_FILES
from benchmarks.measure import machine, percentile, print_table
from e2e.harness import PHONE, open_game
from e2e.site.steps import python
from fritz.api.contests import SeededGame
from fritz.bots.player import choose
from fritz.bots.stored import read_file
from fritz.bots.work import finish
from fritz.games.yatzy import YATZY

PLAYERS = ("gambler", "expert")
TARGET_MS, TARGET_STRETCH_MS = 500, 50


def gamblers_turns(games):
    """Against the expert. Each is the positions at which it moved, with the tosses that it had seen."""
    turns = []
    for number in range(games):
        seeded = SeededGame(YATZY, f"study/{number}", first=0)
        while not YATZY.outcome(seeded.position):
            view = seeded.view
            if view.mover == 0:
                turns += [] if view.dice else [[]]
                turns[-1].append((YATZY.format(view), seeded.tosses))
            seeded.play(finish(choose(view, PLAYERS[view.mover], BOT_CACHE, "", seeded.tosses)))
    return turns


def in_the_page(browser, url, turns, level):
    with browser.new_context(**PHONE, service_workers="block") as context:
        source = Path(expert_turns.__file__).read_text("utf-8")
        call = f"time_level({level!r}, {json.dumps(turns)}, files)"
        return python(
            open_game(context.new_page(), url), IN_THE_PAGE.format(names=DATA_FILES, source=source, call=call)
        )


def row(level, where, times):
    turns, stretches = zip(*times, strict=True)
    figures = (median(turns), percentile(turns, 0.95), max(turns), max(stretches))
    return [level, where, len(turns), *(f"{figure:.0f}" for figure in figures)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=8, help="whose turns are timed")
    turns, files = gamblers_turns(parser.parse_args().games), {name: read_file(name) for name in DATA_FILES}
    here = f"CPython {platform.python_version()}"
    rows = [row(level, here, expert_turns.time_level(level, turns, files)) for level in PLAYERS]
    with site_in_chromium() as (browser, url):
        rows += [row(level, "Chromium", in_the_page(browser, url, turns, level)) for level in PLAYERS]
    print_table(["Player", "Where", "Turns", "Median", "95%", "Longest", "Longest stretch"], rows)
    print(f"\nMilliseconds. Targets in Chromium: 95% under {TARGET_MS}, no stretch over {TARGET_STRETCH_MS}.")
    print(machine())


if __name__ == "__main__":
    main()
