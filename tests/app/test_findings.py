import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fritz.assets import source_root
from fritz.authoring.attributes import NAMES, read_attributes
from fritz.authoring.findings import Severity, findings
from fritz.exercises.goals import parse_goal
from fritz.exercises.judging import Problem, Verdict
from fritz.games import GAMES
from tests.support import fritz_text, sheet, yatzy_text

LAST_THROW = fritz_text("22345", sheet(extra=0), rolls=2)


def found(**attributes):
    return [(one.attribute, one.severity) for one in findings(attributes)]


@pytest.mark.parametrize(
    ("name", "meant"), [("postion", "position"), ("gaol", "goal"), ("storagekey", "storage-key"), ("name", "names")]
)
def test_a_misspelt_name_gets_its_near_miss(name, meant):
    [finding] = findings({name: "x"})
    assert (finding.attribute, finding.severity) == (name, Severity.FAULT)
    assert f"did you mean '{meant}'?" in finding.message


def test_htmls_own_attributes_are_no_faults():
    names = ["id", "class", "style", "lang", "hidden", "tabindex", "title", "data-x", "aria-label", "onclick", "role"]
    assert found(**dict.fromkeys(names, "1"), colour="red") == [("colour", Severity.UNKNOWN_NAME)]


@pytest.mark.parametrize(
    ("sound", "impossible"),
    [
        ({"position": fritz_text("12345", sheet(extra=0), rolls=2), "goal": "scores 80"}, {"goal": "scores 81"}),
        ({"position": LAST_THROW, "goal": "marks rainbow", "dice": "1"}, {"dice": "22222"}),
        ({"position": LAST_THROW, "goal": "keep 2345; marks rainbow", "dice": "6"}, {"dice": "2"}),
        ({"position": fritz_text("22345", rolls=2), "goal": "marks rainbow", "dice": "22222 22222 22222 6"},
         {"dice": "33333 33333 33333 33333", "position": fritz_text("22346", rolls=2)}),
        ({"position": yatzy_text("11166"), "goal": "enter yatzy"}, {"goal": "scores 51"}),
        ({"position": LAST_THROW, "goal": "mark pair; mark trio", "dice": "; 11123"},
         {"goal": "mark pair now; mark trio now", "script": "mark trio", "dice": "; 11123; 12346"}),
        ({"position": fritz_text("12223"), "script": "mark house", "dice": "; 66333"}, {"dice": "; 66123"}),
        ({"script": "keep 66; mark 666", "dice": "; 66123"}, {"dice": "; 66123 123"}),
        ({"game": "yatzy", "script": "keep 66; enter 6", "dice": "66123"}, {"dice": "65123"}),
    ],
)  # fmt: skip
def test_what_the_dice_rule_out_is_found_and_its_neighbour_is_not(sound, impossible):
    assert found(**sound) == []
    assert found(**sound | impossible) == [("goal" if "goal" in sound else "script", Severity.FAULT)]


def test_a_script_may_count_on_how_often_the_reader_throws():
    assert found(position=LAST_THROW, dice="12346 66666", script="collect unicorn") == []
    assert found(position=LAST_THROW, dice="12346 12346 66666", script="collect unicorn") == [
        ("script", Severity.FAULT)
    ]


def test_a_goal_past_the_limit_is_not_checked(monkeypatch):
    monkeypatch.setattr("fritz.authoring.findings.MOST_TRIES", 50)
    [finding] = findings({"position": fritz_text("12223", sheet(extra=0)), "goal": "wins"})
    assert (finding.severity, finding.is_fault) == (Severity.NOT_CHECKED, False)


def test_each_fault_is_found_and_none_that_only_follows_from_another():
    both = [("position", Severity.STOPS), ("opponent", Severity.STOPS)]
    assert found(position="yatzy oops", goal="enter yatzy now", opponent="clever", example="+1") == both
    assert found(position="oops", goal="enter yatzy") == both[:1]
    assert found(position="fritz oops", goal="enter yatzy") == [both[0], ("goal", Severity.STOPS)]


def test_readonly_with_a_script_never_moves():
    assert found(readonly="", script="mark pair") == [("readonly", Severity.FAULT)]


def test_the_element_warns_of_a_new_kind_of_fault_and_plays_on(embed):
    game = embed(position=LAST_THROW, goal="scores 500", gaol="wins", v_cloak="").wait(3)
    assert [detail["attribute"] for name, detail in game.host.events if name == "warning"] == ["gaol", "goal"]
    assert "did you mean 'goal'?" in game.text
    assert "Not quite" in game.tap("dismiss", "mark pair 0", "confirm").text
    assert game.set(theme="dark").wait(3).events.count("warning") == 2


def test_a_near_miss_is_named_even_where_it_has_led_to_a_mistake(embed):
    game = embed(postion=LAST_THROW, example="mark pair").wait(3)
    assert game.events == ["error", "warning"]
    assert "did you mean 'position'?" in game.text


def test_a_warning_goes_when_its_fault_is_mended(embed):
    game = embed(position=LAST_THROW, goal="scores 500").wait(3)
    assert "impossible" in game.text
    assert "impossible" not in game.set(goal="scores 50").wait(3).text


def test_the_element_watches_every_attribute_that_python_reads():
    script = (source_root() / "assets/js/embed.js").read_text("utf-8")
    assert {*re.findall(r'"([\w-]+)"', script.partition("const ATTRIBUTES")[2].partition("]")[0])} == {*NAMES}


def can_be_met(problem, match):
    """By trying every move, with none of the search's short cuts."""
    if verdict := problem.verdict(match):
        return verdict == Verdict.RIGHT
    return any(can_be_met(problem, match.play(move)) for move in match.game.legal_moves(match.position))


@settings(max_examples=12)
@given(
    throws=st.lists(st.text("2456", min_size=5, max_size=5), min_size=3, max_size=3),
    goal=st.sampled_from(["marks house", "scores 20", "keep 55; marks quads", "opens 6", "mark pair, collect 10"]),
)
def test_the_search_agrees_with_trying_everything(throws, goal):
    position = fritz_text(throws[0], sheet(extra=0, five="xxx", six="x--"), rolls=1)
    attributes = {"position": position, "dice": " ".join(throws[1:]), "goal": goal}
    problem = Problem(parse_goal(goal, GAMES["fritz"]))
    start = read_attributes(attributes | {"goal": ""}).new_match()
    assert (findings(attributes) == []) == can_be_met(problem, start)


def test_a_page_may_lock_an_exercise_without_a_warning(embed):
    exercise = {"position": fritz_text("11223"), "goal": "mark pair"}
    assert "warning" in embed(**exercise, readonly="").wait(3).events
    assert "warning" not in embed(**exercise).tap("mark pair 0", "confirm").set(readonly="").wait(3).events
