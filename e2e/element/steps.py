"""What the tests of the element do in a host page."""

from html import escape

from e2e.harness import START_TIMEOUT_MS
from e2e.playing import Player

LISTENING = """globalThis.heard = [];
for (const name of ["ready", "move", "solved", "over", "error", "warning"]) {
  document.addEventListener(`fritz-${name}`, ({ target, detail }) => heard.push([target.id, name, detail]));
}"""


def tag(content="", **attributes):
    written = " ".join(f'{name.replace("_", "-")}="{escape(text)}"' for name, text in attributes.items())
    return f"<fritz-game {written}>{content}</fritz-game>"


def live(page, selector="fritz-game"):
    """A player at this element, once it has been drawn."""
    element = page.locator(selector).first
    element.locator(".live .fritz").wait_for(timeout=START_TIMEOUT_MS)
    return Player(page, element)


def heard(page, element_id=""):
    return [(name, detail) for source, name, detail in page.evaluate("heard") if source == element_id]
