import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import FULL, fritz_text, sheet

COMMAND = [sys.executable, "-m", "fritz", "moves"]
ROOT = Path(__file__).parents[1]
POSITION = fritz_text("11236")


def run(*arguments, given=b""):
    return subprocess.run([*COMMAND, *arguments], input=given, capture_output=True, cwd=ROOT, check=False)


def answers(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_bad_lines_get_an_error_and_later_lines_are_still_answered():
    lines = [POSITION, "", "nonsense", "x" * 5000, fritz_text(), fritz_text("12345", sheet(1, **FULL))]
    done = run(given="\n".join(lines).encode() + b"\n\xff\xfe\xfd")
    good, bad, long, no_dice, finished, binary = answers(done)
    assert len(good["endings"]) == 3
    assert "GAME" in bad["error"]
    assert "1,000" in long["error"]
    assert no_dice == finished == {"endings": []}
    assert "error" in binary
    assert done.returncode == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_from_windows_read_like_any_other(encoding):
    done = run(given=f"{POSITION.upper()}\r\n\r\n{POSITION.ljust(1000)}\r\n".encode(encoding))
    assert [len(answer["endings"]) for answer in answers(done)] == [3, 3]
    assert done.returncode == 0


def test_each_answer_comes_before_the_next_line_is_sent():
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT) as process:
        print(POSITION, file=process.stdin, flush=True)
        assert "endings" in process.stdout.readline()


@pytest.mark.parametrize("arguments", [[POSITION], POSITION.split()])
def test_a_position_as_an_argument_is_answered_for_a_person(arguments):
    assert run(*arguments).stdout.decode().splitlines() == [
        "Player 1 has 11236 and 3 ways to end the turn:",
        "  mark 6",
        "  mark 6, mark pair",
        "  mark pair",
    ]


def test_a_bad_argument_is_refused_on_standard_error():
    done = run("fritz")
    assert (done.returncode, done.stdout) == (1, b"")
    assert b"six parts" in done.stderr
