"""The game's page speaks the language that was chosen, wherever it runs."""

import json

import pytest
from playwright.sync_api import expect

from e2e.harness import FAILURE, open_game, serving, wait_until_ready
from e2e.languages.steps import NOTE_WHAT_SHOWS
from e2e.playing import Player
from e2e.samples import history

KEPT = "Object.keys(localStorage).some((key) => key.startsWith('fritz-screen') && localStorage[key].includes('%s'))"
SCREENS = {
    "record": "1. Mai",
    "puzzles": "Der Joker",
    "puzzle": "Tagesrätsel",
    "invite": "einladen",
    "editor": "Übung",
    "review/b/9": "Erwarteter Endstand",
    "play/a": "Einhorn",
}


@pytest.mark.xdist_group("fork")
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


def test_every_screen_opens_in_the_browser_with_its_numbers_and_dates(new_context, site_url):
    player = Player(new_context(locale="de").new_page()).open(site_url, storage=history())
    for address, words in SCREENS.items():
        player.page.evaluate("address => { location.hash = address }", address)
        player.sees(words)
    player.tap("Menü", "Spiel als Link", "QR-Code").root.locator(".qr").wait_for()
