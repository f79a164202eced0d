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
from fritz.site.html_tree import parse_html

TARGET_RATIO = 1.2
COLUMN, GRID = "width: 360px", "display: grid; grid-template-columns: repeat(5, 360px)"
PAGES = {"One": (1, COLUMN), "Ten, down a page": (10, COLUMN), "Ten, all in sight": (10, GRID)}
ALL_DRAWN = """globalThis.allDrawn = new Promise((resolve) => {
  let drawn = 0;
  document.addEventListener("fritz-ready", () => {
    if (++drawn < document.querySelectorAll("fritz-game").length) return;
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
})"""


def host_page(count, style):
    """The tutorial's first exercises, which all differ."""
    lessons = [
        *parse_html((source_root() / "assets" / "learn" / "fritz.html").read_text("utf-8")).find_all("fritz-game")
    ]
    games = "".join(tag(**lesson.attributes) for lesson in lessons[2 : count + 2])
    head = '<!doctype html><meta charset="utf-8"><script type="module" src="embed.js"></script>'
    return f'{head}<body style="{style}">{games}'.encode()


def megabytes(browser):
    """What the largest renderer process has to itself."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (Path(f"/proc/{one['id']}/status").read_text() for one in processes if one["type"] == "renderer")
    return max(int(re.search(r"RssAnon:\s*(\d+)", status)[1]) for status in renderers) / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=20, help="of each kind, in turns; the median is reported")
    runs, readings = parser.parse_args().runs, defaultdict(list)
    files = {f"{number}.html": host_page(*page) for number, page in enumerate(PAGES.values())}
    with site_in_chromium(files) as (browser, url):
        for _ in trange(runs, leave=False, disable=None):
            for name, path in zip(PAGES, files, strict=True):
                with browser.new_context(viewport={"width": 1850, "height": 1250}) as context:
                    page = context.new_page()
                    page.add_init_script(ALL_DRAWN)
                    page.goto(url + path)
                    drawn = page.evaluate("allDrawn")
                    page.wait_for_timeout(1000)
                    page.request_gc()
                    readings[name].append((drawn, megabytes(browser)))
    medians = {name: [*map(median, zip(*found, strict=True))] for name, found in readings.items()}
    one_time, one_size = medians["One"]
    rows = [
        [name, f"{time:.0f}", f"{time / one_time:.2f}", f"{size:.0f}", f"{size / one_size:.2f}"]
        for name, (time, size) in medians.items()
    ]
    print_table(["Elements", "Drawn, ms", "Ratio", "Memory, MB", "Ratio"], rows)
    print(f"\nTarget: at most {TARGET_RATIO}.\n{machine()}")


if __name__ == "__main__":
    main()
