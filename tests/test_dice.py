from collections import Counter

import pytest

from fritz import dice
from fritz.features.history.fairness import Fairness


def test_there_are_252_rolls_and_each_keep_leaves_a_die_to_throw():
    assert len(set(dice.ROLLS)) == 252
    assert len({keep for roll in dice.ROLLS for keep in dice.keeps(roll)}) == 462 - 252


def test_a_seed_gives_the_same_faces_in_every_release():
    assert [dice.write_faces(dice.seeded_faces("5eed", str(throw))) for throw in range(3)] == [
        "55346",
        "16326",
        "13426",
    ]


@pytest.mark.parametrize("place", range(5))
def test_every_place_of_a_throw_is_fair(place):
    counts = Counter(dice.seeded_faces("fair", str(throw))[place] for throw in range(12_000))
    assert Fairness(tuple(counts[face] for face in dice.FACES)).chance > 0.01


def test_every_face_has_as_many_byte_values_as_the_others(monkeypatch):
    def first_face(byte):
        digest = bytes([byte]) + bytes([255] * 27) + bytes([0] * 4)
        monkeypatch.setattr(dice, "sha256", lambda _: type("Hash", (), {"digest": lambda self: digest})())
        return dice.seeded_faces("", "")[0]

    assert Counter(map(first_face, range(252))) == dict.fromkeys(dice.FACES, 42)
    assert {first_face(byte) for byte in range(252, 256)} == {first_face(0)}, "these are passed over"


def test_seeds_come_from_the_secure_source(monkeypatch):
    monkeypatch.setattr(dice.os, "urandom", lambda size: b"\xab" * size)
    assert dice.new_seed() == "ab" * 12
