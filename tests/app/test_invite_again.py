"""Inviting again is the one remedy for a lost seat."""

import pytest

from tests.app.friends import (
    agree,
    altered,
    answered,
    can_move,
    deliver,
    exchange,
    link_on,
    opened,
    other_device,
    pair,
    resigned,
    sent_link,
    sheets,
    take_turn,
)  # fmt: skip

pytestmark = pytest.mark.parametrize("game", ["short", "yatzy"])
NEW_DICE = "so the dice are new"


@pytest.fixture
def friends(open_tab, game):
    ada, ben = pair(open_tab, game)
    exchange(ada, ben, 4)
    return ada, ben


def invite_again(tab):
    if tab.dialog != "Invite again":
        tab.tap(*["menu"] * ("invite_again" not in tab.actions), "invite_again")
    return sent_link(tab.tap("submit"))


def plays_on(ada, ben):
    for sender, receiver in ((ada, ben), (ben, ada)):
        if not (can_move(ada) or can_move(ben)) and link_on(sender):
            deliver(sender, receiver)
    turns = ada.match.turns
    exchange(ada, ben, 4)
    assert ada.match.turns >= turns + 3
    for tab in (ada, ben):
        assert NEW_DICE in tab.tap("menu", "turns").text
    return True


def test_a_browser_with_nothing_is_shown_the_game_and_asked(open_tab, friends):
    ada, old_ben = friends
    held = sheets(ada)
    ben = open_tab(invite_again(ada))
    assert "on trust" in ben.text
    assert not ben.session.library.games()
    assert sheets(deliver(ben.tap("submit"), ada)) == sheets(ben) == held
    assert ben.match.log.names == ("Ada", "Ben")
    assert plays_on(ada, ben)
    assert opened(ada.tap("close"), link_on(old_ben)).dialog == "Your seat is not in this browser"


def test_an_imported_game_has_no_seat_and_foretells_nothing(open_tab, friends):
    ada, _ben = friends
    copy = other_device(open_tab, ada)
    assert (can_move(ada), can_move(copy), link_on(copy)) == (True, False, None)
    assert copy.press("r").match.steps == ada.match.steps
    assert "Invite again" in copy.tap("home").text


def test_a_seated_browser_takes_no_invitation_that_proves_nothing_and_invites_instead(open_tab, friends):
    ada, old_ben = friends
    ben, before = other_device(open_tab, old_ben), dict(ada.storage)
    assert opened(ada, invite_again(ben)).dialog == "Invite again"
    assert ada.storage == before
    assert "on trust" in opened(ben, invite_again(ada)).text
    assert plays_on(deliver(ben.tap("submit"), ada), ben)


def test_a_seated_browser_accepts_its_friends_invitation_but_no_move_in_it(friends):
    ada, ben = friends
    link = invite_again(ben if ben.match.turns >= ada.match.turns and not ada.match.hides_turns else ada)
    inviter, guest = (ben, ada) if link_on(ben) == link else (ada, ben)
    assert opened(guest, altered(link, name="Eve")).dialog == "Invite again"
    assert "on trust" not in opened(guest, link).text
    assert plays_on(deliver(guest.tap("submit"), inviter), guest)


def test_a_turn_that_was_never_sent_comes_with_the_invitation_by_the_old_dice(friends):
    ada, ben = friends
    take_turn(ada)
    assert opened(ben, invite_again(ada)).dialog.startswith("Ada invites you")
    assert agree(deliver(ben.tap("submit"), ada), ben)
    assert ada.match.turns == (4 if ada.match.hides_turns else 5)


def test_whoever_holds_more_is_offered_to_invite_instead(open_tab, friends):
    old_ada = other_device(open_tab, friends[0])
    exchange(*friends, 4)
    ben = other_device(open_tab, friends[1])
    turns = ben.match.turns - ben.match.hides_turns
    assert opened(ben, invite_again(old_ada)).dialog == "Invite again"
    deliver(opened(old_ada, invite_again(ben)).tap("submit"), ben)
    assert old_ada.match.turns == ben.match.turns == turns


def test_of_two_equal_invitations_that_cross_one_stands(open_tab, game):
    ada, ben = (other_device(open_tab, tab) for tab in pair(open_tab, game))
    from_ada, from_ben = invite_again(ada), invite_again(ben)
    dialogs = {opened(ada, from_ben).dialog is None, opened(ben, from_ada).dialog is None}
    assert dialogs == {True, False}
    guest, inviter = (ada, ben) if ada.dialog else (ben, ada)
    assert "yours stands" in inviter.text
    assert plays_on(deliver(guest.tap("submit"), inviter), guest)


def test_the_old_seats_work_until_the_answer_and_a_game_that_goes_on_drops_the_invitation(open_tab, friends):
    ada, ben = friends
    link = invite_again(ben)
    exchange(ada, ben, 3)
    before = ben.match.log
    assert opened(ben, link_on(answered(open_tab, link, "Eve"))).dialog == "Your seat is not in this browser"
    assert ben.match.log == before


def test_an_invitation_can_be_cancelled_and_never_changes_a_finished_game(open_tab, friends):
    ada, ben = friends
    link = invite_again(ada)
    assert can_move(ada.tap("cancel_invitation"))
    copy = other_device(open_tab, deliver(resigned(ada), ben))
    before = copy.match.log
    assert (opened(copy, link).dialog, copy.match.log) == (None, before)


def test_an_answer_to_an_invitation_that_was_withdrawn_does_not_bar_the_next(friends):
    ada, ben = friends
    withdrawn = invite_again(ada)
    opened(ben, withdrawn).tap("submit")
    assert "on trust" in opened(ben, invite_again(ada)).text
    assert plays_on(deliver(ben.tap("submit"), ada), ben)
