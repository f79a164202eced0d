import pytest

from fritz.boards.fritz import board
from fritz.store.library import Library
from tests.support import MemoryStorage, changed, fritz_text, new_match, played


@pytest.mark.parametrize("game", ["fritz", "yatzy"])
def test_a_whole_game_then_the_loser_starts_the_rematch(open_tab, game):
    tab = open_tab().start(game, names=("Ada", "Ben")).tap("roll")
    tab.tap(*tab.starting("field")[-1:]).play_out()
    winner = tab.match.outcome.winner
    tally = "Level at 0–0 in games, with 1 drawn" if winner is None else f"{('Ada', 'Ben')[winner]} leads 1–0"
    assert tally in tab.text
    assert tab.tap("rematch").match.mover == (1 if winner is None else 1 - winner)


def test_undoing_the_end_takes_back_the_tally_and_f9_offers_the_last_loser(open_tab):
    tab = open_tab().start(names=("Ada", "Ben")).tap("menu", "ask_resign", "resign 0")
    assert "Ben leads 1–0 in games" in tab.text
    assert "in games" not in tab.tap("undo", "home").text
    tab.tap(*tab.starting("open"), "menu", "ask_resign", "resign 1", "home")
    assert "Ada leads 1–0 in games" in tab.text
    assert tab.tap("play").match.mover == 1


def test_a_tab_killed_after_any_tap_comes_back_as_it_stood_and_rolls_the_same(open_tab, second_tab):
    tab = open_tab().start("yatzy")
    turn = ["roll", "die 3", "die 0", "roll", "joker", "die 1", "face", "field chance", "confirm"]
    for wanted in turn * 2:
        action = tab.starting(wanted)[0]
        copy = second_tab(second_tab(tab))
        assert (copy.position, copy.match) == (tab.position, tab.match)
        if action == "roll":
            assert played(copy.match, "roll").last_move == played(tab.match, "roll").last_move
        tab.tap(action)


def test_a_practice_position_replaces_no_game_and_leaves_the_address(open_tab):
    tab = open_tab().start()
    other = open_tab(f"position={fritz_text('44455')}", storage=tab.storage)
    assert "position" not in other.address
    assert len(other.tap("home").starting("open")) == 2


def test_a_bad_position_in_a_own_names_its_fault(open_tab):
    assert "DICE must be five faces" in open_tab(f"position={fritz_text('4445')}").text


def test_two_tabs_never_overwrite_each_other_and_the_other_follows(open_tab, second_tab):
    first = open_tab().start()
    second = second_tab(first)
    first.tap("roll", "die 0", "roll")
    second.tap("roll")
    assert second.match == first.match, "the stale tap is dropped"
    second.tap("roll")
    first.page.storage_changed(f"game:{first.storage['current']}")
    assert first.position == second.position
    assert first.match.view.rolls == 3


def test_with_storage_full_play_goes_on_under_a_warning_with_the_export_at_hand(open_tab):
    storage = MemoryStorage()
    storage.room = 0
    tab = open_tab(storage=storage).start().tap("roll")
    assert "Not saved" in tab.text
    assert tab.match.log.events.encode() in tab.tap("export").host.downloaded
    storage.room = 10_000
    assert "Not saved" not in tab.tap("roll").text


def test_storage_cleared_during_play_loses_nothing_of_the_game(open_tab):
    tab = open_tab().start().tap("roll")
    tab.storage.clear()
    before = tab.tap("roll").match
    assert tab.reload().match == before


def test_a_damaged_save_is_reported_and_kept_while_the_others_open(open_tab):
    tab = open_tab().start().tap("roll", "home")
    tab.storage["game:bad"] = "{oops"
    tab.storage["current"] = "bad"
    again = open_tab(storage=tab.storage)
    assert "cannot be opened" in again.text
    assert again.tap(*again.starting("open")).match.throws == 1
    assert tab.storage["game:bad"] == "{oops"


def test_a_later_versions_save_of_the_game_on_the_screen_is_not_overwritten(open_tab, second_tab):
    tab = open_tab().start()
    key = f"game:{tab.storage['current']}"
    tab.storage[key] = '{"version":3}'
    assert second_tab(tab.tap("roll", "roll")).match.throws == 2
    assert tab.storage[key] == '{"version":3}'


def test_a_save_that_no_longer_replays_opens_as_far_as_it_does_to_look_at(open_tab, second_tab):
    tab = open_tab().start().tap("roll")
    key = f"game:{tab.storage['current']}"
    damaged = tab.storage[key] = tab.storage[key].replace('"events":"', '"events":"+11123;mark house;')
    again = second_tab(tab)
    assert "This save is damaged. Event 2 breaks a rule." in again.text
    assert not again.starting("roll")
    assert again.press("r", "1", "u").storage[key] == damaged


def test_deleting_can_be_undone(open_tab):
    tab = open_tab().start().tap("home").start().tap("home")
    stored = dict(tab.storage)
    tab.tap(*tab.starting("delete"))
    assert not tab.starting("open")
    assert tab.tap("undelete").storage == stored


@pytest.mark.parametrize("name", ['<img src=x onerror="alert(1)">', "\"'&{name}", "אבג", "🎲" * 200])
def test_a_name_stays_text_on_every_screen(open_tab, name):
    tab = open_tab().start(names=[name])
    for actions in (
        ["roll"],
        ["menu", "ask_resign"],
        ["resign 0"],
        ["review"],
        ["open"],
        ["home", "menu", "history"],
    ):
        for action in actions:
            tab.tap(tab.starting(action)[0])
        assert "<img" not in tab.host.markup
        assert name in tab.text


def test_an_error_in_a_handler_shows_the_position_and_leaves_the_save_alone(at, monkeypatch):
    tab = at(fritz_text("44455"))
    stored = dict(tab.storage)
    monkeypatch.setattr(board.FritzBoard, "interpret", lambda *_: 1 / 0)
    tab.display.tap("mark house 0")
    assert f"{fritz_text('44455')} ZeroDivisionError" in tab.text
    tab.host.errors.clear()
    assert tab.tap("close").storage == stored


def test_an_error_in_a_view_falls_back_to_the_start_screen(at, monkeypatch):
    tab = at(fritz_text("44455"))
    monkeypatch.setattr(board, "fritz_sheet", lambda *_, **__: 1 / 0)
    tab.display.tap("die 0")
    assert "Something went wrong" in tab.text
    assert "Continue" in tab.text


def test_settings_take_effect_and_are_kept(open_tab, second_tab):
    tab = open_tab().tap("menu", "settings").fill(theme="dark", sound="on", sorting="on")
    assert tab.host.theme == "dark"
    again = second_tab(tab).start().tap("roll", "die 4", "roll")
    assert again.host.sounds == ["roll 5", "hold", "roll 4"]
    assert again.match.log.layout.faces == again.match.view.dice
    assert [again.match.log.layout.faces[place] for place in again.match.log.layout.held] == [
        *again.match.last_move.keep
    ]


@pytest.mark.parametrize(("game", "words"), [("fritz", "designed by Jonas"), ("yatzy", "Ruling Y1")])
def test_the_rules_are_one_tap_away(open_tab, game, words):
    assert words in open_tab().start(game).tap("rules").text


def test_a_long_history_is_read_after_the_first_screen_and_still_decides_who_starts(open_tab):
    lost = played(new_match(level="beginner", names=("Player 1", "Beginner")), "resign 2")
    library = Library(storage := MemoryStorage())
    for number in range(120):
        library.save(changed(lost, id=f"game-{number}"))
    library.save(new_match(id="begun"))
    tab = open_tab(storage=storage)
    assert "You lead 120–0" in tab.text
    assert tab.starting("open") == ["open begun"]
    assert open_tab(storage=storage, early="play").match.mover == 1
