"""Standard input that is not UTF-8."""

import json
import subprocess
import sys

from fritz.assets import source_root
from tests.support import fritz_text


def test_a_line_in_a_code_page_is_refused_with_the_cause_and_the_next_is_answered():
    given = f"Würfel\n{fritz_text('33455')}\n".encode("cp1252")
    command = [sys.executable, "-m", "fritz", "moves"]
    done = subprocess.run(command, input=given, cwd=source_root(), capture_output=True, check=False)
    refusal, answer = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, refusal) == (1, {"error": "the input is not UTF-8. Save it as UTF-8, and try again."})
    assert answer["endings"]
