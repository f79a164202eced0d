"""Start-up and a tap in the working tree, beside the same in an earlier commit.

python -m benchmarks.release [COMMIT] [--runs N] [--games N]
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
from benchmarks.pages_server import compressed, pages_handler
from benchmarks.startup import DEVICES, cold_and_warm
from e2e.harness import PHONE, chromium_options, read_folder, serving
from e2e.playing import Player, at
from fritz.assets import source_root
from fritz.games import GAMES
from fritz.site.building.build import build_site

FIRST_RELEASE = "d59f7e8"
TARGET_RATIO = 1.05
UNTHROTTLED = DEVICES[0]
TURN = ("roll", "die", "die", "roll", "die", "roll", "choose penalty field", "confirm", "confirm")
"""The taps of a turn. Each is on a control with one of these verbs, if there is any."""

# Every draw gives the same bytes, so the dice do not depend on what else a build draws, or in which order.
SAME_SEED = "crypto.getRandomValues = (array) => array.fill(%d)"
OFFERED = """(verbs) => [...document.querySelectorAll("[data-do]:not([aria-disabled], [inert] *)")]
  .map(({ dataset }) => dataset.do).filter((action) => verbs.includes(action.split(" ")[0]))"""
# It ends once the page has settled, so that none of its work falls into the other build's tap.
# `Player.open` shortens every timer, this one too, to a fortieth.
TIME_TAP = """async (action) => {
  const control = document.querySelector(`[data-do="${action}"]:not([aria-disabled], [inert] *)`);
  if (!control) throw new Error(`Only one of the builds offers "${action}".`);
  const changes = new MutationObserver(() => {});
  changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  const start = performance.now();
  control.click();
  const time = performance.now() - start;
  if (!changes.takeRecords().length) throw new Error(`The tap on "${action}" returned before anything was drawn.`);
  changes.disconnect();
  await new Promise((resolve) => setTimeout(resolve, 800));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return time;
}"""


def site_at(commit):
    """The site as that commit's own code builds it."""
    archive = subprocess.run(["git", "archive", commit], cwd=source_root(), capture_output=True, check=False)
    if archive.returncode:
        sys.exit(f"git cannot give the files of {commit}: {archive.stderr.decode().strip()}")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        subprocess.run([sys.executable, "-m", "fritz", "build", "site"], cwd=folder, stdout=sys.stderr, check=True)
        return read_folder(Path(folder, "site"))


def in_turns(count):
    """The two builds by their places. Each goes first every other time, so that neither gains by it."""
    return (1, 0) if count % 2 else (0, 1)


def time_starts(chromium, sites, runs):
    """Milliseconds to `fritz-ready` for each build, cold and warm."""
    times = defaultdict(lambda: ([], []))
    for run in tqdm(range(runs), desc="Start-up", leave=False):
        for build in in_turns(run):
            with serving(sites[build], handler=pages_handler(UNTHROTTLED.link)) as server:
                for cache, reading in cold_and_warm(chromium, server.url, UNTHROTTLED).items():
                    times[cache][build].append(1000 * reading.ready)
    return times


def time_game(browser, sites, game, seed):
    """Plays one game in both builds, tap by tap. Yields the two builds' milliseconds for each tap."""
    chance, taps = random.Random(seed), 0
    with ExitStack() as stack:
        players = {}
        for build in in_turns(seed):
            url = stack.enter_context(serving(sites[build])).url
            page = stack.enter_context(browser.new_context(**PHONE, service_workers="block")).new_page()
            page.add_init_script(SAME_SEED % seed)
            players[build] = Player(page).open(url + at(game.format(game.start(0))))
        while not players[0].is_over:
            before = taps
            for verbs in TURN:
                if offered := players[0].page.evaluate(OFFERED, verbs.split()):
                    action, taps = chance.choice(offered), taps + 1
                    times = {build: players[build].page.evaluate(TIME_TAP, action) for build in in_turns(taps)}
                    yield times[0], times[1]
            positions = [player.position for player in players.values()]
            if taps == before or positions[0] != positions[1]:
                sys.exit(f"The two builds cannot play on alike from {positions[0]} and {positions[1]}.")


def row(what, figure, earlier, now):
    return [what, f"{len(now):,}", *(f"{figure(times):,.1f}" for times in (earlier, now)), ratio(figure, earlier, now)]


def ratio(figure, earlier, now):
    """With the range in which nine of ten resamplings fall, since the target is near the noise."""
    chance, pairs = random.Random(0), list(zip(earlier, now, strict=True))
    samples = (zip(*chance.choices(pairs, k=len(pairs)), strict=True) for _ in range(500))
    ratios = [figure(second) / figure(first) for first, second in samples]
    return f"{figure(now) / figure(earlier):.2f} ({percentile(ratios, 0.05):.2f} to {percentile(ratios, 0.95):.2f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit", nargs="?", default=FIRST_RELEASE, help="the first release, unless another is named")
    parser.add_argument("--runs", type=int, default=20, help="start-ups of each kind")
    parser.add_argument("--games", type=int, default=2, help="of each kind")
    arguments = parser.parse_args()
    sites = site_at(arguments.commit), build_site()
    for files in sites:
        for content in files.values():
            compressed(content)
    with sync_playwright() as playwright:
        starts = time_starts(playwright.chromium, sites, arguments.runs)
        rows = [row(f"Start-up, {cache}, median", median, *times) for cache, times in starts.items()]
        with playwright.chromium.launch(**chromium_options()) as browser:
            for name, game in GAMES.items() if arguments.games else ():
                taps = (tap for seed in range(arguments.games) for tap in time_game(browser, sites, game, seed))
                times = list(zip(*tqdm(taps, desc=name, unit=" taps", leave=False), strict=True))
                rows.append(row(f"A tap in {name}, median", median, *times))
                rows.append(row(f"A tap in {name}, 99%", lambda times: percentile(times, 0.99), *times))
    print_table(["What", "Times", arguments.commit, "Working tree", "Ratio"], rows)
    print(f"\nMilliseconds. The target is a ratio of at most {TARGET_RATIO}. In brackets is its 90% interval.")
    print(machine())


if __name__ == "__main__":
    main()
