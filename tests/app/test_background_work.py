"""Work that fails, or is overtaken."""

from tests.support import fritz_text, new_match, played, played_on


def test_retry_never_plays_the_persons_move(playing):
    tab = playing(played(new_match(fritz_text("44455"), level="expert"), "mark house"))
    tab.host.online = False
    assert "could not be loaded" in tab.wait(10).text
    tab.host.online = True
    events = tab.tap("skip", "roll").match.log.events
    assert "retry" not in tab.actions
    tab.display.tap("retry")
    assert tab.wait(30).match.log.events == events


def test_a_hint_that_failed_is_not_given_for_a_later_position(at):
    tab = at(fritz_text("44455", rolls=1))
    tab.host.online = False
    assert "retry" in tab.tap("hint").actions
    assert "retry" not in tab.tap("roll").actions
    assert not tab.match.log.hinted


def test_a_review_whose_data_comes_at_the_second_retry_is_worked_out_once(playing):
    finished = played(played_on(new_match(), events=12), "resign 1")
    whole = playing(finished).tap_first("review").text
    tab = playing(finished)
    tab.host.has_late_code, tab.host.online = True, False
    tab.tap_first("review").tap("retry").back().tap_first("review")
    tab.host.online = True
    assert tab.tap("retry").wait(10).text == whole


def test_the_computer_stops_when_its_game_is_left(playing):
    tab = playing(played(new_match(fritz_text("44455"), level="expert"), "mark house")).tap("home")
    stored = dict(tab.storage)
    assert tab.wait(30).storage == stored


def test_a_hint_on_its_way_says_so(at):
    tab = at(fritz_text("44455", rolls=1))
    tab.display.tap("hint")
    assert "The coach is thinking" in tab.text
    assert "The coach is thinking" not in tab.wait(10).text
