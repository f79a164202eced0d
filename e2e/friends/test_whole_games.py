"""Two browser profiles play Short Fritz, by link and through a real broker."""

import re

import pytest
from playwright.sync_api import expect

from e2e.playing import Player
from fritz.games import parse_position

NAME = "<b>Ben</b>"


def link_of(player):
    return player.root.locator("[data-link]").filter(visible=True).get_attribute("data-link")


def seated(new_context, address, name, seed):
    """By the keyboard alone: the name's field comes first, and Enter does the main thing."""
    player = Player(new_context().new_page()).open(address, seed=seed)
    expect(player.root.get_by_role("textbox", name="Your name")).to_be_focused()
    player.page.keyboard.type(name)
    player.page.keyboard.press("Enter")
    return player


def open_link(player, link):
    player.page.evaluate("link => { location.hash = link }", link)


def take_turn(player):
    """One throw, and the first thing on offer."""
    expect(player.button(re.compile("^Roll"))).to_be_enabled()
    for key in ("r", "n", "Enter"):
        player.page.keyboard.press(key)


def play_to_the_end(players, hand_over):
    while not players[0].is_over:
        mover, other = players[:: 1 - 2 * parse_position(players[0].position).mover]
        take_turn(mover)
        hand_over(mover, other)
        expect(other.root.locator("[data-position]")).to_have_attribute("data-position", mover.position)
    [verdict] = {player.root.locator(".verdict h2").inner_text() for player in players}
    assert verdict in ("Ada wins", f"{NAME} wins")


def test_by_link(new_context, site_url):
    ada = seated(new_context, f"{site_url}#invite", "Ada", 1)
    ben = seated(new_context, f"{site_url}#{link_of(ada)}", NAME, 2)
    ada.tap("Paste their link").page.keyboard.insert_text(f"> Ready!\n> {link_of(ben)}\n\nBen")
    ada.tap("Open")

    def send(mover, other):
        expect(other.root.locator("[data-link]")).to_have_count(1)
        open_link(other, link_of(mover))
        expect(other.root.locator("[data-link]")).to_have_count(0)

    play_to_the_end([ada, ben], send)
    ben.reload()
    ben.sees("leads 1–0 in games")


@pytest.mark.expect_errors("WebSocket")
def test_live_with_a_reload_and_a_restart_of_the_broker(relay_site_url, broker, new_context):
    ada = seated(new_context, f"{relay_site_url}#invite", "Ada", 1)
    ben = seated(new_context, f"{relay_site_url}#{link_of(ada)}", NAME, 2)
    ada.sees(f"{NAME} is here")
    ada.tap("Roll", "Die 2")
    expect(ben.root.locator(".slot.held")).to_have_count(1)
    ada.reload()
    broker.restart()
    for key in ("n", "Enter"):
        ada.page.keyboard.press(key)
    expect(ben.root.locator("[data-position]")).to_have_attribute("data-position", ada.position)
    play_to_the_end([ada, ben], lambda mover, other: None)
    expect(ada.root.locator("[data-link]")).to_have_count(0)
