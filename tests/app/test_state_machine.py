"""Hypothesis drives the whole page in two tabs, and checks after every step what must always hold."""

import json
import os
import random
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from fritz.features.common.kept_screen import kept_screen
from fritz.features.home.daily import play_daily
from fritz.gameplay.live_game import LiveGame
from fritz.match.events import Resign
from fritz.match.match import replay
from fritz.store import backup, links
from fritz.store.library import Library
from tests.app.fake_tab import Tab
from tests.app.steps import import_file, storage_with
from tests.support import FULL, MemoryStorage, changed, fritz_text, new_match, played, played_on, sheet, yatzy_text

LATE = fritz_text("-", sheet(**FULL | {"pair": "x--"}), sheet(3, **FULL | {"four": "--x"}))
LAST_ROUNDS = yatzy_text("-", "3,6,9,12,15,18,-,20,25,30,40,-,-:1")
GAMES = [
    new_match(LATE, id="together"),
    new_match(LATE, id="computer", level="casual"),
    new_match(LAST_ROUNDS, id="duel"),
    new_match(LAST_ROUNDS, id="watched", level="beginner"),
    new_match(LATE, "scorepad", id="pad"),
    played_on(new_match(LAST_ROUNDS, id="over")),
]
SOLO = played_on(new_match("yatzy", "solo", id="solo"))
REPLY = played(played_on(replay(links.reply_to(SOLO, "reply", SOLO.log.date, "Cy")), events=9), "resign 1")
LINKS = [
    *map(links.challenge_link, (SOLO, REPLY)),
    links.game_link(GAMES[-1]),
    f"position={LAST_ROUNDS}",
    "challenge=1.broken",
    "review/over/3",
    *(f"play/{game.log.id}" for game in GAMES),
]
BACKUP = backup.export(Library(storage_with(*(played_on(game, 7, 4) for game in GAMES), changed(SOLO, id="other"))))
PLAYING = ("roll", "die", "mark", "choose", "confirm", "penalty", "field", "face", "skip", "submit")

either_tab = st.integers(0, 1)
chances = st.integers(0, 10**6)


class WatchedStorage(MemoryStorage):
    """Fails when a write drops a stored move that no Undo took back."""

    def __init__(self, texts):
        super().__init__(texts)
        self.undone = set()

    def set(self, key, text):
        earlier = self.get(key)
        super().set(key, text)
        if earlier and key.startswith("game:"):
            old, new = (json.loads(one).get("events", "") for one in (earlier, text))
            assert new.startswith(old) or (key, old) in self.undone, f"{key} lost moves: {old} became {new}"


def game_on(tab):
    controller = getattr(tab.page.screen, "controller", None)
    return controller and controller.game


class TwoTabs(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(GAMES))
    def open_both(self, game):
        self.storage = WatchedStorage(storage_with(*GAMES))
        self.is_persons_doing = False
        play = LiveGame.play

        def checked_play(live, move):
            seat = move.seat if isinstance(move, Resign) else live.match.mover
            assert live.match.setup.is_here(seat) == self.is_persons_doing, "a seat moved for another"
            play(live, move)

        self.patches = (
            patch.object(LiveGame, "play", checked_play),
            patch.object(os, "urandom", random.Random(1).randbytes),
        )
        for one in self.patches:
            one.start()
        self.tabs = [Tab(f"play/{game.log.id}", self.storage), Tab("", self.storage)]

    def teardown(self):
        for one in getattr(self, "patches", ()):
            one.stop()
        for tab in getattr(self, "tabs", ()):
            tab.host.shut()

    def act(self, tab, deed, undoes):
        if undoes and (game := game_on(tab)):
            self.storage.undone.add((f"game:{game.match.log.id}", game.match.log.events))
        self.is_persons_doing = True
        deed()
        self.is_persons_doing = False
        tab.wait(0)

    @rule(which=either_tab, seed=chances, count=st.integers(1, 12))
    def tap(self, which, seed, count):
        tab, chance = self.tabs[which], random.Random(seed)
        for _ in range(count):
            [action] = chance.choices(tab.actions, [12 if one.startswith(PLAYING) else 1 for one in tab.actions])
            self.act(tab, lambda action=action: tab.page.tap(action), undoes=action == "undo")
            self.no_hidden_turn_shows()

    @rule(which=either_tab, key=st.sampled_from([*"123rxjnuhs?", "Enter", "Escape", "ArrowLeft"]))
    def press(self, which, key):
        self.act(self.tabs[which], lambda: self.tabs[which].page.press(key), undoes=key == "u")

    @rule(which=either_tab, seconds=st.sampled_from([1, 6]))
    def let_time_pass(self, which, seconds):
        self.tabs[which].wait(seconds)

    @rule(which=either_tab)
    def hear_of_the_other_tab(self, which):
        self.tabs[which].hear_of_changes()

    @rule(which=either_tab, forward=st.booleans())
    def go_back_or_forward(self, which, forward):
        tab = self.tabs[which]
        if forward and tab.host.history.at + 1 < len(tab.host.history.entries):
            tab.forward()
        elif tab.can_go_back:
            tab.back()
        else:
            assert (tab.screen, tab.dialog) == ("start", None), "Back would leave the site"

    @rule(which=either_tab)
    def reload(self, which):
        tab = self.tabs[which].hear_of_changes()
        screen, position = tab.page.route, tab.page.screen.position_text()
        is_gone = tab.page.screen.game_id and f"game:{tab.page.screen.game_id}" not in self.storage
        can_differ = is_gone or tab.page.library.has_unsaved_games or not tab.host.online or tab.screen == "loading"
        is_waiting = (game := game_on(tab)) and game.scene().is_watching
        kept = None if can_differ else kept_screen(tab.page)
        is_kept = kept and kept.address == tab.address
        tab.reload()
        assert not is_kept or kept.markup == tab.host.first_screen, "the kept screen would jump"
        if not can_differ and tab.address.partition("=")[0] not in ("challenge", "result", "game"):
            assert tab.page.route == screen
            assert is_waiting or tab.page.screen.position_text() == position

    @rule(which=either_tab, link=st.sampled_from(LINKS))
    def follow_a_link(self, which, link):
        tab = self.tabs[which]
        before = tab.page.settings
        assert tab.follow_link(link).page.settings == before

    @rule(which=either_tab)
    def import_a_backup(self, which):
        if self.tabs[which].host.online:
            import_file(self.tabs[which].follow_link("record"), BACKUP)

    @rule(which=either_tab, online=st.booleans())
    def lose_or_find_the_network(self, which, online):
        tab = self.tabs[which]
        tab.host.online = online
        if "retry" in tab.actions:
            tab.tap("retry")

    @rule(room=st.sampled_from([0, 10**7, 10**7]))
    def fill_or_free_storage(self, room):
        self.storage.room = room

    @rule(which=either_tab, day=st.integers(1, 3))
    def play_a_days_duel(self, which, day):
        tab = self.tabs[which]
        tab.host.date = f"2026-05-0{day}T08:00:00"
        tab.page.safely(lambda: play_daily(tab.page))
        assert tab.wait(0).match.setup.dice.seed == f"daily-2026-05-0{day}"

    @invariant()
    def no_hidden_turn_shows(self):
        for tab in self.tabs:
            match = (game := game_on(tab)) and game.match
            if not match or not match.setup.is_here(match.mover) or match.outcome:
                continue
            position = match.unpassed.before if match.unpassed else match.position
            if getattr(position, "sealed", None):
                other = 1 - position.mover
                sheet_shown = tab.position.split()[1 + other].partition(":")[0].split(",")
                assert sheet_shown.count("-") == len(position.sealed.free) + 1
                assert game.board.score(game.scene(), other) == position.sheets[other].total
                name = game.scene().called(other)
                if name != game.scene().called(position.mover):
                    assert not [line for line in tab.host.live_region if line.startswith((f"{name} t", f"{name} e"))]

    @invariant()
    def the_address_names_the_screen(self):
        for tab in self.tabs:
            assert "=" in tab.address or tab.address == tab.page.route.address()
            assert not tab.page.library.damaged()


@pytest.mark.parametrize("examples", [20, pytest.param(400, marks=pytest.mark.full)])
def test_nothing_is_lost_leaked_or_played_for_another(examples):
    options = settings(
        max_examples=examples, stateful_step_count=30, suppress_health_check=[*HealthCheck], phases=[Phase.generate]
    )
    run_state_machine_as_test(TwoTabs, settings=options)
