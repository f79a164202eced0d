"""The blank scoresheets, on a screen and on paper."""

import re

import pytest
from playwright.sync_api import expect

from e2e.harness import open_game, serving, wait_until_ready
from e2e.playing import WCAG, violations
from e2e.site.steps import wait_until_offline

SHEETS = {"fritz": "Fritz sheets to print", "yatzy": "Yatzy Duel sheets to print"}
PIXELS_PER_MM = 96 / 25.4
INSIDE_THE_MARGINS_MM = {"A4": (190, 277), "Letter": (195.9, 259.4)}
SPILLING = """() => [...document.querySelectorAll("html, main, .board, .band, .label, .number, .reminder, h2, li")]
  .filter((part) => part.scrollWidth > part.clientWidth + 1 || (part.matches("main, .board, .reminder")
    && part.scrollHeight > part.clientHeight + 1))
  .map((part) => part.className || part.tagName)"""
SHORTEST_SIDE = "(parts) => Math.min(...parts.flatMap((part) => [part.offsetWidth, part.offsetHeight]))"

each_game = pytest.mark.parametrize("game", SHEETS)


def open_sheet(page, site_url, game):
    page.goto(f"{site_url}sheets/{game}.html")
    return page


def download(page, paper):
    with page.expect_download() as started:
        page.get_by_role("link", name=paper).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


@each_game
@pytest.mark.context(java_script_enabled=False)
def test_without_scripts_it_prints_on_one_page_and_offers_its_pdfs(page, site_url, site_files, game):
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition(".")[2]))
    open_sheet(page, site_url, game)
    assert asked == ["html", "woff2"]
    for paper in INSIDE_THE_MARGINS_MM:
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
        address = page.get_by_role("link", name=f"{paper} PDF").get_attribute("href")
        assert address == f"{game}-{paper.lower()}.pdf"
        assert site_files[f"sheets/{address}"].startswith(b"%PDF")


@each_game
@pytest.mark.context(is_mobile=False, color_scheme="dark")
def test_on_paper_all_fits_in_black_with_room_for_a_pen(page, site_url, game):
    open_sheet(page, site_url, game).emulate_media(media="print")
    for paper, sides in INSIDE_THE_MARGINS_MM.items():
        width, height = (int(side * PIXELS_PER_MM) for side in sides)
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("nav")).to_be_hidden()
        expect(page.locator("h1")).to_have_css("color", "rgb(0, 0, 0)")
        assert page.evaluate(SPILLING) == [], paper
        boxes = page.locator(".target .box, .field .duel span")
        assert boxes.count() > 100
        assert boxes.evaluate_all(SHORTEST_SIDE) / PIXELS_PER_MM >= 7, paper


@each_game
@pytest.mark.parametrize("screens", [{320: "light", 390: "dark"}, {940: "dark", 1280: "light"}], ids=["phone", "desk"])
def test_on_a_screen_it_is_accessible_and_nothing_spills(new_context, site_url, axe_source, game, screens):
    page = open_sheet(new_context(is_mobile=max(screens) < 500).new_page(), site_url, game)
    for width, scheme in screens.items():
        page.set_viewport_size({"width": width, "height": 700})
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(SPILLING) == [], width
        assert page.get_by_role("link").evaluate_all(SHORTEST_SIDE) >= 44, width
        assert violations(page, axe_source, [*WCAG, "best-practice"]) == [], width


@pytest.mark.context(service_workers="allow")
@pytest.mark.expect_errors(r"CONNECTION_REFUSED .*/sw\.js")  # The page asks whether the site has moved.
def test_offline_the_menu_leads_to_each_sheet_its_pdf_and_back(page, context, site_files):
    with serving(site_files) as server:
        wait_until_offline(open_game(page, server.url))
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    for game, link in SHEETS.items():
        page.locator("[data-do=menu]").click()
        page.get_by_role("button", name="Sheets to print").click()
        page.get_by_role("link", name=link).click()
        expect(page).to_have_url(f"{server.url}sheets/{game}.html")
        with open_sheet(context.new_page(), server.url, game) as tab:
            assert download(tab, "A4") == (f"{game}-a4.pdf", site_files[f"sheets/{game}-a4.pdf"])
        page.get_by_role("link", name="Back to the game").click()
        wait_until_ready(page)


@pytest.mark.context(offline=True)
def test_the_one_file_holds_the_sheets_their_typeface_and_their_pdfs(page, context, site_files, tmp_path):
    (tmp_path / "alone.html").write_bytes(site_files["fritz.html"])
    open_game(page, (tmp_path / "alone.html").as_uri()).locator("[data-do=menu]").click()
    page.get_by_role("button", name="Sheets to print").click()
    for game, link in SHEETS.items():
        with context.expect_page() as opened:
            page.get_by_role("link", name=link).click()
        sheet = opened.value
        assert download(sheet, "Letter") == (f"{game}-letter.pdf", site_files[f"sheets/{game}-letter.pdf"])
        assert sheet.evaluate("""async () => (await document.fonts.load('1em "Fritz Sans"')).length""") == 1
        with sheet.expect_event("close"):
            sheet.evaluate("setTimeout(() => document.querySelector('nav a').click())")
