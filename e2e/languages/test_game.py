"""The game's page in each language: how one is chosen, and that its words have room."""

import json

import pytest
from playwright.sync_api import expect

from e2e.harness import FAILURE, open_game, serving, wait_until_ready
from e2e.languages.steps import NOTE_WHAT_SHOWS, OTHERS
from e2e.play.screens import MIDDLE, YATZY, history
from e2e.play.test_every_screen import OUT_OF_SIGHT, SIDEWAYS, SPILLING
from e2e.playing import Player, at
from fritz.site import pseudo
from tests.support import FULL, fritz_text, sheet

# The pseudo-language has the longest texts, so the quick check makes do with it.
PSEUDO_FIRST = [pseudo.CODE, *(pytest.param(code, marks=pytest.mark.full) for code in OTHERS if code != pseudo.CODE)]
KEPT = "Object.keys(localStorage).some((key) => key.startsWith('fritz-screen') && localStorage[key].includes('%s'))"
# The strip of choices scrolls by design, and a name may end in an ellipsis.
CUT = """() => {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT), cut = [];
  for (let text; (text = walker.nextNode()); ) {
    const holder = text.parentElement, range = new Range();
    if (!holder.checkVisibility() || holder.closest(".unseen, .name, .strip, [inert], textarea, select, svg")) continue;
    range.selectNode(text);
    const { left, right, width } = range.getBoundingClientRect();
    for (let outer = holder; outer && width; outer = outer.parentElement) {
      const isEdge = outer.matches("html, button") || getComputedStyle(outer).overflowX !== "visible";
      const box = outer.getBoundingClientRect();
      if (isEdge && box.width && (left < box.left - 1 || right > box.right + 1)) cut.push(text.data);
    }
  }
  return [...new Set(cut)];
}"""
# Each is an address, and the controls to tap there one after the other. They are found by their actions.
WALK = [
    ("", "rules close players close menu settings close scorepad close"),
    ("record", "keep_games close"),
    ("progress", ""),
    ("puzzles", ""),
    ("puzzle", ""),
    ("invite", "close"),
    ("editor", ""),
    ("play/a", "menu turns close menu rename close menu ask_resign close menu send_game close"),
    ("play/b", ""),
    ("review/b/9", ""),
    (at(MIDDLE)[1:], "hint"),
    (at(fritz_text("12356", sheet(**FULL | {"house": "---"}), sheet(300, five="xxx", six="xxx")))[1:], ""),
    (at(YATZY)[1:], "hint joker"),
]


def test_the_setting_decides_then_the_browser_then_the_fork(new_context, url):
    page = new_context(locale="ja-JP").new_page()
    page.goto(url)
    expect(page.get_by_text("Två tärningsspel för två")).to_be_visible()
    assert json.loads(page.request.get(f"{url}manifest.webmanifest").text())["lang"] == "sv"
    page.close()

    page, asked = new_context(locale="de-AT").new_page(), []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2].partition(".")[0]))
    page.add_init_script(NOTE_WHAT_SHOWS)
    player = Player(page).open(url)
    assert page.evaluate("[...shown]") == ["Zwei Würfelspiele für zwei"]
    assert {"de", "sv"} & set(asked) == {"de"}
    expect(page).to_have_title("Fritz und Yatzy-Duell")

    player.tap("Spielen", "Menü", "Einstellungen").pick("Svenska")
    expect(page.get_by_role("heading", name="Inställningar")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "sv")
    player.tap("Stäng").sees("Nybörjaren")
    expect(page.locator("[data-throw]")).to_contain_text("Slå")

    page.wait_for_function(KEPT % "Nybörjaren")
    page.reload(wait_until="domcontentloaded")
    assert page.evaluate("[document.documentElement.lang, fritzShell.showsKeptScreen]") == ["sv", True]
    wait_until_ready(page)
    player.tap("Meny", "Inställningar")
    page.get_by_role("group", name="Språk").get_by_label("Auto").check()
    expect(page.get_by_role("heading", name="Einstellungen")).to_be_visible()


@pytest.mark.context(service_workers="allow", locale="de")
def test_each_language_works_offline(page, site_files):
    with serving(site_files) as server:
        player = Player(page).open(server.url)
        expect(page.locator(".site-news")).to_be_visible(timeout=60_000)
    player.reload()
    player.tap("Menü", "Einstellungen").pick("Svenska").tap("Stäng", "Spela").sees("Nybörjaren")


@pytest.mark.context(locale="sv-FI")
@pytest.mark.expect_errors("StartError", "404")
def test_a_failure_to_start_is_told_in_the_language(page, site_files):
    with serving({path: data for path, data in site_files.items() if not path.startswith("static/sv.")}) as server:
        page.goto(server.url)
        assert "servern svarade 404" in page.wait_for_function(FAILURE).json_value()
    expect(page.get_by_role("button", name="Försök igen")).to_be_visible()


@pytest.mark.context(offline=True, locale="de")
def test_the_one_file_speaks_too(page, site_files, tmp_path):
    (tmp_path / "alone.html").write_bytes(site_files["fritz.html"])
    player = Player(open_game(page, (tmp_path / "alone.html").as_uri()))
    player.tap("Menü", "Einstellungen").pick("Svenska").tap("Stäng", "Spela").sees("Nybörjaren")


@pytest.mark.parametrize("code", PSEUDO_FIRST)
def test_at_320_px_nothing_is_cut_or_scrolls_sideways(new_context, url, code):
    page = new_context(locale=code, viewport={"width": 320, "height": 568}).new_page()
    Player(page).open(url, storage=history())
    faults = {}

    def look(place):
        page.evaluate("new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)))")
        page.locator("[data-screen=loading], .working").first.wait_for(state="detached", timeout=60_000)
        found = ["scrolls sideways"] * page.evaluate(SIDEWAYS) + page.evaluate(SPILLING) + page.evaluate(CUT)
        if found := found + page.evaluate(OUT_OF_SIGHT) * place.startswith(("play", "position")):
            faults[place] = found

    for address, verbs in WALK:
        page.evaluate("address => { location.hash = address }", address)
        look(address)
        for verb in verbs.split():
            page.locator(f":is([data-do={verb}], [data-do^='{verb} ']):not(.veil, [inert] *):visible").first.click(
                timeout=5000
            )
            look(f"{address} {verb}")
    assert not faults, json.dumps(faults, indent=1, ensure_ascii=False)
