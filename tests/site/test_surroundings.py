"""The commands and the repository, on machines that are not like ours."""

import re
import runpy
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from fritz.assets import source_root
from fritz.cli import main
from tests.support import fritz_text

ROOT = source_root()


def test_an_old_python_is_told_the_version_needed(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 18))
    with pytest.raises(SystemExit, match=r"Python 3\.11 or later is needed"):
        runpy.run_path(str(ROOT / "fritz" / "__main__.py"))


def test_a_checkout_that_converts_line_ends_gets_the_same_bytes(tmp_path):
    paths = ["check", "assets/js/embed.js", "assets/artwork/yatzy-a4.pdf", "assets/data/yatzy-12.bin"]
    for path in [".gitattributes", *paths]:
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / path, tmp_path / path)
    for words in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=clone/"]):
        subprocess.run(["git", "-c", "core.autocrlf=true", *words], cwd=tmp_path, check=True, capture_output=True)
    assert [path for path in paths if (tmp_path / "clone" / path).read_bytes() != (ROOT / path).read_bytes()] == []


@pytest.mark.parametrize(("system", "machine"), [("darwin", "x86_64"), ("darwin", "arm64"), ("linux", "x86_64")])
def test_only_an_intel_mac_gets_the_last_numba_that_has_a_wheel_for_it(system, machine):
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    there = {"sys_platform": system, "platform_machine": machine}
    wanted = [one for one in map(Requirement, extras["dev"] + extras["train"]) if one.name == "numba"]
    fits = all("0.62.1" in one.specifier for one in wanted if not one.marker or one.marker.evaluate(there))
    assert fits == ((system, machine) == ("darwin", "x86_64"))


def test_deploys_keep_their_order_and_do_not_wait_for_the_full_check():
    workflow = (ROOT / ".github" / "workflows" / "pages.yml").read_text("utf-8")
    assert re.search(r"(?m)^concurrency:\n  group: .*github\.ref }}$", workflow), "for the whole run, not for one job"
    assert "./check" not in workflow


def test_the_workflows_name_tests_that_exist():
    text = "".join(path.read_text("utf-8") for path in ROOT.glob(".github/workflows/*.yml"))
    assert {(ROOT / name).is_file() for name in re.findall(r"e2e/\S+", text)} == {True}


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has /dev/full.")
@pytest.mark.parametrize("words", [["moves"], ["moves", fritz_text("33455")]], ids=["lines", "listing"])
def test_a_full_disk_gets_a_message_and_status_1(words):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        streams = {"input": fritz_text("33455"), "stdout": full, "stderr": subprocess.PIPE, "text": True}
        result = subprocess.run([sys.executable, "-m", "fritz", *words], cwd=ROOT, check=False, **streams)
    assert (result.returncode, result.stderr) == (1, "fritz: No space left on device\n")


@pytest.mark.parametrize("source", ["import sys\ndef bot(*given): sys.exit()", "import sys\nsys.exit()"])
def test_a_bot_that_exits_gets_a_message_and_status_1(tmp_path, capsys, monkeypatch, source):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "quitter.py").write_text(source)
    assert main(["arena", "yatzy", f"{tmp_path / 'quitter.py'}:bot", "random", "--games", "1"]) == 1
    assert "a bot called sys.exit()" in capsys.readouterr().err
