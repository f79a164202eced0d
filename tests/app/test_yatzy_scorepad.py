"""The Yatzy scorepad keeps score for one to eight people with real dice."""

import pytest

from fritz.games.yatzy.sheet import FIELDS, possible_scores
from tests.app.steps import exported, import_file


def started(tab, *names):
    return tab.fill(**{f"player{number}": name for number, name in enumerate(names, start=1)}).tap("start_pad")


@pytest.fixture
def pad(open_tab):
    return started(open_tab().tap("scorepad", "open_scorepad"), "Ada", "<b>Ben")


def offered(tab, seat, field):
    tab.tap(tab.starting(f"pick_score {seat} ")[FIELDS.index(field)])
    return {action.split()[-1]: action for action in tab.starting("write_score")}


def written(tab, seat, field, points):
    return tab.tap(offered(tab, seat, field)[str(points)])


@pytest.mark.parametrize(
    ("field", "scores"),
    [(2, [0, 3, 6, 9, 12, 15]), (8, [0, 25]), (11, [0, 50]), (12, range(5, 31))],
)
def test_it_offers_only_the_scores_that_a_field_can_have(pad, field, scores):
    assert [*offered(pad, 0, FIELDS[field])] == [*map(str, scores)]


def test_it_adds_up_the_bonus_and_undoes_everything_after_a_reload(pad):
    for face in range(1, 7):
        written(pad, 0, FIELDS[face - 1], 3 * face)
    assert all(line in pad.reload().text for line in ("Sum 63 0", "Bonus at 63 35", "Total 98 0", "<b>Ben"))
    assert "Total 45 0" in written(pad, 0, FIELDS[5], 0).text
    assert "Total 98 0" in pad.tap("undo").text
    assert "Total 0 0" in pad.tap(*["undo"] * 6).text


def test_a_new_game_keeps_the_names_and_undo_brings_the_last_one_back(pad):
    for seat in (0, 1):
        for field in FIELDS:
            written(pad, seat, field, (min, max)[seat](possible_scores(field)))
    result = pad.text
    assert "Ben wins" in result.replace("\u2069", "")
    assert "Total 0 0" in pad.press("Enter").tap("start_pad").text
    assert pad.tap("undo").text == result


def test_it_takes_eight_names_that_differ_and_leaves_my_own(open_tab):
    tab = started(open_tab("scorepad"), *"ABCDEFG", "a")
    assert ("a different name" in tab.text, "player9" in tab.host.markup) == (True, False)
    assert len(tab.fill(player8="H").tap("start_pad").starting("pick_score")) == 8 * 13
    assert tab.session.settings.own_name == ""


def test_a_tab_that_has_not_heard_of_an_entry_does_not_lose_it(pad, open_tab):
    written(open_tab("scorepad", pad.storage), 0, FIELDS[11], 50)
    assert "Total 50 22" in written(pad, 1, FIELDS[12], 22).text


def test_an_import_brings_a_game_further_and_puts_another_under_mine(pad, open_tab):
    other = import_file(open_tab(), exported(pad))
    file = exported(written(pad.follow_link("scorepad"), 0, FIELDS[11], 50))
    assert "Total 50 0" in import_file(other, file).follow_link("scorepad").text
    third = started(open_tab("scorepad"), "Cy")
    assert "Cy" in import_file(import_file(third, file), file).follow_link("scorepad").text
    assert "Total 50 0" in third.tap("undo").text
    assert "Who is playing?" in third.tap("undo", "undo").text


def test_a_damaged_pad_is_named_and_kept(pad):
    damaged = pad.storage["scorepad"] = pad.storage["scorepad"].replace("[]", "[[0,11,49]]")
    assert ("“entries”" in pad.reload().text, pad.storage["scorepad"]) == (True, damaged)
