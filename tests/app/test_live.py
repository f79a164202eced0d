"""Both games with a friend, through a relay."""

import json

import pytest

from fritz.store.links.codes import read_code, write_code
from tests.app.fake_relay import FakeRelay
from tests.app.friends import (
    agree,
    answered,
    can_move,
    deliver,
    invited,
    link_on,
    live_pair,
    opened,
    resigned,
    sent_link,
    settle,
    sheets,
    take_turn,
)  # fmt: skip

both_games = pytest.mark.parametrize("game", ["short", "yatzy"])
UNWATCHED = "You were not watching this turn."


@pytest.fixture
def relay():
    return FakeRelay()


@pytest.fixture
def live(open_tab, relay):
    return live_pair(open_tab, relay)


@pytest.fixture
def duel(open_tab, relay):
    return live_pair(open_tab, relay, "yatzy")


def come_back(tab):
    tab.reload().host.spawn(tab.page.prefetch())
    return tab.wait()


@both_games
def test_a_whole_game_needs_no_link_but_the_invitation(open_tab, relay, game):
    ada, ben = live_pair(open_tab, relay, game)
    while not ada.match.outcome:
        assert (link_on(ada), link_on(ben)) == (None, None)
        mover, other = (ada, ben) if can_move(ada) else (ben, ada)
        take_turn(mover, rolls=2, others=[other])
    assert agree(ada, ben)
    assert UNWATCHED not in ada.tap("menu", "turns").text
    assert not [text for _room, _topic, text in relay.log if '"Ada"' in json.dumps(read_code(text).payload)]
    assert not settle(ada.tap("close", "home"), ben).starting("open")


@both_games
def test_the_invitation_is_the_only_link_even_if_the_two_are_never_there_at_once(open_tab, relay, game):
    ada = invited(open_tab, game, broker=relay)
    link = link_on(ada)
    ada.host.shut()
    here, away = answered(open_tab, link, broker=relay), ada
    for _ in range(6):
        here.tap("home").host.shut()
        here, away = come_back(away), here
        assert "Your move" in here.text or can_move(here)
        take_turn(here.tap(*here.starting("open")[:1]).wait(12), rolls=3)
    assert here.match.turns >= 5
    assert UNWATCHED in here.tap("menu", "turns").text


def test_each_hold_throw_and_mark_shows_on_the_other_screen(live):
    ada, ben = live
    for key in ("r", "1", "3", "1", "r", "n", "Enter"):
        settle(ada.press(key), ben)
        mine, shown = ada.game.scene(), ben.game.scene()
        assert (ben.position, shown.draft) == (ada.position, mine.draft)
        assert sorted(shown.layout.held_faces) == sorted(mine.layout.held_faces)
    assert can_move(ben)


def test_a_keep_is_final_while_its_dice_tumble_even_over_a_reload(live):
    ada, ben = live
    settle(ada.press("r"), ben).press("1", "r")
    keep = ada.match.log.layout.held_faces
    assert (ada.host.markup.count("throwing"), link_on(ada), can_move(ada)) == (4, None, False)
    assert not can_move(ada.press("2", "u", "r").reload().press("2", "r"))
    assert (settle(ada, ben).match.last_move.keep, ada.match.position.rolls) == (keep, 2)


def test_a_friend_who_seems_away_is_given_nothing_and_a_sleeping_device_is_named(live, relay):
    ada, ben = live
    relay.cut(ben.host)
    settle(ada.press("r", "r"), ben, seconds=40)
    assert "Your throw waits for Ben’s device." in ada.text
    assert "relay.example.org cannot be reached. You can go on by link." in ben.text
    relay.mend(ben.host)
    assert settle(ben, ada).match.position.rolls == 2
    assert not can_move(ada.press("r"))


def test_a_turn_is_given_only_when_no_tab_in_sight_shows_the_game(live, open_tab, relay):
    ada, ben = live
    other = come_back(open_tab("record", ben.storage, broker=relay))
    assert not can_move(settle(ada, ben, other).press("r", "r"))
    ben.host.network.is_in_sight = False
    ben.page.visibility_changed()
    assert can_move(settle(ben, ada, other) and ada.press("r"))
    assert ada.match.position.rolls == 3


@both_games
def test_when_the_relay_fails_the_same_game_goes_on_by_link_and_then_live_again(open_tab, relay, game):
    ada, ben = live_pair(open_tab, relay, game)
    relay.down()
    settle(ada, ben).press("r", "r")
    assert "cannot be reached" in settle(ada, ben, seconds=4).text
    deliver(ada, ben)
    if game == "yatzy":
        take_turn(ben)
    assert can_move(deliver(ben, ada))
    take_turn(deliver(take_turn(ada, rolls=3), ben) if game == "short" else ada, rolls=3)
    relay.up()
    assert agree(settle(ada, ben, seconds=4), ben)
    assert (ada.match.turns, link_on(ada), link_on(ben)) == (2, None, None)


def test_a_dropped_message_is_repeated_and_a_later_version_is_named(live, relay):
    ada, ben = live
    settle(ada.press("r", "n"), ben)
    relay.meddle = lambda text: []
    settle(ada.press("Enter"), ben, seconds=4)
    assert (can_move(ben), bool(link_on(ada))) == (False, True)
    relay.meddle = lambda text: [(0, write_code("turn", {}, 3))]
    assert "made by a later version" in settle(ben, ada, seconds=4).text
    relay.meddle = lambda text: [(0, text)]
    assert can_move(settle(ben, ada, seconds=4))
    assert "later version" not in ben.text


def test_a_second_answer_is_told_that_the_seat_is_taken_and_nothing_else(open_tab, relay):
    ada = invited(open_tab, broker=relay)
    link = link_on(ada)
    ben = settle(answered(open_tab, link, broker=relay), ada)
    take_turn(ada, others=[ben])
    cy = settle(answered(open_tab, link, "Cy", broker=relay), ada, ben)
    assert ("The seat is taken" in cy.text, cy.match.steps, cy.match.log.names) == (True, (), ("Ada", "Cy"))
    assert agree(take_turn(ben, others=[ada, cy]), ada)


def test_after_cleared_storage_the_friend_invites_again_and_it_is_live_again(open_tab, live, relay):
    ada, old_ben = live
    take_turn(ada, others=[old_ben])
    old_ben.host.shut()
    link = sent_link(ada.tap("menu", "invite_again", "submit"))
    ben = settle(open_tab(link, broker=relay).tap("submit"), ada)
    assert (agree(take_turn(ben, rolls=2, others=[ada]), ada), ada.match.turns) == (True, 2)


def test_the_start_screen_hears_a_move_a_resignation_and_a_rematch(live):
    ada, ben = live
    assert ("Ada’s move" in settle(ben.tap("home"), ada).text, ben.host.title_news) == (True, "")
    take_turn(ada, others=[ben])
    assert ("Your move" in ben.text, ben.host.title_news) == (True, "Your move")
    settle(resigned(ada), ben)
    assert (ben.starting("open"), ben.host.title_news) == ([], "")
    take_turn(settle(ada.tap("rematch"), ben), others=[ben])
    assert (ben.starting("open"), ben.host.title_news) == ([f"open {ada.match.log.id}"], "Your move")


def test_a_reaction_is_shown_once_for_a_moment(live):
    ada, ben = live
    assert len(ben.tap("show_reactions").starting("react")) == 6
    assert "Ouch!" in settle(ada, ben.tap("react 3")).text
    assert "Ben: Ouch!" in ada.host.spoken
    assert "Ouch!" not in settle(ada, ben, seconds=12).text
    assert "Ouch!" not in settle(ada.reload(), ben).text


def test_each_sees_whether_the_other_is_there(live):
    ada, ben = live
    assert "Ben is here" in settle(ada, ben, seconds=60).text
    ben.host.shut()
    assert "Ben is away" in ada.wait(30).text
    assert "Ben is here" in settle(ada, ben.reload()).text


def test_both_play_a_round_at_once_on_the_same_dice_and_get_the_reveal_together(duel):
    ada, ben = duel
    blank = sheets(ben)
    assert ada.press("r").match.view.dice == ben.press("r").match.view.dice
    take_turn(ada, rolls=3, others=[ben])
    assert ("Ben is still choosing." in ada.text, "Ada has finished" in ben.text) == (True, True)
    assert (sheets(ben), len(ben.match.steps)) == (blank, 1)
    take_turn(ben, rolls=2, others=[ada])
    assert [tab.game.scene().shows_reveal for tab in duel] == [True, True]
    assert ada.match.steps[1].move.faces == ben.match.steps[1].move.faces
    assert agree(ada, ben)


def test_nothing_public_is_preselected_or_contacted_before_both_have_agreed(open_tab, relay):
    def elsewhere(address=""):
        tab = open_tab(broker=relay)
        tab.host.relay, tab.host.suggested_relay = "", "wss://public.example.org:8081/mqtt"
        return tab.follow_link(address)

    assert not elsewhere("invite").press("Enter").host.network.contacted
    ada = elsewhere("invite").fill(way="live")
    assert "Choose a relay" in ada.tap("submit").text
    assert "your moves go through public.example.org, encrypted" in ada.fill(relay_kind="public").text
    assert not ada.host.network.contacted
    link = link_on(ada.tap("submit"))
    assert ada.host.network.contacted == {"wss://public.example.org:8081/mqtt"}

    declined = elsewhere(link).press("Enter")
    ben = elsewhere(link).fill(way="live")
    assert "public.example.org" in ben.text
    assert not declined.host.network.contacted | ben.host.network.contacted
    assert can_move(settle(ada, ben.tap("submit")))

    again = ada.follow_link("invite")
    assert 'value="link" checked' in again.host.markup
    assert 'value="public" checked' in again.fill(way="live").host.markup


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" WSS://Relay.Example.com:8884 ", "wss://relay.example.com:8884/"),
        ("ws://127.0.0.1:9001", "ws://127.0.0.1:9001/"),
        *((typed, None) for typed in ("ws://relay.example.com/", "https://example.com", "wss://me:pw@example.com", "")),
    ],
)
def test_a_typed_relay_must_be_secure_or_on_loopback(open_tab, relay, typed, address):
    tab = open_tab(broker=relay)
    tab.host.relay = ""
    tab.follow_link("invite").fill(way="live").fill(relay=typed).tap("submit")
    assert (tab.host.network.contacted, "Choose a relay" in tab.text) == ({address} - {None}, not address)


def test_a_friend_who_answers_by_link_makes_it_a_game_by_link_for_both(open_tab, relay):
    ada = invited(open_tab, broker=relay)
    ben = answered(open_tab, link_on(ada), fields={"way": "link"}, broker=relay)
    assert can_move(opened(ben, sent_link(take_turn(deliver(ben, ada), rolls=3))))
    assert (relay.rooms, ben.host.network.contacted) == ([], set())


def test_a_turn_that_cannot_be_saved_is_named_and_goes_out_once_there_is_room(live):
    ada, ben = live
    settle(ada.press("r"), ben).storage.room = 0
    assert "Nothing is sent until this game can be saved." in take_turn(ada, others=[ben]).text
    assert ben.match.turns == 0
    ada.storage.room = 5_000_000
    assert can_move(settle(ben, ada, seconds=30))


def test_a_rematch_that_arrives_before_the_ending_is_not_lost(live, relay):
    ada, ben = live
    relay.cut(ben.host)
    settle(resigned(settle(ada, ben)).tap("rematch")).host.shut()
    relay.retained = dict(reversed(relay.retained.items()))
    relay.mend(ben.host)
    assert "A rematch with Ada is waiting." in settle(ben, seconds=2).text


def test_when_the_relay_stops_in_a_duel_each_link_says_what_to_do_until_the_reveal(duel, relay):
    ada, ben = duel
    relay.down()
    for tab in (settle(ada, ben), ben):
        assert "Now send" in take_turn(tab).wait(3).text
    from_ada, from_ben = sent_link(ada), sent_link(ben)
    for tab, link in ((ada, from_ben), (ben, from_ada)):
        assert "nothing new" not in opened(tab, link).text
    for _ in range(2):
        for sender, receiver in ((ada, ben), (ben, ada)):
            if "Now send" in sender.text:
                assert "nothing new" not in deliver(sender, receiver).text
    assert max(ada.match.turns, ben.match.turns) == 2
