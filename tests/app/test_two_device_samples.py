"""The seats and links of the two-device scheme, as they were first written, open in every later version."""

import json
from pathlib import Path

import pytest

from tests.app.friends import answered, can_move, link_on, opened, take_turn
from tests.support import MemoryStorage

SAMPLES = json.loads((Path(__file__).parents[1] / "data/two-devices/samples.json").read_text("utf-8"))


@pytest.mark.parametrize("name", SAMPLES["messages"])
def test_a_stored_seat_takes_its_friends_link_and_plays_on(open_tab, name):
    sample = SAMPLES["messages"][name]
    tab = opened(open_tab(storage=MemoryStorage(sample["storage"])), sample["link"])
    assert (tab.position, can_move(tab)) == (sample["position"], True)
    assert link_on(take_turn(tab)).startswith("turn=")


def test_an_invitation_can_be_answered(open_tab):
    ben = answered(open_tab, SAMPLES["invitation"])
    assert (ben.match.log.names, ben.match.setup.choice) == (("Ada", "Ben"), "yatzy")
