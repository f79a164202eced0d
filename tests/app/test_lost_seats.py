"""A friend's game in browsers that have no secret, or are behind, and links that lie about that."""

import pytest

from fritz.match.joint import chain_of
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
    take_turn,
)
from tests.app.steps import exported, import_file


@pytest.fixture
def adas_move(open_tab):
    """Ada, Ben, and a browser of Ben's that was given his own link."""
    ada, ben = pair(open_tab)
    exchange(ada, ben, 1)
    own = link_on(take_turn(ben))
    return opened(ada, own), ben, opened(open_tab(), own)


@pytest.mark.parametrize("first", [(), ("ask_for_seat",)])
def test_a_browser_with_my_own_link_can_be_told_who_i_am(adas_move, first):
    ada, _, wrong = adas_move
    assert "I am Ben, not Ada" in wrong.tap(*first).text
    deliver(wrong.tap("change_sides").reload().tap("ask_for_seat"), ada).tap("submit")
    deliver(take_turn(ada), wrong)
    assert (wrong.match.setup.me, can_move(wrong), agree(ada, wrong)) == (1, True, True)


def test_an_import_brings_my_side_with_my_secret(adas_move):
    ada, ben, wrong = adas_move
    import_file(wrong.tap("home"), exported(ben))
    deliver(take_turn(ada), wrong)
    assert (wrong.match.setup.me, can_move(wrong)) == (1, True)


@pytest.mark.parametrize(("turn", "moves"), [(0, "resign 1"), (0, None), (6, "resign 1")])
def test_a_made_up_pact_cannot_reach_into_turns_that_were_played(open_tab, turn, moves):
    def change(fields):
        fields["dice"]["pacts"].append([turn, [chain_of("aa")[0], 0, ""], [chain_of("bb")[0], 0, ""], []])
        fields["moves"] = moves or ""

    ada, ben = pair(open_tab)
    exchange(ada, ben, 5)
    before = ada.match.log
    opened(ada, altered(link_on(take_turn(ben)), change))
    assert (ada.dialog, ada.match.log) == (None, before)
    assert "another version" in ada.text


def test_an_acceptance_neither_drops_my_turns_nor_moves_for_me_unasked(open_tab):
    ada, ben = pair(open_tab)
    exchange(ada, ben, 5)
    lost = opened(open_tab(), link_on(take_turn(ben))).tap("ask_for_seat")
    acceptance, before = link_on(deliver(lost, ben).tap("submit")), lost.match.log
    opened(lost, altered(acceptance, lambda fields: fields.update(moves="resign 1")))
    assert (lost.dialog, lost.match.log) == (None, before)
    opened(lost, altered(acceptance, lambda fields: fields.update(moves=f"{fields['moves']};resign 1")))
    assert (lost.dialog, lost.match.log) == ("You played on elsewhere", before)
    assert can_move(opened(lost.press("Escape"), acceptance))


@pytest.mark.parametrize("has_seen_the_answer", [True, False])
def test_a_device_that_is_behind_catches_up_before_it_accepts(open_tab, has_seen_the_answer):
    ada = invited(open_tab)
    behind, ben = other_device(open_tab, ada), answered(open_tab, link_on(ada))
    if has_seen_the_answer:
        deliver(ben, behind)
    exchange(deliver(ben, ada), ben, 2)
    lost = opened(open_tab(), link_on(take_turn(ada))).tap("ask_for_seat")
    deliver(deliver(lost, behind).tap("submit").reload(), lost)
    assert (lost.match.turns, can_move(lost), agree(lost, behind)) == (3, True, True)


def test_a_request_past_the_limit_is_refused_and_the_game_kept(open_tab):
    ada = take_turn(pair(open_tab)[0])
    for _ in range(15):
        deliver(opened(open_tab(), link_on(ada)).tap("ask_for_seat"), ada).tap("submit")
    assert "too often" in deliver(opened(open_tab(), link_on(ada)).tap("ask_for_seat"), ada).text
    assert ada.reload().match.turns == 1
