"""A browser with 10,000 finished games, beside one with none: the import, a first throw, the record and the export.

python -m benchmarks.library [--games N] [--runs N]
"""

import argparse
import random
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from tqdm import trange

from benchmarks.measure import machine, print_table
from benchmarks.release import in_turns, ratio
from benchmarks.visits import fresh_tab, slow_down, visit
from e2e.harness import open_game, serving
from e2e.playing import Player
from fritz.bots.player import choose
from fritz.bots.stored import disk_cache
from fritz.bots.work import finish
from fritz.match.events import PassOn
from fritz.site.building.build import build_site
from fritz.store.fields import to_json
from fritz.store.saves import save_fields, save_of
from tests.support import new_match

DISTINCT, SLOWDOWN = 20, 4
STORED = "Object.entries(localStorage).flat().join('').length"
FIRST_THROW = """() => {
  for (const action of ["play", "roll"]) document.querySelector(`[data-do="${action}"]`).click();
  return document.querySelector("[data-position]").dataset.position.endsWith(" 1") && performance.now();
}"""
OPEN_THE_RECORD = """async () => {
  const start = performance.now();
  location.hash = "record";
  while (!document.querySelector(".history")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def finished_saves():
    """Return games of both kinds, as a casual player leaves them. The last is lost, so that the player starts next."""
    bot_cache, chance, saves = disk_cache(), random.Random(0), []
    for number in range(DISTINCT):
        name, seed = ("yatzy", "fritz")[number % 2], chance.randbytes(12).hex()
        match = new_match(name, seed=seed, level="beginner", names=("Player 1", "Beginner"))
        while not match.outcome:
            level = "beginner" if number == DISTINCT - 1 and not match.mover else "casual"
            match = match.play(
                PassOn() if match.unconfirmed_turn_end else finish(choose(match.view, level, bot_cache, ""))
            )
        graded = match.log._replace(accuracy=(71.3, 55.8), errors=(0.2134, 19.27), slips=(("keep", 3),))
        saves.append(save_fields(save_of(match.with_log(graded))))
    return sorted(saves, key=lambda save: (save["start"] < "y", save["summary"]["winner"]))


def export_of(saves, count):
    dates = (datetime(2020, 1, 1) + timedelta(hours=5 * number) for number in range(count))
    games = [saves[n % DISTINCT] | {"id": f"{n * 7919:012x}", "date": date.isoformat()} for n, date in enumerate(dates)]
    return to_json({"format": "fritz-export", "version": 2, "games": games})


def seconds_to_import(page, url, file):
    open_game(page, f"{url}#record")
    start = time.perf_counter()
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_text("Imported").first.wait_for(timeout=1_800_000)
    return time.perf_counter() - start


def fill(page, url, folder, count):
    """Import a tenth of the games, and then all of them, twice. Return the rows of what that took."""
    saves, file, rows = finished_saves(), Path(folder, "export.json"), []
    for what, games in (("Import", count // 10), ("Import, with those here", count), ("Import again", count)):
        file.write_text(export_of(saves, games), "utf-8")
        page.goto("about:blank")
        rows.append([f"{what}: {games:,} games", f"{seconds_to_import(page, url, file):.1f} s"])
    start = time.perf_counter()
    with page.expect_download(timeout=300_000) as download:
        Player(page).tap("Export")
    size = Path(download.value.path()).stat().st_size
    rows.append(["Export", f"{time.perf_counter() - start:.1f} s for {size / 1e6:.0f} MB"])
    return [*rows, ["Characters stored, keys included", f"{page.evaluate(STORED):,}"]]


def one_run(page, url):
    """Return the milliseconds from the address to a first throw, slowed, and to open the record, unslowed."""
    slow_down(page, SLOWDOWN)
    thrown = open_game(page, url).evaluate(FIRST_THROW)
    assert thrown, "The computer started, so there was no throw to make."
    slow_down(page, 1)
    Player(page).tap("Start screen", "Delete")
    page.wait_for_timeout(1500)
    opened = page.evaluate(OPEN_THE_RECORD)
    Player(page).tap("Start screen")
    return thrown, opened


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=7, help="of each browser, in turns")
    arguments, times = parser.parse_args(), ([], [])
    with tempfile.TemporaryDirectory() as folder, serving(build_site()) as server, sync_playwright() as playwright:
        profiles = [Path(folder, name) for name in ("empty", "full")]
        for profile in profiles:
            with fresh_tab(playwright.chromium, profile) as page:
                visit(page, server.url, 1)
                if profile.name == "full":
                    print_table(["What", "Unslowed"], fill(page, server.url, folder, arguments.games))
        for run in trange(arguments.runs, leave=False, disable=None):
            for side in in_turns(run):
                with fresh_tab(playwright.chromium, profiles[side]) as page:
                    times[side].append(one_run(page, server.url))
    names = f"From the address to a first throw, slowed {SLOWDOWN} times", "Opening the record"
    both = zip(names, *(zip(*side, strict=True) for side in times), strict=True)
    rows = [[name, round(median(none)), round(median(many)), ratio(median, none, many)] for name, none, many in both]
    print_table(["Milliseconds", "No games", f"{arguments.games:,} games", "Ratio"], rows)
    print(f"\n{machine()}")


if __name__ == "__main__":
    main()
