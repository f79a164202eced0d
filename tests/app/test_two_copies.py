"""One game in two tabs or on two devices."""

from tests.app.steps import exported, import_file, listed
from tests.support import fritz_text, new_match, played, yatzy_text


def test_a_game_finished_differently_on_two_devices_and_imported_both_ways_is_two_games(playing):
    start = new_match(fritz_text("44455"))
    one, other = (playing(played(start, move, "resign 1")) for move in ("mark house", "mark trio"))
    for source, target in ((one, other), (other, one)) * 2:
        import_file(target, exported(source))
    assert [len(listed(tab)) for tab in (one, other)] == [2, 2]


def test_what_another_tab_played_while_this_one_could_not_save_is_kept(playing, second_tab):
    first = playing(played(new_match(), "roll"))
    first.storage.room = 0
    assert "Not saved" in first.tap("die 0").text
    first.storage.room = 10_000
    events = second_tab(first).tap("roll", "roll").match.log.events
    assert first.tap("die 1").match.log.events == events
    assert (first.reload().match.log.events, len(listed(first))) == (events, 1)


def test_when_both_tabs_played_on_and_one_could_not_save_both_games_are_kept(playing, second_tab):
    first = playing(new_match(fritz_text("44455")))
    first.storage.room = 0
    first.tap("mark house 0", "confirm")
    first.storage.room = 10_000
    second_tab(first).tap("mark trio 0", "confirm")
    assert {save.log.events for save in first.hear_of_changes().session.library.saves()} == {"mark house", "mark trio"}


def test_an_undo_in_one_tab_is_followed_by_the_other(playing, second_tab):
    first = playing(played(new_match(fritz_text("44455")), "mark house"))
    second = second_tab(first)
    first.tap("undo")
    assert second.hear_of_changes().position == fritz_text("44455")


def test_a_sealed_turn_is_neither_in_the_live_region_nor_in_the_records_faces(playing):
    tab = playing(new_match(yatzy_text())).tap("roll", "roll", "field chance", "confirm")
    assert tab.host.live_region == ["Over to Ben."]
    assert tab.session.library.saves()[0].summary.faces == (0,) * 6


def test_a_turn_that_another_tab_has_sealed_leaves_this_tabs_live_region(playing, second_tab):
    one = playing(new_match("yatzy", names=("Ada", "Ben"))).tap("roll")
    assert any(line.startswith("Ada tossed") for line in one.host.live_region)
    second_tab(one).tap("field chance", "confirm", "roll")
    assert not any(line.startswith("Ada tossed") for line in one.hear_of_changes().host.live_region)
