"""The element as a guest: in the page's colour scheme, with the page's keys and text, and in little room."""

import pytest
from playwright.sync_api import expect

from e2e.element.steps import heard, live, tag
from e2e.playing import DESKTOP

pytestmark = pytest.mark.context(**DESKTOP, color_scheme="light")

DARK = "rgb(23, 26, 31)"
EXAMPLE = "{Blue starts.} +61632 {Two 6s are worth holding.}; 66+645; mark 666"
SHORT = "fritz ---,---,---,---,---,xxx,xxx,---:0:3 ---,---,---,---,---,xxx,xxx,---:0:3 1 12223 1"


def test_it_follows_the_pages_scheme_keeps_its_keys_and_hides_none_of_the_pages_text(host):
    head = """<style>.night { background: #111; color: oklch(0.9 0 0) }</style>
      <script>keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>"""
    games = tag(id="auto", theme="auto", task="שלום!") + '<fritz-game id="open" game="short" readonly="false" />'
    page = host(f'<main class="night">{games}<h2>Next</h2></main>', head)
    player = live(page, "#open")
    expect(page.get_by_role("heading", name="Next")).to_be_visible()
    expect(page.locator("#auto .live .task")).to_have_css("direction", "rtl")
    expect(page.locator("#auto .stage")).not_to_have_css("background-color", DARK)
    expect(player.root.locator(".stage")).to_have_css("background-color", DARK)
    page.evaluate("document.querySelector('main').className = ''")
    expect(player.root.locator(".stage")).not_to_have_css("background-color", DARK)

    player.tap("Rules")
    for key in ("n", "q", "Escape", "n", "q"):
        page.keyboard.press(key)
    assert page.evaluate("keys") == ["q"]

    player.root.evaluate("(game, text) => { game.position = text }", SHORT)
    player.tap("Roll").sees("Short Fritz")
    before = heard(page, "open")
    player.root.evaluate("game => { game.position = game.position }")
    assert (heard(page, "open"), player.root.get_attribute("position")) == (before, SHORT)


@pytest.mark.full
def test_each_form_has_the_manuals_height_before_and_after_it_starts_with_its_buttons_inside(host):
    forms = [
        ({"example": EXAMPLE}, {360: 600, 500: 620, 700: 440}),
        ({"example": EXAMPLE, "compact": ""}, {360: 456, 700: 272}),
        ({"example": "+12346; enter 6", "game": "yatzy", "compact": "", "task": "A toss"}, {360: 496, 700: 312}),
        ({"readonly": "", "compact": ""}, {360: 328}),
    ]
    body = "".join(tag(style=f"width: {width}px", **form) for form, heights in forms for width in heights)
    page = host(f'<div style="height: 2000px"></div>{body}')
    games, wanted = page.locator("fritz-game"), [height for _, heights in forms for height in heights.values()]
    assert games.evaluate_all("games => games.map((game) => game.offsetHeight)") == wanted
    games.first.scroll_into_view_if_needed()
    live(page, "fritz-game:last-of-type")
    expect(page.locator(".starting")).to_have_count(0)
    assert games.evaluate_all("games => games.map((game) => game.offsetHeight)") == wanted
    room_below = "(on) => on.closest('.stage').getBoundingClientRect().bottom - on.getBoundingClientRect().bottom"
    assert [on.evaluate(room_below) > 0 for on in page.get_by_role("button", name="Show me").all()] == [True] * 7
