"""What the tutorial claims is held to the engine and the expert."""

import re

import pytest

from fritz.api import advise
from fritz.assets import source_root
from fritz.authoring.attributes import read_attributes
from fritz.exercises.judging import Verdict, mistake_made
from fritz.games import format_position
from fritz.games.protocol import Roll
from fritz.site.building.tutorial import PAGES, games_by_section
from fritz.site.html_tree import parse_html
from tests.support import played

SOURCES = {name: (source_root() / "assets" / "learn" / f"{name}.html").read_text("utf-8") for name in PAGES}
SECTIONS = {
    name: {key: game.attributes for key, game in games_by_section(parse_html(text)).items()}
    for name, text in SOURCES.items()
}
LESSONS = {name: {key: one for key, one in games.items() if "goal" in one} for name, games in SECTIONS.items()}
EVERY_LESSON = {key: lesson for lessons in LESSONS.values() for key, lesson in lessons.items()}


@pytest.mark.parametrize("lesson", LESSONS["strategy"].values(), ids=LESSONS["strategy"])
def test_an_exercise_in_judgement_quotes_the_experts_values_and_calls_its_move_no_mistake(lesson):
    attributes, options = read_attributes(lesson), advise(lesson["position"], most=6)
    assert not mistake_made(attributes.problem.mistakes, played(attributes.new_match(), options[0].move))
    values = [round(option.value * (100 if option.value <= 1 else 1)) for option in options]
    quoted = [int(figure) for figure in re.findall(r"\d+(?=%)|\d{3}", lesson["right"])]
    assert quoted[:1] in ([], values[:1])
    assert set(quoted) <= set(values)


def test_the_penalty_that_is_asked_for_is_the_experts():
    assert advise(EVERY_LESSON["penalty"]["position"])[0].move == EVERY_LESSON["penalty"]["goal"]


@pytest.mark.parametrize(("course", "section"), [("strategy", "watch"), ("fritz", "whole-game")])
def test_the_expert_makes_every_choice_that_is_said_to_be_its(course, section):
    match = read_attributes(SECTIONS[course][section]).example[-1].match
    for before, move, _ in (step for step in match.steps if step.before.dice):
        chosen = match.game.format_move(Roll(move.keep) if isinstance(move, Roll) else move)
        assert chosen == advise(format_position(before), most=1)[0].move
    assert section == "watch" or (match.turns, match.outcome.winner, match.position.scores) == (23, 0, (10, 6))


@pytest.mark.parametrize(
    ("lesson", "moves", "answer"),
    [
        ("rolling", "roll; roll", "You held nothing"),
        ("rolling", "roll; mark 66", "you had two rolls left"),
        ("targets", "keep 222", "extra rolls"),
        ("targets", "mark pair", "make a Pair"),
        ("dots", "mark 4, mark 44", "two boxes"),
        ("dots", "mark 44", "fewer than three dice"),
        ("actions", "mark 4, mark 5, mark 6", "The 2s are a Pair"),
        ("opening", "mark 5, mark pair", "The 5s are open"),
        ("opening", "mark trio", "one cross short"),
        ("unicorn", "keep 3333; keep 3333", "threw them away"),
        ("from-behind", "collect 6", "only draw level"),
        ("tray", "toss; keep 55", "left out of the tray"),
        ("fields", "enter yatzy", "scores 0"),
        ("bonus", "enter threes", "Threes means three alike"),
        ("bonus", "enter full house", "25 points"),
        ("jokers", "enter yatzy", "no Yatzy yet"),
    ],
)
def test_a_mistake_is_answered_for_what_it_is(lesson, moves, answer):
    attributes = read_attributes(EVERY_LESSON[lesson])
    problem, match = attributes.problem, played(attributes.new_match(), *moves.split(";"))
    assert problem.verdict(match) == Verdict.WRONG
    assert answer in mistake_made(problem.mistakes, match)


def test_each_progress_bar_counts_its_courses_lessons():
    bars = re.findall(r'data-progress="(\w+)"><progress max="(\d+)".*?<span>(\d+)', "".join(SOURCES.values()))
    assert sorted(bars) == sorted(2 * [(name, *[str(len(LESSONS[name]))] * 2) for name in PAGES[1:]])


@pytest.mark.parametrize("name", PAGES[1:])
def test_each_course_starts_with_an_example_and_each_section_leads_to_the_next(name):
    assert "example" in next(iter(SECTIONS[name].values()))
    assert re.findall(r'slot="next" href="#(.*?)"', SOURCES[name]) == [*list(SECTIONS[name])[1:], "onward"]
