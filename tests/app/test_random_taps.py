"""Taps anything on any screen. Nothing may raise, and what is stored must always replay."""

import random

import pytest

from fritz.match.match import replay

PLAYING = ("roll", "die", "mark", "collect", "choose", "confirm", "penalty", "field", "face", "skip", "dice", "pips")


@pytest.mark.parametrize("way_in", [["players", "begin"], ["daily"], ["scorepad", "begin"]])
@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 10))])
def test_random_taps_break_nothing(open_tab, monkeypatch, way_in, seed):
    chance = random.Random(seed)
    monkeypatch.setattr("os.urandom", chance.randbytes)
    tab = (
        open_tab().fill(game=["fritz", "yatzy"][seed % 2], opponent=chance.choice(["friend", "computer"])).tap(*way_in)
    )
    latest = {}
    for _ in range(500):
        actions = tab.actions
        if actions and chance.random() < 0.9:
            tab.display.tap(chance.choices(actions, [25 if one.startswith(PLAYING) else 1 for one in actions])[0])
        else:
            tab.display.press(chance.choice([*"123456rxjnuhs", "Enter", "Escape", "ArrowLeft"]))
        tab.wait(chance.choice([0, 0.4, 0.4, 2]))
        latest |= tab.session.library.games()  # The tapper deletes games too.
    saves = list(latest.values())
    assert saves
    assert not tab.session.library.damaged()
    assert [replay(save.log).log for save in saves] == [save.log for save in saves]
