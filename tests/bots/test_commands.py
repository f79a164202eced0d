"""`fritz advise` and `fritz arena`. `run` starts them on a Python that cannot import any installed package."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from fritz.cli import main
from tests.bots.thinking import yatzy_sheet
from tests.support import FULL, fritz_text, sheet, yatzy_text

POSITION = fritz_text("12366", sheet(four="--x"), sheet(four="--h"), rolls=1)


def run(*arguments, given=""):
    command = [sys.executable, "-S", "-m", "fritz", *arguments]
    return subprocess.run(
        command, input=given, capture_output=True, text=True, cwd=Path(__file__).parents[2], check=False
    )


def test_advise_answers_each_line():
    lines = [
        yatzy_text(),
        yatzy_text("12666", yatzy_sheet({11}), rolls=2),
        yatzy_text("26666", yatzy_sheet({11}, jokers=1)),
        "nonsense",
        fritz_text("12345", sheet(1, **FULL)),
        fritz_text("12345", sheet(1, **FULL | {"rainbow": "xx-"})),
        yatzy_text("66666", yatzy_sheet({11})),
    ]
    done = run("advise", given="\n".join(lines))
    start, keep, joker, bad, over, win, entry = map(json.loads, done.stdout.splitlines())
    assert (start["action"], start["keep"], round(start["value"], 2)) == ("roll", "", 298.70)
    assert (keep["keep"], keep["value"]) == ("666", pytest.approx(5 + 50 / 36))
    assert joker == {"action": "joker", "dice": "66666", "value": 55, "move": "joker 2 to 6"}
    assert "GAME" in bad["error"]
    assert over == {"error": "The game is over."}
    assert (win["action"], win["ending"], win["value"]) == ("end", f"{sheet(1, **FULL)} {sheet()} 1", 1)
    assert entry["ending"] == f"{yatzy_sheet((), f11=50)} {yatzy_sheet({11})} -"
    assert done.returncode == 1


def test_advise_explains_a_position():
    assert run("advise", POSITION).stdout.startswith("The expert player's move: keep")


@pytest.mark.parametrize(
    "arguments",
    [
        ["--level", "casual", POSITION],
        [POSITION, "--level", "Casual"],
        [*POSITION.split(), "--level=casual"],
        ["--level", "strong", *POSITION.split(), "--level", "casual"],
    ],
)
def test_the_level_may_stand_before_or_after_the_position(arguments, capsys):
    assert main(["advise", *arguments]) == 0
    heading, measure, *options = capsys.readouterr().out.splitlines()
    assert heading.startswith("The casual player's move: keep")
    assert measure == "Player 1's chance of winning:"
    assert len(options) >= 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["advise", POSITION, "--level", "master"], "invalid choice"),
        (["advise", POSITION, "--level"], "expected one argument"),
        (["advise", POSITION, "--depth", "3"], "unrecognized arguments"),
        (["arena", "chess", "expert", "expert"], "invalid choice"),
        (["arena", "yatzy", "expert", "yardstick"], "no 'yardstick'"),
        (["arena", "fritz", "expert", "expert", "--seed", "a\udcff"], "a byte that is not UTF-8"),
        (["arena", "fritz", "expert", "nowhere.py:bot"], "no file"),
        (["arena", "fritz", "expert", "expert", "--games", "0"], "from 1 to"),
        (["arena", "yatzy", "expert", "expert", "--position", POSITION], "a position of fritz"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        sys.exit(main(arguments))
    assert stop.value.code
    assert cause in capsys.readouterr().err


def test_training_says_what_to_install():
    done = run("train")
    assert done.returncode
    assert "needs numpy" in done.stderr
    assert "Traceback" not in done.stderr


def test_arena_reports_a_bot_from_a_file(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])  # The command adds the bot's folder to it.
    (tmp_path / "mine.py").write_text("def hasty(view):\n    return view.moves[-1]\n")
    arguments = ["arena", "yatzy", "Expert", f"{tmp_path / 'mine.py'}:hasty", "--games", "3", "--seed", "7"]
    done = run(*arguments)
    assert "Won, lost, drawn      3, 0, 0" in done.stdout
    assert "3/3" in done.stderr
    assert main([*arguments, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["wins"] == 3


def test_a_bot_may_import_its_neighbours_and_print(tmp_path):
    (tmp_path / "neighbour.py").write_text("LAST = -1")
    (tmp_path / "bot.py").write_text("from neighbour import LAST\ndef bot(view): return print(1) or view.moves[LAST]")
    done = run("arena", "yatzy", f"{tmp_path}/bot.py:bot", "random", "--games", "1", "--json")
    assert json.loads(done.stdout)["games"] == 1
