"""Fritz away from its checkout, and on a machine with nothing but Python."""

import json
import os
import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from e2e.harness import copy_sources, read_folder
from fritz.assets import source_root
from fritz.site.building.build import build_site

pytestmark = pytest.mark.full

POSITION = "fritz ---,---,---,---,---,---,---,---:0:3 ---,---,---,---,---,---,---,---:0:3 1 12344 3"


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel(sources):
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ".", "--wheel-dir", "dist", cwd=sources)
    [built] = (sources / "dist").glob("*.whl")
    return built


def git_url(sources):
    run("git", "init", "--quiet", cwd=sources)
    run("git", "add", ".", cwd=sources)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-qm", "Test", cwd=sources)
    return f"git+{sources.as_uri()}"


def differences(folder):
    built = read_folder(folder)
    return [path for path, content in build_site().items() if built.get(path) != content]


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_fritz_serves_builds_and_lists_moves(package, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--quiet", package(copy_sources(tmp_path / "sources")))
    (tmp_path / "sources").rename(tmp_path / "gone")
    fritz = tmp_path / "venv/bin/fritz"

    assert json.loads(run(fritz, "moves", input=POSITION, cwd=tmp_path))["endings"]
    run(fritz, "build", "site", cwd=tmp_path)
    assert differences(tmp_path / "site") == []

    with subprocess.Popen([fritz, "--port=0", "--no-browser"], cwd=tmp_path, stdout=subprocess.PIPE) as server:
        try:
            [url] = re.findall(r"http://\S+", server.stdout.readline().decode())
            with build_opener(ProxyHandler({})).open(url) as response:
                assert response.read() == (tmp_path / "site/index.html").read_bytes()
        finally:
            server.terminate()


def test_with_no_node_and_an_empty_cache_the_build_fetches_all_and_gives_the_same_site(tmp_path):
    bare = os.environ | {"PATH": str(tmp_path / "nothing"), "FRITZ_CACHE": str(tmp_path / "cache")}
    run(sys.executable, "-m", "fritz", "build", tmp_path / "site", cwd=source_root(), env=bare)
    assert list((tmp_path / "cache").glob("node-*"))
    assert differences(tmp_path / "site") == []
