"""What must hold on every screen: accessibility, sizes for a thumb, and a layout that does not break."""

import pytest

from e2e.play.screens import MIDDLE, YATZY, every_screen, games, history
from e2e.playing import DESKTOP, stored, violations
from fritz.match.events import Resign
from tests.support import new_match, played_on

full = pytest.mark.full

SIDEWAYS = "document.documentElement.scrollWidth > document.documentElement.clientWidth || visualViewport.scale < 1"
TOO_SMALL = """() => [...document.querySelectorAll("#app :is(button, select, .menu-item, .options label)")]
  .filter((control) => control.checkVisibility() && !control.closest("[inert]"))
  .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < (control.closest(".sheet") ? 24 : 44))
  .map((control) => `${control.outerHTML.slice(0, 90)} ${control.offsetWidth}x${control.offsetHeight}`)"""
SPILLING = """() => [...document.querySelectorAll(".button, .score, .plate, .field, .entry, .card, .dialog-body, .row")]
  .filter((part) => !part.querySelector(".bubble"))
  .filter((part) => part.scrollWidth > part.clientWidth + 2
    || (part.matches(".row") && part.scrollHeight > part.clientHeight + 4))
  .map((part) => part.outerHTML.slice(0, 160))"""
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".scores, .sheet, .cover, .dock > *")]
  .filter((part) => part.getBoundingClientRect().bottom > innerHeight + 0.5).map((part) => part.className)"""
PLACES = """() => [...document.querySelectorAll(".sheet .row, .slot, .bar, .bar > :first-child")]
  .map((part) => part.getBoundingClientRect()).map(({ x, y }) => [x, y])"""
SCROLLS = "document.documentElement.scrollHeight > innerHeight"
COVERED = """() => [...document.querySelectorAll(".hints")].flatMap((hint) => {
  const { top, bottom, left, right } = hint.getBoundingClientRect();
  return [...document.querySelectorAll(".paper, .dice")].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.top < bottom && box.bottom > top && box.left < right && box.right > left;
  }).map((part) => part.className);
})"""
HARD_NAMES = ("<img src=x onerror=alert(1)> \"'&🎲" + "W" * 160, "שלום עולם " * 19 + "!")


def faults_on(screens, look):
    return {name: found for name in screens if (found := look())}


def layout_faults(page):
    return ["scrolls sideways"] * page.evaluate(SIDEWAYS) + page.evaluate(TOO_SMALL) + page.evaluate(SPILLING)


@pytest.mark.parametrize(
    "device",
    [
        {"color_scheme": "light"},
        pytest.param({"color_scheme": "dark"}, marks=full),
        pytest.param({"color_scheme": "light", **DESKTOP}, marks=full),
        pytest.param({"color_scheme": "dark", **DESKTOP}, marks=full),
    ],
    ids=["light", "dark", "light desktop", "dark desktop"],
)
def test_axe_finds_nothing_and_all_fits_a_thumb(visit, axe_source, device):
    player = visit(storage=history(), **device)
    page = player.page
    assert faults_on(every_screen(player), lambda: violations(page, axe_source) + layout_faults(page)) == {}


def test_hard_names_stay_text_and_nothing_spills_at_320_px(visit):
    player = visit(storage=history(HARD_NAMES), viewport={"width": 320, "height": 568})
    player.sees("<img src=x")
    page = player.page
    assert faults_on(every_screen(player), lambda: layout_faults(page) + page.locator("#app img").all()) == {}


@pytest.mark.full
def test_nothing_spills_at_200_percent_text_size(visit):
    player = visit(storage=history())
    player.page.add_style_tag(content="html { font-size: 200%; }")
    assert faults_on(every_screen(player), lambda: layout_faults(player.page)) == {}


PHONES = (320, 568), (375, 553), (360, 600), (390, 664), (750, 342)


def at_each_size(page, look):
    faults = []
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {fault}" for fault in look()]
    return faults


def test_a_game_is_all_in_sight_on_every_phone_and_no_hint_covers_it(visit):
    player = visit()
    page = player.page

    def look():
        hidden = page.evaluate(OUT_OF_SIGHT) + page.evaluate(COVERED)
        return ["scrolls"] * page.evaluate(SCROLLS) + hidden + layout_faults(page)

    assert faults_on(games(player), lambda: at_each_size(page, look)) == {}


@pytest.mark.parametrize("name", ["fritz", "yatzy"])
def test_a_review_shows_chart_sheet_and_verdict_together_on_every_phone(visit, name):
    match = played_on(new_match(name), events=30).play(Resign(0))
    player = visit(storage=stored(match) | {"current": match.log.id}).tap("Review")
    player.root.locator(".option").first.click()
    player.sees("Better:")
    assert player.root.locator(".dock .chart").is_visible()
    assert at_each_size(player.page, lambda: player.page.evaluate(OUT_OF_SIGHT) + layout_faults(player.page)) == []


def test_the_sheet_fills_a_tablet_and_a_laptop(visit):
    player = visit(**DESKTOP)
    for position in (MIDDLE, YATZY):
        player.go_to(position)
        for width, height in ((768, 1024), (820, 1180), (1024, 768), (1366, 768)):
            player.page.set_viewport_size({"width": width, "height": height})
            paper = player.root.locator(".paper").bounding_box()
            assert paper["width"] * paper["height"] > width * height / 2, (width, height)
            assert not player.page.evaluate(SCROLLS)


def test_nothing_shifts_under_a_finger_during_a_turn(visit):
    player = visit()
    for position, taps in (
        (MIDDLE, ["Die 1", "Mark two 5s", "Roll", "Extra roll"]),
        (YATZY, ["Die 1", "Toss", "Joker"]),
    ):
        places = player.go_to(position).page.evaluate(PLACES)
        assert [name for name in taps if player.tap(name).page.evaluate(PLACES) != places] == []


def test_in_forced_colours_each_state_still_looks_different(visit):
    player = visit(forced_colors="active").go_to(MIDDLE)
    player.page.add_style_tag(content=":focus-visible { outline: 0 !important; }")
    for name in ("Die 1", "Mark two 5s", "Collect on 4"):
        before = player.button(name).first.screenshot()
        assert player.tap(name).button(name).first.screenshot() != before
