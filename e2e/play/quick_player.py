"""A whole game takes hundreds of taps, so its player makes each in one call to the browser."""

import re

from e2e.playing import Player

REACHABLE = ".overlay button, .screen:not([inert]) button"
FIND = r"""([selector, name]) => [...document.querySelectorAll(selector)].find((button) =>
  new RegExp(name).test((button.ariaLabel ?? button.textContent).replace(/\s+/g, " ").trim())
  && button.checkVisibility())"""
PRESS = f"""async (wanted) => {{
  for (const end = performance.now() + 30000; performance.now() < end; await new Promise(requestAnimationFrame)) {{
    const button = ({FIND})(wanted);
    if (!button || button.ariaDisabled) continue;
    button.scrollIntoView({{ block: "nearest", inline: "nearest" }});
    const {{ x, y, width, height }} = button.getBoundingClientRect();
    if (button.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return button.click();
  }}
  throw new Error(`No finger could press ${{wanted}}`);
}}"""


class QuickPlayer(Player):
    """This player too finds a button by its words, and waits until it is enabled and nothing lies over it."""

    def tap(self, *names):
        for name in names:
            self._press(REACHABLE, re.compile("^" + re.escape(name)) if isinstance(name, str) else name)
        return self

    def confirm(self):
        self._press(".bar > button:last-child", re.compile(""))

    def _offers(self, selector, name):
        return self.page.evaluate(f"wanted => Boolean(({FIND})(wanted))", [selector, name.pattern])

    def _press(self, selector, name):
        self.page.evaluate(PRESS, [selector, name.pattern])
