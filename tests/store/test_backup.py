import json
from collections import namedtuple
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fritz.bots.work import finish
from fritz.store import backup
from fritz.store.fields import LaterVersionError, UnreadableError
from fritz.store.importing import check_file, store_file
from fritz.store.library import Library
from fritz.store.packing import packed
from fritz.store.settings import Settings, read_settings, write_settings
from tests.mangling import mangled, with_one_field_changed
from tests.support import MemoryStorage, changed, new_match, played, played_on

SAMPLE = Path(__file__).parents[1] / "data" / "format-1" / "export.json"
Found = namedtuple("Found", "new_games known_games left_out faults")


def library_of(*matches, **texts):
    library = Library(MemoryStorage(texts))
    for match in matches:
        library.save(match)
    return library


def imported(data, library=None):
    library = library or library_of()
    checked = finish(check_file(data, library))
    return library, Found(*finish(store_file(checked, library)), checked.faults)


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
    assert imported(FILE, library)[1] == Found(0, 2, 0, [])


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


def test_if_not_all_fits_the_unfinished_games_come_first_and_then_the_newest():
    ended = [played(new_match(id=f"ended-{day}", date=f"2026-05-0{day}T12:00:00"), "resign 1") for day in (1, 2, 3)]
    home, small = library_of(*ended, new_match(id="going-on", date="2020-01-01T12:00:00")), MemoryStorage()
    small.room = sum(map(len, home.items().values())) - 1
    library, found = imported(backup.export(home), Library(small))
    assert (library.ids(), found.left_out) == ({"going-on", "ended-3", "ended-2"}, 1)


def test_settings_that_i_never_made_here_are_taken():
    theirs = library_of(settings=write_settings(Settings(own_name="Ada", theme="dark", game="short")))
    library, _found = imported(backup.export(theirs), library_of(settings=write_settings(Settings(game="yatzy"))))
    assert read_settings(library.get("settings")) == Settings(own_name="Ada", theme="dark", game="yatzy")


@pytest.mark.parametrize("direction", [1, -1])
def test_a_resigned_game_and_an_unfinished_copy_that_got_further_are_one_game(direction):
    resigned = played(played_on(new_match(), events=3), "resign 1")
    here, there = (resigned, played_on(new_match(), events=5))[::direction]
    library, _found = imported(backup.export(library_of(there)), library_of(here))
    assert [(save.log.events, save.summary.over) for save in library.saves()] == [(resigned.log.events, True)]


@pytest.mark.parametrize("direction", [1, -1])
def test_a_corrected_name_stands_on_both_devices(direction):
    misspelt = played_on(new_match(names=("Ana", "Ben")), events=3)
    here, there = (misspelt, changed(misspelt, names=("Anna", "Ben"), renamed=1))[::direction]
    assert imported(backup.export(library_of(there)), library_of(here))[0].saves()[0].log.names == ("Anna", "Ben")


@pytest.mark.parametrize("write", [str, packed])
def test_a_save_among_the_other_texts_is_refused_by_name(write):
    file = {"format": "fritz-export", "version": 2, "games": [], "other": {"game:other": write(HOME.get("game:other"))}}
    library, found = imported(json.dumps(file).encode())
    assert (library.items(), found.faults[0].split()[0]) == ({}, "“game:other”")


def test_a_seat_of_no_kind_is_damage_and_not_a_later_version():
    assert "“kind”" in imported(FILE.replace(b'"kind":"here"', b'"kind":""', 1))[1].faults[0]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (bytes(100_000_001), "over 100 MB"),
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
