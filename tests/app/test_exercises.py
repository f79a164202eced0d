"""Exercises that teach, in an element."""

import pytest

from fritz.bots.work import finish
from fritz.coach import hints
from fritz.games import parse_position
from tests.app.expert_taps import BOT_CACHE
from tests.support import fritz_text, sheet, yatzy_text

FIVES = fritz_text("12555", sheet(five="-xx"))
OPEN = {"position": FIVES, "goal": "opens 5, scores 10", "wrong": "Look again"}
FLUSH = {"position": yatzy_text("23456", rolls=1), "goal": "best"}
FOUR_SIXES = {"position": yatzy_text("16666", rolls=1), "goal": "best"}


def solution_in(game):
    game.tap("see_solution").wait(2)
    steps = []
    while "step 1" in game.actions:
        steps.append(game.tap("step 1").position)
    return steps


def test_the_best_move_is_met_and_gets_the_coachs_plan(embed):
    game = embed(**FLUSH, right="Yes.").tap("field big flush").wait(2)
    plan = finish(hints.hints(parse_position(FLUSH["position"]), BOT_CACHE))[0].chosen.reason
    assert f"Yes. {plan}" in game.text
    assert game.host.spoken[-1].startswith("That’s it!")
    assert game.events == ["ready", "move", "solved"]
    assert game.host.events[-1][1] == {"position": game.position}


def test_a_weaker_move_gets_the_coachs_reason_and_then_its_answer(embed):
    game = embed(**FOUR_SIXES).tap("die 0", "roll").wait(2)
    assert "Not quite" in game.text
    assert "Go for the 6s" in game.text
    assert game.position == game.host.events[-1][1]["position"] == FOUR_SIXES["position"]  # Nothing was thrown.
    assert "The answer" in game.tap("see_solution").text
    assert "solved" not in game.events
    assert "roll" in game.tap("start_again").actions


def test_a_move_as_good_as_the_experts_is_right(embed):
    last = "yatzy 3,6,9,12,15,18,15,20,25,30,40,-,23:0 3,6,9,12,15,18,15,20,25,30,40,-,23:0 1 22334 1"
    for held in (("die 0", "die 1"), ("die 2", "die 3")):
        assert "That’s it!" in embed(position=last, goal="best").tap(*held, "roll").wait(2).text
    assert "Not quite" in embed(position=last, goal="best").tap("die 0", "die 2", "roll").wait(2).text


def test_the_coach_is_fetched_only_for_a_try_and_again_after_a_failure(embed):
    game = embed(**FLUSH)
    game.host.online = False
    assert "could not be loaded" not in game.wait(2).text
    assert "could not be loaded" in game.tap("field big flush").wait(2).text
    assert "could not be loaded" in game.tap("dismiss", "start_again", "field big flush").wait(2).text
    game.host.online = True
    assert "That’s it!" in game.tap("retry").wait(2).text


def test_a_stored_best_move_is_ready_as_solved_and_an_undo_drops_the_verdict(embed):
    storage = embed(**FLUSH, storage_key="k").tap("field big flush").wait(2).storage
    again = embed(**FLUSH, storage_key="k", storage=storage).wait(2)
    assert again.host.events == [("ready", {"position": again.position, "solved": True})]
    assert "Not quite" in again.tap("undo", "field chance").wait(2).text


@pytest.mark.parametrize(
    ("taps", "words"),
    [
        (["extra"], "Save it: you will need it."),
        (["choose mark trio", "confirm"], "<i>Shut</i>"),
        (["mark 5 0", "confirm"], "Now collect."),
        (["mark pair 0", "confirm"], "Look again"),
    ],
)
def test_each_mistake_gets_its_own_words(embed, taps, words):
    mistakes = (
        " Any  EXTRA roll : Save it: you will need it. |\nmark house or mark trio:<i>Shut</i>|opens 5: Now collect.|"
    )
    game = embed(**OPEN, mistakes=mistakes).tap(*taps)
    assert f"Not quite {words}" in game.host.spoken
    assert words in game.text
    assert "<i>" not in game.host.markup


def test_a_listed_move_that_meets_the_goal_is_no_mistake(embed):
    game = embed(**OPEN, mistakes="any mark: No.")
    assert "That’s it!" in game.tap("choose mark 5, collect 5", "confirm").text


def test_the_authors_words_replace_the_coachs_and_can_be_about_a_zero(embed):
    game = embed(**FLUSH, mistakes="enter 1: Nothing there. | any entry: Too little.")
    assert "Nothing there." in game.tap("field 1", "confirm").wait(2).text
    assert "weaker" not in game.text
    assert "Too little." in game.tap("start_again", "field chance").wait(2).text


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ({"mistakes": "mark trio"}, "a move, a colon and your words"),
        ({"mistakes": "any joker: No."}, "the kinds of move are any roll"),
        ({"mistakes": "mark trio; roll: No."}, "one move"),
        ({"goal": "best or roll"}, "stands alone"),
        ({"solution": "mark trio"}, "does not meet the goal"),
        ({"solution": "mark house"}, "'mark house' cannot be played with the dice 12555"),
        ({"solution": "keep 55"}, "does not meet the goal"),
        ({"solution": "mark trio", "goal": "best"}, "the coach shows its own"),
        ({"solution": "mark trio", "goal": ""}, "needs a goal"),
    ],
)
def test_an_authors_slip_is_named(embed, attributes, cause):
    ((event, detail),) = embed(**OPEN | attributes).host.events
    assert (event, detail["attribute"]) == ("error", next(iter(attributes)))
    assert cause in detail["message"]


def test_the_authors_solution_is_played_and_fires_no_event(embed):
    game = embed(position=fritz_text("12246", rolls=1), dice="66611", goal="marks trio", solution="keep 6; mark trio")
    events = game.tap_first("choose", "confirm").events
    assert solution_in(game) == [fritz_text("16666", rolls=2), f"fritz {sheet(trio='x--')} {sheet()} 2 - 0"]
    assert game.events == events
    assert game.press("ArrowLeft").position == fritz_text("16666", rolls=2)
    assert game.tap("start_again").position == fritz_text("12246", rolls=1)


def test_a_solution_is_found_that_avoids_the_listed_mistakes(embed):
    exercise = {"position": yatzy_text("16666", rolls=1), "dice": "2 6", "goal": "scores 50"}
    with_joker = solution_in(embed(**exercise).tap("field 1"))
    without = solution_in(embed(**exercise, mistakes="any joker: Keep it.").tap("field 1"))
    assert (len(with_joker), len(without)) == (2, 3)
    assert with_joker[0].endswith("66666 1")
    assert without[1].endswith("66666 3")


def test_a_solution_goes_on_through_the_opponents_turns(embed):
    game = embed(
        position=fritz_text("12223"), dice="; 66612; 33345", goal="marks trio; marks trio", opponent="beginner"
    )
    game.tap("choose mark pair", "confirm")
    assert solution_in(game)[-1].split()[1].count("xx-") == 1


def test_where_the_dice_allow_no_solution_that_is_said(embed):
    game = embed(position=yatzy_text("12346", rolls=3), goal="scores 50").tap("field 1", "see_solution").wait(5)
    assert "No solution was found" in game.text
    assert "see_solution" not in game.actions


def test_hidden_choices_give_nothing_away(embed):
    game = embed(position=fritz_text("12555", sheet(five="-xx"), rolls=1), goal="opens 5, scores 10", hide_choices="")
    assert not game.starting("choose") + game.starting("keep")
    assert "confirm" not in game.press("n", "s").actions
    assert "Possible" not in game.host.spoken[-1]
    assert "can do more" not in game.tap("mark 5 0").text
    assert "That’s it!" in game.tap_first("collect 5", "confirm").text
