"""A stage is the site's own page without its scripts. It lays out markup that was drawn on the fake host."""

import re
from pathlib import Path
from typing import NamedTuple

from fritz.language import current_language

CHECKS = Path(__file__).with_name("checks.js")
SHOW = """([markup, language]) => {
  document.documentElement.lang = language;
  document.getElementById("app").innerHTML = markup;
  scrollTo(0, 0);
  document.querySelector("[data-scroll-to]")?.scrollIntoView({ block: "center" }); // As dom.js does.
}"""
LOOK = f"""([screens, wanted]) => screens.map((screen) => {{
  ({SHOW})(screen);
  return wanted.flatMap((check) => checks[check]());
}})"""


class Drawn(NamedTuple):
    """This is one screen as the fake host drew it. Its name says how to get there."""

    name: str
    markup: str
    language: str = "en"


def drawn(name, tab):
    return Drawn(name, tab.host.markup, current_language().code)


class Stage:
    def __init__(self, page, site_url, site_files):
        self.page = page
        without_scripts = re.sub(r"(?s)<script\b.*?</script>|<link\b[^>]*>", "", site_files["index.html"].decode())
        page.route(site_url, lambda route: route.fulfill(body=without_scripts, content_type="text/html"))
        page.goto(site_url)
        page.add_script_tag(path=CHECKS)
        assert page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then((all) => all.length)")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self

    def show(self, screen):
        self.page.evaluate(SHOW, screen[1:])
        return self.page

    def faults(self, screens, *checks):
        """Return a line for each fault that these functions of checks.js find on these screens."""
        found = self.page.evaluate(LOOK, [[screen[1:] for screen in screens], checks])
        size = "{width} by {height}".format(**self.page.viewport_size)
        return [
            f"{screen.name}, at {size}: {fault}"
            for screen, faults in zip(screens, found, strict=True)
            for fault in dict.fromkeys(faults)
        ]
