"""The tutorial, the sheets and the licences show the reader's language, and have room for it."""

import re

import pytest
from playwright.sync_api import expect

from e2e.harness import open_game
from e2e.languages.steps import NOTE_WHAT_SHOWS, OTHERS
from e2e.test_sheets import INSIDE_THE_MARGINS_MM, PIXELS_PER_MM, SHEETS, SHORTEST_SIDE, SPILLING, download
from fritz.site import pseudo
from fritz.site.building.tutorial import PAGES

PATHS = [*(f"learn/{name}.html" for name in PAGES), *(f"sheets/{game}.html" for game in SHEETS), "licences.html"]
TOO_WIDE = """() => [...document.querySelectorAll("html, a, p, h1, h2, th, td, summary, .board b")]
  .filter((part) => part.clientWidth && part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent)"""
BROKEN_WORDS = """() => [...document.querySelectorAll("th, td, nav a")].flatMap(({ lastChild: text }) =>
  [...text.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1;
  }).map(String))"""


@pytest.mark.full
@pytest.mark.xdist_group("fork")
def test_the_setting_decides_then_the_browser_then_the_fork(new_context, url):
    page = new_context(locale="ja-JP").new_page()
    page.goto(f"{url}licences.html")
    expect(page).to_have_title("Licenser · Fritz")
    expect(page.locator("pre").first).to_contain_text("MIT License")

    page = new_context(locale="de-AT").new_page()
    page.add_init_script(NOTE_WHAT_SHOWS)
    page.goto(f"{url}learn/fritz.html#unicorn")
    assert page.evaluate("[...shown]") == [page.locator("h1").text_content()]
    expect(page.get_by_role("heading", name="Das Einhorn")).to_be_in_viewport()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.locator("#unicorn fritz-game").dispatch_event("fritz-solved")
    expect(page.locator("[data-progress]")).to_contain_text("1 von 11")

    page.evaluate("""localStorage.setItem(`fritz:${new URL("..", location).pathname}:settings`, '{"theme":"dark"}')""")
    page.get_by_role("button", name="English").click()
    expect(page.locator("[data-progress]")).to_have_text("1 of 11 done")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.goto(f"{url}sheets/fritz.html")
    expect(page).to_have_title("Fritz scoresheet")
    page.get_by_role("button", name="Svenska").click()
    expect(page.locator("html")).to_have_attribute("lang", "sv")
    assert download(page, "A4")[0] == "fritz-a4-sv.pdf"


@pytest.mark.xdist_group("fork")
def test_a_language_without_pdfs_prints_from_its_page(new_context, url):
    page = new_context(locale=pseudo.CODE).new_page()
    page.goto(f"{url}sheets/yatzy.html")
    page.evaluate("window.print = () => (document.title = 'printed'); 0")
    page.locator("nav button").click()
    expect(page).to_have_title("printed")


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.xdist_group("fork")
def test_on_a_small_phone_nothing_is_cut_or_scrolls_sideways(new_context, url, code):
    page = new_context(locale=code, viewport={"width": 320, "height": 600}, is_mobile=False).new_page()
    for path in PATHS:
        page.goto(url + path)
        page.evaluate("document.fonts.ready")
        expect(page.locator("html")).to_have_attribute("lang", code)
        assert page.evaluate(TOO_WIDE) + page.evaluate(SPILLING) == [], path
        assert page.evaluate(BROKEN_WORDS) == [], path


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.xdist_group("fork")
def test_each_sheet_fits_one_page_with_room_for_a_pen(new_context, url, code):
    page = new_context(locale=code, is_mobile=False).new_page()
    page.emulate_media(media="print")
    for game in SHEETS:
        page.goto(f"{url}sheets/{game}.html")
        page.evaluate("document.fonts.ready")
        for paper, sides in INSIDE_THE_MARGINS_MM.items():
            width, height = (int(side * PIXELS_PER_MM) for side in sides)
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(TOO_WIDE) + page.evaluate(SPILLING) == [], (game, paper)
            assert page.locator(".target .box, .field .duel span").evaluate_all(SHORTEST_SIDE) / PIXELS_PER_MM >= 7
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1


@pytest.mark.full
@pytest.mark.context(offline=True)
def test_the_one_files_pages_speak_as_its_game_does(page, context, site_files, tmp_path):
    (tmp_path / "alone.html").write_bytes(site_files["fritz.html"])
    open_game(page, (tmp_path / "alone.html").as_uri()).locator("[data-do=menu]").click()
    page.get_by_role("button", name="Sheets to print").click()
    page.evaluate("document.documentElement.lang = 'de'")
    with context.expect_page() as opened:
        page.get_by_role("link", name="Fritz sheets to print").click()
    expect(opened.value.get_by_role("link", name="Zurück zum Spiel")).to_be_visible()
    expect(opened.value.get_by_role("button")).to_have_count(0)
    assert download(opened.value, "A4") == ("fritz-a4-de.pdf", site_files["sheets/fritz-a4-de.pdf"])
