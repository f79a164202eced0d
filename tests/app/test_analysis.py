"""The analysis board: setting up, the ranking, trying lines, and the ways in and out."""

import html
import re
from urllib.parse import quote

import pytest

from fritz.api import advise
from fritz.app.history import SPARE_WRITES
from tests.app.steps import listed, storage_with
from tests.support import FULL, fritz_text, new_match, played, played_on, sheet, yatzy_text

FRITZ = fritz_text("12366", sheet(six="xx-"), sheet(20, six="xxx"), rolls=1)
YATZY = yatzy_text("23446", rolls=2)
BEHIND = yatzy_text("23446", "3,6,9,12,15,18,9,8,25,30,-,0,-:0", "3,6,9,12,15,18,18,20,25,30,-,0,-:0", rolls=1)


@pytest.fixture
def board(open_tab):
    return lambda position: open_tab(f"analyse={position}")


def ranked(tab):
    found = re.findall(r'data-move="([^"]*)" data-value="([^"]*)"', tab.host.markup)
    return [(html.unescape(move), float(value)) for move, value in found]


def advised(position, most=4, aim=None):
    return [(one.move, round(one.value, 6)) for one in advise(position, most, aim)]


@pytest.mark.parametrize("position", [FRITZ, YATZY, fritz_text("-"), yatzy_text("-")])
def test_the_moves_are_ranked_as_advise_gives_them(board, position):
    tab = board(position)
    assert (tab.position, ranked(tab)) == (position, advised(position))
    if "more_moves" in tab.actions:
        assert ranked(tab.tap("more_moves")) == advised(position, 8)
    assert listed(tab) == []


def test_in_yatzy_duel_the_aim_is_points_or_the_win(board):
    tab = board(BEHIND)
    assert ranked(tab.fill(aim="wins")) == advised(BEHIND, aim="wins")
    assert ranked(tab)[0][0] != advised(BEHIND)[0][0]
    assert re.search(r"Your chance of winning .*% A right gamble", tab.text)
    assert ranked(tab.fill(aim="points")) == advised(BEHIND)
    assert 'name="aim"' not in board(FRITZ).host.markup


def test_a_position_is_tapped_together_and_the_address_follows(open_tab):
    tab = open_tab().tap("menu", "analyse")
    assert tab.address == "analyse"
    tab.tap("edit_box 0 2 0", "turn_die 0").fill(points2="20")
    position = fritz_text("22346", sheet(six="x--"), sheet(20), rolls=1)
    assert (tab.address, ranked(tab)) == (f"analyse={position}", advised(position))
    assert "roll" in tab.tap("switch_pad").actions
    assert tab.reload().position == position
    assert tab.back().screen == "start"


def test_an_impossible_position_says_what_is_wrong(open_tab):
    tab = open_tab("analyse").fill(game="yatzy").fill(**{"entry1-0": "3"})
    assert "the same number of entries, but they have 1 and 0" in tab.text
    assert (ranked(tab), "switch_pad" in tab.actions) == ([], False)
    assert ranked(tab.fill(**{"entry2-1": "4"}))
    assert "This game is over" in tab.fill(position=fritz_text("-", sheet(5, **FULL))).text
    assert "Player 1 wins" in tab.tap("switch_pad").text


@pytest.mark.parametrize("text", ["chess", FRITZ.replace("12366", "12367"), "<b>", "x" * 100_000])
def test_an_unreadable_address_opens_the_pad_with_the_cause(board, text):
    tab = board(text)
    assert ("That cannot be read" in tab.text, "<b>\n" in tab.host.markup) == (True, False)
    assert tab.fill(position=f" {FRITZ.upper()}\r\n").address == f"analyse={FRITZ}"


def test_a_link_that_was_encoded_twice_still_opens(open_tab):
    assert open_tab(quote(f"analyse={FRITZ}")).position == FRITZ


def test_any_move_is_priced_and_can_be_taken_back(board):
    tab = board(yatzy_text("66666")).tap("field 1", "confirm")
    assert re.search(r"The last move Enter 0 in \ds [-−]\d\d\.\d \d+\.\d Blunder .* Best: Enter 30 in 6s", tab.text)
    assert tab.position.endswith(" 2 - 0")
    assert tab.tap("undo").address == f"analyse={yatzy_text('66666')}"
    assert "The last move" not in tab.text


def test_a_line_goes_on_with_chosen_or_thrown_dice(board):
    tab = board(FRITZ).tap("die 3", "die 4", "choose_dice").fill(die3="6", die4="5", die5="5").tap("set_dice")
    after = FRITZ.replace("12366 1", "55666 2")
    assert (tab.address, ranked(tab)) == (f"analyse={after}", advised(after))
    assert "The last move Keep 6 6" in tab.text
    thrown = {tab.press("ArrowLeft").tap("play_listed 0", "throw_dice").position for _ in range(4)}
    assert len(thrown) > 1
    assert (tab.back().screen, listed(tab)) == ("start", [])


def test_a_round_of_yatzy_duel_is_played_for_both(board):
    tab = board(yatzy_text("12345")).tap("play_listed 0", "choose_dice", "set_dice", "play_listed 0")
    assert tab.position.count(",40,") == 2


@pytest.mark.parametrize(("position", "level"), [(FRITZ, "casual"), (YATZY.replace(" 1 ", " 2 "), "gambler")])
def test_play_from_here_starts_a_practice_game_for_the_side_to_move(board, position, level):
    tab = board(position).tap("play_from_here", f"play_level {level}")
    setup = tab.match.setup
    assert (tab.position, setup.purpose, setup.players[1 - setup.me].level) == (position, "practice", level)
    assert setup.is_here(tab.match.mover)


def test_a_review_and_the_scorepad_open_the_position_in_sight_and_back_returns(open_tab):
    review = open_tab("review/abc123/4", storage_with(played(played_on(new_match(), events=12), "resign 1")))
    scorepad = open_tab().start_other("scorepad").tap_first("begin").tap("menu")
    for tab in (review, scorepad):
        address, position = tab.address, tab.position
        assert (tab.tap_first("analyse").screen, tab.position) == ("analysis", position)
        assert tab.back().address == address


def test_it_is_not_offered_during_a_game_or_a_daily_duel(open_tab):
    assert not open_tab().start().tap("menu").starting("analyse")
    tab = open_tab().start_other("daily").tap("roll")
    assert not tab.tap("menu").starting("analyse")
    assert not tab.follow_link(f"review/{tab.match.log.id}").starting("analyse")


def test_each_of_many_quick_links_opens_its_own_position(open_tab):
    tab = open_tab("")
    for points in range(2 * SPARE_WRITES):  # So many that the page stops writing to the history for a while.
        position = fritz_text("-", sheet(points, six="xxx"), rolls=0)
        assert f'data-position="{position}"' in tab.follow_link(f"analyse={quote(position)}").host.markup
    assert 'data-position="' + fritz_text("-", sheet(points - 1, six="xxx"), rolls=0) in tab.back().host.markup
