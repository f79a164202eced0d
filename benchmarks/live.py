"""From a tap to its showing on both screens, through a Mosquitto on loopback, and again over a slow line.

python -m benchmarks.live
"""

import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.measure import machine, percentile, print_table
from e2e.friends.broker import TRUSTING, Broker, with_relay
from e2e.harness import PHONE, chromium_options, serving
from e2e.playing import Player
from fritz.games import parse_position
from fritz.site.building.build import build_site

TARGET_MS = 100
ROUND_TRIP_MS = 300
TURNS, LATER_THROW = 10, "A later throw"
TURN = (("A first throw", "r"), ("A hold", "1"), (LATER_THROW, "r"), ("A pencilled mark", "n"), ("A mark", "Enter"))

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
  return start;
}"""
# Resolves to when the faces were known, and to the longest time before that in which no die was moving.
WATCH_THROW = """() => {
  const position = () => document.querySelector("[data-position]").dataset.position;
  const before = position();
  globalThis.thrown = new Promise((resolve) => {
    let still = 0, since = Date.now();
    const look = setInterval(() => {
      const isMoving = document.querySelector(".dock").getAnimations({ subtree: true }).length > 0;
      if (isMoving) since = Date.now();
      still = Math.max(still, Date.now() - since);
    }, 10);
    const changes = new MutationObserver(() => {
      if (position() === before) return;
      changes.disconnect(), clearInterval(look), resolve([Date.now(), still]);
    });
    changes.observe(document.body, { subtree: true, attributes: true });
  });
}"""
SLOW_LINE = """{
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), %d); };
}"""


def seated(browser, address, name, delay):
    context = browser.new_context(**PHONE, **TRUSTING, service_workers="block")
    if delay:
        context.add_init_script(SLOW_LINE % delay)
    player = Player(context.new_page()).open(address, hurried=False)
    player.fill(own_name=name).page.keyboard.press("Enter")
    return player


def timed_turns(browser, url, round_trip):
    """Yield the name and the milliseconds of each thing that is measured."""
    ada = seated(browser, f"{url}#invite/short", "Ada", round_trip / 2)
    link = ada.root.locator("[data-link]").get_attribute("data-link")
    players = ada, seated(browser, f"{url}#{link}", "Ben", round_trip / 2)
    ada.sees("Ben is here")
    for _turn in range(TURNS):
        mover, other = players[:: 1 - 2 * parse_position(ada.position).mover]
        for kind, key in TURN:
            mover.page.wait_for_timeout(600 + round_trip)
            other.page.evaluate(WATCH)
            if kind == LATER_THROW:
                mover.page.evaluate(WATCH_THROW)
            start = mover.page.evaluate(PRESS, key)
            if kind == LATER_THROW:
                known, still = mover.page.evaluate("thrown")
                yield "From the tap on Roll to my faces", known - start
                yield "The longest that the dice lay still meanwhile", still
            yield f"{kind}, until my friend sees it", other.page.evaluate("changedAt") - start
    for player in players:
        player.page.context.close()


def main():
    times = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        broker = Broker(Path(folder))
        broker.start()
        try:
            with (
                serving(with_relay(build_site(), broker.url)) as server,
                playwright.chromium.launch(**chromium_options()) as browser,
            ):
                for round_trip in (0, ROUND_TRIP_MS):
                    for name, milliseconds in timed_turns(browser, server.url, round_trip):
                        times[name][round_trip].append(milliseconds)
        finally:
            broker.stop()
    print(f"{machine()}. On loopback, the faces should come in a median of at most {TARGET_MS} ms.\n")
    rows = (
        [name, median(both[0]), percentile(both[0], 0.95), median(both[ROUND_TRIP_MS])] for name, both in times.items()
    )
    print_table(["Milliseconds", "Median", "95th percentile", f"With a round trip of {ROUND_TRIP_MS} ms"], rows)


if __name__ == "__main__":
    main()
