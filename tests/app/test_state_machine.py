"""Hypothesis drives the whole page in two tabs, and checks after every step what must always hold."""

import json
import os
import random
import re
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from fritz.app.kept_screen import kept_screen
from fritz.app.routes import Home, PlayDaily
from fritz.gameplay.coaching.helper import CoachHelp
from fritz.gameplay.game_session import GameSession
from fritz.language import ENGLISH, use_language
from fritz.match.events import Resign
from fritz.store import backup
from fritz.store.library import Library
from fritz.store.links import games as links
from fritz.store.settings import CHOICES
from tests.app.fake_tab import Tab
from tests.app.steps import import_file, storage_with
from tests.support import (
    FULL,
    MemoryStorage,
    a_table,
    changed,
    fritz_text,
    new_match,
    played_on,
    sheet,
    yatzy_text,
)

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
LINKS = [
    *(links.table_link(a_table(*names)) for names in (["Cy"], ["Cy", "Di"])),
    "scorepad",
    links.game_link(GAMES[-1]),
    f"position={LAST_ROUNDS}",
    "table=1.broken",
    "review/over/3",
    *(f"play/{game.log.id}" for game in GAMES),
]
BACKUP = backup.export(Library(storage_with(*(played_on(game, 7, 4) for game in GAMES), changed(SOLO, id="other"))))
PLAYING = ("roll", "die", "mark", "choose", "confirm", "penalty", "field", "face", "skip", "submit", "hint")

SETTINGS = {name: CHOICES[name] for name in ("theme", "pace", "sound", "sorting", "tutor", "opponent", "level")}
SETTINGS |= {"language": ("auto", "de", "sv"), "game": ("fritz", "short", "yatzy"), "own_name": ("", "Ada")}

any_settings = st.fixed_dictionaries({name: st.sampled_from(values) for name, values in SETTINGS.items()})
dates = st.sampled_from(["2026-05-01", "2026-05-02", "2026-05-03", "2026-12-31", "2028-02-29"])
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
    controller = getattr(tab.display.screen, "controller", None)
    return controller and controller.game


def in_front(tab):
    """What the player sees over the screen, the topmost last."""
    return ["hint"] * ('class="card hints"' in tab.host.markup) + ["dialog"] * bool(tab.dialog)


def go_back(tab):
    """Press Back, which must close exactly the topmost thing or leave exactly one screen."""
    router, layers = tab.session.router, in_front(tab)
    route, previous, screen = router.route, router.previous, tab.display.screen
    if not tab.can_go_back:
        assert (tab.screen, layers) == ("start", []), "Back would leave the site"
        return
    is_loading_link = not tab.dialog and tab.address != route.address()
    tab.travel(-1).wait(0)
    if is_loading_link:
        assert (tab.display.screen, in_front(tab)) == (screen, layers)
    elif layers:
        assert (tab.display.screen, in_front(tab)) == (screen, layers[:-1])
    else:
        is_gone = router.route == Home() and tab.session.overlay.notice
        assert route != router.route
        assert router.route == previous or is_gone


class TwoTabs(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(GAMES), chosen=any_settings)
    def open_both(self, game, chosen):
        self.storage = WatchedStorage(storage_with(*GAMES))
        self.is_persons_doing = False
        play, submit, submitted = GameSession.play, CoachHelp.submit, []

        def noted_submit(coach, move):
            """With the tutor on, a person's move is played a moment after their tap."""
            submitted.append(move)
            submit(coach, move)

        def checked_play(live, move):
            seat = move.seat if isinstance(move, Resign) else live.match.mover
            is_persons = self.is_persons_doing or any(move is one for one in submitted)
            assert live.match.setup.is_here(seat) == is_persons, "a seat moved for another"
            return play(live, move)

        self.patches = (
            patch.object(GameSession, "play", checked_play),
            patch.object(CoachHelp, "submit", noted_submit),
            patch.object(os, "urandom", random.Random(1).randbytes),
        )
        for one in self.patches:
            one.start()
        self.tabs = [Tab(f"play/{game.log.id}", self.storage), Tab("", self.storage)]
        self.change_the_settings(0, chosen)

    def teardown(self):
        use_language(ENGLISH)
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
            self.act(tab, lambda action=action: tab.display.tap(action), undoes=action == "undo")
            self.no_hidden_turn_shows()
            self.the_history_has_one_entry_for_each_screen_hint_and_dialog()

    @rule(which=either_tab, key=st.sampled_from([*"123rxjnuhs?", "Enter", "Escape", "ArrowLeft"]))
    def press(self, which, key):
        self.act(self.tabs[which], lambda: self.tabs[which].display.press(key), undoes=key == "u")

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
        else:
            go_back(tab)

    @rule(which=either_tab, chosen=any_settings)
    def change_the_settings(self, which, chosen):
        tab = self.tabs[which]
        tab.display.jobs.run(lambda: tab.session.preferences.change(**chosen))
        tab.wait(0)

    @rule(date=dates)
    def come_back_on_another_day(self, date):
        for tab in self.tabs:
            tab.host.date = f"{date}T08:00:00"
            tab.page.check_date()

    @rule(which=either_tab)
    def go_back_to_the_start(self, which):
        while self.tabs[which].can_go_back:
            go_back(self.tabs[which])

    @rule(which=either_tab)
    def reload(self, which):
        tab = self.tabs[which].hear_of_changes()
        screen, position = tab.session.router.route, tab.display.screen.position_text()
        is_gone = tab.display.screen.game_id and f"game:{tab.display.screen.game_id}" not in self.storage
        can_differ = is_gone or not tab.session.library.is_all_saved or not tab.host.online or tab.screen == "loading"
        is_waiting = (game := game_on(tab)) and game.scene().is_watching
        kept = None if can_differ else kept_screen(tab.session)
        is_kept = kept and kept.address == tab.address
        tab.reload()
        without_link = re.sub(r' data-link="[^"]*"', "", tab.host.first_screen)
        assert not is_kept or kept.markup == without_link, "the kept screen would jump"
        if not can_differ and tab.address.partition("=")[0] not in ("table", "game"):
            assert tab.session.router.route == screen
            assert is_waiting or tab.display.screen.position_text() == position

    @rule(which=either_tab, link=st.sampled_from(LINKS))
    def follow_a_link(self, which, link):
        tab = self.tabs[which]
        before = tab.session.settings
        assert tab.follow_link(link).session.settings == before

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
        tab.go(PlayDaily())
        seed = f"daily-2026-05-0{day}"
        if tab.wait(0).host.online:  # The code for tables is not part of the first download.
            assert tab.screen == f"table-{seed}" or tab.match.setup.table == seed

    @invariant()
    def no_hidden_turn_shows(self):
        for tab in self.tabs:
            match = (game := game_on(tab)) and game.match
            if not match or not match.setup.is_here(match.mover) or match.outcome:
                continue
            position = match.unconfirmed_turn_end.before if match.unconfirmed_turn_end else match.position
            if getattr(position, "sealed", None):
                other = 1 - position.mover
                sheet_shown = tab.position.split()[1 + other].partition(":")[0].split(",")
                assert sheet_shown.count("-") == len(position.sealed.free) + 1
                assert game.board.score(game.scene(), other) == position.sheets[other].total
                name = game.scene().called(other)
                if name != game.scene().called(position.mover):
                    assert not [line for line in tab.host.live_region if line.startswith((f"{name} t", f"{name} e"))]

    @invariant()
    def the_history_has_one_entry_for_each_screen_hint_and_dialog(self):
        for tab in self.tabs:
            history, route = tab.wait(0).host.history, tab.session.router.route
            *below, (trail, _address) = history.entries[: history.at + 1]
            assert [stored for stored, _address in below] == [trail[:length] for length in range(1, len(trail))]
            is_loading_link = not tab.dialog and tab.address != route.address()
            assert trail[-1 - len(in_front(tab)) - is_loading_link] == route.address()

    @invariant()
    def the_address_names_the_screen(self):
        for tab in self.tabs:
            assert "=" in tab.address or tab.address in (tab.session.router.route.address(), "invite")
            assert not tab.session.library.damaged()


@pytest.mark.parametrize("examples", [20, pytest.param(400, marks=pytest.mark.full)])
def test_nothing_is_lost_leaked_or_played_for_another(examples):
    options = settings(
        max_examples=examples, stateful_step_count=30, suppress_health_check=[*HealthCheck], phases=[Phase.generate]
    )
    run_state_machine_as_test(TwoTabs, settings=options)
