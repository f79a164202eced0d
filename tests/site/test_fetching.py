"""Fetching by checksum, against an npm of our own making."""

import base64
import hashlib
import io
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from e2e.harness import read_folder
from fritz.site import SiteError
from fritz.site.fetching import packages
from fritz.site.fetching.cache import cached
from fritz.site.fetching.node import Node
from fritz.site.fetching.packages import Package


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FRITZ_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def npm(monkeypatch):
    """Call it with the Python that stands in for npm."""
    return lambda code: monkeypatch.setattr(packages, "find_node", lambda: Node((), (sys.executable, "-c", code)))


@pytest.fixture
def package(tmp_path, npm):
    archive = tmp_path / "dice-1.0.0.tgz"
    with tarfile.open(archive, "w:gz") as tar:
        member = tarfile.TarInfo("package/dist/dice.js")
        member.size = 4
        tar.addfile(member, io.BytesIO(b"roll"))
    npm(f"import shutil, sys; assert sys.argv[1:3] == ['pack', 'dice@1.0.0']; shutil.copy({str(archive)!r}, '.')")
    return Package("dice", "1.0.0", base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode())


def test_the_first_use_fetches_and_says_so_and_the_second_needs_no_network(package, npm, capsys):
    assert package.read("dist/dice.js") == b"roll"
    assert "Fetching dice@1.0.0" in capsys.readouterr().err
    npm("raise SystemExit('no network')")
    assert package.read("dist/dice.js") == b"roll"
    assert capsys.readouterr().err == ""


def test_a_bad_checksum_is_named_and_leaves_nothing(package, cache):
    with pytest.raises(SiteError, match=r"dice@1\.0\.0 does not match its checksum"):
        package._replace(sha512=base64.b64encode(bytes(64)).decode()).folder()
    assert list(cache.glob("npm/*")) == []


def test_no_network_is_named_with_npms_own_words_and_leaves_nothing(package, npm, cache):
    npm("raise SystemExit('npm error code ENOTFOUND')")
    with pytest.raises(SiteError, match=r"(?s)needs a network.*ENOTFOUND"):
        package.folder()
    assert list(cache.glob("npm/*")) == []


def test_an_interrupt_leaves_no_half_written_entry(cache):
    def fill(folder):
        (folder / "half").write_text("written")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("entry", fill)
    assert list(cache.iterdir()) == []


def test_builds_that_fill_one_entry_at_once_all_get_it(cache):
    all_filling = Barrier(3)

    def fill(folder):
        (folder / "file").write_text("whole")
        all_filling.wait(30)

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(lambda _: cached("entry", fill), range(3))) == {cache / "entry"}
    assert read_folder(cache) == {"entry/file": b"whole"}


@pytest.mark.full
@pytest.mark.parametrize(("setting", "value"), [("pack_destination", "elsewhere"), ("dry_run", "true")])
def test_the_real_npm_fetches_whatever_its_settings_for_packing(tmp_path, monkeypatch, setting, value):
    (tmp_path / "package.json").write_text('{"name": "dice", "version": "1.0.0"}')
    monkeypatch.setenv(f"npm_config_{setting}", value)
    # Given a folder, npm packs that and needs no network. Getting as far as the checksum means the archive was found.
    with pytest.raises(SiteError, match="does not match its checksum"):
        Package("dice", f"file:{tmp_path}", "AAAA")._fetch(tmp_path)


def test_an_npm_that_leaves_no_archive_is_named(package, npm):
    npm("pass")
    with pytest.raises(SiteError, match="left no archive"):
        package.folder()
