"""Two browser profiles play both games, by link and through a real broker."""

import re

import pytest
from playwright.sync_api import expect

from e2e.friends.broker import TRUSTING
from e2e.harness import wait_until_ready
from e2e.playing import Player

NAME = "<b>Ben</b>"
THROW = re.compile("^(Roll|Toss)")
LINK = "document.querySelector('[data-link]')?.dataset.link"
both_games = pytest.mark.parametrize("game", ["short", "yatzy"])


def link_of(player):
    return player.page.wait_for_function(LINK, polling=10).json_value()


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


# A whole game has hundreds of taps, so each turn is played in one call to the browser.
STEPS = """
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const offers = (words) => [...document.querySelectorAll(".screen button:not([aria-disabled])")]
    .some((button) => words.test(button.ariaLabel ?? button.textContent));
  const until = async (condition) => {
    for (const end = performance.now() + 30000; !condition(); await new Promise((go) => setTimeout(go, 10))) {
      if (performance.now() > end) throw new Error(`Still waiting: ${document.querySelector(".dock").innerText}`);
    }
  };
"""
WAIT_FOR_MOVE = f"""async () => {{ {STEPS}
  await until(() => {{
    while (offers(/^(Skip|Next round|Round|See the result)/)) press("Enter");
    return offers(/^(Roll|Toss)/) || document.querySelector(".verdict");
  }});
  return !document.querySelector(".verdict");
}}"""
TAKE_TURN = f"""async () => {{ {STEPS}
  const hasDice = () => document.querySelector("[data-position]").dataset.position.endsWith(" 1");
  if (!hasDice()) press("r");
  await until(hasDice);
  ["n", "Enter"].forEach(press);
  if (offers(/^Finish my turn/)) press("Enter");
}}"""


def wait_for_move(player):
    """Return whether the player can move, once they can or the game is over. Enter skips a replay and a reveal."""
    return player.page.evaluate(WAIT_FOR_MOVE)


def take_turn(player):
    """One throw, and the first thing on offer."""
    player.page.evaluate(TAKE_TURN)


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
