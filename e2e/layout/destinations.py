"""This module finds every screen and dialog in the table `SCREENS`, so that a new one is laid out unasked."""

import inspect
from typing import get_args

from fritz.app import routes
from fritz.app.route import Link, ScreenRoute
from fritz.app.screens import SCREENS
from fritz.games.registry import load
from fritz.games.yatzy.sheet import Field, possible_scores
from fritz.shell.screen import Dialog
from fritz.store.links.games import table_link
from fritz.store.mistakes import keep_mistake, mistake_at
from fritz.store.scorepads import Entry, PadGame, write_pad
from tests.support import a_table, new_match, played_on, yatzy_text

MISTAKE = mistake_at(played_on(new_match(yatzy_text("23446")), events=1), 0)
FIELDS = {"id": "b", "source": "b", "step": 9, "theme": "joker", "ids": (MISTAKE.id,), "number": 1, "seed": "5eed"}
"""A destination's field takes the value under its name here. The game "b" is one of `samples.history`."""


def _seat_friends(tab):
    """Put friends at the table of the game "c", under the names of the game "b"."""
    names = tab.session.library.game("b").log.names
    tab.follow_link(table_link(a_table(*names * 2))).go(routes.Home())


def _fill_the_pad(tab):
    names = tuple(f"{number}{name[1:]}" for number, name in enumerate(tab.session.library.game("b").log.names * 4))
    entries = tuple(Entry(seat, field, max(possible_scores(field))) for field in Field for seat in range(8))
    tab.session.library.put("scorepad", write_pad([PadGame(names, entries[:-3])]))


PREPARATIONS = {
    routes.OpenTable: _seat_friends,
    routes.OpenScorepad: _fill_the_pad,
    routes.Mistakes: lambda tab: keep_mistake(tab.session.library, MISTAKE),
    routes.Recorder: lambda tab: tab.go(routes.Editor()).fill(kind="example"),
}
"""These screens have nothing to show until the player has done something."""


def destinations():
    """Return one destination for each screen and dialog, apart from the start screen."""
    return [_example_of(kind) for kind, path in SCREENS.items() if kind is not routes.Home and _shows(kind, load(path))]


def _shows(kind, opener):
    """Tell a screen or a dialog from a command, and from a link that only leads on."""
    if inspect.isclass(opener):
        return issubclass(kind, ScreenRoute) or issubclass(opener, Dialog)
    made = inspect.signature(opener).return_annotation
    return issubclass(kind, ScreenRoute) or (Dialog in (made, *get_args(made)) and not issubclass(kind, Link))


def _example_of(kind):
    needed = [name for name in kind._fields if name not in kind._defaults]
    assert set(needed) <= set(FIELDS), f"FIELDS in {__name__} needs a value for each field of {kind.__name__}"
    return kind(**{name: FIELDS[name] for name in needed})


def visit(tab, destination):
    """Go from the start screen to the destination, and make sure that it shows."""
    tab.go(routes.Home()).wait()
    PREPARATIONS.get(type(destination), lambda _tab: None)(tab)
    tab.go(destination).wait()
    is_screen = isinstance(destination, ScreenRoute)
    shows = type(tab.session.router.route) is type(destination) if is_screen else tab.dialog
    assert shows, f"{destination} did not open, and may need one of the PREPARATIONS in {__name__}: {tab.text}"
    return tab
