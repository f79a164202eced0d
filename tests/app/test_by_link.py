"""Fritz with a friend elsewhere, by link."""

import random
import re

import pytest

from fritz.features.friends.by_turns import messages
from fritz.games import parse_position
from fritz.games.protocol import Roll
from fritz.match.events import write_event
from fritz.match.match import replay
from fritz.store.links import games as links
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
    opened,
    other_device,
    pair,
    resigned,
    take_turn,
)
from tests.app.steps import copied_link, exported, import_file, listed
from tests.support import changed, new_match, played_on


def test_a_whole_game_and_both_see_one_result_from_their_own_side(open_tab):
    ada, ben = pair(open_tab)
    assert (ada.match.setup.choice, can_move(ada), link_on(ada), bool(link_on(ben))) == ("short", True, None, True)
    exchange(ada, ben)
    winner = ("Ada", "Ben")[ada.match.outcome.winner]
    assert agree(ada, ben)
    assert [bool(link_on(tab)) for tab in (ada, ben)].count(True) == 1, "only whoever ended it has a link to send"
    for tab, me in ((ada, "Ada"), (ben, "Ben")):
        assert all(words in tab.text for words in (f"{winner} wins", f"{winner} leads 1–0 in games"))
        assert re.search(r'class="score ink-0[^>]*><bdi[^>]*>(\w+)', tab.host.markup)[1] == me
        assert "Luck and skill" in tab.tap_first("review").text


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
    assert ("undo" in ada.actions, link_on(ada.reload())) == (False, link)
    ada.host.can_share, ada.host.allows_sharing = True, False
    assert {"copy", "show_qr"} <= {*ada.tap("send_link").actions}
    assert can_move(ben.tap("paste_code").fill(code=ada.tap("copy").host.clipboard).tap("submit").wait(9))


def test_a_stale_repeated_or_own_link_changes_nothing_and_says_so(open_tab):
    ada = invited(open_tab)
    links = [link_on(ada)]
    ben = answered(open_tab, links[0])
    deliver(ben, ada)
    for _ in range(2):
        links.append(link_on(take_turn(ada)))
        deliver(take_turn(opened(ben, links[-1])), ada)
    stored = ada.match, ben.match
    for link in links:
        assert ("nothing new" in opened(ben, link).text, "your own link" in opened(ada, link).text) == (True, True)
    assert (ada.match, ben.match) == stored


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda fields: fields.update(moves=fields["moves"] + ";mark house"), "breaks a rule at move 5"),
        (lambda fields: fields.update(moves=fields["moves"].rpartition(";")[0] + ";collect unicorn"), "at move 4"),
        (lambda fields: fields.update(moves=fields["moves"] + ";+"), "a move of yours that you did not make"),
        (lambda fields: fields.update(moves=fields["moves"] + ";resign 1"), "a move of yours that you did not make"),
        (lambda fields: fields.update(moves=fields["moves"] + ";+66666"), "cut short or altered"),
        (lambda fields: fields.update(allows_hints=True), "cut short or altered"),
        (lambda fields: fields["dice"]["pacts"][0][2].__setitem__(2, "0" * 64), "does not fit"),
    ],
)
def test_a_link_that_breaks_a_rule_is_refused_by_name_and_the_game_is_kept(open_tab, change, why):
    ada, ben = pair(open_tab)
    link, stored = link_on(take_turn(deliver(take_turn(ada), ben))), dict(ada.storage)
    assert (why in opened(ada, altered(link, change)).text, ada.storage) == (True, stored)
    assert can_move(opened(ada, link))


def test_no_link_holds_a_secret_or_a_share_before_its_time(open_tab):
    def revealed(tab):
        dice = read_code(link_on(tab)).payload["dice"]
        assert tab.match.setup.dice.secrets[0] not in str(read_code(link_on(tab)))
        return [chain[1] if chain[0] else None for chain in dice["pacts"][0][1:3]]

    ada = invited(open_tab)
    assert revealed(ada) == [0, None]
    ben = answered(open_tab, link_on(ada))
    assert revealed(ben) == [0, 1]
    assert revealed(take_turn(deliver(ben, ada))) == [2, 1]
    assert revealed(take_turn(deliver(ada, ben))) == [2, 3]
    shared = str(read_code(copied_link(ben.tap("menu"), "send_game")))
    assert not re.search("[0-9a-f]{32}", shared)


@pytest.mark.parametrize("seed", range(3))
def test_a_link_of_100_turns_stays_under_2000_characters(open_tab, seed):
    chance = random.Random(seed)
    ada, ben = pair(open_tab, invited_game="fritz")
    names = tuple("".join(chr(chance.randrange(0x1F300, 0x1F5FF)) for _ in range(200)) for _ in range(2))
    both = ada.match.setup.dice.merged(ben.match.setup.dice)
    start = replay(messages.with_dice(ada.match.log._replace(names=names), both))
    # Few games last so long, so the turns of several are strung together. Each has three throws, chosen at random.
    match, steps, turns = start, [], 0
    while turns < 100:
        moves = match.game.legal_moves(match.position)
        match = match.play(chance.choice([one for one in moves if isinstance(one, Roll) == (match.position.rolls < 3)]))
        steps.append(match.steps[-1])
        turns += not isinstance(match.last_move, Roll)
        match = start if match.outcome else match
    events = ";".join(write_event(match.game, step.move) for step in steps)
    match = changed(start._replace(steps=tuple(steps), turns=turns), events=events)
    assert len(f"https://some-long-owner-name.github.io/fritz/#{messages.my_code(match)}") < 2000


def test_hints_are_off_unless_the_invitation_allows_them(open_tab):
    ada, ben = pair(open_tab)
    ada.session.preferences.change(tutor="on")
    assert "hint" not in ada.press("r", "h").actions
    assert not take_turn(ada).match.log.hinted
    ada, ben = pair(open_tab, hints="on")
    deliver(take_turn(ada.tap("roll", "hint")), ben)
    assert "Ada played with hints." in resigned(ben).text


def test_the_first_answer_takes_the_seat_and_a_later_one_is_offered_a_new_invitation(open_tab):
    ada = invited(open_tab)
    ben, cy = (answered(open_tab, link_on(ada), name) for name in ("Ben", "Cy"))
    game = deliver(ben, ada).match.log
    assert deliver(cy, ada).dialog == "The seat is taken"
    assert ada.press("Enter").dialog == "Invite a friend"
    assert ada.session.library.game(game.id).log == game
    assert "took another answer first" in deliver(take_turn(ada.tap("close")), cy).text


def test_of_two_versions_of_my_turn_the_answered_one_stands(open_tab):
    phone, ben = pair(open_tab)
    laptop = other_device(open_tab, phone)
    deliver(take_turn(phone), ben)
    assert "another version" in deliver(take_turn(laptop, rolls=2), ben).text
    assert deliver(take_turn(ben), laptop).dialog == "You played on elsewhere"
    assert not agree(laptop, ben)
    exchange(laptop.tap("submit").wait(9), ben, turns=3)
    assert agree(laptop, ben)


def test_a_resignation_ends_the_game_at_the_last_turn_that_both_hold(open_tab):
    ada, ben = pair(open_tab)
    events = deliver(take_turn(ada), ben).match.log.events
    crossing = link_on(take_turn(ben))
    deliver(resigned(ada), ben)
    assert "nothing new" in opened(ada, crossing).text
    assert (agree(ada, ben), ben.match.log.events) == (True, f"{events};resign 1")
    assert "undo" not in ada.actions


def test_of_two_resignations_that_cross_both_sides_keep_the_same(open_tab):
    ada, ben = pair(open_tab)
    links = link_on(resigned(ada.tap("roll"))), link_on(resigned(ben))
    assert agree(opened(ben, links[0]), opened(ada, links[1]))
    assert ada.match.log.events == "resign 1"


@pytest.mark.parametrize("offers", [(0,), (1,), (0, 1)], ids=["loser", "winner", "both"])
def test_a_rematch_is_one_game_whoever_offers_it_and_the_loser_starts(open_tab, offers):
    tabs = pair(open_tab)
    deliver(resigned(tabs[0]), tabs[1])
    links = {seat: link_on(tabs[seat].tap("rematch")) for seat in offers}
    for seat, link in links.items():
        if opened(tabs[1 - seat], link).dialog:
            tabs[1 - seat].press("Enter")
    for sender, receiver in (tabs, tabs[::-1]):
        if link_on(sender):
            deliver(sender, receiver)
    assert [*map(can_move, tabs)] == [True, False]
    exchange(*tabs, turns=2)
    assert (agree(*tabs), [len(listed(tab)) for tab in tabs], tabs[1].match.log.names) == (True, [2, 2], ("Ada", "Ben"))


def test_the_wrong_browser_shows_the_game_says_why_and_offers_the_link_to_copy(open_tab):
    ada, ben = pair(open_tab)
    chat = open_tab(link_on(take_turn(ada))).wait(9)
    assert (chat.position, can_move(chat), link_on(chat)) == (ada.position, False, None)
    assert all(words in chat.text for words in ("cannot move in this browser", "Paste their link"))
    assert agree(chat.press("r"), ada)
    assert can_move(opened(ben, chat.press("Enter").host.clipboard.partition("#")[2]))


@pytest.mark.parametrize("whose_move", ["mine", "theirs"])
def test_a_seat_that_is_given_again_has_new_dice_and_the_game_says_so(open_tab, whose_move):
    ada, lost = pair(open_tab)
    link = link_on(take_turn(ada))
    seen = opened(lost, link).tap("roll", "roll").match.steps[-2:]
    if whose_move == "theirs":
        deliver(take_turn(lost), ada)
    ben = open_tab(link).wait(9).tap("ask_for_seat")
    request = link_on(ben)
    assert opened(ada, request).dialog == "Ben asks for their seat again"
    ada.press("Enter")
    assert "nothing new" in opened(ada, request).text
    deliver(take_turn(ada) if whose_move == "theirs" else ada, ben)
    if whose_move == "theirs":
        assert ben.dialog == "You played on elsewhere"
        ben.press("Enter").wait(12)
    assert ben.tap("roll", "roll").match.steps[-2:] != seen
    exchange(ada, ben, turns=3)
    assert "Ben got their seat again, so these dice are new." in ada.text
    deliver(resigned(ada), ben)
    assert all("Ben got their seat again, with new dice" in tab.text for tab in (ada, ben))


def test_a_refused_seat_is_said_and_can_be_asked_for_once_more(open_tab):
    ada, ben = pair(open_tab)
    new = open_tab(link_on(take_turn(ada))).wait(9).tap("ask_for_seat")
    deliver(new, ada).tap("decline", "close")
    assert "Ada has refused" in deliver(ada, new).text
    assert deliver(new.tap("ask_for_seat"), ada).dialog
    assert can_move(deliver(ada.tap("close"), ben))


def test_a_game_goes_on_even_if_both_lose_their_secrets(open_tab):
    ada, ben = pair(open_tab)
    for_ben = link_on(take_turn(ada))
    for_ada = link_on(take_turn(opened(ben, for_ben)))
    ada, ben = open_tab(for_ada).wait(9), open_tab(for_ben).wait(9).tap("ask_for_seat")
    deliver(deliver(ben, ada).tap("submit"), ben).press("Enter").wait(12)  # He follows his own lost turn.
    exchange(deliver(ben, ada), ben, turns=3)
    assert (agree(ada, ben), ada.match.turns) == (True, 5)


def test_the_secret_travels_in_an_export(open_tab):
    ada, ben = pair(open_tab)
    new = open_tab(link_on(take_turn(ada))).wait(9)
    assert can_move(import_file(new, exported(ben)).follow_link(f"play/{ada.match.log.id}"))


def test_a_friends_name_stays_text(open_tab):
    name = '<img src=x onerror="alert(1)">'
    ada = invited(open_tab)
    ben = answered(open_tab, link_on(ada), name)
    for tab in (deliver(ben, ada), take_turn(ada), deliver(ada, ben), take_turn(ben).tap("show_link"), ada.tap("home")):
        assert "<img" not in tab.host.markup
    assert name in ada.text


@pytest.mark.parametrize("hints", ["off", "on"])
def test_home_says_whose_move_it_is_and_the_names_stay(open_tab, hints):
    ada, ben = pair(open_tab, hints=hints)
    assert "rename" not in ben.tap("menu").actions
    assert "Your move" in ada.tap("home").text
    assert "Ada’s move" in ben.press("Escape").tap("home").text
    assert "ask for your seat again" in ada.tap_first("delete").text


@pytest.mark.parametrize("both_are_opened", [True, False])
def test_two_offers_of_a_rematch_are_one_game_after_resignations_that_crossed(open_tab, both_are_opened):
    ada, ben = pair(open_tab)
    exchange(ada, ben, 2)
    adas, bens = (link_on(resigned(tab).tap("rematch")) for tab in (ada, ben))
    opened(ada, bens)
    if both_are_opened:
        opened(ben, adas)
    if link_on(ada):
        deliver(ada, ben)
    if link_on(ben):
        deliver(ben, ada)
    exchange(ada, ben, 3)
    assert (ada.match.turns, agree(ada, ben)) == (3, True)


def test_a_reply_opens_with_my_own_link_quoted_above_it(open_tab):
    ada, ben = pair(open_tab)
    mine = link_on(take_turn(ada))
    mail = f"Ada wrote:\n> https://example.org/#{mine}\n\nhttps://example.org/#{link_on(take_turn(opened(ben, mine)))}"
    assert agree(ada.tap("paste_code").fill(code=mail).tap("submit").wait(12), ben)


def test_forward_returns_to_my_link_but_not_to_resigning_a_game_that_is_over(open_tab):
    ada, ben = pair(open_tab)
    assert ben.tap("show_link").back().forward().dialog == "Short Fritz"
    assert resigned(ada).forward().dialog is None


@pytest.mark.parametrize("address", ["invite.", "Invite", "invite)", "invite/", "INVITE "])
def test_an_address_opens_with_the_end_of_a_sentence_stuck_to_it(open_tab, address):
    assert open_tab(address).dialog == "Invite a friend"


def test_a_link_to_a_position_can_be_pasted_too(open_tab):
    position = open_tab().start().press("r").position
    link = f"https://example.org/#position={position.replace(' ', '%20')}"
    assert open_tab().tap("paste_code").fill(code=link).tap("submit").position == position


def test_a_turn_opens_in_a_new_tab_while_its_game_was_last_on_the_screen(open_tab):
    ada, ben = pair(open_tab)
    link = link_on(take_turn(deliver(take_turn(ada), ben)))
    later = open_tab(link, ada.storage).wait(12)
    assert (agree(later, ben), can_move(later), later.address) == (True, True, f"play/{ben.match.log.id}")


@pytest.mark.parametrize("address", ["invite", links.challenge_link(played_on(new_match("yatzy", "solo")))])
def test_any_link_opens_over_a_game_that_loads_late(open_tab, address):
    ada, _ben = pair(open_tab)
    assert open_tab(address, ada.storage).wait(1).dialog in ("Invite a friend", "Ada challenges you")
