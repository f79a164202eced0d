"""Two friends, each at a tab of their own."""

import html
import json
import re
import zlib
from base64 import b64decode, b64encode

from fritz.store.links.codes import read_code, write_code
from tests.app.fake_relay import decrypt, encrypt
from tests.app.steps import exported, import_file


def link_on(tab):
    """The fragment of the link that awaits an answer, or None."""
    found = re.search(r'data-link="([^"]*)"', tab.host.markup)
    return found and html.unescape(found[1]).partition("#")[2]


def sent_link(tab):
    return tab.tap("send_link").host.clipboard.partition("#")[2]


def deliver(sender, receiver):
    return opened(receiver, sent_link(sender))


def opened(tab, link):
    """With the friend's turn watched to its end."""
    return tab.follow_link(link).wait(12)


def settle(*tabs, seconds=0.2):
    """Let the tabs' clocks run side by side."""
    for _ in range(8):
        for tab in tabs:
            tab.wait(seconds / 8)
    return tabs[0]


def invited(open_tab, game="short", fields=None, **options):
    return open_tab(f"invite/{game}", **options).fill(own_name="Ada", **fields or {}).tap("submit")


def answered(open_tab, link, name="Ben", fields=None, **options):
    return open_tab(link, **options).fill(own_name=name, **fields or {}).tap("submit")


def pair(open_tab, game="short", **fields):
    ada = invited(open_tab, game, fields)
    ben = answered(open_tab, link_on(ada))
    return deliver(ben, ada), ben


def live_pair(open_tab, relay, game="short", **fields):
    ada = invited(open_tab, game, fields, broker=relay)
    ben = answered(open_tab, link_on(ada), broker=relay)
    return settle(ada, ben), ben


def can_move(tab):
    return not tab.match.outcome and tab.game.scene().takes_input and "skip" not in tab.actions


def take_turn(tab, rolls=1, pick=0, others=()):
    """Rolls so often, and then makes one of the moves on offer. The clocks of `others` run meanwhile."""
    for key in "r" * (rolls - tab.match.view.rolls) + "n" * (pick + 1):
        settle(tab.press(key), *others)
    settle(tab.press("Enter"), *others)
    return settle(tab.press("Enter"), *others) if tab.match.unconfirmed_turn_end else tab


def exchange(one, other, turns=1000):
    """Play by link, to the end or for so many turns. Returns the links."""
    links = []
    for _ in range(turns):
        mover, waiter = (one, other) if can_move(one) else (other, one)
        if not can_move(mover):
            break
        opened(waiter, links.append(sent_link(take_turn(mover))) or links[-1])
    return links


def resigned(tab):
    return tab.tap("menu", "ask_resign").tap_first("resign")


def sheets(tab):
    return tab.position.split()[1:3]


def agree(one, other):
    """In Yatzy Duel each device has its own player's turn first, so only the sheets can be compared."""
    if one.match.hides_turns:
        return (sheets(one), one.match.outcome) == (sheets(other), other.match.outcome)
    return one.match.log.events == other.match.log.events and one.position == other.position


def altered(link, **changes):
    kind, payload, version = read_code(link)
    return write_code(kind, payload | changes, version)


def seat_of(tab):
    return json.loads(tab.storage[f"seat:{tab.match.log.id}:seat"])


def messages_in(link, secret, sender):
    """What a holder of the pair's secret reads in a link."""
    plain = (
        decrypt(secret, f"fritz 2 from seat {sender}", b64decode(one))
        for one in read_code(link).payload.get("sealed", "").split()
    )
    return [json.loads(zlib.decompress(one, -15)) for one in plain if one]


def rewritten(tab, change):
    """The tab's link as its owner could rewrite it."""
    link, secret, me = link_on(tab), seat_of(tab)["secret"], tab.match.setup.me
    [message] = messages_in(link, secret, me)
    change(message)
    sealed = encrypt(secret, f"fritz 2 from seat {me}", zlib.compress(json.dumps(message).encode(), 9, -15))
    return altered(link, sealed=b64encode(sealed).decode())


def other_device(open_tab, tab, **options):
    """With this tab's games, carried over by an export."""
    game = f"play/{tab.match.log.id}"
    copy = import_file(open_tab(**options), exported(tab)).follow_link(game)
    tab.follow_link(game)
    return copy
