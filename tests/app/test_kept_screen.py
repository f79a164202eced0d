"""What is kept for the next visit is what that visit draws first."""

import pytest

from fritz.app.kept_screen import kept_screen
from tests.app.friends import deliver, link_on, pair, seat_of, take_turn
from tests.app.steps import storage_with
from tests.support import new_match, played_on


def kept_and_drawn(tab):
    kept = kept_screen(tab.session)
    assert kept.address == tab.address
    return kept.markup, tab.reload().host.first_screen


@pytest.mark.parametrize("taps", [["roll"], ["roll", "die 0"], ["roll", "hint"], ["roll", "menu"], ["home", "menu"]])
def test_a_hint_a_dialog_and_tumbling_dice_are_left_out(open_tab, taps):
    kept, drawn = kept_and_drawn(open_tab().start(against="casual").tap(*taps).wait(3))
    assert kept == drawn
    assert not [word for word in ('class="hints', 'role="dialog"', "tumbling") if word in kept]


@pytest.mark.parametrize("address", ["play/over", "record", ""])
def test_what_arrives_later_is_left_out(open_tab, address):
    tab = open_tab(address, storage_with(played_on(new_match("yatzy", id="over", level="casual")))).wait(5)
    tab.hear_from_site("offline")
    kept, drawn = kept_and_drawn(tab)
    assert kept == drawn


def test_a_screen_that_is_not_kept_gives_its_place_to_the_start_screen(open_tab):
    kept = kept_screen(open_tab("editor").session)
    assert (kept.address, kept.markup) == ("", open_tab().host.first_screen)


def test_a_game_with_a_friend_is_kept_without_its_link_or_its_secret(open_tab):
    ada, ben = pair(open_tab)
    deliver(take_turn(ada), ben)
    link, secrets = link_on(ada), (seat_of(ada)["secret"], seat_of(ada)["chain"]["last"])
    kept, drawn = kept_and_drawn(ada)
    assert kept == drawn
    assert not [text for text in (link, *secrets) if text in kept]


def test_nothing_is_kept_of_a_game_that_could_not_be_saved(open_tab):
    tab = open_tab().start()
    tab.storage.room = 0
    assert kept_screen(tab.tap("roll").session) is None
