from fritz.features.common.new_games import begin_game
from tests.support import FULL, fritz_text, new_match, sheet

NO_USE = {"six": "xxx", "pair": "xxx"}


def test_what_the_dice_allow_lights_up_with_its_points(at):
    tab = at(fritz_text("33455", sheet(five="xxx", four="x--")))
    assert tab.starting("mark") == ["mark pair 0", "mark pair 1"]
    assert tab.starting("collect") == ["collect 5"]
    assert "5 +10" in tab.text


def test_a_tap_pencils_in_and_dims_what_no_longer_fits_and_a_second_rubs_out(at):
    tab = at(fritz_text("44412")).tap("mark 4 2")
    assert "pencilled" in tab.classes_of("mark 4 2")
    assert "dimmed" in tab.classes_of("mark trio 0")
    assert "do not stretch" in tab.tap("mark trio 0").text
    assert "dimmed" not in tab.tap("mark 4 2").classes_of("mark trio 0")
    assert "confirm" not in tab.actions


def test_an_earlier_choice_moves_to_other_dice_to_make_room(at):
    tab = at(fritz_text("44551")).tap("mark pair 0", "mark 4 1", "confirm")
    assert tab.position.split()[1] == sheet(four="-x-", pair="x--")


def test_a_collect_takes_the_most_and_shrinks_when_a_mark_needs_a_die(at):
    tab = at(fritz_text("33455", sheet(pair="xxx"))).tap("collect pair")
    assert "Pair +16" in tab.text
    assert "Mark one 5, collect 6" in tab.tap("mark 5 0").text


def test_a_collect_goes_with_the_cross_that_opened_its_target(at):
    tab = at(fritz_text("55512", sheet(five="-xx")))
    assert not tab.starting("collect")
    assert "Mark one 5, collect 10" in tab.tap("mark 5 0", "collect 5").text
    assert not tab.tap("mark 5 0").starting("collect")
    assert not tab.game.draft.pencil


def test_leaving_dice_unused_gets_a_gentle_word_and_is_allowed(at):
    tab = at(fritz_text("44455")).tap("mark trio 0")
    assert "These dice can do more" in tab.text
    assert tab.tap("confirm").position.split()[1] == sheet(trio="x--")


def test_useless_dice_offer_the_rolls_left_and_the_opponents_empty_boxes_on_request(at):
    tab = at(fritz_text("11236", sheet(**NO_USE), sheet(four="xx-", **NO_USE), rolls=2))
    assert "Nothing fits" in tab.text
    assert "roll" in tab.actions
    assert not tab.starting("penalty")
    assert tab.tap("ask_for_penalty").starting("penalty 4") == ["penalty 444"]
    assert tab.tap("penalty trio", "confirm").position.split()[2] == sheet(four="xx-", trio="h--", **NO_USE)


def test_an_extra_roll_has_its_own_button_and_only_after_the_third_roll(at):
    tab = at(fritz_text("12345", rolls=2))
    assert "extra" not in tab.actions
    assert "roll" not in tab.tap("roll").actions
    assert tab.press("r").match.view.rolls == 3
    assert tab.tap("extra").match.view.mine.extra_rolls == 2


def test_a_tap_that_changes_the_screen_is_guarded_against_its_double(at):
    tab = at(fritz_text())

    def is_guarded(action):
        before = tab.host.guards
        return tab.tap(action).host.guards > before

    assert [*map(is_guarded, ("roll", "menu", "close", "menu", "copy_position", "home"))] == [True] * 6
    tab.tap_first("open")
    assert not any(map(is_guarded, ("die 0", "die 0", "die 1"))), "a quick player is not held up"


def test_undo_takes_back_the_pencil_then_the_holds_and_never_the_throw(at):
    tab = at(fritz_text(mine=sheet(**FULL | {"pair": "---", "four": "---", "five": "---"}))).tap("roll", "die 1")
    tab.press("n").tap("undo")
    assert (tab.game.draft.pencil, tab.match.log.layout.held) == (None, (1,))
    assert tab.tap("undo").match.log.layout.held == ()
    assert "undo" not in tab.actions


def test_keys_play_a_turn(at):
    tab = at(fritz_text("12366", rolls=1)).press("4", "5", "R")
    assert tab.match.last_move.keep == (6, 6)
    assert tab.press("n", "Enter").match.mover == 1
    assert "Hold a die" in tab.press("?").text
    assert not tab.display.press("r"), "keys do not reach the game behind a dialog"


def test_what_each_player_still_needs_is_always_in_sight(at):
    assert "All marked, 12 behind" in at(fritz_text(mine=sheet(**FULL), theirs=sheet(12))).text


def test_big_moments_get_a_flourish_and_are_spoken(at):
    tab = at(fritz_text("55512", sheet(five="-xx"))).tap("mark 5 0", "collect 5", "confirm")
    assert "5 is open!" in tab.text
    assert tab.host.spoken[-1] == (
        "Player 1 marked one 5 and collected 10. 5 is open for Player 1. Player 1 10, Player 2 0. "
        "5 is open: it pays the player with three crosses until the other has three too. Player 2 to roll."
    )
    assert tab.host.sounds == []


def test_the_faces_of_a_throw_are_spoken_once(at):
    tab = at(fritz_text()).tap("roll")
    faces = " ".join(map(str, tab.match.log.layout.faces))
    assert [faces in line for line in tab.host.spoken] == [True]


def scorepad(open_tab):
    return open_tab().start_other("scorepad").fill(name1="Ada", name2="Ben").tap("begin")


def test_the_scorepad_takes_a_usual_turn_in_two_taps_and_says_who_keeps_score(open_tab):
    tab = scorepad(open_tab)
    assert "Ada starts, and Ben keeps score." in tab.text
    assert tab.host.awake
    assert tab.tap("mark house 0", "confirm").position.split()[1:4] == [sheet(house="x--"), sheet(), "2"]
    assert "No five dice" in tab.tap("mark trio 0", "mark 6 2").text


def test_the_scorepad_asks_only_what_it_must_know_and_undoes_however_far_back(open_tab):
    tab = scorepad(open_tab).tap("mark pair 1", "confirm", "mark 6 0", "mark 6 1", "confirm")
    tab.tap("mark pair 2", "collect pair", "dice 55", "cross_off 0", "confirm")
    assert tab.position.split()[1] == sheet(10, 2, pair="xxx")
    tab.tap("mark 6 2", "collect 6")
    assert tab.starting("dice") == ["dice 6", "dice 66"]
    tab.tap("dice 66", "confirm", "collect pair", "dice 33", "collect pair", "dice 3366", "confirm")
    tab.tap("collect unicorn", "dice 22222", "confirm")
    assert tab.match.view.scores == (28, 72)
    while "undo" in tab.actions:
        tab.tap("undo")
    assert tab.position == fritz_text()


def test_the_scorepad_asks_a_house_face_by_face_and_a_penalty_in_pips_and_calls_the_win(open_tab):
    tab = scorepad(open_tab)
    ada = sheet(10, **FULL | {"quads": "xx-"})
    begin_game(tab.session, new_match(fritz_text(mine=ada, theirs=sheet(**FULL)), "scorepad", id="late").log)
    tab.display.draw()
    tab.wait()
    tab.tap("ask_for_penalty", "pips 17", "confirm")
    assert "Ben wins" in tab.text
    assert "Next game: Ada starts, and Ben keeps score." in tab.text
    begin_game(tab.session, new_match(fritz_text(mine=sheet(house="xxx")), "scorepad", id="house").log)
    tab.display.draw()
    tab.wait()
    assert tab.tap("collect house", "dice 444", "dice 44466", "confirm").match.view.scores == (24, 0)


def test_an_extra_roll_with_every_die_held_says_why_not(at):
    tab = at(fritz_text("12345")).tap(*(f"die {place}" for place in range(5)), "extra")
    assert ("Leave at least one die to throw." in tab.text, tab.match.view.mine.extra_rolls) == (True, 3)


def test_the_pencil_outlasts_a_reload(at):
    tab = at(fritz_text("44551")).tap("mark pair 0", "mark 4 1").reload()
    assert ["pencilled" in tab.classes_of(box) for box in ("mark pair 0", "mark 4 1")] == [True, True]


def test_escape_only_cancels_however_often_it_comes(at):
    tab = at(fritz_text("44551")).tap("mark pair 0")
    screen = tab.screen
    assert (tab.press(*["Escape"] * 5).screen, "confirm" in tab.actions) == (screen, False)
