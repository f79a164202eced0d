"""Two browser profiles play both games, by link and through a real broker."""

import re

import pytest
from playwright.sync_api import expect

from e2e.friends.broker import TRUSTING
from e2e.harness import wait_until_ready
from e2e.playing import Player

NAME = "<b>Ben</b>"
THROW = re.compile("^(Roll|Toss)")
both_games = pytest.mark.parametrize("game", ["short", "yatzy"])


def link_of(player):
    return player.root.locator("[data-link]").filter(visible=True).get_attribute("data-link")


def seated(new_context, address, name, seed):
    """By the keyboard alone: the name's field comes first, and Enter does the main thing."""
    # The pauses stay as they are, since they also time the messages that are repeated.
    player = Player(new_context(**TRUSTING).new_page()).open(address, seed=seed, hurried=False)
    expect(player.root.get_by_role("textbox", name="Your name")).to_be_focused()
    player.page.keyboard.type(name)
    player.page.keyboard.press("Enter")
    return player


def open_link(player, link):
    player.page.evaluate("link => { location.hash = link }", link)


def wait_for_move(player):
    """Return whether the player can move, once they can or the game is over. Enter skips a replay and a reveal."""
    going_on = player.button(re.compile("^(Skip|Next round|Round|See the result)"))
    throw = player.button(THROW).and_(player.root.locator(":not([aria-disabled])"))
    while True:
        throw.or_(going_on).or_(player.root.locator(".verdict")).first.wait_for()
        if not going_on.count():
            return not player.is_over
        player.page.keyboard.press("Enter")


def take_turn(player):
    """One throw, and the first thing on offer."""
    if player.position.endswith(" 0"):
        player.page.keyboard.press("r")
    expect(player.root.locator("[data-position]")).to_have_attribute("data-position", re.compile(" 1$"))
    for key in ("n", "Enter"):
        player.page.keyboard.press(key)
    if player.button("Finish my turn").count():
        player.page.keyboard.press("Enter")


def assert_one_result(ada, ben):
    assert not wait_for_move(ada)
    assert not wait_for_move(ben)
    assert ada.position.split()[1:3] == ben.position.split()[1:3]


@both_games
def test_by_link(new_context, site_url, game):
    ada = seated(new_context, f"{site_url}#invite/{game}", "Ada", 1)
    ben = seated(new_context, f"{site_url}#{link_of(ada)}", NAME, 2)
    ada.tap("Paste their link").page.keyboard.insert_text(f"> Ready!\n> {link_of(ben)}\n\nBen")
    ada.tap("Open")
    mover, other = ada, ben
    while wait_for_move(mover):
        take_turn(mover)
        open_link(other, link_of(mover))
        mover, other = other, mover
    if not other.is_over:
        open_link(other, link_of(mover))
    assert_one_result(ada, ben)
    ada.sees(NAME)


@both_games
@pytest.mark.expect_errors("WebSocket")
def test_live_with_a_reload_and_a_restart_of_the_broker(relay_site_url, broker, new_context, game):
    ada = seated(new_context, f"{relay_site_url}#invite/{game}", "Ada", 1)
    ben = seated(new_context, f"{relay_site_url}#{link_of(ada)}", NAME, 2)
    wait_for_move(ada)
    ada.tap(THROW, "Die 2")
    if game == "short":
        expect(ben.root.locator(".slot.held")).to_have_count(1)
    ada.reload()
    broker.restart()
    mover, other = ada, ben
    while wait_for_move(mover):
        take_turn(mover)
        mover, other = other, mover
    assert_one_result(ada, ben)
    expect(ada.root.locator("[data-link]")).to_have_count(0)


@pytest.mark.expect_errors("404")
@pytest.mark.context(service_workers="allow")
def test_a_link_whose_hash_was_encoded_opens_the_game_also_offline(page, site_url):
    for is_offline in (False, True):
        page.context.set_offline(is_offline)
        page.goto(f"{site_url}%23invite/yatzy", wait_until="commit")
        page.wait_for_url(f"{site_url}#invite/yatzy")
        wait_until_ready(page)
        Player(page).sees("Invite a friend")
        page.keyboard.press("Escape")
        Player(page).sees("Ready to play offline")
