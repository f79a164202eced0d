"""Both games with a friend, by link."""

import random
import re

import pytest

from fritz.games import parse_position
from fritz.store.deleting import delete_game
from fritz.store.links.codes import read_code
from tests.app.friends import (
    agree,
    altered,
    answered,
    can_move,
    deliver,
    exchange,
    invited,
    link_on,
    messages_in,
    opened,
    pair,
    resigned,
    rewritten,
    seat_of,
    sent_link,
    settle,
    sheets,
    take_turn,
)  # fmt: skip
from tests.app.steps import exported, listed

both_games = pytest.mark.parametrize("game", ["short", "yatzy"])


def to_the_end(ada, ben):
    links = exchange(ada, ben)
    for sender, receiver in ((ada, ben), (ben, ada)):
        if not receiver.match.outcome:
            opened(receiver, links.append(sent_link(sender)) or links[-1])
    return links


@both_games
def test_a_whole_game_and_both_see_one_result_from_their_own_side(open_tab, game):
    ada, ben = pair(open_tab, game)
    links = to_the_end(ada, ben)
    assert ada.match.outcome
    assert agree(ada, ben)
    assert max(map(len, links)) < 900
    assert max(len(run) for link in links for run in re.findall("[0-9a-zA-Z]+", link)) == 250
    if game == "yatzy":
        assert len(links) + 2 == 29
    for tab, me in ((ada, "Ada"), (ben, "Ben")):
        assert tab.game.scene().names[tab.game.scene().sides[0]] == me
        assert "Luck and skill" in tab.tap(tab.starting("review")[-1]).text
        assert not tab.host.network.contacted


def test_a_link_of_60_turns_stays_under_1000_characters(open_tab):
    ada, ben = pair(open_tab, "fritz")
    chance = random.Random(1)
    while ada.match.turns < 60:
        mover, waiter = (ada, ben) if can_move(ada) else (ben, ada)
        for _ in range(2):
            mover.press("r", *chance.sample("12345", chance.randint(0, 4)))
            mover.press(*[str(place + 1) for place in mover.match.log.layout.held[4:]])
        link = sent_link(take_turn(mover, rolls=3, pick=chance.randint(0, 3)))
        assert len(f"https://some-long-owner-name.github.io/fritz/#{link}") < 1000
        if opened(waiter, link).match.outcome:
            pytest.fail("the game was too short to show it")


def test_both_get_the_same_dice_in_yatzy_duel_and_see_nothing_of_the_others_turn(open_tab):
    ada, ben = pair(open_tab, "yatzy")
    tosses = [step.move.faces for step in ada.press("r", "r", "r").match.steps]
    blank, link = sheets(ben), sent_link(take_turn(ada, rolls=3))
    [message] = messages_in(link, seat_of(ben)["secret"], 0)
    assert (set(message["part"]), len(message["part"]["hashes"])) == ({"chain", "hashes"}, 96)
    assert (sheets(opened(ben, link)), ben.match.steps) == (blank, ())
    assert [step.move.faces for step in ben.press("r", "r", "r").match.steps] == tosses
    assert deliver(take_turn(ben, rolls=3), ada).game.scene().shows_reveal
    assert ada.press("Enter").match.position.rolls == 1


def test_the_friends_turn_is_played_before_my_eyes_and_can_be_skipped(open_tab):
    ada, ben = pair(open_tab)
    ben.follow_link(link_on(take_turn(ada, rolls=3)))
    seen = set()
    while "skip" in ben.actions:
        assert link_on(ben) is None
        seen.add(parse_position(ben.position).rolls)
        ben.wait(0.1)
    assert seen >= {1, 2, 3}
    assert "roll" in ben.actions
    assert "roll" in ada.follow_link(link_on(take_turn(ben, rolls=3))).tap("skip").actions


def test_one_tap_sends_my_turn_with_a_line_and_it_is_final(open_tab):
    ada, ben = pair(open_tab)
    link = link_on(take_turn(ada))
    assert re.fullmatch(rf"Ada (marked|took) .*\. Your move\.\nhttps://\S+#{link}", ada.press("Enter").host.clipboard)
    assert "undo" not in ada.actions
    assert can_move(opened(ben, link_on(ada.reload())))
    assert link_on(ben) is None


@both_games
def test_a_stale_repeated_or_own_link_changes_nothing_and_says_so_until_the_game_moves_on(open_tab, game):
    ada, ben = pair(open_tab, game)
    first, second = exchange(ada, ben, 2)
    for tab, link, words in ((ben, first, "nothing new"), (ada, second, "nothing new"), (ada, first, "your own link")):
        before = tab.match.log
        assert words in opened(tab, link).text
        assert tab.match.log == before
    assert "nothing new" in opened(ben, first).text
    assert "nothing new" not in deliver(take_turn(ada), ben).text


def with_moves(change):
    return lambda message: message["part"].update(moves=change(message["part"]["moves"]))


@pytest.mark.parametrize(
    "change",
    [
        with_moves(lambda moves: moves.rpartition(";")[0] + ";collect unicorn"),
        with_moves(lambda moves: moves + ";roll"),
        with_moves(lambda moves: "roll;" + moves),
        with_moves(lambda moves: moves.rpartition(";roll;")[0] + ";+66666;collect unicorn"),
        with_moves(lambda moves: moves.rpartition(";")[0] + ";resign 2"),
        with_moves(lambda moves: moves.rpartition(";")[0] + ";pass"),
        lambda message: message["part"]["chain"].update(last="ab" * 16),
        lambda message: message["part"]["chain"].update(length=10**9),
    ],
)
def test_a_friends_link_that_breaks_a_rule_is_refused_and_the_game_is_kept(open_tab, change):
    ada, ben = pair(open_tab)
    exchange(ada, ben, 2)
    before = dict(ben.storage)
    assert "breaks a rule" in opened(ben, rewritten(take_turn(ada), change)).text
    assert ben.storage == before
    assert can_move(deliver(ada, ben))


def test_a_hidden_turn_must_be_opened_as_it_was_hashed(open_tab):
    ada, ben = pair(open_tab, "yatzy")
    exchange(ada, ben, 2)
    take_turn(ada)
    other_field = with_moves(lambda moves: re.sub("enter .*", "enter yatzy", moves))
    for change in (other_field, lambda message: message.update(nonce="0" * 32)):
        assert "changes something that was final" in opened(ben, rewritten(ada, change)).text
    assert deliver(ada, ben).match.turns == 2


@pytest.mark.parametrize("field", ["sealed", "public_key"])
def test_an_answer_that_was_altered_takes_no_seat(open_tab, field):
    ada = invited(open_tab)
    link = link_on(answered(open_tab, link_on(ada)))
    text = read_code(link).payload[field]
    assert "altered" in opened(ada, altered(link, **{field: text[:20] + "00" + text[22:]})).text
    assert can_move(opened(ada, link))


@pytest.mark.parametrize("changes", [{"allows_hints": True}, {"first": 1}, {"moves": "+66666;collect unicorn/"}])
def test_an_answer_to_an_altered_invitation_takes_no_seat(open_tab, changes):
    ada = invited(open_tab)
    before = ada.match.log
    assert opened(ada, link_on(answered(open_tab, altered(link_on(ada), **changes)))).match.log == before


@pytest.mark.parametrize(
    "moves", ["resign 1/", "+12345;+12345;+12345;+12345;+12345;+12345;+12345/", "roll/", "/+11111"]
)
def test_an_invitation_with_moves_that_cannot_be_played_is_refused(open_tab, moves):
    tab = open_tab(altered(link_on(invited(open_tab)), moves=moves))
    assert ("altered" in tab.text, tab.dialog, listed(tab)) == (True, None, [])


def test_the_first_invitation_cannot_replace_a_game_however_it_is_altered(open_tab):
    ada = invited(open_tab)
    invitation = link_on(ada)
    ben = answered(open_tab, invitation)
    exchange(deliver(ben, ada), ben, 4)
    for finish in (lambda: None, lambda: deliver(resigned(ada), ben)):
        finish()
        settle(ada, ben, seconds=8)  # A finished game is graded in the background.
        before = dict(ben.storage), dict(ada.storage)
        for tab in (ben, ada):
            for changes in ({}, {"sender": 1}, {"name": "Eve"}, {"moves": "/"}):
                assert opened(tab, altered(invitation, **changes)).dialog in (None, "Invite again")
            tab.follow_link(f"play/{tab.match.log.id}")
        assert (dict(ben.storage), dict(ada.storage)) == before


@pytest.mark.parametrize("hints", ["off", "on"])
def test_hints_are_an_agreement_that_the_invitation_states(open_tab, hints):
    ada = invited(open_tab, fields={"hints": hints})
    words = "Hints are allowed" if hints == "on" else "You both agree to play without hints"
    assert words in open_tab(link_on(ada)).text
    ben = answered(open_tab, link_on(ada))
    assert ("hint" in deliver(ben, ada).press("r").actions) == (hints == "on")
    if hints == "on":
        assert deliver(take_turn(ada.tap("hint", "hint")), ben).match.log.hinted == (0,)


def test_the_first_answer_takes_the_seat_and_a_later_one_is_offered_a_new_invitation(open_tab):
    ada = invited(open_tab)
    ben, cy = (answered(open_tab, link_on(ada), name) for name in ("Ben", "Cy"))
    assert deliver(cy, deliver(ben, ada)).dialog == "The seat is taken"
    assert ada.match.log.names == ("Ada", "Ben")
    assert opened(cy, sent_link(take_turn(ada.tap("close")))).dialog == "Your seat is not in this browser"
    assert not cy.match.steps


def test_the_wrong_browser_gets_one_sentence_and_one_button(open_tab):
    ada, ben = pair(open_tab)
    stranger = open_tab(link := link_on(take_turn(ada)))
    assert (stranger.dialog, stranger.actions) == ("Your seat is not in this browser", ["close", "submit"])
    assert stranger.tap("submit").host.clipboard.endswith(link)
    assert (listed(stranger), can_move(opened(ben, link))) == ([], True)


@both_games
@pytest.mark.parametrize("turns", [0, 3])
def test_resignations_that_cross_end_alike_on_both_sides_and_lose_no_turn(open_tab, game, turns):
    ada, ben = pair(open_tab, game)
    exchange(ada, ben, turns)
    held = min(ada.match.turns, ben.match.turns)
    from_ada, from_ben = sent_link(resigned(ada)), sent_link(resigned(ben))
    assert opened(ada, from_ben).match.outcome == opened(ben, from_ada).match.outcome
    assert min(ada.match.turns, ben.match.turns) >= held
    assert "undo" not in ada.actions + ben.actions


def test_a_game_that_ended_by_the_rules_stands_against_a_resignation_from_behind(open_tab):
    ada, ben = pair(open_tab)
    while True:
        mover, waiter = (ada, ben) if can_move(ada) else (ben, ada)
        if take_turn(mover).match.outcome:
            break
        deliver(mover, waiter)
    ending, events = link_on(mover), mover.match.log.events
    assert deliver(resigned(waiter), mover).match.log.events == events
    assert opened(waiter, ending).match.log.events == events


@both_games
def test_an_ending_stays_listed_until_it_is_sent_and_can_be_sent_again(open_tab, game):
    ada, ben = pair(open_tab, game)
    assert "Send the result" in resigned(ada).tap("home").reload().text
    ada.tap_first("open").tap("send_link")
    assert not ada.tap("home").starting("open")
    assert deliver(ada.follow_link(f"play/{ben.match.log.id}"), ben).match.outcome.winner == 1
    assert link_on(ben) is None


def test_games_that_wait_for_me_come_first_and_say_what_to_do(open_tab):
    ada, ben = pair(open_tab)
    unsent = take_turn(ada).match.log.id
    ada.tap("home").start(against="casual").tap("roll", "home")
    assert (ada.starting("open")[0], "Send your turn" in ada.text) == (f"open {unsent}", True)
    deliver(ada.tap(f"open {unsent}"), ben)
    assert (ada.tap("home").starting("open")[-1], "Ben’s move" in ada.text) == (f"open {unsent}", True)
    assert "Your move" in ben.tap("home").text


@both_games
@pytest.mark.parametrize("who", ["loser", "winner", "both"])
def test_a_rematch_needs_no_invitation_and_is_one_game_whoever_offers_it(open_tab, game, who):
    ada, ben = pair(open_tab, game)
    first = resigned(ben).match.log.id
    if who != "loser":  # The loser's offer brings the resignation along.
        deliver(ben, ada).tap("rematch")
    if who != "winner":
        ben.tap("rematch")
    sender, receiver = (ada, ben) if who == "winner" else (ben, ada)
    while not (can_move(ada) or can_move(ben)) or first in (ada.match.log.id, ben.match.log.id):
        sender, receiver = deliver(sender, receiver), sender
    assert ada.match.log.id == ben.match.log.id != first
    assert len(exchange(ben, ada, 2)) == 2
    assert ada.session.library.match(first).outcome.winner == 0


def test_a_rematch_that_was_deleted_can_be_offered_again(open_tab):
    ada, ben = pair(open_tab)
    first = deliver(resigned(ada), ben).match.log.id
    offer = sent_link(ada.tap("rematch"))
    opened(ben, offer)
    ada.tap("home").tap(f"delete {ben.match.log.id}").follow_link(f"play/{first}").tap("rematch")
    assert can_move(deliver(deliver(ada, ben), ada))


def test_deleting_a_friends_last_game_leaves_no_secret_and_undo_brings_the_seat_back(open_tab):
    ada, ben = pair(open_tab)
    ada.tap("home").tap_first("delete")
    assert not [key for key in ada.storage if key.startswith("seat:")]
    assert can_move(deliver(take_turn(ada.tap("undelete").tap_first("open")), ben))


def test_the_dice_secrets_go_once_the_friend_has_confirmed_the_end(open_tab):
    ada, ben = pair(open_tab)
    secret = seat_of(ben)["chain"]["last"]
    deliver(resigned(take_turn(ada)), ben)
    assert secret not in str(ben.storage)


@both_games
def test_no_export_or_link_holds_a_secret(open_tab, game):
    ada = invited(open_tab, game)
    private = re.search(r'"private_key":"(\w+)"', str(ada.storage))[1]
    game_id, invitation = ada.match.log.id, link_on(ada)
    early = exported(ada)
    ben = answered(open_tab, invitation)
    links = exchange(deliver(ben, ada.follow_link(f"play/{game_id}")), ben, 3)
    seat = seat_of(ada)
    public = str([early, exported(ada), [read_code(link).payload for link in (invitation, *links)]])
    assert not [secret for secret in (private, seat["secret"], seat["chain"]["last"], "seat:") if secret in public]


def test_nothing_is_offered_for_sending_while_it_cannot_be_saved(open_tab):
    ada, ben = pair(open_tab)
    ada.storage.room = 0
    assert (link_on(take_turn(ada)), "Nothing is sent until" in ada.text) == (None, True)
    ada.storage.room = 10**7
    assert can_move(deliver(ada.tap("menu", "settings").fill(theme="dark").tap("close"), ben))


def test_two_friends_of_one_name_are_told_apart(open_tab):
    ada = invited(open_tab)
    ben = answered(open_tab, link_on(ada), "ada")
    assert (deliver(ben, ada).match.log.names, ben.match.log.names) == (("Ada", "ada 2"), ("Ada 2", "ada"))


def test_a_friends_name_stays_text(open_tab):
    ada = invited(open_tab)
    deliver(answered(open_tab, link_on(ada), "<img src=x>"), ada)
    assert "<img src=x>" in take_turn(ada).text
    assert "<img" not in ada.host.markup


def test_a_reply_opens_with_my_own_link_quoted_above_it(open_tab):
    ada, ben = pair(open_tab)
    mine = sent_link(take_turn(ada))
    theirs = link_on(take_turn(opened(ben, mine)))
    assert can_move(ada.tap("paste_code").fill(code=f"> #{mine}\n\n#{theirs}").tap("submit").wait(12))


@pytest.mark.parametrize(("chosen", "name"), [("fritz", "Fritz"), ("short", "Short Fritz"), ("yatzy", "Yatzy Duel")])
def test_the_invitation_is_to_the_game_that_i_chose(open_tab, chosen, name):
    ada = open_tab().fill(game=chosen, opponent="elsewhere").tap("play").fill(own_name="Ada").press("Enter")
    assert open_tab(link_on(ada)).dialog == f"Ada invites you to {name}"
    assert "Your seat is stored in this browser alone" in ada.text
    assert open_tab("invite").press("Enter").match.setup.choice == "fritz"


def test_a_page_without_cryptography_says_why_it_cannot_invite(open_tab):
    tab = open_tab()
    tab.host.network.can_encrypt = False
    assert "only on a secure page" in tab.follow_link("invite").press("Enter").text
    assert not listed(tab)


def test_an_invitation_that_cannot_be_saved_is_not_offered(open_tab):
    ada = open_tab("invite/short")
    ada.storage.room = 0
    assert link_on(ada.tap("submit")) is None
    assert "Nothing is sent until this game can be saved." in ada.text


def test_a_rematchs_link_opens_when_the_game_before_is_deleted(open_tab):
    ada, ben = pair(open_tab)
    earlier = deliver(resigned(ada), ben).match.log.id
    delete_game(ben.tap("rematch").session.library, earlier)
    assert deliver(ada.tap("rematch"), ben).dialog is None


def test_i_am_told_when_a_round_that_my_friend_may_have_seen_is_to_be_played_again(open_tab):
    ada, ben = pair(open_tab, "yatzy")
    take_turn(deliver(take_turn(ada), ben))
    opened(ben, sent_link(ada.tap("menu", "invite_again", "submit")))
    assert "This round is played again, though Ada may have seen your turn." in ben.text
