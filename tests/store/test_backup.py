import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fritz.bots.work import finish
from fritz.store import backup
from fritz.store.fields import LaterVersionError, UnreadableError
from fritz.store.library import Library
from fritz.store.storage import StorageError
from tests.mangling import mangled, with_one_field_changed
from tests.support import MemoryStorage, new_match, played, played_on

SAMPLE = Path(__file__).parents[1] / "data" / "format-1" / "export.json"


def library_of(*matches, **texts):
    library = Library(MemoryStorage(texts))
    for match in matches:
        library.save(match)
    return library


def imported(data, library=None):
    library = library or library_of()
    found = finish(backup.check_import(data, library))
    library.put_all(found.texts)
    return library, found


HOME = library_of(
    played_on(new_match(names=("Zoë", "Åke")), events=20),
    played_on(new_match("yatzy", id="other"), events=9),
    **{"settings": '{"theme":"dark"}', "game:bad": "{oops"},
)
FILE = backup.export(HOME)


def test_an_export_of_format_1_imports_whole():
    library, found = imported(SAMPLE.read_bytes())
    assert (found.new_games, found.faults, len(library.damaged())) == (8, [], 1)


def test_everything_comes_across_and_a_second_import_adds_nothing():
    library, found = imported(FILE)
    assert (library.items(), found.new_games) == (HOME.items(), 2)
    assert imported(FILE, library)[1] == backup.Import({}, 0, 2, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_an_editor_has_saved_again_reads_the_same(encoding):
    text = json.dumps(json.loads(FILE), indent="\t", ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    assert imported(f"{text}\r\n\r\n".encode(encoding))[0].items() == HOME.items()


def test_a_second_byte_order_mark_and_an_end_of_file_mark_do_no_harm():
    assert imported("\ufeff\ufeff".encode() + FILE + b"\x1a\x00")[0].items() == HOME.items()


def test_the_longer_of_two_copies_stands_and_a_game_played_on_in_two_ways_is_kept_twice():
    start = played(new_match(), "+44455")
    longer, other = played(start, "mark house"), played(start, "mark trio")
    for here, there in ((start, longer), (longer, start)):
        library, _ = imported(backup.export(library_of(there)), library_of(here))
        assert [save.log.events for save in library.saves()] == [longer.log.events]
    library = library_of(longer)
    for _ in range(2):
        imported(backup.export(library_of(other)), library)
        assert {save.log.events for save in library.saves()} == {longer.log.events, other.log.events}
        assert len(library.saves()) == 2


def test_every_move_is_checked_and_a_summary_is_not_taken_on_trust():
    file = json.loads(FILE)
    file["games"][0]["events"] += ";mark 4, mark 4"
    file["games"][1]["summary"]["scores"] = [999, 0]
    library, found = imported(json.dumps(file).encode())
    assert found.faults[0].startswith("Game 1 in that file cannot be read. Event 21")
    assert library.game("other") == HOME.game("other")


def test_an_import_that_does_not_fit_changes_nothing():
    storage = MemoryStorage()
    library = Library(storage)
    library.save(new_match(names=("Zoë", "Åke")))
    before, storage.room = dict(storage), sum(map(len, HOME.items().values())) - 1
    with pytest.raises(StorageError):
        imported(FILE, library)
    assert storage == before


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b" " * 10_000_001, "over 10 MB"),
        (b'{"a":' * 100_000, "nested"),
        (FILE[:-20], "cut short"),
        (b"", "cut short"),
        (b"[1]", "not a Fritz export"),
        (('["\\"",' * 100_000).encode("utf-16"), "nested"),
        (FILE.replace(rb"\u00eb", "ë".encode("cp1252")), "not UTF-8 text. Open it in an editor, and save it as UTF-8"),
    ],
    ids=["large", "deep", "cut", "empty", "foreign", "deep in UTF-16", "Windows-1252"],
)
def test_a_bad_file_is_refused_with_its_cause(data, why):
    with pytest.raises(UnreadableError, match=why):
        imported(data)


@pytest.mark.parametrize("marker", [b'"version": 2', b'"version":2'], ids=["file", "game"])
def test_a_later_version_says_so(marker):
    with pytest.raises(LaterVersionError, match="later version"):
        imported(FILE.replace(marker, b'"version":3'))


@given(
    st.binary()
    | (mangled(FILE.decode()) | with_one_field_changed(json.loads(FILE)).map(json.dumps)).map(
        lambda text: text.encode(errors="replace")
    )
)
def test_any_file_is_refused_or_exports_again_as_it_was_stored(data):
    try:
        library, _ = imported(data)
    except UnreadableError:
        return
    assert imported(backup.export(library))[0].items() == library.items()
