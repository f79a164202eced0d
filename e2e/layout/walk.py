"""A walk on the fake host through every screen and dialog, for the tests that must hold on all of them."""

import random
from unittest.mock import patch

from e2e.layout.destinations import destinations, visit
from e2e.layout.stage import drawn
from e2e.samples import MIDDLE, YATZY, history
from tests.app.fake_tab import Tab
from tests.support import FULL, MemoryStorage, fritz_text, sheet

THINKING_SECONDS = 30


def walked(walk, storage=None):
    """Return the screens of a walk, which is one of the generators below."""
    with patch("os.urandom", random.Random(1).randbytes):
        tab = Tab("", MemoryStorage(history() if storage is None else storage))
        screens = []
        for name, part in walk(tab):
            assert part in tab.host.markup, name
            screens.append(drawn(name, tab))
        tab.host.shut()
    return screens


def _dialog(tab, *taps):
    tab.tap_first(*taps)
    yield f"dialog “{tab.dialog}”", 'role="dialog"'
    tab.tap("close")


def every_screen(tab):
    """Yield the name of each screen while it shows, with a piece of markup that it must hold."""
    yield "start", 'data-screen="start"'
    yield from _dialog(tab, "rules")
    yield from _dialog(tab, "players")
    yield from _dialog(tab.fill(opponent="friend"), "players")
    for destination in destinations():
        visit(tab, destination).wait(THINKING_SECONDS)
        yield type(destination).__name__, "data-screen"
    tab.follow_link("review/b").wait(THINKING_SECONDS).press("Home").tap("next_mistake")
    yield "review of a mistake", 'data-do="try_again'
    yield from _dialog(tab, "menu", "put_on_page")
    tab.tap_first("analyse").wait(THINKING_SECONDS)
    yield "analysis board", "data-value"
    yield from _dialog(tab, "play_from_here")
    tab.follow_link(f"analyse={YATZY}").wait(THINKING_SECONDS)
    yield from _dialog(tab, "choose_dice")
    tab.tap("choose_dice", "set_dice").wait(THINKING_SECONDS)
    yield "analysis board after a move", 'class="option"'
    tab.follow_link("").tap("open a")
    yield "game that is resumed", "fritz-sheet"
    for item in ("menu", "turns", "rename", "keys", "ask_resign"):
        yield from _dialog(tab, *dict.fromkeys(["menu", item]))
    yield from _dialog(tab, "menu", "send_game", "show_qr")
    tab.tap("home", "scorepad")
    yield "dialog of scorepad", 'role="dialog"'
    tab.tap("begin", "collect unicorn")
    yield "scorepad", "answers"
    yield from games(tab)


def games(tab):
    """Yield each state of a game, in the same way. Each name starts with "game"."""
    tab.follow_link(f"position={MIDDLE}").tap("die 0", "mark 5 1", "collect 4")
    yield "game of Fritz", "pencilled"
    tab.tap("explain 7")
    yield "game with an explanation", "bubble"
    tab.tap("hint").wait(THINKING_SECONDS)
    yield "game with a hint", 'class="card hints"'
    tab.follow_link(
        f"position={fritz_text('12356', sheet(**FULL | {'house': '---'}), sheet(300, five='xxx', six='xxx'))}"
    )
    yield "game with a penalty", "theirs"
    tab.follow_link(f"position={fritz_text('44466', sheet(9, **FULL | {'house': 'xx-'}))}")
    tab.tap_first("mark house", "confirm").wait(THINKING_SECONDS)
    yield "game that is won", 'class="chart'
    tab.follow_link(f"position={YATZY}").tap("hint").wait(THINKING_SECONDS)
    yield "game of Yatzy Duel with a hint", 'class="further"'
    tab.tap("die 2", "joker", "die 4")
    yield "game with a joker", "faces-to-pick"
    tab.tap("face 5")
    yield "game with a tip", "teaches"
    tab.tap("field small flush")
    yield "game with an entry", 'data-do="confirm"'
    tab.tap("confirm")
    yield "game at the hand-over", "hand-over"
    tab.tap("roll", "field chance", "confirm")
    yield "game at the reveal", "cover reveal"
