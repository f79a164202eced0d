"""The gambler as a level, and what hints and the review say where points and the win disagree."""

import pytest

from fritz.bots.stored import disk_cache
from fritz.bots.work import finish
from fritz.coach.hints import hints
from fritz.coach.study import study
from fritz.games import GAMES, format_position
from fritz.games.protocol import Roll
from fritz.match.chance import Seeded
from fritz.match.seats import Computer, Here
from fritz.match.setup import Setup, SetupError, opening
from tests.support import new_match, played, yatzy, yatzy_text

# Two rounds to go with the same fields free, and well behind: the same play as the other's would lose for sure.
BEHIND, AHEAD = "3,6,9,12,15,18,9,8,25,30,-,0,-:0", "3,6,9,12,15,18,18,20,25,30,-,0,-:0"


@pytest.fixture(scope="module")
def parting():
    """A position, with a gamble that loses enough points to have a grade."""
    bot_cache = disk_cache()
    for dice in ("23456", "23446", "12345", "23455", "34556", "12344"):
        view = yatzy(dice, BEHIND, AHEAD, rolls=1)
        best, *_ = finish(hints(view, bot_cache))
        if (gamble := best.chances.best_gamble) and finish(study(view, bot_cache)).grade(gamble):
            return format_position(view), gamble, best.chosen.move
    raise AssertionError("no gamble was found")


def test_a_hint_says_where_points_and_the_win_disagree_and_only_there(at, parting):
    tab = at(parting[0]).tap("hint")
    assert all(words in tab.text for words in ("Give up points for a better chance", "Best for points"))
    assert "better chance" not in at(yatzy_text("66666")).tap("hint").text


def reviewed(playing, start, move):
    match = played(new_match(start), GAMES["yatzy"].format_move(move))
    for _ in range(2):
        match = (
            match
            if match.unconfirmed_turn_end
            else played(match, *["toss"] * (not match.position.dice), "enter chance")
        )
        match = played(match, "pass")
    return playing(played(match, "resign 1")).tap_first("review").press("Home").wait(5)


def test_the_review_never_calls_a_right_gamble_a_mistake_and_names_one_that_was_missed(playing, parting):
    start, gamble, for_points = parting
    tab = reviewed(playing, start, gamble)
    assert ("A right gamble." in tab.text, tab.starting("try_again")) == (True, [])
    assert "For the win, gamble:" in reviewed(playing, start, for_points).text


def test_the_tutor_lets_a_right_gamble_pass(at, parting):
    start, gamble, _ = parting
    tab = at(start)
    tab.session.preferences.change(tutor="on")
    tab.tap("hint", "follow 1").press("r" if isinstance(gamble, Roll) else "Enter")
    assert (tab.dialog, len(tab.match.steps)) == (None, 1)


def test_the_gambler_is_a_level_of_yatzy_duel_alone(open_tab):
    tab = (
        open_tab()
        .fill(game="yatzy")
        .tap("players")
        .fill(level="gambler")
        .tap("begin", "roll", "field chance", "confirm")
    )
    assert (tab.wait(20).reload().match.position.round, tab.match.log.names[1]) == (2, "Gambler")
    assert tab.tap("home").fill(game="fritz").tap("play").match.setup.players[1] == Computer("expert")
    with pytest.raises(SetupError):
        Setup(opening("fritz"), (Here(), Computer("gambler")), Seeded("a"))
