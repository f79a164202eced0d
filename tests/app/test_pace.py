from statistics import median

import pytest

from fritz.store.library import Library
from tests.app.expert_taps import play_as_the_expert
from tests.support import MemoryStorage, fritz_text, new_match, sheet, yatzy_text


@pytest.mark.parametrize(
    ("dice", "held", "offer"),
    [
        ("14446", [], ["keep 444"]),
        ("22551", [], ["keep 55"]),
        ("22551", [1], ["keep 22"]),
        ("22551", [1, 3], ["keep 2255"]),
        ("23345", [], ["keep 2345"]),
        ("14446", [1, 2, 3], []),
        ("12356", [], []),
        ("12345", [], []),
        ("66666", [], []),
    ],
)
def test_the_second_button_offers_the_plain_keep_and_follows_the_held_dice(at, dice, held, offer):
    tab = at(fritz_text("".join(sorted(dice)), rolls=1)).tap(*(f"die {place}" for place in held))
    assert tab.starting("keep") == offer


def test_one_tap_keeps_and_throws_but_never_spends_an_extra_roll(at):
    tab = at(fritz_text("14446", rolls=2)).tap("keep 444")
    assert (tab.match.last_move.keep, tab.match.log.layout.held) == ((4, 4, 4), (1, 2, 3))
    assert not tab.starting("keep")


def test_a_run_is_offered_only_while_one_is_of_use(at):
    closed = sheet(rainbow="xxx")
    assert at(fritz_text("23345", closed, closed, rolls=1)).starting("keep") == ["keep 33"]
    assert at(yatzy_text("23345", "-,-,-,-,-,-,-,-,-,30,40,-,-:3", rolls=1)).starting("keep") == ["keep 33"]


@pytest.mark.parametrize("game", [pytest.param("fritz", marks=pytest.mark.full), "yatzy"])
def test_a_game_by_the_experts_moves_keeps_to_seven_taps_and_three_seconds_a_turn(open_tab, game):
    storage = MemoryStorage(current="abc123")
    Library(storage).save(new_match(game, level="expert"))
    played = play_as_the_expert(open_tab(storage=storage))
    assert played.taps / played.turns <= 7
    assert 2 < median(played.waits) <= 3


def test_what_the_computer_did_stays_until_the_next_roll(open_tab):
    storage = MemoryStorage(current="abc123")
    Library(storage).save(new_match(fritz_text("44412"), level="expert"))
    tab = open_tab(storage=storage).tap("mark trio 0", "confirm").wait(60)
    assert '<p class="strip news">Ben marked' in tab.host.markup
    assert "box marked latest" in tab.tap("roll").host.markup, "and its crosses stand out all through the turn"
