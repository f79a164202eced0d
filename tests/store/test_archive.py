"""Older games are packed away. Nothing is lost on the way, and the record stays the same."""

import json
import random
from functools import cache
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fritz.bots.work import finish
from fritz.record.archiving import delete_keeping_results, is_nearly_full, oldest_half, tidy
from fritz.record.totals import record_of
from fritz.store import backup
from fritz.store.deleting import delete_game
from fritz.store.importing import check_file, store_file
from fritz.store.library import RECENT_GAMES, Library
from fritz.store.packing import packed, unpacked
from fritz.store.statistics import finished_entries
from tests.support import MemoryStorage, changed, new_match, played_on

DATA = Path(__file__).parents[1] / "data"
GAMES = RECENT_GAMES + 6


@cache
def whole_game(name, seed):
    return played_on(new_match(name, seed=random.Random(seed).randbytes(12).hex(), level="beginner"))


def game(number):
    match = whole_game(("fritz", "yatzy")[number % 2], number % 4)
    return changed(match, id=f"{number:012}", date=f"2026-05-{number + 1:02}T12:00:00")


@cache
def _history():
    library = Library(storage := MemoryStorage())
    for number in range(GAMES):
        library.save(game(number))
    return storage, library.items(), record_of(library)


@pytest.fixture
def storage():
    return MemoryStorage(_history()[0])


def tidied(storage):
    finish(tidy(library := Library(storage)))
    return library


def assert_whole(library):
    _storage, texts, record = _history()
    assert {key: text for key, text in library.items().items() if key != "totals"} == texts
    assert (record_of(library), len(finished_entries(library))) == (record, GAMES)


@given(st.text())
def test_any_text_is_packed_and_unpacked_whole(text):
    assert unpacked(packed(text)) == text


def test_a_damaged_packed_text_is_kept_as_it_is():
    text = packed(_history()[1]["game:000000000000"])
    for damaged in (text[:-9], text[:50] + "一" + text[51:], "z", "zoo"):
        assert unpacked(damaged) == damaged


def test_the_sample_of_the_format_opens():
    library = Library(MemoryStorage(json.loads((DATA / "archive/storage.json").read_text("utf-8"))))
    finish(tidy(library))
    assert [library.match(game_id).outcome is not None for game_id in sorted(library.ids())] == [True, True]
    assert sum(sum(side.wins for side in one.sides) + one.draws for one in record_of(library).rivalries.values()) == 3


def test_an_archived_game_takes_under_500_characters_with_its_key(storage):
    tidied(storage)
    sizes = [len(f"fritz:/games/fritz/:{key}{text}") for key, text in storage.items() if key.startswith("old:")]
    assert len(sizes) == GAMES - RECENT_GAMES
    assert sum(sizes) / len(sizes) < 500


def test_a_visit_reads_no_archived_game(storage):
    assert_whole(tidied(storage))
    read = []
    storage.get = lambda key: read.append(key) or dict.get(storage, key)
    assert record_of(tidied(storage)) == _history()[2]
    assert [key for key in read if key.startswith("old:")] == []


@pytest.mark.parametrize("sample", ["format-1/export.json", "format-2/export.json"])
def test_both_releases_saves_are_archived_unchanged(storage, sample):
    old = {f"game:{save['id']}": json.dumps(save) for save in json.loads((DATA / sample).read_text("utf-8"))["games"]}
    storage.update({key: text.replace('"date": "20', '"date": "19') for key, text in old.items()})
    before = Library(storage).items()
    library = tidied(storage)
    assert any(f"game:{game_id}" in old for game_id in library.archive.entries)
    assert {key: library.get(key) for key in before} == before


class CutOffError(Exception):
    pass


def test_a_migration_that_is_cut_off_at_any_write_loses_nothing():
    for last_write in count():
        storage, writes = MemoryStorage(_history()[0]), count()

        def cut(write, writes=writes, last_write=last_write):
            def cut_write(*arguments):
                if next(writes) == last_write:
                    raise CutOffError
                write(*arguments)

            return cut_write

        storage.set, storage.remove = cut(storage.set), cut(storage.remove)
        try:
            tidied(storage)
            break
        except CutOffError:
            assert_whole(tidied(MemoryStorage(storage)))
    assert last_write > 3 * (GAMES - RECENT_GAMES)


def test_a_migration_works_in_a_storage_that_is_full_to_the_last_character(storage):
    storage.room = sum(map(len, storage.values()))
    assert_whole(tidied(storage))
    assert sum(key.startswith("old:") for key in storage) == GAMES - RECENT_GAMES


@pytest.mark.parametrize("seed", range(5))
def test_two_tabs_can_migrate_at_once(storage, seed):
    chance, work = random.Random(seed), [tidy(Library(storage)) for _ in range(2)]
    while work:
        if next(one := chance.choice(work), None) is None:
            work.remove(one)
    assert_whole(tidied(storage))


def test_a_game_that_another_tab_changes_meanwhile_keeps_the_change(storage):
    library = Library(storage)
    library.saves()
    Library(storage).save(changed(game(0), names=("Ada", "Beginner")))
    finish(tidy(library))
    assert Library(storage).game(game(0).log.id).log.names == ("Ada", "Beginner")


def test_the_record_follows_an_archived_game_that_is_changed_or_deleted(storage):
    plain = Library(MemoryStorage(storage))
    library = tidied(storage)
    for change in (
        lambda it: it.save(changed(game(1), names=("Eve", "Beginner"))),
        lambda it: delete_game(it, game(2).log.id),
    ):
        change(plain)
        change(library)
        finish(tidy(library))
        assert record_of(library) == record_of(plain) != _history()[2]


def imported(data, library):
    finish(store_file(finish(check_file(data, library)), library))
    finish(tidy(library))
    return library


def test_the_record_survives_deleting_the_oldest_and_an_import_counts_none_twice(storage):
    library = tidied(storage)
    everything = backup.export(library)
    finish(delete_keeping_results(library, oldest_half(library)))
    finish(tidy(library))
    assert (len(library.ids()), record_of(library)) == (GAMES // 2, _history()[2])
    assert record_of(imported(backup.export(library), Library(MemoryStorage()))) == _history()[2]
    assert_whole(imported(everything, library))


def test_a_full_storage_is_exported_and_imported_into_an_empty_one_of_the_same_size(storage):
    library, empty = tidied(storage), MemoryStorage()
    storage.room = empty.room = sum(map(len, storage.values()))
    assert is_nearly_full(library)
    assert_whole(imported(backup.export(library), Library(empty)))
