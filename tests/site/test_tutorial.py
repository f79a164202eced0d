"""What the tutorial claims is held to the engine and the expert."""

import re

import pytest

from fritz.api import advise
from fritz.assets import source_root
from fritz.exercises.judging import Verdict, judge
from fritz.features.embed.attributes import read_attributes
from fritz.site.building.tutorial import LESSON, PAGES, attributes_of
from tests.support import played

SOURCES = {name: (source_root() / "assets" / "learn" / f"{name}.html").read_text("utf-8") for name in PAGES}
LESSONS = {name: {one["id"]: attributes_of(one) for one in LESSON.finditer(text)} for name, text in SOURCES.items()}
ADVICE = LESSONS["strategy"] | {"penalty": LESSONS["fritz"]["penalty"]}


@pytest.mark.parametrize("lesson", ADVICE.values(), ids=ADVICE)
def test_an_exercise_in_judgement_asks_for_the_experts_move_and_quotes_its_values(lesson):
    attributes, options = read_attributes(lesson), advise(lesson["position"], most=6)
    assert judge(attributes.scenario.goal, 0, played(attributes.new_match(), options[0].move)) == Verdict.RIGHT
    values = [round(option.value * (100 if option.value <= 1 else 1)) for option in options]
    quoted = [int(figure) for figure in re.findall(r"\d+(?=%)|\d{3}", lesson["right"])]
    assert quoted[:1] in ([], values[:1])
    assert set(quoted) <= set(values)


def test_each_progress_bar_counts_its_courses_lessons():
    bars = re.findall(r'data-progress="(\w+)"><progress max="(\d+)".*?<span>(\d+)', "".join(SOURCES.values()))
    assert sorted(bars) == sorted(2 * [(name, *[str(len(LESSONS[name]))] * 2) for name in PAGES[1:]])


@pytest.mark.parametrize("name", PAGES[1:])
def test_each_lesson_leads_to_the_next(name):
    assert re.findall(r'slot="next" href="#(.*?)"', SOURCES[name]) == [*list(LESSONS[name])[1:], "onward"]
