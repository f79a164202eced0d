"""learn/: every lesson is failed once and then solved, by taps."""

import pytest
from playwright.sync_api import expect

from e2e.element.steps import live
from e2e.harness import open_game, serving
from e2e.playing import SHORT_PAUSES, violations
from e2e.site.steps import wait_until_offline
from fritz.games import GAMES, parse_position
from fritz.site.building.tutorial import PAGES

# For each lesson, a wrong try and a right one.
TRIES = {
    "fritz": {
        "rolling": ("roll; keep 6", "roll; keep 66"),
        "targets": ("mark pair", "mark trio"),
        "dots": ("mark trio", "mark 444"),
        "actions": ("mark pair", "mark 4, mark 5, mark 6, mark pair"),
        "opening": ("mark 5", "mark 5, collect 5"),
        "closing": ("mark pair", "mark 66"),
        "unicorn": ("mark quads", "keep 3333; collect unicorn"),
        "extra-rolls": ("mark pair", "keep 2345; mark rainbow"),
        "penalty": ("penalty quads", "penalty trio"),
        "winning": ("collect trio", "mark house"),
        "from-behind": ("collect 6", "keep 666; collect 6"),
    },
    "yatzy": {
        "tray": ("toss; keep 55", "toss; keep 555"),
        "fields": ("enter chance", "enter small flush"),
        "bonus": ("enter full house", "enter 4"),
        "same-dice": ("keep 66", "keep 234; enter big flush"),
        "jokers": ("enter fours", "joker 2 to 6; enter yatzy"),
    },
    "strategy": {
        "first": ("mark house", "mark 666, mark pair"),
        "close": ("collect pair", "mark 66"),
        "patience": ("keep 22", "mark pair"),
        "spend": ("penalty quads", "keep 333"),
        "upper": ("enter fours", "enter 5"),
        "bad-dice": ("enter chance", "enter 1"),
        "joker": ("enter yatzy", "joker 1 to 5"),
    },
}


def attempt(player, moves):
    for text in moves.split(";"):
        position = parse_position(player.position)
        player.make(position, GAMES[position.game].parse_move(text))


@pytest.mark.parametrize("course", ["fritz", *(pytest.param(name, marks=pytest.mark.full) for name in list(TRIES)[1:])])
def test_every_lesson_can_be_failed_and_solved_and_progress_is_kept(page, site_url, axe_source, course):
    page.add_init_script(SHORT_PAUSES)
    page.goto(f"{site_url}learn/{course}.html#{next(iter(TRIES[course]))}")
    lessons = page.locator("section:has(fritz-game[goal])").evaluate_all("lessons => lessons.map(({ id }) => id)")
    assert lessons == list(TRIES[course])
    for done, (lesson, (wrong, right)) in enumerate(TRIES[course].items()):
        player = live(page, f"#{lesson} fritz-game")
        attempt(player, wrong)
        player.sees("Not quite")
        assert player.root.bounding_box()["height"] == 600, "the answer fits"
        expect(page.locator(".solved")).to_have_count(done)
        attempt(player.tap("Try again"), right)
        player.sees(player.root.get_attribute("right"))
        assert player.root.bounding_box()["height"] == 600, "the words fit"
        player.root.get_by_role("link").click()
    assert violations(page, axe_source) == []
    page.goto(f"{site_url}learn/")
    expect(page.locator(f"[data-progress={course}]")).to_have_text(f"{len(lessons)} of {len(lessons)} done")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_reads_without_the_runtime(new_context, site_url, axe_source, scheme):
    page = new_context(color_scheme=scheme, viewport={"width": 320, "height": 600}).new_page()
    page.route("**/embed.js*", lambda route: route.fulfill(content_type="text/javascript"))
    for name in PAGES:
        page.goto(f"{site_url}learn/{name}.html")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert violations(page, axe_source) == []
    picture = page.locator("#first img")
    picture.scroll_into_view_if_needed()
    assert picture.evaluate("async (picture) => (await picture.decode(), picture.naturalWidth)") == 390
    assert "rolled 2 2 6 6 6" in picture.get_attribute("alt")


@pytest.mark.full
@pytest.mark.context(service_workers="allow")
@pytest.mark.expect_errors(r"CONNECTION_REFUSED .*/sw\.js")  # The page asks whether the site has moved.
def test_a_visit_to_its_first_page_alone_stores_the_site(page, site_files):
    with serving(site_files) as server:
        page.goto(f"{server.url}learn/")
        page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'", timeout=60_000)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.get_by_role("main").get_by_role("link", name="Yatzy Duel").click()
    assert live(page, "#tray fritz-game").position.startswith("yatzy")


@pytest.mark.context(service_workers="allow")
@pytest.mark.expect_errors(r"CONNECTION_REFUSED .*/sw\.js")
def test_it_works_offline_without_having_been_opened(page, site_files):
    with serving(site_files) as server:
        wait_until_offline(open_game(page, server.url))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.get_by_role("link", name="Learn to play").click()
    page.get_by_role("main").get_by_role("link", name="Yatzy Duel").click()
    player = live(page, "#tray fritz-game")
    attempt(player, TRIES["yatzy"]["tray"][1])
    player.sees("That’s it!")
