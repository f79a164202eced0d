import json
from datetime import date

import pytest

from fritz.api import advise
from fritz.cli import main
from fritz.coach.puzzles import daily_number


def printed(capsys, *arguments):
    assert main(["puzzle", *arguments]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize(("arguments", "game"), [([], "fritz"), (["yatzy"], "yatzy"), ([" Fritz "], "fritz")])
def test_the_json_has_the_position_and_the_right_moves(capsys, arguments, game):
    puzzle = json.loads(printed(capsys, *arguments, "--date", "2027-03-09", "--json"))
    assert (puzzle["game"], puzzle["position"].split()[0], puzzle["number"]) == (game, game, 68)
    assert puzzle["best"][0] == advise(puzzle["position"])[0].move != puzzle["tempting"]


def test_without_a_date_it_is_todays(capsys):
    before = date.today()
    puzzle = json.loads(printed(capsys, "--json"))
    assert before <= date.fromisoformat(puzzle["date"]) <= date.today()
    assert puzzle["number"] == daily_number("fritz", date.fromisoformat(puzzle["date"]))


def test_a_person_sees_the_answer_only_on_asking(capsys):
    puzzle = json.loads(printed(capsys, "--date=2027-03-09", "--json"))
    question = printed(capsys, "--date", " 2027-3-9\r")
    assert puzzle["position"] in question
    assert puzzle["best"][0] not in question
    answer = printed(capsys, "--date", "2027-03-09", "--answer").removeprefix(question)
    assert answer.startswith(f"Right: {puzzle['best'][0]}")
    assert advise(puzzle["position"])[0].reason in answer


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--date", "2027-02-29"], "no day 2027-02-29"),
        (["--date", "0000-01-01"], "no day 0000-01-01"),
        (["--date", "9/3/2027"], "YYYY-MM-DD"),
        (["--date", ""], "YYYY-MM-DD"),
        (["--date", "2" * 5000], "YYYY-MM-DD"),
        (["chess"], "invalid choice"),
        (["x" * 5000], "GAME"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(capsys, arguments, cause):
    with pytest.raises(SystemExit) as stop:
        main(["puzzle", *arguments])
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err.partition("error:")[2]
