import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fritz.games import format_position
from fritz.match.match import replay
from fritz.store.fields import LaterVersionError, UnreadableError
from fritz.store.library import Damaged, Library
from fritz.store.saves import read_save, save_of, write_save
from fritz.store.settings import Settings, read_settings, write_settings
from tests.mangling import JSON_VALUES, mangled, with_one_field_changed
from tests.support import MemoryStorage, new_match, played_on

SAMPLES = json.loads((Path(__file__).parents[1] / "data" / "format-1" / "saves.json").read_text("utf-8"))
SAVE = write_save(save_of(played_on(new_match(hinted=(0,), level="casual"), events=12)))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["save"]["id"])
def test_saves_of_format_1_open_whole(sample):
    save = read_save(json.dumps(sample["save"]))
    match = replay(save.log)
    assert (match.fault, format_position(match.seen)) == ("", sample["position"])
    assert match.log == save.log
    whole = save_of(match).summary
    assert whole[:7] == save.summary[:7]


@given(st.text() | mangled(SAVE) | with_one_field_changed(json.loads(SAVE)).map(json.dumps))
def test_any_text_is_refused_or_reads_back_as_a_save(text):
    try:
        save = read_save(text)
    except UnreadableError:
        return
    assert read_save(write_save(save)) == save
    assert write_save(save_of(replay(save.log))).encode()


def test_a_save_from_a_later_version_says_so():
    with pytest.raises(LaterVersionError, match="later version"):
        read_save('{"version": 3}')


def test_deep_nesting_is_refused_but_brackets_in_a_name_are_text():
    with pytest.raises(UnreadableError, match="nested"):
        read_save("[" * 100_000)
    name = '\\"' + "[{" * 90
    assert read_save(write_save(save_of(new_match(names=(name, "Ben"))))).log.names[0] == name


def test_a_damaged_save_is_kept_and_the_others_still_open():
    storage = MemoryStorage({"game:bad": SAVE[:50], "game:abc123": SAVE, "game:moved": SAVE})
    library = Library(storage)
    assert [save.log.id for save in library.saves()] == ["abc123"]
    assert library.damaged() == [
        Damaged("bad", "It is cut short or is not JSON."),
        Damaged("moved", "It is stored under another game’s name."),
    ]
    assert storage["game:bad"] == SAVE[:50]


def test_what_does_not_fit_is_held_until_there_is_room_and_nothing_is_dropped_for_it():
    storage = MemoryStorage({"game:abc123": SAVE})
    storage.room = len(SAVE) + 10
    library = Library(storage)
    library.save(new_match(id="second"))
    assert (library.has_unsaved_work, len(library.saves()), list(storage)) == (True, 2, ["game:abc123"])
    library.remove("game:abc123")
    assert (library.has_unsaved_work, list(storage)) == (False, ["game:second"])


@given(st.text() | st.dictionaries(st.sampled_from(Settings._fields), JSON_VALUES).map(json.dumps))
def test_any_text_reads_as_sound_settings(text):
    settings = read_settings(text)
    assert read_settings(write_settings(settings)) == settings
    assert settings.theme in ("auto", "light", "dark")
