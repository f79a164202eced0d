import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fritz.authoring.attributes import BadAttributeError, read_attributes
from fritz.exercises.example import ExampleLine, frames_of, read_lines, write_lines
from fritz.exercises.excerpt import excerpt, rounds_of
from fritz.games import format_position
from fritz.match.chance import Real, Seeded
from fritz.match.log import Log
from fritz.match.match import replay
from fritz.match.seats import Here
from fritz.match.setup import Purpose, Setup, opening
from tests.app.fake_tab import Tab
from tests.support import fritz_text, played, sheet, yatzy_text

TURNS = "{Blue starts.} +61632 {Two <b>6s</b>; good.}; 66+645; mark 666 {The hard box.}; +22345; mark pair"
ROUND = "+23466; 234+51; enter big flush; toss; 66+156; enter 6; reveal {Red drew a die more.}"


def test_the_reader_steps_forwards_and_back_by_tap_and_key(embed):
    game = embed(example=TURNS, names="Blue, Red")
    assert "Blue starts. To the start 0 of 5" in game.text
    assert "Two <b>6s</b>; good." in game.tap("step 1").text
    assert game.host.spoken[-1] == "Step 1 of 5. Blue rolled 6 1 6 3 2. Two <b>6s</b>; good."
    assert game.press("ArrowRight").position == fritz_text("45666", rolls=2)
    assert game.press("End").position == fritz_text("-", sheet(six="--x"), sheet(pair="x--"))
    assert "step 1" not in game.actions
    assert game.tap("step -1").press("ArrowLeft", "Home").position == fritz_text("-")
    assert game.events == ["ready", "move", "move", "move", "shown", "move", "move", "move"]


def test_the_reader_takes_over_with_the_examples_dice_and_returns_to_the_step(embed):
    game = embed(example=TURNS).tap("step 1", "take_over")
    assert "undo" not in game.actions
    assert game.tap("die 0", "roll").position == fritz_text(game.position.split()[4], rolls=2)
    assert game.display.screen.controller.game.match.last_move.faces[:3] == (6, 4, 5)
    assert game.tap("back_to_example").position == fritz_text("12366", rolls=1)
    assert "1 of 5" in game.press("p", "Escape").text


def test_the_computer_plays_on_for_the_second_sheet_and_stops_when_the_reader_returns(embed):
    game = embed(example=TURNS, opponent="beginner").tap("step 1", "step 1", "step 1")
    shown = game.wait(10).position
    assert game.tap("take_over").wait(30).position.endswith(" 1 - 0")
    assert game.tap("back_to_example", "take_over", "back_to_example").wait(30).position == shown


def test_a_round_of_yatzy_duel_shows_both_turns_and_the_reveal_even_with_an_opponent(embed):
    game = embed(game="yatzy", opponent="casual", example=ROUND).tap(*["step 1"] * 5)
    assert game.position.endswith(" 2 15666 2")
    assert "Red drew a die more." in game.press("End").text
    assert "The same first toss" in game.text
    assert game.position.endswith(" 1 - 0")


def test_whoever_takes_over_the_second_turn_gets_the_first_turns_tosses(embed):
    game = embed(game="yatzy", example="+23466; enter chance").press("End").tap("take_over", "confirm", "roll")
    assert game.position == yatzy_text("23466", rolls=1).replace(" 1 2", " 2 2")


def test_readonly_only_steps_and_new_captions_leave_the_step(embed):
    game = embed(example=TURNS, readonly="").tap("step 1")
    assert "take_over" not in game.actions
    assert not game.display.press("p")
    assert "Other words" in game.set(example=TURNS.replace("good.", "Other words")).text
    assert "0 of 1" in game.set(example="roll", dice="12345").text


@pytest.mark.parametrize(
    ("attributes", "fault"),
    [
        ({"example": "roll"}, "step 1, 'roll': say what falls, like '\\+12345'"),
        ({"example": "roll; keep 66", "dice": "66123 4"}, "step 2, 'keep 66': say what falls"),
        ({"example": "+12346; mark pair"}, "step 2, 'mark pair', cannot be played with the dice 12346"),
        ({"example": "+12346; 66+123"}, "step 2, .* cannot be played"),
        ({"example": "+123"}, "must be five, not 3"),
        ({"example": "+12345 {Oh"}, "one of them is missing at '{Oh'"),
        ({"example": "{Only words}"}, "it has no move"),
        ({"example": "+12345; reveal"}, "only a round of Yatzy Duel"),
        ({"example": "+23466; enter 6; +11111", "game": "yatzy"}, "step 3, .* starts with 23466"),
        ({"example": "+12345", "goal": "mark 4"}, "does not go with an example"),
        ({"example": "+12345;" * 2001}, "more than 2,000 steps"),
        ({"example": " " * 50_001}, "longer than 50,000"),
    ],
)
def test_a_fault_names_its_step_and_cause(attributes, fault):
    with pytest.raises(BadAttributeError, match=fault):
        read_attributes(attributes)


@given(st.lists(st.text('ab {}\\;<"').map(lambda text: " ".join(text.split())), min_size=2, max_size=4))
def test_any_caption_is_read_as_it_was_written(captions):
    lines = [ExampleLine("roll" if at else "", caption) for at, caption in enumerate(captions)]
    assert read_lines(write_lines(lines)) == lines


def test_a_played_match_has_the_same_steps_as_its_example():
    example = read_attributes({"game": "yatzy", "example": ROUND}).example
    assert [one.match.steps for one in frames_of(example[-1].match)] == [one.match.steps for one in example]


def copied(tab):
    tab.tap("copy_element")
    written = re.findall(r'\n  (\w+)="([^"]*)"', tab.host.clipboard)
    return read_attributes({name: html.unescape(value) for name, value in written})


def sheets(match):
    return format_position(match.position).split()[:3]


@pytest.mark.parametrize(("name", "against"), [("short", "friend"), ("yatzy", "friend"), ("yatzy", "beginner")])
def test_the_review_copies_a_game_or_a_part_of_it(name, against):
    tab = Tab().start(name, against, names=['A "1", <b>'], first=1 if name == "short" else None).play_out()
    match = tab.match
    whole = copied(tab.tap_first("review").press("End").tap("menu", "put_on_page"))
    assert (sheets(whole.example[-1].match), whole.names[0]) == (sheets(match), 'A "1", <b>')
    part = copied(tab.fill(first="2", last="3")).example
    shown = [sheets(frame.match) for frame in whole.example]
    assert shown[0] != sheets(part[0].match) != sheets(part[-1].match) != shown[-1]
    assert all(sheets(frame.match) in shown for frame in part)


def test_the_review_and_the_analysis_board_give_the_position_in_sight_as_a_diagram():
    tab = (
        Tab().start("short", "friend", names=["Ann"], first=1).play_out().tap_first("review").press("End", "ArrowLeft")
    )
    in_sight = tab.position
    diagram = copied(tab.tap("menu", "put_on_page"))
    assert (diagram.scenario[:2], diagram.names[0], diagram.readonly) == ((in_sight, "short"), "Ann", True)
    assert copied(tab.fill(form="moves")).example[-1].match.outcome
    tab.tap("close").tap_first("analyse").wait(30)
    assert copied(tab.tap("menu", "put_on_page")).scenario.position == in_sight
    assert "The moves" not in tab.text


def test_a_scorepad_game_gets_dice_that_fit_and_a_game_at_a_table_plays_both_sheets():
    pad = replay(Log("id", "", Setup(opening("fritz"), (Here(), Here()), Real()), ("Ann", "Bo")))
    match = played(pad, "mark pair", "extra 2", "mark 666", "mark rainbow")
    example = read_attributes(excerpt(match, rounds_of(match))).example
    assert (sheets(example[-1].match), "made up" in example[0].caption) == (sheets(match), True)
    alone = replay(Log("id", "", Setup(opening("yatzy"), (Here(),), Seeded("s"), Purpose.TABLE), ("Ann",)))
    alone = played(alone, "roll", "enter chance", "pass", "roll", "enter 1", "pass")
    assert sheets(read_attributes(excerpt(alone, rounds_of(alone))).example[-1].match) == sheets(alone)
