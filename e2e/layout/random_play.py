"""Seeded random play on the fake host, which gives the layout check its screens."""

import random
import re
from collections import Counter
from unittest.mock import patch

from e2e.layout.destinations import destinations, visit
from e2e.layout.stage import drawn
from e2e.samples import history
from fritz.games.protocol import Roll
from fritz.games.yatzy.rules import Enter, Joker
from fritz.language import ENGLISH, speaking
from fritz.match.events import PassOn, Resign
from fritz.store.links import games as links
from fritz.store.settings import CHOICES
from tests.app.fake_tab import Tab
from tests.app.steps import storage_with
from tests.support import (
    FULL,
    MemoryStorage,
    a_table,
    fritz_text,
    new_match,
    played,
    played_on,
    sheet,
    yatzy_text,
)

NAMES = [("Ada", "Ben"), ("Maximiliane-Charlotte", "Bartholomew Fitzwilliam"), ("W" * 200, "Åsa Öberg " * 19 + "!")]
LATE = FULL | {"four": "-xx", "five": "-xx", "six": "x-x", "pair": "xx-"}
LATE_SHEETS = sheet(104, **LATE), sheet(131, 1, **LATE | {"four": "xxx", "pair": "xh-"})
LATE_FRITZ = fritz_text("-", *LATE_SHEETS)
LATE_YATZY = yatzy_text("-", "3,6,9,12,15,-,18,20,-,30,40,50,-:3")
WEIGHTS = {
    **dict.fromkeys(("confirm", "face", "skip", "begin", "submit"), 40),
    **dict.fromkeys(("roll", "choose", "joker", "anyway", "keep", "step"), 16),
    **dict.fromkeys(("close", "hint", "penalty", "ask_for_penalty", "dismiss"), 8),
    **dict.fromkeys(("die", "field", "mark", "collect", "menu"), 3),
}
"""A control is tapped this many times as often as one that is not listed, so that games come to an end."""
BLOCK = re.compile(
    r'<[^>]* class="(?:card |cover |strip )?(notice|warning|top|scores|sheet|bubble|hand-over|reveal|status|news'
    r'|choices|answers|felt|bar|hints|verdict|ruling|comment|post|side-column|lead|today|stored|dialog-body)[ "][^>]*>'
)
"""These blocks grow with what they hold. Each is taken to reach up to the next."""


def ways_in(names):
    """Return each way to begin, as its stored games, its address and its first taps."""

    def playing(*arguments, events=0, **options):
        return [played_on(new_match(*arguments, names=names, id="a", **options), events=events)], "play/a"

    def resigned(game):
        return played_on(new_match(game, names=names, id=game, level="casual"), events=14).play(Resign(0))

    record = [resigned("fritz"), resigned("yatzy"), played_on(new_match("short", names=names, id="a"), events=30)]
    three_targets = new_match(fritz_text("14566", *LATE_SHEETS), names=names, id="a")
    last_round = new_match(yatzy_text("-", "3,6,9,12,15,-,18,20,25,30,40,50,22:3"), names=names, id="a")
    return {
        "a first visit": ([], ""),
        "the start screen": (record, ""),
        "Fritz for two": playing(LATE_FRITZ),
        "Fritz against the computer": playing(LATE_FRITZ, level="casual"),
        "a turn that changes three targets": ([played(three_targets, "mark 4, mark 5, mark pair")], "play/a"),
        "Short Fritz": playing("short", events=40),
        "the scorepad": playing(LATE_FRITZ, "scorepad"),
        "Yatzy Duel for two": playing(LATE_YATZY),
        "Yatzy Duel against the computer": playing(LATE_YATZY, level="casual"),
        "a last round with all jokers": ([_with_all_jokers(last_round)], "play/a", "confirm"),
        "the daily duel": ([], "", "daily"),
        "a new table": ([], "challenge"),
        "a table": ([], links.table_link(a_table(*names * 3))),
        "a review of Fritz": (record, "review/fritz/0"),
        "a review of Yatzy Duel": (record, "review/yatzy/0"),
    }


def _with_all_jokers(match):
    """Play both turns of a round at their longest, up to the tap that reveals them."""
    for kind in [Roll, Roll, Roll, Joker, Joker, Joker, Enter] * 2:
        match = match.play(PassOn()) if match.unconfirmed_turn_end else match
        match = match.play(next(move for move in match.game.legal_moves(match.position) if isinstance(move, kind)))
    return match


def screens_of_random_play(language, seed, taps):
    """Return every screen that is drawn in so many taps from each way in, and in a few from each destination."""
    chance, screens = random.Random(f"{language} {seed}"), []
    ways = [ways_in(names) for names in NAMES]

    def play(tab, name, taps):
        for tap in range(taps):
            screens.append(drawn(f"{name}, {language}, seed {seed}, tap {tap}", tab))
            _do_something(tab, chance)
        tab.host.shut()

    with patch("os.urandom", chance.randbytes), speaking(ENGLISH):
        for way in ways[0]:
            whose = chance.randrange(len(NAMES))
            games, address, *first_taps = ways[whose][way]
            tab = _open(storage_with(*games), chance, language=language, own_name=NAMES[whose][0])
            play(tab.follow_link(address).tap(*first_taps), way, taps)
        for destination in destinations():
            whose = chance.randrange(len(NAMES))
            tab = _open(MemoryStorage(history(NAMES[whose])), chance, language=language, own_name=NAMES[whose][0])
            play(visit(tab, destination), type(destination).__name__, taps // 3)
    return screens


def _open(storage, chance, **chosen):
    tab = Tab("", storage)
    settings = {name: chance.choice(values) for name, values in CHOICES.items()} | {"level": "casual"} | chosen
    tab.display.jobs.run(lambda: tab.session.preferences.change(**settings))
    tab.host.can_share, tab.host.allows_sharing = chance.random() < 0.5, chance.random() < 0.5
    tab.host.spawn(tab.page.prefetch())
    return tab.wait()


def _do_something(tab, chance):
    """Tap a control, or now and then meet with a mishap that the page must tell of."""
    luck, actions = chance.random(), tab.actions
    if luck < 0.02:
        tab.follow_link(chance.choice(["position=fritz", "table=1.broken"]))
    elif luck < 0.03:
        tab.storage.room = 0
    elif actions:
        tab.display.tap(chance.choices(actions, [WEIGHTS.get(action.split()[0], 1) for action in actions])[0])
    if luck > 0.85:
        tab.storage.room = type(tab.storage).room
    tab.wait(chance.choice([0.4, 2]))


def fullest(screens):
    """Return a few screens that between them show each part at about its fullest. All would take minutes."""
    sizes = {screen: _sizes(screen.markup) for screen in screens}
    most = Counter()
    for found in sizes.values():
        most |= found
    shows = {one: {part for part, size in found.items() if size >= 0.9 * most[part]} for one, found in sizes.items()}
    chosen, missing = [], set(most)
    while missing:
        chosen.append(max(shows, key=lambda screen: len(shows[screen] & missing)))
        missing -= shows[chosen[-1]]
    return chosen


def _sizes(markup):
    """Measure the letters and pictures in each kind of block that is in front, such as the status line of a game."""
    front = markup.rpartition('<div class="overlay">')[2]
    dialog = re.search(r'id="dialog-title"[^>]*>([^<]*)', front)
    place = dialog[1] if dialog else re.search(r'data-screen="([^"]*)"', markup)[1] + "yatzy" * ("yatzy-game" in front)
    sizes = Counter({(place, "anything"): 1})
    _before, *blocks = BLOCK.split(front)
    for name, content in zip(blocks[::2], blocks[1::2], strict=True):
        size = len(re.sub(r"<[^>]*>", "", content)) + 5 * content.count("<svg")
        sizes[place, name] = max(sizes[place, name], size)
    return sizes
