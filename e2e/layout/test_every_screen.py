"""What must hold on every screen: accessibility, sizes for a thumb, and a layout that does not break."""

import pytest

from e2e.layout.stage import drawn
from e2e.layout.walk import THINKING_SECONDS, every_screen, games, walked
from e2e.playing import DESKTOP, violations
from e2e.samples import MIDDLE, YATZY, history
from fritz.language import speaking
from fritz.match.events import Resign
from fritz.site import pseudo
from fritz.site.catalogues import language_named
from tests.app.fake_tab import Tab
from tests.app.steps import storage_with
from tests.languages import pseudo_language
from tests.support import FULL, fritz_text, new_match, played_on, sheet

full = pytest.mark.full

FITS = "sideways", "tooSmall", "spilling"
PHONES = (320, 568), (375, 553), (360, 600), (390, 664), (750, 342)
PLACES = """() => [...document.querySelectorAll(".sheet .row, .slot, .bar, .bar > :first-child")]
  .map((part) => part.getBoundingClientRect()).map(({ x, y }) => [x, y])"""
HARD_NAMES = ("<img src=x onerror=alert(1)> \"'&🎲" + "W" * 160, "שלום עולם " * 19 + "!")


def on_every_phone(stage, screens, *checks):
    return [fault for size in PHONES for fault in stage.resize(*size).faults(screens, *checks)]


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
def test_axe_finds_nothing_and_all_fits_a_thumb(new_stage, axe_source, device):
    stage, screens = new_stage(**device), walked(every_screen)
    assert {one.name: found for one in screens if (found := violations(stage.show(one), axe_source))} == {}
    assert stage.faults(screens, *FITS) == []


def test_hard_names_stay_text_and_nothing_spills_at_320_px(new_stage):
    stage, screens = new_stage().resize(320, 568), walked(every_screen, history(HARD_NAMES))
    assert "<img src=x" in stage.show(screens[0]).locator("#app").inner_text()
    assert [screen.name for screen in screens if "<img" in screen.markup] == []
    assert stage.faults(screens, *FITS) == []


# The pseudo-language has the longest texts, so the quick check makes do with it.
@pytest.mark.parametrize("code", [pseudo.CODE, pytest.param("de", marks=full), pytest.param("sv", marks=full)])
def test_in_another_language_nothing_is_cut_at_320_px(new_stage, code):
    with speaking(pseudo_language() if code == pseudo.CODE else language_named(code)):
        screens = walked(every_screen)
    stage = new_stage().resize(320, 568)
    assert {screen.language for screen in screens} == {code}
    assert stage.faults(screens, "sideways", "spilling", "cutText") == []
    assert (
        stage.faults([screen for screen in screens if screen.name.startswith(("game", "OpenGame"))], "gameOutOfSight")
        == []
    )


@pytest.mark.full
def test_nothing_spills_at_200_percent_text_size(new_stage):
    stage = new_stage()
    stage.page.add_style_tag(content="html { font-size: 200%; }")
    assert stage.faults(walked(every_screen), *FITS) == []


def test_a_game_is_all_in_sight_on_every_phone_and_no_hint_covers_it(new_stage):
    assert on_every_phone(new_stage(), walked(games, {}), "scrolls", "gameOutOfSight", "underTheHint", *FITS) == []


@pytest.mark.parametrize("name", ["fritz", "yatzy"])
def test_a_review_shows_chart_sheet_and_verdict_together_on_every_phone(new_stage, name):
    def to_a_mistake(tab):
        tab.follow_link(f"review/{match.log.id}/0").wait(THINKING_SECONDS).tap("next_mistake")
        yield "review", "Better:"

    match = played_on(new_match(name), events=30).play(Resign(0))
    stage, screens = new_stage(), walked(to_a_mistake, storage_with(match))
    assert stage.show(screens[0]).locator(".dock .chart").is_visible()
    assert on_every_phone(stage, screens, "gameOutOfSight", *FITS) == []


def test_a_first_win_with_its_milestones_keeps_the_next_step_in_sight(new_stage):
    def to_the_win(tab):
        tab.follow_link(f"play/{match.log.id}").tap_first("mark house", "confirm").wait(THINKING_SECONDS)
        yield "first win", "Win by one point"

    start = fritz_text("44466", sheet(101, **FULL | {"house": "xx-"}), sheet(100))
    match = new_match(start, level="casual", names=("Player 1", "Casual"))
    assert on_every_phone(new_stage(), walked(to_the_win, storage_with(match)), "mainButton", *FITS) == []


def after_each_tap(position, *taps):
    """Return the game at this position, and then after each tap."""
    tab = Tab(f"position={position}")
    screens = [drawn("before", tab), *(drawn(action, tab.tap(action)) for action in taps)]
    tab.host.shut()
    return screens


def test_the_sheet_fills_a_tablet_and_a_laptop(new_stage):
    stage = new_stage(**DESKTOP)
    for screen in (*after_each_tap(MIDDLE), *after_each_tap(YATZY)):
        for width, height in ((768, 1024), (820, 1180), (1024, 768), (1366, 768)):
            paper = stage.resize(width, height).show(screen).locator(".paper").bounding_box()
            assert paper["width"] * paper["height"] > width * height / 2, (width, height)
            assert stage.faults([screen], "scrolls") == []


def test_nothing_shifts_under_a_finger_during_a_turn(new_stage):
    stage = new_stage()
    for position, *taps in ((MIDDLE, "die 0", "mark 5 1", "roll", "extra"), (YATZY, "die 0", "roll", "joker")):
        first, *later = after_each_tap(position, *taps)
        places = stage.show(first).evaluate(PLACES)
        assert [screen.name for screen in later if stage.show(screen).evaluate(PLACES) != places] == []


def test_in_forced_colours_each_state_still_looks_different(new_stage):
    stage = new_stage(forced_colors="active")
    screens = after_each_tap(MIDDLE, "die 0", "mark 5 1", "collect 4")
    for at, name in enumerate(("Die 1", "Mark two 5s", "Collect on 4")):
        control = stage.page.get_by_role("button", name=name).first
        before, after = (stage.show(screen) and control.screenshot() for screen in screens[at : at + 2])
        assert before != after, name
