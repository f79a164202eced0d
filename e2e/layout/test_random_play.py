"""On any screen that play leads to, the main button is in sight, no text is cut through, and no control is covered."""

import pytest

from e2e.layout.random_play import fullest, screens_of_random_play
from e2e.playing import DESKTOP

PHONES = (320, 568), (375, 553), (390, 664)
CHECKS = "mainButton", "cutText", "sideways", "coveredControls"
MUST_BE_MET = ("overlay", "notice", "card hints", "joker-step", "verdict", "comment", "ruling")


@pytest.mark.parametrize("language", ["en", "de", "sv"])
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(1, 4))])
def test_the_screens_of_random_play_are_whole(new_stage, language, seed):
    screens = fullest(screens_of_random_play(language, seed, taps=24))
    assert {screen.language for screen in screens} == {language}
    assert [part for part in MUST_BE_MET if not any(f'class="{part}"' in one.markup for one in screens)] == []

    phone = new_stage()
    faults = [fault for size in PHONES for fault in phone.resize(*size).faults(screens, *CHECKS)]
    faults += new_stage(**DESKTOP).faults(screens, *CHECKS)
    assert not faults, "\n".join(faults)
