"""Four browser profiles play one table, by the hooks in docs/notation.md alone."""

import json
import random

import pytest
from playwright.sync_api import expect

from e2e.playing import Player

NAMES = ["Ada", "<b>Ben</b>", "Ada", "Åsa"]


def link_of(player):
    return player.root.locator("[data-link]").get_attribute("data-link").rpartition("#")[2]


def standings_of(player):
    return json.loads(player.root.locator("[data-standings]").get_attribute("data-standings"))


def give_name(player, name):
    expect(player.root.locator("[name=own_name]")).to_be_focused()
    player.page.keyboard.insert_text(name)
    player.page.keyboard.press("Enter")


def play_thirteen_rounds(player, throws):
    player.sees("of 13")
    for _round in range(13):
        for key in ["Enter", *"r" * throws, "n", "Enter", "Enter"]:
            player.page.keyboard.press(key)


@pytest.mark.full
def test_four_profiles_swap_links_in_a_shuffled_order_and_agree(new_context, site_url):
    first = Player(new_context().new_page()).open(f"{site_url}#challenge", seed=0)
    give_name(first, NAMES[0])
    players, invitation = [first], link_of(first)
    first.page.keyboard.press("Enter")
    for seed, name in enumerate(NAMES[1:], start=1):
        players.append(Player(new_context().new_page()).open(f"{site_url}#{invitation}", seed=seed))
        give_name(players[-1], name)
    for number, player in enumerate(players):
        play_thirteen_rounds(player, number % 2)
    totals = [standings_of(player)[0][1] for player in players]

    deliveries = [(player, link) for link in [invitation, *map(link_of, players)] for player in players]
    random.Random(1).shuffle(deliveries)
    for player, link in deliveries:
        player.page.evaluate("link => { location.hash = link }", link)
        player.page.wait_for_url("**/#table/*")
    expected = dict(zip(["Ada", "<b>Ben</b>", "Ada (2)", "Åsa"], totals, strict=True))
    assert dict(agreed := standings_of(first)) == expected
    assert [total for _name, total in agreed] == sorted(totals, reverse=True)
    assert [standings_of(player) for player in players] == [agreed] * 4
