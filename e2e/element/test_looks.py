"""The element in a host's colours, typeface and text size, and with little room."""

import pytest
from playwright.sync_api import expect

from e2e.element.steps import heard, live, tag
from e2e.playing import DESKTOP, violations
from tests.support import fritz_text, sheet

LATE_YATZY = "yatzy 3,6,-,12,15,18,15,20,25,30,-,-,22:1 2,4,9,12,15,24,18,-,25,30,40,-,-:1 1 12346 2"
MANY_WAYS = fritz_text("44455", sheet(120, five="xxx", pair="xxx"))
# No colour here has more red than blue, as all our own warm ones have.
COLD = """<style>fritz-game {
  width: 300px; float: left; --fritz-font: "DejaVu Sans", Verdana; --fritz-table: #def; --fritz-paper: #f8ffff;
  --fritz-ink: #013; --fritz-player-1: #036; --fritz-player-2: #509; --fritz-highlight: #bef;
} a { color: #0645ad }</style>"""
WARM_OR_CUT = r"""(stage) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const isWarm = (colour) => {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [red, , blue] = pen.getImageData(0, 0, 1, 1).data;
    return red > blue + 15;
  };
  const edge = stage.getBoundingClientRect().right;
  return [...stage.querySelectorAll(".game *:not(.unseen, .unseen *)")].filter((part) => {
    const { backgroundColor, color, boxShadow, stroke } = getComputedStyle(part);
    const colours = [backgroundColor, color, boxShadow, stroke].join().match(/(rgba?|color)\(.*?\)/g);
    const isCut = part.matches(".name") && part.scrollWidth > part.clientWidth;
    return colours.some(isWarm) || isCut || part.getBoundingClientRect().right > edge + 1;
  }).map((part) => part.getAttribute("class") ?? part.tagName);
}"""


@pytest.mark.context(**DESKTOP)
def test_it_takes_a_hosts_colours_and_text_size_and_is_whole_at_300_px(host, axe_source):
    example = tag('<a slot="next" href="#">Onward</a>', id="example", example="+12223 {Three 2s.}; mark trio", gaol="")
    page = host(tag(position=MANY_WAYS) + tag(position=LATE_YATZY) + example, COLD)
    reader = live(page, "#example")
    reader.sees("did you mean 'goal'?")
    assert [name for name, _ in heard(page, "example")] == ["ready", "warning"]
    reader.tap("Dismiss", "Show me").sees("Three 2s.")
    assert [stage.evaluate(WARM_OR_CUT) for stage in page.locator(".stage").all()] == [[]] * 3
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("link", name="Onward")).to_have_css("color", "rgb(248, 255, 255)")
    page.keyboard.press("ArrowLeft")
    reader.sees("Three 2s.")
    assert violations(page, axe_source) == []
    assert "Mark House" in live(page).tap("All 5 ways", "Mark House").root.locator(".bar").inner_text()

    page.add_style_tag(content="body { font-size: 10px } #example { --fritz-text-size: 2em; width: 400px }")
    expect(reader.root.locator(".caption")).to_have_css("font-size", "17.5px")
    assert reader.root.bounding_box()["height"] == 750
