import pytest

from tests.support import FULL, fritz_text, sheet, yatzy_text

TRIO = {"position": fritz_text("12223"), "goal": "mark trio", "right": "Well <b>done</b>", "wrong": "Look again"}


def test_an_exercise_can_be_failed_retried_and_solved(embed):
    game = embed(**TRIO).tap("choose mark pair", "confirm")
    assert "Not quite Look again" in game.text
    assert game.actions == ["undo", "rules", "menu", "see_solution", "start_again"]
    game.tap("start_again", "choose mark trio", "confirm")
    assert "Well &lt;b&gt;done" in game.host.markup
    assert game.host.spoken[-1] == "That’s it! Well <b>done</b>"
    assert game.events == ["ready", "move", "ready", "move", "solved"]
    assert game.host.events[-1][1] == {"position": game.position}


def test_a_wrong_move_can_be_undone_and_an_exercise_gives_no_hint(embed):
    game = embed(**TRIO).tap("choose mark pair", "confirm", "undo")
    assert game.position == TRIO["position"]
    assert "hint" not in game.actions
    assert not game.display.press("h")


def test_words_and_names_change_in_place_but_a_new_position_starts_afresh(embed):
    game = embed(position=fritz_text("12223")).tap("choose mark pair", "confirm")
    moved = game.position
    assert game.set(names="Blue, Red", task="Go on").position == moved
    assert "Go on Undo" in game.text.replace("Hint ", "")
    assert "Red to roll" in game.text
    assert game.set(position=yatzy_text("12345")).position == yatzy_text("12345")


def test_a_mistake_shows_until_it_is_mended(embed):
    game = embed(dice="19")
    assert "mistake in its dice attribute" in game.text
    assert game.host.events == [
        ("error", {"attribute": "dice", "message": "each throw is one to five faces from 1 to 6, not '19'"})
    ]
    assert game.set(dice="12345").tap("roll").position == fritz_text("12345", rolls=1)


def test_readonly_takes_no_move(embed):
    game = embed(position=fritz_text("12223", rolls=1), readonly="")
    for action in ("roll", "die 0", "choose mark trio", "confirm", "undo", "hint"):
        game.display.tap(action)
        game.wait()
    assert not game.display.press("r")
    assert (game.position, game.actions) == (fritz_text("12223", rolls=1), ["rules", "menu"])


def test_a_scripted_opponent_plays_and_the_game_stops_after_its_turns(embed):
    game = embed(position=fritz_text("12223"), dice="66123 645", script="keep 66; mark 666", turns="2")
    game.tap("choose mark trio", "confirm").wait(10)
    assert game.position == fritz_text("-", sheet(trio="x--"), sheet(six="--x"))
    assert "The game stops here" in game.text


def test_a_scripted_move_that_the_dice_do_not_allow_is_the_authors_mistake(embed):
    game = embed(position=fritz_text("12223"), dice="66123", script="mark house")
    game.tap("choose mark trio", "confirm").wait(10)
    assert "'mark house' cannot be played with the dice 12366" in game.text
    assert game.events[-1] == "error"


@pytest.mark.parametrize("name", ["fritz", "yatzy"])
def test_a_whole_game_against_the_computer_ends_with_one_event_and_stores_nothing(embed, name):
    game = embed(game=name, opponent="casual").play_out()
    assert game.events.count("over") == 1
    assert game.host.events[-1] == ("over", {"position": game.position, "winner": game.match.outcome.winner + 1})
    assert game.storage == {}


def test_a_storage_key_keeps_the_game_until_the_author_sets_up_another(embed):
    game = embed(storage_key="k").tap("roll", "die 1")
    again = embed(storage=game.storage, storage_key="k")
    assert again.match.log == game.match.log
    assert embed(storage=game.storage, storage_key="k", game="yatzy").position == yatzy_text()


def test_two_elements_on_one_key_never_overwrite_each_other(embed):
    one = embed(storage_key="k", dice="12223 66666").tap("roll")
    other = embed(storage=one.storage, storage_key="k", dice="12223 66666")
    one.tap("choose mark trio", "confirm")
    assert other.tap("roll").position == one.position


def test_an_unreadable_save_is_kept_until_the_reader_replaces_it(embed):
    storage = embed().storage
    storage["k"] = "{broken"
    game = embed(storage=storage, storage_key="k").tap("roll")
    assert storage["k"] == "{broken"
    game.tap("replace_save")
    assert embed(storage=storage, storage_key="k").position == game.position


def test_a_finished_position_shows_its_winner(embed):
    assert "Player 1 wins" in embed(position=fritz_text("-", sheet(1, **FULL))).text


def test_a_stored_exercise_says_that_it_is_solved_and_is_not_judged_against_a_new_goal(embed):
    storage = embed(**TRIO, storage_key="k").tap("choose mark trio", "confirm").storage
    again = embed(**TRIO, storage=storage, storage_key="k")
    assert again.host.events == [("ready", {"position": again.position, "solved": True})]
    assert again.set(goal="mark pair").position == TRIO["position"]


def test_a_slip_in_an_attribute_loses_no_game(embed):
    game = embed(opponent="casual", dice="12223").tap("roll", "choose mark trio", "confirm")
    moved = game.match.log.events
    game.set(theme="drak").wait(10)
    assert game.set(theme="dark").match.log.events == moved
    game.wait(30)
    assert "Your roll" in game.text


def test_many_choices_are_listed_in_a_dialog_which_a_choice_closes(embed):
    game = embed(position=fritz_text("44455")).tap("show_choices")
    assert game.dialog == "Ways to use the dice"
    game.tap("choose mark house")
    assert game.dialog is None
    assert game.tap("confirm").position.split()[1] == sheet(house="x--")
