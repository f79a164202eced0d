"""Two tabs get the same taps, one in English and one in the pseudo-language.

The second may show no plain letter and no decimal point, so text that is not marked, or that comes from a cache
which the first has filled, stands out. Both must store the same.
"""

import random
import re
from html.parser import HTMLParser

import pytest

from fritz.conventions import Conventions
from fritz.language import ENGLISH, speaking, use_conventions
from fritz.store.links import games as links
from tests.app.fake_tab import Element, Tab
from tests.app.friends import link_on
from tests.app.steps import storage_with
from tests.app.test_random_taps import PLAYING
from tests.languages import pseudo_language
from tests.support import a_table, fritz_text, new_match, played_on, sheet, yatzy_text

NAMES = ("Ава", "Юля")
FINISHED = [
    played_on(new_match(game, level="beginner", id=game, names=("Player 1", "Beginner"))) for game in ("fritz", "yatzy")
]
TABLE = links.table_link(a_table(*NAMES))
PAIRS = fritz_text("33455", sheet(four="xxx", five="xxx"))

UNTRANSLATED = re.compile(r"https://\S+|\b[FY]\d+\b|^example$")
"""Addresses, the codes of rulings, and an attribute's name."""
WORDED = ("aria-label", "title", "placeholder", "alt")
VERBATIM = ("kbd", "textarea", "fritz-game")


class WithCommas(Conventions):
    def number(self, *arguments, **options):
        return super().number(*arguments, **options).replace(".", ",")


@pytest.fixture(autouse=True)
def decimal_commas():
    use_conventions(WithCommas)
    yield
    use_conventions(Conventions)


class Words(HTMLParser):
    """All that a player reads or hears of some markup, but for what says which language it is in."""

    def __init__(self, markup):
        super().__init__()
        self.found, self._is_left_out = [], [False]
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        is_marked = self._is_left_out[-1] or "lang" in given
        self.found += [given[name] for name in WORDED if name in given and not is_marked]
        if tag != "input":
            self._is_left_out.append(is_marked or tag in VERBATIM)

    def handle_endtag(self, tag):
        self._is_left_out.pop()

    def handle_data(self, text):
        if not self._is_left_out[-1]:
            self.found.append(text)


def unmarked(texts):
    return {text for text in texts if re.search(r"[A-Za-z]|\d\.\d", UNTRANSLATED.sub("", text))}


class Twins:
    def __init__(self, open_tab, monkeypatch, begin):
        self._monkeypatch, self.tabs, self._read = monkeypatch, [], set()
        self._sides = [(ENGLISH, random.Random(1)), (pseudo_language(), random.Random(1))]
        for language, dice in self._sides:
            monkeypatch.setattr("os.urandom", dice.randbytes)
            with speaking(language):
                self.tabs.append(begin(open_tab))
        self._check()

    def do(self, step):
        for tab, (language, dice) in zip(self.tabs, self._sides, strict=True):
            self._monkeypatch.setattr("os.urandom", dice.randbytes)
            with speaking(language):
                step(tab)
        self._check()
        return self

    def _check(self):
        english, pseudo = self.tabs
        host = pseudo.host
        shared = (host.shared or "").splitlines()
        texts = [*(() if host.markup in self._read else Words(host.markup).found), *host.spoken, *shared]
        self._read.add(host.markup)
        host.spoken.clear()
        assert not unmarked(texts)
        assert pseudo.actions == english.actions
        assert (pseudo.storage, link_on(pseudo), host.events) == (
            english.storage,
            link_on(english),
            english.host.events,
        )

    def tap_at_random(self, times, seed=0):
        chance = random.Random(seed)
        for _ in range(times):
            actions = self.tabs[0].actions
            if actions and chance.random() < 0.9:
                [code] = chance.choices(actions, [6 if one.startswith(PLAYING) else 1 for one in actions])
                self.do(lambda tab, code=code: (tab.display.tap(code), tab.wait(1)))
            else:
                key = chance.choice([*"1rxjnuhs?", "Enter", "Escape"])
                self.do(lambda tab, key=key: (tab.display.press(key), tab.wait(1)))

    def tap_each_control(self, depth):
        """Those of the screen, and of each dialog that they open."""
        first = self.tabs[0]
        address, verbs = first.address, {action.split()[0]: action for action in first.actions}
        for action in verbs.values():
            if action in first.actions:
                self.do(lambda tab, action=action: tab.tap(action))
                if first.dialog and depth:
                    self.tap_each_control(depth - 1)
                if first.address != address or first.dialog:
                    self.do(lambda tab: tab.follow_link(address))


@pytest.fixture
def twins(open_tab, monkeypatch):
    monkeypatch.setattr("tests.app.fake_host.FakeHost.can_share", True)
    return lambda begin: Twins(open_tab, monkeypatch, begin)


def at(address):
    def begin(open_tab):
        storage = storage_with(*FINISHED, new_match(id="begun", names=NAMES))
        storage["game:damaged"] = "{}"
        return open_tab(address, storage).wait(5)

    return begin


def test_text_that_is_not_marked_is_found():
    markup = '<p title="Left">Ŕóĺĺ <b>4.2</b><input placeholder="Name"><i lang="en">keep <b>all</b></i> over</p>'
    assert unmarked(Words(markup).found) == {"Left", "4.2", "Name", " over"}


SCREENS = [
    *("", "record", "puzzle", "puzzles", "puzzles/joker", "puzzles/close", "invite", "editor"),
    *("play/begun", "play/fritz", "play/yatzy", "play/damaged", "review/fritz/9", "review/yatzy/9", "try/fritz/9"),
    *(TABLE, TABLE[:-9], "challenge", "scorepad", links.game_link(FINISHED[0])),
]


@pytest.mark.parametrize("address", SCREENS, ids=lambda address: address[:20])
def test_each_screen_and_its_dialogs(twins, address):
    twins(at(address)).tap_each_control(depth=1)


@pytest.mark.parametrize("kind", ["example", "exercise", "game"])
@pytest.mark.parametrize("game", ["fritz", "yatzy"])
def test_the_editor_and_its_recorder(twins, game, kind):
    pair = twins(at("editor")).do(lambda tab: tab.fill(game=game, kind=kind).wait(1))
    if kind != "game":
        pair.do(lambda tab: tab.follow_link("editor/record"))
        for key in ("r", "n", "Enter", "r"):
            pair.do(lambda tab, key=key: tab.press(key))
        pair.do(lambda tab: tab.follow_link("editor").wait(2))


WAYS_IN = {
    "fritz": lambda open_tab: open_tab("new/fritz"),
    "yatzy": lambda open_tab: open_tab().start("yatzy", names=NAMES),
    "scorepad": lambda open_tab: open_tab().tap("scorepad", "begin"),
    "friend": lambda open_tab: open_tab("invite").tap("submit"),
    "puzzle": lambda open_tab: open_tab("puzzle"),
    "element": lambda open_tab: open_tab(kind=Element, game="yatzy", opponent="casual", storage_key="kept"),
    "exercise": lambda open_tab: open_tab(kind=Element, position=PAIRS, goal="mark pair, collect 5"),
    "best": lambda open_tab: open_tab(kind=Element, position=yatzy_text("12346"), goal="best"),
    "example": lambda open_tab: open_tab(kind=Element, example="+61632; 66+645; mark 666; +22345; mark pair"),
    "mistake": lambda open_tab: open_tab(kind=Element, example="+61632; mark 666"),
}


@pytest.mark.parametrize("way_in", WAYS_IN)
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(1, 6))])
def test_random_taps(twins, way_in, seed):
    twins(WAYS_IN[way_in]).tap_at_random(300 if seed else 60, seed)


@pytest.mark.parametrize("way_in", ["daily", "new_table"])
def test_a_whole_game_and_what_is_shared_of_it(twins, way_in):
    pair = twins(lambda open_tab: open_tab().start_other(way_in))
    pair.do(lambda tab: tab.tap(*tab.starting("submit")).tap(*tab.starting("play_on"))).do(Tab.play_out)
    pair.do(lambda tab: tab.tap("send_table").tap(*tab.starting("submit"))).do(lambda tab: tab.tap("share"))
    assert pair.tabs[1].host.shared
