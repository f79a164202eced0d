"""A third game works in the engine as soon as its spec is in the registry."""

import pytest

from fritz.assets import source_root
from fritz.boards.authoring import SHEET_EDITORS, SHEET_PICTURES
from fritz.boards.common.scene import scene_of
from fritz.boards.registry import board_for, labels_for
from fritz.games import GAME_CHOICES, format_position, parse_position
from fritz.games.registry import SPECS, spec_for
from fritz.match.setup import SetupError
from fritz.shell.html import markup
from fritz.site.paper.sheets import sheet_files
from fritz.store.links.codes import read_code
from fritz.store.links.games import game_link, linked_match
from fritz.store.restore import restore
from fritz.store.saves import read_save, save_of, write_save
from tests import toy_game
from tests.support import new_match, played, played_on


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(SPECS, "toy", toy_game.SPEC)


def test_it_can_be_chosen_and_its_positions_are_read():
    assert list(GAME_CHOICES) == ["fritz", "short", "yatzy", "toy"]
    assert labels_for("toy").game == "Sum Up"
    assert format_position(parse_position("TOY 21:1 0:2 2 65331 1")) == "toy 21:1 0:2 2 13356 1"


def test_it_is_saved_in_mid_turn_resumed_and_played_to_its_end():
    match = played(new_match("toy"), "+66655", "take", "+11123")
    resumed = restore(read_save(write_save(save_of(match))).log)
    assert resumed == match
    ended = played(resumed, "take", "+66666", "take", "+12345", "take")
    summary = read_save(write_save(save_of(ended))).summary
    assert (summary.over, summary.winner, summary.scores, summary.turns) == (True, 0, (58, 23), 4)


def test_a_link_carries_it():
    match = played_on(new_match("toy"))
    assert linked_match(read_code(game_link(match))).steps == match.steps


def test_its_board_draws_it():
    match = played(new_match("toy"), "+66655")
    assert "Take 28" in markup(board_for(match.game).bar(scene_of(match)))


@pytest.mark.parametrize("options", [{"level": "casual"}, {"kind": "scorepad"}, {"kind": "solo"}])
def test_what_it_lacks_cannot_be_set_up(options):
    with pytest.raises(SetupError):
        new_match("toy", **options)


def test_without_a_coach_it_has_no_hints_and_no_review():
    toy, fritz = new_match("toy").setup, new_match("fritz").setup
    assert (toy.has_coach, toy.allows_hints, fritz.has_coach, fritz.allows_hints) == (False, False, True, True)


def test_what_it_lacks_is_left_out_of_the_tables_and_the_build(tmp_path):
    assert spec_for("toy").levels == ()
    assert spec_for("toy").scorepad is None
    assert not any("toy" in table for table in (SHEET_EDITORS, SHEET_PICTURES))
    assert list(sheet_files(source_root(), tmp_path, str)) == ["sheets/fritz.html", "sheets/yatzy.html"]
