"""From a tap to the updated DOM, over whole games, beside the same taps on CPython with no DOM.

python -m benchmarks.taps [--games N]
"""

import argparse
import random
from statistics import median
from time import perf_counter

from benchmarks.browser import site_in_chromium
from benchmarks.measure import machine, percentile, print_table
from e2e.harness import PHONE
from e2e.playing import Player, stored
from fritz.games import GAMES
from tests.app.fake_tab import Tab
from tests.support import MemoryStorage, new_match

TARGET_MEDIAN_MS, TARGET_WORST_MS = 16, 50

# A click's handler returns when the DOM is updated and the game is saved.
TIME_TAPS = """async (actions) => {
  const times = [];
  for (const action of actions) {
    let control;
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (!(control = document.querySelector(`[data-do="${action}"]:not([aria-disabled])`)));
    const start = performance.now();
    control.click();
    times.push(performance.now() - start);
  }
  return times;
}"""


def scripted_game(name, seed):
    """A stored game, the taps that play it to its end, and each one's milliseconds on CPython."""
    match, chance = new_match(name, seed=str(seed)), random.Random(seed)
    storage = stored(match) | {"current": match.log.id}
    tab, actions, times = Tab(f"play/{match.log.id}", MemoryStorage(storage)), [], []

    def tap(*verbs):
        if offered := [action for verb in verbs for action in tab.starting(verb)]:
            actions.append(chance.choice(offered))
            start = perf_counter()
            tab.display.tap(actions[-1])
            times.append(1000 * (perf_counter() - start))
            tab.wait()

    while not tab.match.outcome:
        for verb in ("roll", "die", "die", "roll", "die", "roll"):
            tap(verb)
        tap("choose", "penalty", "field")
        while tab.starting("confirm"):
            tap("confirm")
    tab.host.shut()
    return storage, actions, times


def row(name, where, games):
    every = [time for times in games for time in times]
    first = [time for times in games for time in times[: len(times) // 10]]
    last = [time for times in games for time in times[-len(times) // 10 :]]
    figures = (median(every), percentile(every, 0.99), median(first), median(last), percentile(last, 0.99))
    return [name, where, f"{len(every):,}", *(f"{figure:.1f}" for figure in figures)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=3, help="of each kind")
    count, rows = parser.parse_args().games, []
    with site_in_chromium() as (browser, url):
        for name in GAMES:
            games, in_the_page = [scripted_game(name, seed) for seed in range(count)], []
            for storage, actions, _ in games:
                with browser.new_context(**PHONE, service_workers="block") as context:
                    player = Player(context.new_page()).open(url, storage=storage)
                    in_the_page.append(player.page.evaluate(TIME_TAPS, actions))
            rows += [row(name, "Chromium", in_the_page), row(name, "CPython", [times for *_, times in games])]
    print_table(["Game", "Where", "Taps", "Median", "99%", "First tenth", "Last tenth", "Its 99%"], rows)
    print(f"\nMilliseconds. Targets in Chromium: a median under {TARGET_MEDIAN_MS}, 99% under {TARGET_WORST_MS}.")
    print(machine())


if __name__ == "__main__":
    main()
