"""Fritz with a friend elsewhere, through a relay that may do its worst."""

import json
import random

import pytest

from fritz.store.links.codes import read_code
from tests.app.fake_relay import FakeRelay
from tests.app.friends import agree, answered, can_move, exchange, invited, link_on, opened, resigned, take_turn
from tests.app.steps import exported, import_file, listed


def settle(*tabs, seconds=1):
    for _ in range(3):
        for tab in tabs:
            tab.wait(seconds)


@pytest.fixture
def relay():
    return FakeRelay()


@pytest.fixture
def live(open_tab, relay):
    ada = invited(open_tab, broker=relay)
    ben = answered(open_tab, link_on(ada.tap("show_link")), broker=relay)
    settle(ada, ben)
    return ada, ben


def test_nothing_connects_before_a_player_invites_or_accepts_nor_by_link_only(open_tab, relay):
    ada = open_tab("invite", broker=relay)
    assert ("This game is live" in ada.text, relay.channels) == (True, [])
    assert "key" not in read_code(link_on(ada.tap("by_link_only"))).payload
    ben = open_tab(link_on(invited(open_tab, broker=relay).tap("show_link")), broker=relay)
    assert ("This game is live" in ben.text, len(relay.channels)) == (True, 1)
    assert (len(relay.channels), bool(link_on(ben.tap("by_link_only").reload()))) == (1, True)


def test_the_invitation_closes_by_itself_and_the_key_travels_nowhere_else(live, relay):
    ada, ben = live
    assert (ada.dialog, can_move(ada), link_on(ben), "Ben is here" in ada.text) == (None, True, None, True)
    assert all(
        "key" not in read_code(code).payload for text in relay.retained.values() for code in json.loads(text)["codes"]
    )


def test_each_hold_throw_and_mark_shows_on_the_other_screen(live):
    ada, ben = live
    for key in ("r", "1", "3", "1", "r", "n", "Enter"):
        ada.press(key)
        mine, shown = (tab.wait(0).game.scene() for tab in (ada, ben))
        assert (ben.position, shown.draft) == (ada.position, mine.draft)
        assert sorted(shown.layout.held_faces) == sorted(mine.layout.held_faces)
    assert can_move(ben)


def test_play_goes_on_after_a_reload_a_sleeping_phone_and_a_restart(live, relay):
    ada, ben = live
    settle(ada.tap("roll").reload(), ben.reload())
    relay.cut(ben.host)
    assert "Ben is away" in take_turn(ada).text
    relay.down()
    relay.up()
    relay.mend(ben.host)
    settle(ada, ben, seconds=4)
    assert (agree(ada, ben), can_move(ben)) == (True, True)


def test_with_the_broker_gone_the_same_game_goes_on_by_link(live, relay):
    ada, ben = live
    settle(ada.tap("roll"), ben)
    relay.down()
    settle(ada, ben)
    exchange(ada, ben, turns=3)
    assert (agree(ada, ben), ada.match.turns, "Not connected" in ada.text) == (True, 3, True)


def test_a_rematch_needs_no_link_and_carries_an_ending_that_was_missed(live, relay):
    ada, ben = live
    relay.cut(ben.host)
    resigned(ada).tap("rematch")
    relay.mend(ben.host)
    settle(ada, ben)
    assert all(words in ben.text for words in ("Ada resigned.", "Ada wants a rematch."))
    settle(ben.tap("rematch"), ada)
    assert (can_move(ada), agree(ada, ben), listed(ada)) == (True, True, listed(ben))


def test_a_later_answer_hears_that_the_seat_is_taken_and_disturbs_nobody(open_tab, relay):
    ada = invited(open_tab, broker=relay)
    link = link_on(ada)
    ben = answered(open_tab, link, broker=relay)
    settle(ada, ben)
    cy = answered(open_tab, link, "Cy", broker=relay)
    settle(take_turn(ada), ben, cy, seconds=4)
    assert ("took another answer first" in cy.text, can_move(cy)) == (True, False)
    assert (ada.dialog, can_move(ben), ada.match.log.names) == (None, True, ("Ada", "Ben"))


def garbled(text, chance):
    at = chance.randrange(len(text))
    return chance.choice([text[:at], text[:at] + chance.choice('0aZ",[') + text[at + 1 :], "null", "[" * 999])


@pytest.mark.parametrize("seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.full) for seed in range(4, 60))])
def test_whatever_is_dropped_doubled_delayed_altered_or_forked_both_sides_come_to_agree(open_tab, relay, seed):
    chance = random.Random(seed)
    relay.meddle = lambda text, seat: [
        (chance.choice([0, 0, 2, 20]), text if chance.random() < 0.8 else garbled(text, chance))
        for _ in range(chance.choice([0, 1, 1, 2]))
    ]
    ada = invited(open_tab, broker=relay)
    tabs = [ada, answered(open_tab, link_on(ada), broker=relay)]
    sent = [[], []]

    def open_link(seat, link):
        tab = opened(tabs[seat], link)
        if tab.dialog:
            tab.press("Enter").wait(12)

    def spare_device(seat):
        """It plays another version of the turn, and either device goes on."""
        game, old = f"play/{tabs[seat].match.log.id}", tabs[seat]
        new = import_file(open_tab(broker=relay), exported(old)).follow_link(game)
        for tab, rolls in ((old.follow_link(game), 1), (new, 2)):
            if can_move(tab):
                sent[seat].append(link_on(take_turn(tab, rolls)))
        tabs[seat], retired = chance.sample([old, new], 2)
        retired.host.shut()

    def lose_the_secret(seat):
        if links := [link for link in sent[1 - seat] if link and len(read_code(link).payload.get("moves", "")) > 0]:
            tabs[seat].host.shut()
            tabs[seat] = open_tab(links[-1], broker=relay).wait(12)

    def do_what_is_asked(seat):
        tab = tabs[seat]
        if tab.dialog:
            tab.press("Enter").wait(12)
        if "ask_for_seat" in tab.actions:
            tab.tap("ask_for_seat")
        sent[seat].append(link_on(tab))

    for _ in range(45):
        seat, luck = chance.randrange(2), chance.random()
        do_what_is_asked(seat)
        tab, links = tabs[seat], [link for link in sent[1 - seat] if link]
        if luck < 0.45 and can_move(tab):
            tab.press("r") if chance.random() < 0.3 else take_turn(tab)
        elif luck < 0.75 and links:
            open_link(seat, chance.choice([links[-1], chance.choice(links)]))
        elif luck < 0.85:
            chance.choice([relay.down, relay.up, relay.up, tab.reload])()
        elif luck < 0.91 and can_move(tab):
            spare_device(seat)
        elif luck < 0.93:
            lose_the_secret(seat)
        elif luck > 0.99 and "ask_resign" in tab.tap("menu").actions:
            tab.tap("ask_resign").tap_first("resign")
        elif tab.dialog == "Menu":
            tab.tap("close")
        settle(*tabs, seconds=chance.choice([0, 4]))

    # With the relay gone for good, each sends what their screen asks for, and plays when it is their move.
    relay.down()
    relay.meddle = lambda text, seat: []
    settle(*tabs, seconds=12)
    turns = max(tab.match.turns for tab in tabs)
    for seat in (0, 1) * 6:
        do_what_is_asked(seat)
        if can_move(tabs[seat]):
            take_turn(tabs[seat])
        if link := link_on(tabs[seat]):
            open_link(1 - seat, link)
    assert agree(*tabs), [(tab.match.log.events, tab.match.setup.dice, tab.text[-300:]) for tab in tabs]
    assert tabs[0].match.outcome or tabs[0].match.turns > turns + 2, "the game is dead"
