import pytest

from fritz.games.registry import SPECS, load, spec_for
from fritz.site.building.packs import named_by_path

BOARD_PARTS = ("board", "scorepad_board")
LATE_PARTS = ("computer", "coach", "editor", "picture", "printed")


def paths(parts):
    return [path for spec in SPECS.values() for part in parts if (path := getattr(spec, part))]


@pytest.mark.parametrize("path", paths(BOARD_PARTS + LATE_PARTS))
def test_each_path_in_a_spec_names_something(path):
    assert load(path) is not None


def test_the_boards_are_in_the_first_download_and_the_other_parts_are_not():
    named = {path.partition(":")[0] for path in paths(BOARD_PARTS + LATE_PARTS)}
    assert named & named_by_path() == {path.partition(":")[0] for path in paths(BOARD_PARTS)}


def test_a_variant_has_the_spec_of_its_game():
    assert spec_for("short") is spec_for("fritz") is SPECS["fritz"]
    with pytest.raises(KeyError):
        spec_for("chess")
