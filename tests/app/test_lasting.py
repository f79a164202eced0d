"""Games that last: persistent storage, installing, and a site that has moved."""

import json
from unittest.mock import patch

import pytest

from fritz.app.kept_screen import kept_screen
from fritz.shell.device import IncomingExport, Installing
from tests.app.fake_tab import Tab
from tests.app.friends import invited, pair
from tests.app.steps import exported, import_file, listed, storage_with
from tests.support import new_match, played, played_on

ADVICE = "This browser may clear your games."
OLD = "https://old.example"
EARLIER_DAYS = {"day:2026-04-01": "0", "day:2026-04-09": "0"}


def record():
    storage = storage_with(played(played_on(new_match("yatzy", id="over", level="casual"), events=4), "resign 1"))
    storage.update(EARLIER_DAYS)
    return storage


def settled(tab, **device):
    """As the page does when the late code has arrived."""
    vars(tab.host.device).update(device)
    tab.host.has_late_code = True
    tab.host.spawn(tab.page.prefetch())
    return tab.wait()


def arriving(tab, export):
    tab.host.device.incoming["ticket"] = IncomingExport(OLD, export)
    return tab.follow_link("arrive/ticket")


def moved(tab):
    tab.hear_from_site("moved")
    return tab


def test_persistent_storage_is_asked_for_once_there_is_a_game(open_tab):
    tab = settled(open_tab())
    assert tab.host.device.requests == 0
    assert tab.start().host.device.requests == 1
    assert tab.tap("roll", "home").host.device.requests == 1
    assert ADVICE not in tab.text
    assert settled(tab.reload()).host.device.requests == 1


def test_a_browser_that_prompts_is_asked_once_and_not_in_a_game(open_tab):
    tab = settled(open_tab(), prompts_to_persist=True).start().tap("roll")
    assert tab.host.device.requests == 0
    assert tab.tap("home").host.device.requests == 1
    assert settled(tab.reload(), prompts_to_persist=True).host.device.requests == 0


def test_a_player_with_a_record_is_advised_once_and_on_the_start_screen(open_tab):
    tab = settled(open_tab("play/over", record()))
    assert ADVICE not in tab.text
    assert ADVICE in tab.tap("home").text
    assert ADVICE not in kept_screen(tab.session).markup
    assert ADVICE not in tab.tap("menu", "history", "home").text
    assert ADVICE not in settled(tab.reload()).text


def test_the_advice_comes_on_the_third_day_and_never_on_a_first_win(open_tab):
    storage = record()
    del storage["day:2026-04-01"]
    assert ADVICE not in settled(open_tab(storage=storage)).text
    storage = storage_with(played(new_match(id="won", level="casual"), "resign 2"))
    storage.update(EARLIER_DAYS)
    tab = settled(open_tab("play/won", storage))
    assert ADVICE not in tab.tap("home").text
    assert ADVICE in tab.tap("play", "home").text


def test_the_advice_is_not_repeated_after_a_game_with_a_friend(open_tab):
    tab = invited(open_tab, storage=record())
    assert "keep_games" in tab.actions
    assert ADVICE not in settled(tab.follow_link("")).text


def test_the_advice_waits_for_a_dialog_and_for_a_long_record_to_be_read(open_tab):
    assert ADVICE not in settled(open_tab(storage=record()).tap("menu")).text
    game = played_on(new_match("yatzy", level="casual"))
    storage = storage_with(*(game.with_log(game.log._replace(id=f"g{n}")) for n in range(60)))
    storage.update(EARLIER_DAYS)
    with patch.object(Tab, "wait", lambda tab: tab):
        tab = open_tab(storage=storage)
    assert tab.session.is_reading_library
    assert ADVICE in settled(tab).text


@pytest.mark.parametrize("device", [{"grants": True}, {"installing": Installing.DONE}])
def test_there_is_no_advice_where_games_are_safe(open_tab, device):
    assert "dismiss" not in settled(open_tab(storage=record()), **device).actions


@pytest.mark.parametrize(
    ("installing", "words", "actions"),
    [
        (Installing.BUTTON, "spares an installed app", ["install", "export"]),
        (Installing.HOME_SCREEN, "Share button, then “Add to Home Screen”", ["copy_games", "export"]),
        (Installing.DOCK, "Add to Dock", ["copy_games", "export"]),
        (Installing.MENU, "browser’s menu", ["export"]),
        (Installing.IMPOSSIBLE, "Export your games now and then", ["export"]),
    ],
)
def test_the_advice_fits_the_browser(open_tab, installing, words, actions):
    tab = settled(open_tab(storage=record()), installing=installing)
    assert ("Install or export" in tab.text) == (installing != Installing.IMPOSSIBLE)
    assert words in tab.tap("keep_games").text
    assert tab.actions == ["close", *actions]
    assert tab.tap(actions[0]).host.device.installs == (installing == Installing.BUTTON)


def test_games_are_copied_in_the_browser_and_pasted_in_the_app(open_tab):
    browser = settled(open_tab(storage=record()), installing=Installing.HOME_SCREEN).tap("keep_games", "copy_games")
    app = settled(open_tab(), installing=Installing.DONE, clipboard="a shopping list").tap("bring_games_in")
    assert "No games were pasted." in app.tap("paste_games").text
    app.host.device.clipboard = f"\n{browser.host.clipboard} "
    assert "Imported 1 game." in app.tap("paste_games").text
    assert (app.dialog, listed(app)) == (None, ["over"])
    assert "bring_games_in" not in settled(app.reload(), installing=Installing.DONE).actions


def test_the_app_takes_a_file_too(open_tab):
    app = settled(open_tab(), installing=Installing.DONE).tap("bring_games_in")
    app.host.file = exported(open_tab(storage=record()))
    assert listed(app.fill(file="fritz.json")) == ["over"]


def test_another_browser_gets_its_own_advice(open_tab):
    other = import_file(open_tab(), exported(settled(open_tab(storage=record()))))
    assert ADVICE in settled(other.tap("home")).text


def test_a_player_in_a_game_hears_of_a_move_and_takes_everything_along(open_tab):
    ada, _ben = pair(open_tab)
    assert "This site has moved." in moved(ada).text
    assert ada.host.device.pack is None
    luggage = ada.tap("take_games_along").host.device.pack()

    new = arriving(open_tab(storage=record()), luggage)
    assert f"{OLD} has sent 1 game," in new.text
    assert listed(new) == ["over"]
    assert "Imported 1 game." in new.tap("accept_export").text
    assert (new.dialog, new.address) == (None, "")
    assert new.session.library.match(ada.match.log.id).log.names == ada.match.log.names
    assert json.loads(exported(new))["other"] == json.loads(luggage)["other"] | EARLIER_DAYS


def test_an_arrival_that_is_declined_stores_nothing(open_tab):
    tab = open_tab()
    before = tab.session.library.items()
    arriving(tab, exported(open_tab(storage=record()))).tap("close")
    assert (tab.session.library.items(), tab.address) == (before, "")


def test_a_damaged_game_in_the_luggage_leaves_the_rest_to_be_imported(open_tab):
    file = json.loads(exported(open_tab(storage=record())))
    tab = arriving(open_tab(), json.dumps(file | {"games": [{}, *file["games"]]}).encode()).tap("accept_export")
    assert listed(tab) == []
    assert listed(tab.back().tap("import_the_rest")) == ["over"]


@pytest.mark.parametrize(("sent", "cause"), [(None, "did not arrive"), (b"[]", "not a Fritz export")])
def test_an_arrival_that_fails_names_the_cause_and_the_way_by_hand(open_tab, sent, cause):
    tab = arriving(open_tab(), sent) if sent else open_tab("arrive/ticket")
    assert cause in tab.text
    assert "Export them at the old address" in tab.text
    assert (tab.dialog, tab.address) == (None, "")


def test_a_blocked_tab_leaves_the_export(open_tab):
    tab = moved(open_tab(storage=record()))
    tab.host.device.opens_tabs = False
    assert "did not open the new address" in tab.tap("take_games_along").text
