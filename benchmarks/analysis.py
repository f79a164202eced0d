"""The analysis board's time for an answer in Chromium, beside the same answers on CPython with no DOM.

python -m benchmarks.analysis [--games N]
"""

import argparse
from random import Random
from statistics import median
from time import perf_counter
from urllib.parse import quote

from benchmarks.browser import site_in_chromium
from benchmarks.expert import expert_turns_of
from benchmarks.measure import machine, percentile, print_table
from e2e.harness import PHONE
from e2e.playing import Player
from fritz.api import advise
from fritz.bots.computer import computer_for
from fritz.games import GAMES, parse_position
from tests.app.fake_tab import Tab

TARGET_MEDIAN_MS = 100

# The clock stops when the page lists the move and the value that `advise` gives first for the position.
TIME_ANSWERS = """async (questions) => {
  const times = [];
  for (const [address, move, value] of questions) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    performance.clearResourceTimings();
    const start = performance.now();
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        const first = document.querySelector("[data-move]")?.dataset;
        if (first?.move !== move || Math.abs(first.value - value) > 1e-5) return;
        watcher.disconnect();
        resolve();
      });
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
      location.hash = address;
    });
    const time = performance.now() - start;
    times.push([time, performance.getEntriesByType("resource").some(({ name }) => name.endsWith(".bin"))]);
  }
  return times;
}"""


def questions_of(name, games):
    """Positions with dice, each from another turn, so that no answer can use the work for the one before.

    They are in the order of the data files that they need, so that most find theirs loaded.
    """
    chance, turns = Random(1), expert_turns_of(name, games)
    positions = [chance.choice(turn[1:]) for turn in turns]
    positions.sort(key=lambda text: computer_for(name).files_needed(parse_position(text), "expert"))
    return [(f"analyse={quote(position, safe='')}", *advise(position, 1)[0][:2]) for position in positions]


def on_cpython(questions):
    tab, times = Tab(""), []
    for address, move, _value in questions:
        start = perf_counter()
        tab.follow_link(address)
        times.append(1000 * (perf_counter() - start))
        assert f'data-move="{move}"' in tab.host.markup
    tab.host.shut()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=5, help="of each kind, whose turns give the positions")
    games, rows = parser.parse_args().games, []
    with site_in_chromium() as (browser, url):
        for name in GAMES:
            questions = questions_of(name, games)
            with browser.new_context(**PHONE, service_workers="block") as context:
                page = Player(context.new_page()).open(url).page
                in_the_page = page.evaluate(TIME_ANSWERS, questions)
            groups = {
                "Chromium, with the data loaded": [time for time, has_fetched in in_the_page if not has_fetched],
                "Chromium, fetching its data": [time for time, has_fetched in in_the_page if has_fetched],
                "CPython": on_cpython(questions),
            }
            for where, times in groups.items():
                rows.append([name, where, len(times), round(median(times)), round(percentile(times, 0.95))])
    print_table(["Game", "Where", "Answers", "Median", "95%"], rows)
    print(f"\nMilliseconds. The target in Chromium is a median under {TARGET_MEDIAN_MS}.")
    print(machine())


if __name__ == "__main__":
    main()
