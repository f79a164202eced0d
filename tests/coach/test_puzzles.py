from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import pytest

from fritz.bots.datafile import DataError
from fritz.bots.fritz.solver import spread_of
from fritz.bots.stored import read_file
from fritz.bots.work import finish
from fritz.coach.game_coach import coach_for
from fritz.coach.puzzles import FILES, THEMES, Difficulty, PuzzleCollection, write_file
from fritz.coach.study import study
from fritz.coach.themes import Theme
from fritz.games import GAMES
from fritz.games.fritz.hits import beats
from fritz.games.fritz.rules import Use
from tests.bots.thinking import BOT_CACHE, move_text, solved

PUZZLES = {name: PuzzleCollection(name, read_file(file)) for name, file in FILES.items()}
DAILY = {name: coach_for(name).daily_puzzles for name in FILES}
DAY = date(2027, 3, 9)
both_games = pytest.mark.parametrize("name", GAMES)


@pytest.mark.parametrize(("name", "least"), [("fritz", 1000), ("yatzy", 300)])
def test_there_are_many_and_of_every_theme_and_difficulty(name, least):
    puzzles = list(PUZZLES[name])
    assert len({one.position for one in puzzles}) == len(puzzles) >= DAILY[name] >= least
    themes, difficulties = Counter(one.theme for one in puzzles), Counter(one.difficulty for one in puzzles)
    assert (set(themes), set(difficulties)) == (set(THEMES[name]), set(Difficulty))
    assert min(*themes.values(), *difficulties.values()) >= 40
    assert len(read_file(FILES[name])) < 30_000


def is_right(puzzle, move):
    return finish(study(puzzle.position, BOT_CACHE)).is_best(move)


def check_puzzle(puzzle):
    view, game, turn = puzzle.position, GAMES[puzzle.position.game], solved(puzzle.position)
    assert view.mover == 0
    assert move_text(view) == game.format_move(puzzle.best[0])
    assert game.format_move(puzzle.tempting) in {move_text(view, level) for level in ("beginner", "casual", "strong")}
    assert not is_right(puzzle, puzzle.tempting)
    for move in game.legal_moves(view):
        loss = turn.value(view) - turn.move_value(view, move)
        if loss < 1e-9:
            assert is_right(puzzle, move)
        elif loss < (0.015 if game.name == "fritz" else 2.5):
            uses = [one for one in puzzle.best if isinstance(one, Use)]
            assert any(beats(spread_of(view, one), spread_of(view, move)) for one in uses), "only part of a right move"


@both_games
def test_in_a_sample_the_right_move_is_clearly_ahead_and_a_weaker_level_misses_it(name):
    for number in range(1, len(PUZZLES[name]), 97):
        check_puzzle(PUZZLES[name].numbered(number))


@pytest.mark.full
@both_games
def test_in_all_the_right_move_is_clearly_ahead_and_a_weaker_level_misses_it(name):
    for puzzle in PUZZLES[name]:
        check_puzzle(puzzle)


@pytest.mark.parametrize(("name", "digest"), [("fritz", "c287780af87b0458"), ("yatzy", "22e98319329f7872")])
def test_every_date_keeps_its_puzzle(name, digest):
    """This is a promise to players: if it fails, put the puzzles back, and leave the digest alone."""
    days = (date(2026, 1, 1) + timedelta(count) for count in range(1200))
    positions = "\n".join(GAMES[name].format(PUZZLES[name].daily(day).position) for day in days)
    assert sha256(positions.encode()).hexdigest()[:16] == digest


@both_games
def test_no_puzzle_comes_again_until_all_have_had_their_day(name):
    assert len({PUZZLES[name].daily(DAY + timedelta(count)).number for count in range(DAILY[name])}) == DAILY[name]
    assert PUZZLES[name].daily(date.min).position.game == PUZZLES[name].daily(date.max).position.game == name


def test_new_puzzles_move_no_date():
    puzzles = PUZZLES["yatzy"]
    longer = PuzzleCollection("yatzy", write_file("yatzy", [*puzzles, puzzles.numbered(7)]))
    assert [*longer][:-1] == [*puzzles]
    assert all(longer.daily(date(year, 5, 1)) == puzzles.daily(date(year, 5, 1)) for year in range(2020, 2040))


def test_going_on_by_theme_gives_each_once_and_spoils_the_coming_days_last():
    puzzles, done = PUZZLES["fritz"], []
    while puzzle := puzzles.next_of(Theme.CLOSE, DAY, done):
        assert puzzle.theme == Theme.CLOSE
        done.append(puzzle.number)
    assert sorted(done) == puzzles.numbers_of(Theme.CLOSE)
    assert not {puzzles.daily(DAY + timedelta(count)).number for count in range(365)} & set(done[:50])


@pytest.mark.parametrize("number", [0, -1, 100_000])
def test_a_number_that_no_puzzle_has_is_refused(number):
    with pytest.raises(LookupError, match=f"no puzzle {number}"):
        PUZZLES["fritz"].numbered(number)


@pytest.mark.parametrize("data", [b"<!doctype html>", read_file(FILES["fritz"])[:-1], read_file(FILES["yatzy"])])
def test_a_bad_file_is_refused_by_name(data):
    with pytest.raises(DataError, match=r"puzzles-fritz\.bin"):
        PuzzleCollection("fritz", data)
