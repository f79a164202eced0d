"""Two friends, each at a tab of their own."""

import html
import re

from fritz.store.links.codes import read_code, write_code
from tests.app.steps import exported, import_file


def link_on(tab):
    """The fragment of the link that awaits an answer, or None."""
    found = re.search(r'data-link="([^"]*)"', tab.host.markup)
    return found and html.unescape(found[1]).partition("#")[2]


def deliver(sender, receiver):
    return opened(receiver, link_on(sender))


def opened(tab, link):
    """With the friend's turn watched to its end."""
    return tab.follow_link(link).wait(12)


def invited(open_tab, way="submit", **options):
    fields = options.pop("fields", {})
    return open_tab("invite", **options).fill(own_name="Ada", **fields).tap(way)


def answered(open_tab, link, name="Ben", way="submit", **options):
    return open_tab(link, **options).fill(own_name=name).tap(way)


def pair(open_tab, **fields):
    ada = invited(open_tab, fields=fields)
    ben = answered(open_tab, link_on(ada))
    return deliver(ben, ada), ben


def can_move(tab):
    return not tab.match.outcome and tab.game.scene().takes_input and "skip" not in tab.actions


def take_turn(tab, rolls=1, pick=0):
    """Rolls so often, and then makes one of the moves on offer."""
    for _ in range(rolls - tab.match.position.rolls):
        tab.press("r")
    return tab.press(*"n" * (pick + 1), "Enter")


def exchange(one, other, turns=1000):
    """Play by link, to the end or for so many turns."""
    for _ in range(turns):
        mover, waiter = (one, other) if can_move(one) else (other, one)
        if mover.match.outcome:
            return
        deliver(take_turn(mover), waiter)


def resigned(tab):
    return tab.tap("menu", "ask_resign").tap_first("resign")


def agree(one, other):
    return one.match.log.events == other.match.log.events and one.position == other.position


def altered(link, change):
    fields = read_code(link).payload
    change(fields)
    return write_code("turn", fields)


def other_device(open_tab, tab):
    """With this tab's games, carried over by an export."""
    game = f"play/{tab.match.log.id}"
    copy = import_file(open_tab(), exported(tab)).follow_link(game)
    tab.follow_link(game)
    return copy
