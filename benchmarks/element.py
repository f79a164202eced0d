"""Ten elements, all drawn, beside one: start-up time and the tab's memory. Needs Linux, for the memory.

python -m benchmarks.element [--runs N]
"""

import argparse
import re
from collections import defaultdict
from pathlib import Path
from statistics import median

from tqdm import trange

from benchmarks.browser import site_in_chromium
from benchmarks.measure import machine, print_table
from e2e.element.steps import tag
from fritz.assets import source_root
from fritz.site.tutorial import LESSON, attributes_of

COUNTS, TARGET_RATIO = (1, 10), 1.2
ALL_DRAWN = """globalThis.allDrawn = new Promise((resolve) => {
  let drawn = 0;
  document.addEventListener("fritz-ready", () => {
    if (++drawn < document.querySelectorAll("fritz-game").length) return;
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
})"""


def host_page(count):
    """The tutorial's first exercises, which all differ."""
    lessons = [*LESSON.finditer((source_root() / "assets" / "learn" / "fritz.html").read_text("utf-8"))]
    games = "".join(tag(**attributes_of(lesson)) for lesson in lessons[1 : count + 1])
    return f'<!doctype html><meta charset="utf-8"><script type="module" src="embed.js"></script>{games}'.encode()


def megabytes(browser):
    """What the largest renderer process has to itself."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (Path(f"/proc/{one['id']}/status").read_text() for one in processes if one["type"] == "renderer")
    return max(int(re.search(r"RssAnon:\s*(\d+)", status)[1]) for status in renderers) / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=10, help="of each kind, in turns; the median is reported")
    runs, readings = parser.parse_args().runs, defaultdict(list)
    with site_in_chromium({f"{count}.html": host_page(count) for count in COUNTS}) as (browser, url):
        for _ in trange(runs, leave=False, disable=None):
            for count in COUNTS:
                with browser.new_context() as context:
                    page = context.new_page()
                    page.add_init_script(ALL_DRAWN)
                    page.goto(f"{url}{count}.html")
                    drawn = page.evaluate("allDrawn")
                    page.wait_for_timeout(1000)
                    page.request_gc()
                    readings[count].append((drawn, megabytes(browser)))
    one, ten = ([*map(median, zip(*readings[count], strict=True))] for count in COUNTS)
    names = ("All drawn, ms", "Memory, MB")
    rows = [[name, f"{a:.0f}", f"{b:.0f}", f"{b / a:.2f}"] for name, a, b in zip(names, one, ten, strict=True)]
    print_table(["", "One", "Ten", "Ratio"], rows)
    print(f"\nTarget: at most {TARGET_RATIO}.\n{machine()}")


if __name__ == "__main__":
    main()
