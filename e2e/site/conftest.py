import subprocess
import sys

import pytest

from e2e.harness import copy_sources, read_folder, serving
from e2e.site.steps import SECOND_EDITION, Faults


@pytest.fixture
def faults():
    return Faults()


@pytest.fixture
def server(site_files, faults):
    """A server for this test alone. Its `files` can be replaced, and it obeys `faults`."""
    with serving(site_files, handler=faults.handler) as server:
        yield server
        faults.released.set()


@pytest.fixture(scope="session")
def next_files(tmp_path_factory):
    """The site of a later commit, in which the page, a lesson, the element and both packs differ."""
    sources = copy_sources(tmp_path_factory.mktemp("next"))
    for path, old, new in [
        ("index.html", "Fritz and Yatzy Duel</title>", f"{SECOND_EDITION}</title>"),
        ("assets/learn/fritz.html", "</h1>", f"</h1><p>{SECOND_EDITION}</p>"),
        ("assets/js/embed.js", 'class="stage"', 'class="stage" style="--edition: 2"'),
        ("fritz/dice.py", "\n\n\ndef ", "\nEDITION = 2\ndef "),
        ("fritz/coach/review.py", "\n\n\ndef ", "\nEDITION = 2\ndef "),
    ]:
        text = (sources / path).read_text("utf-8")
        assert old in text, path
        (sources / path).write_text(text.replace(old, new, 1), "utf-8")
    subprocess.run([sys.executable, "-m", "fritz", "build", "site"], cwd=sources, check=True)
    return read_folder(sources / "site")
