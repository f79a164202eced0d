"""Plays the page as a person does: by what is on the screen, through controls found by their names."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from e2e.harness import open_game, wait_until_ready
from e2e.wording import TARGETS, box_name, choice_name, entry_name
from fritz.bots.player import choose
from fritz.bots.stored import disk_cache
from fritz.bots.work import finish
from fritz.games import parse_position
from fritz.games.fritz.rules import Penalty
from fritz.games.protocol import ROLLS_PER_TURN, Roll
from fritz.games.yatzy.rules import Enter, Joker
from fritz.games.yatzy.sheet import score
from tests.app.steps import storage_with

PREFIX = "fritz:/games/fritz/:"
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False, "is_mobile": False}
BOT_CACHE = disk_cache()
CHOICES = "[role=group][aria-label='Ways to use the dice'] button"

# Pauses that are there for people would take most of a test's time. Start-up keeps its real timeouts.
SHORT_PAUSES = """document.addEventListener("fritz-ready", () => {
  const wait = setTimeout;
  window.setTimeout = (callback, delay, ...rest) => wait(callback, delay / 40, ...rest);
}, { once: true })"""

# The same dice in every run. Each load of a tab has its own, so that no two games get one id.
SEEDED = """{
  let state = %d + 1000 * (sessionStorage.loads = +(sessionStorage.loads ?? 0) + 1);
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
  crypto.getRandomValues = (array) => (array.forEach((_, index) => (array[index] = next())), array);
}"""
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AXE = """async (tags) => (await axe.run({ runOnly: tags, resultTypes: ["violations"] })).violations
  .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`)"""


def violations(page, axe_source, tags=WCAG):
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_source)
    return page.evaluate(AXE, tags)


def at(position):
    return f"#position={quote(position)}"


def stored(*matches):
    """localStorage entries for these games."""
    return dict(storage_with(*matches))


class Player:
    """At the page, or at the element `root`."""

    def __init__(self, page, root=None):
        self.page, self.root = page, root or page.locator("#app")

    def open(self, url, *, hurried=True, storage=None, seed=None):
        if seed is not None:
            self.page.add_init_script(SEEDED % seed)
        if hurried:
            self.page.add_init_script(SHORT_PAUSES)
        if storage:
            self.page.goto(url.partition("#")[0] + "licences.html")
            entries = {PREFIX + key: text for key, text in storage.items()}
            self.page.evaluate("entries => { Object.assign(localStorage, entries) }", entries)
        open_game(self.page, url)
        return self

    def go_to(self, position):
        """Open a position in the running page."""
        self.page.evaluate("fragment => { location.hash = fragment }", at(position))
        expect(self.root.locator("[data-position]")).to_have_attribute("data-position", position)
        return self

    def reload(self):
        self.page.reload()
        wait_until_ready(self.page)

    def button(self, name):
        """By the start of its accessible name."""
        pattern = re.compile("^" + re.escape(name)) if isinstance(name, str) else name
        return self.root.locator(".overlay, .screen:not([inert])").get_by_role("button", name=pattern)

    def tap(self, *names):
        for name in names:
            self.button(name).first.click()
        return self

    def pick(self, *labels):
        for label in labels:
            self.root.get_by_role("radio", name=re.compile("^" + label)).check()
        return self

    def start(self, game="Fritz", against="A friend, here", names=()):
        """From the start screen. `against` may be a level, like "Expert"."""
        is_friend = against == "A friend, here"
        self.pick(game, against if is_friend else "The computer").tap("Names" if is_friend else "Level")
        self.pick(*[] if is_friend else [against])
        self.fill(**dict(zip(("name1", "name2") if is_friend else ("own_name",), names, strict=False)))
        return self.tap("Play")

    def sees(self, text):
        expect(self.root.get_by_text(text).filter(visible=True).first).to_be_visible()

    def fill(self, **fields):
        for name, text in fields.items():
            self.root.locator(f"[name={name}]").last.fill(text)
        return self

    @property
    def spoken(self):
        """The live region's latest line."""
        return self.page.locator("[aria-live] p").last.text_content()

    @property
    def position(self):
        return self.root.locator("[data-position]").get_attribute("data-position")

    @property
    def dice(self):
        """Each die's face, and whether it is held."""
        read = "dice => dice.map(die => [+die.ariaLabel.slice(-1), die.ariaPressed === 'true'])"
        return self.root.locator("button.slot").evaluate_all(read)

    @property
    def is_over(self):
        return self.root.locator(".verdict").count() > 0

    def confirm(self):
        self.root.locator(".bar").get_by_role("button").last.click()

    def make(self, position, move):
        if isinstance(move, Roll):
            self._hold(list(move.keep))
            throw = "Toss" if position.game == "yatzy" else "Roll" if position.rolls < ROLLS_PER_TURN else "Extra roll"
            self.tap(throw)
        elif isinstance(move, Joker):
            self.tap("Joker", re.compile(rf"^Die \d: {move.old}"), f"Turn it to {move.new}")
        elif isinstance(move, Enter):
            self.tap(entry_name(position, move))
            if not score(move.field, position.dice):
                self.confirm()
            if self._offers(".bar button", re.compile("^(Hand over|Reveal|See .*turn)")):
                self.confirm()
        elif isinstance(move, Penalty):
            if position.rolls < ROLLS_PER_TURN:
                self.tap("Take the penalty")
            if move.box:
                self.tap(re.compile(f"^Half a cross .*: {box_name(move.box)}$"))
            self.confirm()
        else:
            self._pencil_in(position, move)
            self.confirm()

    def _pencil_in(self, position, use):
        """By a ready choice if there is one, and else on the sheet."""
        words = re.compile("^" + r"\s*".join(map(re.escape, choice_name(position, use).split())) + "$")
        if self._offers(CHOICES, words):
            self._press(CHOICES, words)
            return
        for box in use.marks:
            self._press("[role=table] button:not([aria-pressed=true])", re.compile(f"^Mark {box_name(box)}"))
        for collect in use.collects:
            self._press("[role=table] button", re.compile(f"^Collect on {TARGETS[collect.target]}"))

    def _named(self, selector, name):
        return self.root.locator(selector).and_(self.root.get_by_role("button", name=name))

    def _offers(self, selector, name):
        return self._named(selector, name).count() > 0

    def _press(self, selector, name):
        self._named(selector, name).first.click()

    def _hold(self, keep):
        for place, (face, held) in enumerate(self.dice):
            wanted = face in keep
            if wanted:
                keep.remove(face)
            if wanted != held:
                self._press("button.slot", re.compile(f"^Die {place + 1}:"))

    def play(self, moves=10_000):
        """Play well for whoever is at the screen, to the end or for so many moves."""
        for _ in range(moves):
            self.root.locator("[data-do=skip]").wait_for(state="detached")
            if self.is_over:
                break
            position = parse_position(self.position)
            self.make(position, finish(choose(position, "strong", BOT_CACHE, "")))
        return self
