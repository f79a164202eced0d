"""The table of screens is complete, and each route's address is parsed and formatted from its one pattern."""

import inspect
import subprocess
import sys

import pytest

from fritz.app import routes
from fritz.app.route import Destination, Route, ScreenRoute
from fritz.app.routes import read_address
from fritz.app.screen import PageScreen
from fritz.app.screens import FIRST_DOWNLOAD, SCREENS
from fritz.app.session import Session
from fritz.assets import source_root
from fritz.games.registry import load

ADDRESSES = {
    "": routes.Home(),
    "play/abc": routes.OpenGame("abc"),
    "table/5eed": routes.OpenTable("5eed"),
    "challenge": routes.NewTable(),
    "scorepad": routes.OpenScorepad(),
    "record": routes.History(),
    "review/abc": routes.Review("abc"),
    "review/abc/0": routes.Review("abc", 0),
    "try/abc/12": routes.TryAgain("abc", 12),
    "puzzles": routes.AllPuzzles(),
    "puzzle": routes.DailyPuzzle(),
    "mistakes/a1.b2/2": routes.Mistakes(("a1", "b2"), 2),
    "puzzles/joker": routes.Puzzles("joker"),
    "puzzles/joker/7": routes.Puzzles("joker", 7),
    "analyse": routes.Analyse(),
    "analyse=fritz {x}": routes.Analyse("fritz {x}"),
    "editor": routes.Editor(),
    "editor/record": routes.Recorder(),
    "invite": routes.Invite(),
    "invite/yatzy": routes.Invite("yatzy"),
    "new/yatzy": routes.PlayTheBeginner("yatzy"),
    "arrive/t1": routes.ReceiveGames("t1"),
    "position=fritz {x}": routes.OpenPosition("position=fritz {x}"),
    "turn=1.abc": routes.OpenCode("turn=1.abc"),
}


def kinds_of(base):
    """Every class below `base` that has none below itself, wherever it is defined."""
    return {kind for below in base.__subclasses__() for kind in kinds_of(below) or {below}}


def test_every_destination_is_in_the_table():
    for path in SCREENS.values():
        load(path)
    assert set(SCREENS) == kinds_of(Destination)


@pytest.mark.parametrize("kind", SCREENS)
def test_each_function_in_the_table_takes_the_session_and_its_own_destination(kind):
    opener = load(SCREENS[kind])
    assert [one.annotation for one in inspect.signature(opener).parameters.values()] == [Session, kind]
    if inspect.isclass(opener):
        assert issubclass(opener, PageScreen) == (issubclass(kind, ScreenRoute) or kind is routes.OpenRemoteGame)


def test_every_route_has_its_address_and_is_read_from_it():
    assert set(map(type, ADDRESSES.values())) == kinds_of(Route)
    assert {route.address(): route for route in ADDRESSES.values()} == ADDRESSES
    assert {address: read_address(address) for address in ADDRESSES} == ADDRESSES


def test_an_address_may_be_untidy():
    assert read_address("Review/abc/3).") == routes.Review("abc", 3)


@pytest.mark.parametrize("address", ["play", "review/abc/x", "review/abc/1234567", "try/abc", "editor/x", "x=1"])
def test_an_address_that_fits_no_pattern_is_not_ours(address):
    assert read_address(address) is None


def test_the_first_download_holds_no_late_feature_and_no_computer():
    program = f"import sys, fritz.app.page, {', '.join(FIRST_DOWNLOAD)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=source_root(), text=True).split()
    features = {name.split(".")[2] for name in loaded if name.startswith("fritz.features.")}
    assert features == {"common", "home", "play", "settings"}
    assert not {"fritz.bots", "fritz.coach", "fritz.exercises"} & set(loaded)
