from functools import partial

import numpy as np
import pytest

from fritz.bots.stored import data_folder, read_file
from fritz.cli import main
from fritz.coach.puzzles import FILES, PuzzleCollection
from fritz.coach.themes import Theme
from fritz.games import GAMES
from fritz.training import export
from fritz.training.fritz.learner import chances
from fritz.training.fritz.rollouts import rolled_out
from fritz.training.puzzle_finding import Candidate, right_and_rivals
from fritz.training.puzzle_mining import is_confirmed
from tests.bots.thinking import BOT_CACHE, solved
from tests.coach.test_puzzles import check_puzzle
from tests.support import FULL, fritz, sheet

JUDGE = partial(chances, export.read_network(data_folder()))
read = GAMES["fritz"].parse_move


def mined(game, folder, count):
    assert main(["mine", game, "--out", str(folder), "--count", str(count)]) == 0
    return list(PuzzleCollection(game, (folder / FILES[game]).read_bytes()))


@pytest.mark.parametrize("game", ["yatzy", pytest.param("fritz", marks=pytest.mark.full)])
def test_mining_makes_sound_puzzles_and_keeps_those_that_are_there(game, tmp_path):
    first = mined(game, tmp_path, 2)
    more = mined(game, tmp_path, 3)
    assert more[:2] == first
    assert len({one.position for one in more}) == 3
    assert mined(game, tmp_path, 1) == more
    for puzzle in more:
        check_puzzle(puzzle)


def test_a_damaged_file_is_not_mined_over(tmp_path, capsys):
    (tmp_path / FILES["yatzy"]).write_bytes(b"my notes")
    assert main(["mine", "yatzy", "--out", str(tmp_path)]) == 1
    assert "puzzles-yatzy.bin is not one of" in capsys.readouterr().err
    assert (tmp_path / FILES["yatzy"]).read_bytes() == b"my notes"


@pytest.mark.full
def test_rollouts_find_the_true_chance_whatever_the_judge_believes():
    """Both sheets are full and level, so the next to roll wins with a Unicorn and else loses by the penalty."""
    view = fritz("12345", sheet(7, 0, **FULL | {"rainbow": "xx-"}), sheet(7, 0, **FULL))

    def judge(states):
        return np.full((len(states), 16), 0.5, np.float32)

    estimate = rolled_out(view, read("mark rainbow"), solved(view), judge, 16, np.random.default_rng(1))
    assert estimate.chance == pytest.approx(1 - 0.046029, abs=1e-4)


@pytest.mark.full
def test_rollouts_confirm_a_right_move_and_not_a_wrong_one():
    view, random = fritz("23456"), np.random.default_rng(1)
    right, wrong = read("mark rainbow"), read("mark 4, mark 5, mark 6")
    assert is_confirmed(Candidate(Theme.CROSSES, view, (right,), wrong, (wrong,)), BOT_CACHE, JUDGE, random)
    assert not is_confirmed(Candidate(Theme.CROSSES, view, (wrong,), right, (right,)), BOT_CACHE, JUDGE, random)


@pytest.mark.full
def test_fresh_rollouts_agree_with_a_sample_of_the_stored_puzzles():
    random = np.random.default_rng(99)
    for puzzle in list(PuzzleCollection("fritz", read_file(FILES["fritz"])))[::22]:
        view, (_, rivals) = puzzle.position, right_and_rivals(puzzle.position, BOT_CACHE)
        best, rival = (rolled_out(view, move, solved(view), JUDGE, 128, random) for move in (puzzle.best[0], rivals[0]))
        assert best.lead_over(rival) > 0, puzzle
