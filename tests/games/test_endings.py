"""The engine against a separate, brute-force reading of the rules."""

import json
from pathlib import Path

from fritz.dice import ROLLS, write_faces
from fritz.games import GAMES, format_position, parse_position
from tests.support import fritz

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "data" / "endings.jsonl").read_text().splitlines()]


def test_every_listed_position_has_exactly_its_endings():
    assert len(CASES) == 322
    for case in CASES:
        position = parse_position(case["position"])
        assert format_position(position) == case["position"]
        assert GAMES[position.game].endings(position) == sorted(case["endings"]), case["position"]


def test_the_rolls_have_2603_endings_on_empty_sheets():
    assert sum(len(GAMES["fritz"].endings(fritz(write_faces(roll)))) for roll in ROLLS) == 2603
