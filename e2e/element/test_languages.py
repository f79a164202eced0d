"""An element speaks the language of its place in the page."""

import pytest
from playwright.sync_api import expect

from e2e.element.steps import live, tag


@pytest.mark.context(locale="sv-SE")
def test_it_takes_the_nearest_lang_and_else_the_browsers(host):
    games = {name: tag(id=name, game="fritz", opponent="expert") for name in ("plain", "german", "unknown")}
    page = host(f'{games["plain"]}<div lang="de-AT">{games["german"]}</div><div lang="ja">{games["unknown"]}</div>')
    english, german, swedish = (live(page, f"#{name}") for name in games)
    for player, throw in ((english, "Roll"), (german, "Würfeln"), (swedish, "Slå")):
        expect(player.root.locator("[data-throw]")).to_contain_text(throw)

    before = german.position
    german.root.locator("[data-throw]").click()
    thrown = german.position
    assert thrown != before
    page.locator("div[lang=de-AT]").evaluate("part => { part.lang = 'sv' }")
    german.sees("Experten")
    assert german.position == thrown
    expect(german.root.locator(".live")).to_have_attribute("lang", "sv")
    expect(english.root.locator("[data-throw]")).to_contain_text("Roll")


@pytest.mark.context(locale="de-CH")
def test_the_frame_takes_its_parameter_and_else_the_browsers(page, site_url):
    page.goto(f"{site_url}embed.html#game=fritz")
    expect(live(page).root.locator("[data-throw]")).to_contain_text("Würfeln")
    page.goto(f"{site_url}embed.html#game=fritz&lang=SV")
    expect(page.locator("[data-throw]")).to_contain_text("Slå")
    expect(page).to_have_title("Ett tärningsspel · Fritz")
