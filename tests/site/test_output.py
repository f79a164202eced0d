import json

import pytest

from e2e.harness import read_folder
from fritz.site import SiteError
from fritz.site.building import output
from fritz.site.building.output import RECORD, write_site

OLD = {"index.html": b"old", "static/a.1.js": b"a", "gone/page.html": b"g"}
NEW = {"index.html": b"new", "static/a.2.js": b"b"}


def contents(folder):
    return {path: content for path, content in read_folder(folder).items() if path != RECORD}


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    write_site(OLD, tmp_path)
    theirs = {"CNAME": b"example.org", "static/mine.js": b"mine"}
    for path, content in theirs.items():
        (tmp_path / path).write_bytes(content)
    write_site(NEW, tmp_path)
    assert contents(tmp_path) == NEW | theirs
    assert not (tmp_path / "gone").exists()


def test_an_old_file_that_was_edited_stays(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "gone/page.html").write_bytes(b"edited")
    write_site(NEW, tmp_path)
    assert contents(tmp_path) == NEW | {"gone/page.html": b"edited"}


def test_somebody_elses_file_is_not_overwritten_and_nothing_is_written(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(SiteError, match=r"index\.html is in the way"):
        write_site(NEW, tmp_path)
    assert read_folder(tmp_path) == {"index.html": b"my home page"}


@pytest.mark.parametrize("record", [b"", b"[1]", b"\xff{"])
def test_an_unreadable_record_removes_nothing(tmp_path, record):
    write_site(OLD, tmp_path)
    (tmp_path / RECORD).write_bytes(record)
    write_site({"index.html": b"old"}, tmp_path)
    assert contents(tmp_path) == OLD


def test_a_record_cannot_reach_outside_its_folder(tmp_path):
    write_site({"a.txt": b"a"}, tmp_path / "site")
    record = tmp_path / "site" / RECORD
    record.write_text(json.dumps({"../a.txt": json.loads(record.read_text())["a.txt"]}))
    (tmp_path / "a.txt").write_bytes(b"a")
    write_site({}, tmp_path / "site")
    assert (tmp_path / "a.txt").exists()


def test_a_build_that_was_cut_off_is_tidied_by_the_next(tmp_path, monkeypatch):
    write_file = output.write_file

    def fail_at_the_page(target, content):
        if target.name == "index.html":
            raise KeyboardInterrupt
        write_file(target, content)

    with monkeypatch.context() as patch:
        patch.setattr(output, "write_file", fail_at_the_page)
        with pytest.raises(KeyboardInterrupt):
            write_site(OLD, tmp_path)
    assert "static/a.1.js" in contents(tmp_path)
    write_site(NEW, tmp_path)
    assert contents(tmp_path) == NEW


def test_a_file_is_refused_as_the_folder(tmp_path):
    (tmp_path / "site").write_text("notes")
    with pytest.raises(SiteError, match="is a file"):
        write_site(NEW, tmp_path / "site")
