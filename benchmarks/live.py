"""From a tap on one screen to its showing on the other, through a Mosquitto on loopback.

python -m benchmarks.live
"""

import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.measure import machine, percentile, print_table
from e2e.friends.broker import Broker, with_relay
from e2e.harness import PHONE, chromium_options, serving
from e2e.playing import Player
from fritz.games import parse_position
from fritz.site.building.build import build_site

TARGET_MS = 200
TURN = (("Throw", "r"), ("Hold", "1"), ("Hold", "2"), ("Throw", "r"), ("Pencil", "n"), ("Mark", "Enter"))

# Both pages read one clock, since they run on one machine.
WATCH = """() => {
  const shown = () => [...document.querySelectorAll("[data-position], .slot, .pencilled, .strip")]
    .map((part) => part.dataset.position ?? (part.matches(".strip") ? part.textContent : part.className)).join();
  const before = shown();
  globalThis.changedAt = new Promise((resolve) => {
    const changes = new MutationObserver(() => shown() !== before && (changes.disconnect(), resolve(Date.now())));
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  });
}"""
PRESS = """(key) => {
  const start = Date.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return [start, Date.now()];
}"""


def seated(browser, address, name):
    player = Player(browser.new_context(**PHONE, service_workers="block").new_page()).open(address, hurried=False)
    player.fill(own_name=name).page.keyboard.press("Enter")
    return player


def timed_game(browser, url):
    """Yields each tap's kind, with the milliseconds until it shows on its own screen and on the other."""
    ada = seated(browser, f"{url}#invite", "Ada")
    players = ada, seated(browser, f"{url}#{ada.root.locator('[data-link]').get_attribute('data-link')}", "Ben")
    ada.sees("Ben is here")
    while not ada.is_over:
        mover, other = players[:: 1 - 2 * parse_position(ada.position).mover]
        for kind, key in TURN:
            other.page.evaluate(WATCH)
            start, drawn = mover.page.evaluate(PRESS, key)
            yield kind, drawn - start, other.page.evaluate("changedAt") - start


def main():
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        broker = Broker(Path(folder))
        broker.start()
        try:
            with (
                serving(with_relay(build_site(), broker.url)) as server,
                playwright.chromium.launch(**chromium_options()) as browser,
            ):
                for kind, *both in timed_game(browser, server.url):
                    times[kind].append(both)
        finally:
            broker.stop()
    print(f"{machine()}. The target is a median under {TARGET_MS} ms.\n")
    rows = (
        [kind, len(own), median(own), median(other), percentile(other, 0.95)]
        for kind, pairs in times.items()
        for own, other in [zip(*pairs, strict=True)]
    )
    print_table(["Tap", "Count", "Own screen, median", "Other screen, median", "Other screen, 95%"], rows)


if __name__ == "__main__":
    main()
