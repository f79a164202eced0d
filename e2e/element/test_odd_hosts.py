"""Host pages that do what few do."""

import pytest

from e2e.element.steps import live, tag
from tests.support import fritz_text

GLOBALS = """<script>
  function read() {} function load() {} function importScripts() {} function require() {} function quit() {}
  const API = "https://example.org/api";
  var process = { versions: { node: "20.0.0" } }, Module = {}, Deno = {}, Bun = {}, module = { exports: {} };
</script>"""
MOVE = """(where) => {
  const page = where === "frame" ? frames[0].document : document;
  page.body.append(globalThis.game ??= document.querySelector("fritz-game"));
}"""
WIDE = "<style>body { margin: 0 } iframe { width: 390px; height: 620px; border: 0 }</style>"


def test_it_plays_whatever_globals_the_host_has_and_in_whichever_document(host):
    page = host(tag(dice="12223") + """<iframe srcdoc="<body style='margin: 0'>"></iframe>""", GLOBALS + WIDE)
    before = live(page).root.bounding_box()["height"]
    page.evaluate(MOVE, "frame")
    framed = live(page.frame_locator("iframe")).tap("Roll")
    assert (framed.root.bounding_box()["height"], framed.position) == (before, fritz_text("12223", rolls=1))
    assert page.evaluate("[...frames[0].document.fonts].length") > 0
    page.evaluate(MOVE, "page")
    back = live(page)
    assert (back.root.bounding_box()["height"], back.position) == (before, fritz_text("12223", rolls=1))


@pytest.mark.full
def test_the_iframe_form_passes_on_a_misspelt_name_and_nothing_that_html_acts_on(page, site_url):
    page.goto(f"{site_url}embed.html#game=yatzy&gaol=wins&onclick=alert(1)&style=color:red&hidden&a%20b=1")
    assert live(page).root.evaluate("game => game.getAttributeNames()") == ["game", "gaol"]
