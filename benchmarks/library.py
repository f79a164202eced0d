"""Start-up and a tap with 1,000 finished games stored, beside the same with none.

python -m benchmarks.library [--runs N]
"""

import argparse
from collections import defaultdict
from statistics import fmean, median

from tqdm import trange

from benchmarks.browser import site_in_chromium
from benchmarks.measure import machine, print_table
from benchmarks.taps import TIME_TAPS
from e2e.harness import PHONE
from e2e.playing import Player, stored
from fritz.bots.player import choose
from fritz.bots.stored import disk_cache
from fritz.bots.work import finish
from fritz.match.events import PassOn
from tests.support import changed, new_match

GAMES_STORED, DISTINCT, TARGET_RATIO = 1000, 20, 1.15
READY_AT = "performance.getEntriesByName('fritz-ready')[0].startTime"
NAMES = ("Player 1", "Beginner")
TAPS = ["roll", "die 0", "die 1", "roll", "die 2", "roll", "die 3", "die 4"]


def finished_games():
    """Games as casual players leave them, by the pair that the start screen offers, so that they count in its tally."""
    bot_cache, games = disk_cache(), []
    for number in range(DISTINCT):
        match = new_match(("fritz", "yatzy")[number % 2], seed=str(number), level="beginner", names=NAMES)
        while not match.outcome:
            match = match.play(
                PassOn() if match.unconfirmed_turn_end else finish(choose(match.view, "casual", bot_cache, ""))
            )
        games.append(match)
    return stored(*(changed(games[number % DISTINCT], id=f"{number:012}") for number in range(GAMES_STORED)))


def one_run(context, url):
    with context.new_page() as page:
        Player(page).open(url)
        ready = page.evaluate(READY_AT)
        [play, *taps] = page.evaluate(TIME_TAPS, ["play", *TAPS])
        page.evaluate(TIME_TAPS, ["home"])
        Player(page).tap("Delete")
    return {"Start-up": ready, "The tap on Play": play, "A tap in a game": median(taps)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=20, help="of each kind, in turns; the median is reported")
    runs, games, times = parser.parse_args().runs, finished_games(), defaultdict(lambda: ([], []))
    with site_in_chromium() as (browser, url):
        contexts = [browser.new_context(**PHONE, service_workers="block") for _ in range(2)]
        for context, storage in zip(contexts, ({}, games), strict=True):
            Player(context.new_page()).open(url, storage=storage).page.close()
        for _ in trange(runs, leave=False, disable=None):
            for side, context in enumerate(contexts):
                for what, time in one_run(context, url).items():
                    times[what][side].append(time)
    medians = {what: [*map(median, sides)] for what, sides in times.items()}
    rows = [[what, f"{none:.1f}", f"{many:.1f}", f"{many / none:.2f}"] for what, (none, many) in medians.items()]
    print_table(["Milliseconds", "No games", f"{GAMES_STORED:,} games", "Ratio"], rows)
    print(f"\nTarget: at most {TARGET_RATIO}. A stored game has {fmean(map(len, games.values())):,.0f} characters.")
    print(machine())


if __name__ == "__main__":
    main()
