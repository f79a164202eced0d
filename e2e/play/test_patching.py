"""Patching only what changed leaves the same page as drawing all of it anew."""

import random

import pytest

from tests.app.fake_tab import Tab
from tests.app.steps import storage_with
from tests.support import new_match, played_on

FIRST_DIFFERENCE = """async ([module, markups]) => {
  const { mount } = await import(module);
  const [patched, anew] = [document.createElement("div"), document.createElement("div")];
  document.body.append(patched);
  const { draw } = mount(patched, patched, () => {}, () => false, () => {});
  for (const markup of markups) {
    draw(markup);
    anew.innerHTML = markup;
    patched.querySelectorAll("details").forEach((part, at) => (part.open = anew.querySelectorAll("details")[at].open));
    if (!patched.isEqualNode(anew)) return [patched.innerHTML, anew.innerHTML];
  }
  return ["", ""];
}"""
PLAYING = ("roll", "die", "confirm", "choose", "field", "penalty")


def screens_of_random_taps(address, taps):
    games = [played_on(new_match(game, id=game)) for game in ("fritz", "yatzy")]
    tab, chance = Tab(address, storage_with(*games)), random.Random(address)
    for tap in range(taps):
        yield tab.host.markup
        if tap % 40 == 39:
            tab.follow_link(address)
        else:
            tab.display.tap(
                chance.choices(tab.actions, [9 if one.startswith(PLAYING) else 1 for one in tab.actions])[0]
            )
            tab.wait()


@pytest.mark.parametrize("address", ["new/fritz", "new/yatzy", "record", "editor", "review/yatzy/9"])
def test_after_any_tap(page, site_url, site_files, address):
    [module] = (site_url + path for path in site_files if path.startswith("static/dom."))
    markups = [*screens_of_random_taps(address, 120)]
    assert len(set(markups)) > 20
    page.goto(f"{site_url}licences.html")
    patched, anew = page.evaluate(FIRST_DIFFERENCE, [module, markups])
    assert patched == anew
