"""Start-up and a tap in the working tree, beside the same in an earlier commit.

python -m benchmarks.release COMMIT [--runs N] [--games N] [--slowdown N] [--locale TAG]
"""

import argparse
import random
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from tqdm import tqdm

from benchmarks.measure import machine, percentile, print_table
from benchmarks.pages_server import PHONE_LINK, compressed, pages_handler
from benchmarks.visits import fresh_tab, leave_a_game, slow_down, visit
from e2e.harness import PHONE, chromium_options, read_folder, serving
from e2e.playing import Player, at
from fritz.assets import source_root
from fritz.games import GAMES
from fritz.site.building.build import build_site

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


def time_visits(chromium, sites, runs, slowdown, locale):
    """Each build's readings: of first visits, each in a new profile, and of returns to a game in the last of those."""
    first, returning, profiles = ([], []), ([], []), {}
    with ExitStack() as stack:
        urls = [stack.enter_context(serving(files, handler=pages_handler(PHONE_LINK))).url for files in sites]
        for run in tqdm(range(runs), desc="First visits", leave=False):
            for build in in_turns(run):
                profiles[build] = stack.enter_context(tempfile.TemporaryDirectory())
                with fresh_tab(chromium, profiles[build], locale) as page:
                    first[build].append(visit(page, urls[build], slowdown))
                    leave_a_game(page, urls[build])
        for run in tqdm(range(runs), desc="Returns", leave=False):
            for build in in_turns(run):
                with fresh_tab(chromium, profiles[build], locale) as page:
                    returning[build].append(visit(page, urls[build], slowdown))
    return first, returning


def visit_rows(first, returning):
    def of(readings, field):
        return [getattr(reading, field) for reading in readings]

    return [
        row("Returning: the game is in sight", median, *(of(build, "in_sight") for build in returning)),
        row("Returning: it takes input", median, *(of(build, "ready") for build in returning)),
        row("A first visit", median, *(of(build, "ready") for build in first)),
        row("Download before play, kB", median, *(of(build, "download") for build in first)),
    ]


def time_game(browser, sites, game, seed, slowdown):
    """Plays one game in both builds, tap by tap. Yields the two builds' milliseconds for each tap."""
    chance, taps = random.Random(seed), 0
    with ExitStack() as stack:
        players = {}
        for build in in_turns(seed):
            url = stack.enter_context(serving(sites[build])).url
            page = stack.enter_context(browser.new_context(**PHONE, service_workers="block")).new_page()
            page.add_init_script(SAME_SEED % seed)
            players[build] = Player(page).open(url + at(game.format(game.start(0))))
            slow_down(page, slowdown)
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
    figures = (f"{figure(times):,.0f}" for times in (earlier, now))
    return [what, f"{len(now):,}", *figures, ratio(figure, earlier, now)]


def ratio(figure, earlier, now):
    """Return the ratio, with the range in which nine of ten resamplings fall."""
    chance, pairs = random.Random(0), list(zip(earlier, now, strict=True))
    samples = (zip(*chance.choices(pairs, k=len(pairs)), strict=True) for _ in range(500))
    ratios = [figure(second) / figure(first) for first, second in samples]
    return f"{figure(now) / figure(earlier):.2f} ({percentile(ratios, 0.05):.2f} to {percentile(ratios, 0.95):.2f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit", help="the commit to compare with")
    parser.add_argument("--runs", type=int, default=11, help="visits of each kind")
    parser.add_argument("--slowdown", type=int, default=4, help="how many times the processor is slowed")
    parser.add_argument("--locale", default="en-GB", help="the browser's language for the visits")
    parser.add_argument("--games", type=int, default=2, help="of each kind")
    arguments = parser.parse_args()
    sites = site_at(arguments.commit), build_site()
    for files in sites:
        for content in files.values():
            compressed(content)
    with sync_playwright() as playwright:
        runs, slowdown = arguments.runs, arguments.slowdown
        rows = visit_rows(*time_visits(playwright.chromium, sites, runs, slowdown, arguments.locale)) if runs else []
        with playwright.chromium.launch(**chromium_options()) as browser:
            for name, game in GAMES.items() if arguments.games else ():
                games = (time_game(browser, sites, game, seed, slowdown) for seed in range(arguments.games))
                taps = (tap for taps_of_game in games for tap in taps_of_game)
                times = list(zip(*tqdm(taps, desc=name, unit=" taps", leave=False), strict=True))
                rows.append(row(f"A tap in {name}, median", median, *times))
                rows.append(row(f"A tap in {name}, 99%", lambda times: percentile(times, 0.99), *times))
    print_table(["What", "Times", arguments.commit, "Working tree", "Ratio"], rows)
    print("\nMilliseconds. In brackets is the 90% interval.")
    print(machine())


if __name__ == "__main__":
    main()
