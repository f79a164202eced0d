"""This module draws the files that take a browser to make: the PNG icons, the link preview and the PDFs.

`.venv/bin/python -m fritz.site.artwork` remakes the committed ones, in assets/artwork/. Only a fork's build draws any.
"""

import os
import shutil
import sys
import tempfile
from html import escape
from itertools import product
from pathlib import Path
from string import Template
from urllib.parse import quote

from playwright.sync_api import Browser, Error, ViewportSize, sync_playwright

from fritz.assets import source_root
from fritz.boards.registry import BOARDS
from fritz.language import speaking
from fritz.site import NoBrowserError
from fritz.site.building.build import ONE_FILE, build_site
from fritz.site.building.output import write_file
from fritz.site.catalogues import languages
from fritz.site.fonts import font_faces, inlined
from fritz.site.identity import identity, site_icon
from fritz.site.media import data_url
from fritz.site.paper.sheets import PAPERS, paper_page, pdf_name, stamp, stamped
from fritz.site.styles import in_own_colours

ASSETS = source_root() / "assets"

# A launcher cuts its own shape out of these, so the tile fills the square and the motif keeps to the safe middle.
FULL_BLEED = "#tile {{ rx: 0 }} #motif {{ transform: scale({}); transform-origin: center }}"
ICONS = {
    "icon-180.png": (180, FULL_BLEED.format(0.95)),
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "icon-maskable.png": (512, FULL_BLEED.format(0.76)),
}
PHONE = ViewportSize(width=390, height=664)
STOCK_HEADING = "<h1>Fritz <small>and Yatzy Duel</small></h1>"
SHOWN = {
    "fritz": "fritz xxx,---,-x-,xxx,x--,---,h--,x--:24:3 x--,xxx,x--,x--,xx-,---,---,---:15:2 1 33455 2",
    "yatzy": "yatzy 3,-,-,12,-,18,-,-,25,-,-,-,22:2 -,6,9,-,15,-,-,-,-,30,40,-,-:3 1 23446 1",
}


def icons(browser: Browser) -> dict[str, bytes]:
    drawing = site_icon(source_root())
    return {
        name: _picture(browser, f"<style>body {{ margin: 0 }} {style}</style>{drawing}", size, size)
        for name, (size, style) in ICONS.items()
    }


def preview(browser: Browser) -> dict[str, bytes]:
    """Draw the picture that a chat shows for a link to the site: the site's name, beside the real page."""
    with tempfile.TemporaryDirectory() as folder:
        write_file(file := Path(folder, ONE_FILE), build_site()[ONE_FILE])
        screens = {game: data_url("image/png", _screen(browser, file, position)) for game, position in SHOWN.items()}
    name = escape(identity().name)
    heading = f'<h1 class="own">{name} <small>Fritz and Yatzy Duel</small></h1>' if name else STOCK_HEADING
    card = Template(in_own_colours((ASSETS / "artwork" / "preview.html").read_text("utf-8"))).substitute(
        screens, heading=heading, fonts=font_faces(inlined), icon=site_icon(source_root())
    )
    return {"preview.png": _picture(browser, card, 1200, 630)}


def pdfs(browser: Browser) -> dict[str, bytes]:
    """Print the blank scoresheets in every language, each with a checksum of what it was made from."""
    made = {}
    with browser.new_context() as context:
        page = context.new_page()
        for language, game, paper in product(languages().values(), BOARDS, PAPERS):
            with speaking(language):
                name, source = pdf_name(game, paper), paper_page(source_root(), game)
            page.set_content(source)
            page.evaluate("document.fonts.ready")
            made[name] = stamped(page.pdf(format=paper), stamp(source, paper))
    return made


def _screen(browser: Browser, file: Path, position: str) -> bytes:
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True, device_scale_factor=2) as context:
        page = context.new_page()
        page.emulate_media(reduced_motion="reduce")
        page.goto(f"{file.as_uri()}#position={quote(position)}")
        page.wait_for_function("performance.getEntriesByName('fritz-ready').length", timeout=120_000)
        page.wait_for_selector("[data-position]")
        return page.screenshot(animations="disabled")


def _picture(browser: Browser, html: str, width: int, height: int) -> bytes:
    with browser.new_context(viewport={"width": width, "height": height}) as context:
        page = context.new_page()
        page.set_content(html)
        return page.screenshot(omit_background=True)


def find_chromium() -> str | None:
    """Return the browser that CHROMIUM names, or else the system's. None stands for Playwright's own."""
    return os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")


def draw_artwork(target: Path) -> None:
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])
        except Error as error:
            raise NoBrowserError(error.message) from error
        print("Drawing the icons, the link preview and the PDFs ...", file=sys.stderr)
        for name, content in (icons(browser) | preview(browser) | pdfs(browser)).items():
            write_file(target / name, content)


if __name__ == "__main__":
    os.environ["FRITZ_SITE"] = os.devnull  # What is committed is Fritz's own, in a fork too.
    draw_artwork(ASSETS / "artwork")
