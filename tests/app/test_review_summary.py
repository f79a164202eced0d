"""The review's summary, its marks, and its menu."""

import re

import pytest

from fritz.boards.common.scene import scene_of
from fritz.boards.registry import BOARDS
from fritz.coach.review import Assessment, Moment, ReviewSummary, SeatSummary, moments
from fritz.gameplay.coaching.result_chart import luck_or_skill
from tests.app.steps import storage_with
from tests.support import new_match, played, played_on


@pytest.fixture(params=["fritz", "yatzy"])
def review(request, open_tab):
    """Of a few turns of careless play."""
    match = played(played_on(new_match(request.param)).until(24), "resign 1")
    return open_tab("review/abc123", storage_with(match)).wait(5)


def test_it_opens_on_the_summary_whose_moments_lead_to_their_steps(review):
    assert re.search(r"played better.* Luck counted for \d+%.* What decided it", review.text)
    assert 2 <= len(moments := review.starting("jump")) <= 3
    assert review.tap(moments[0]).address == f"review/abc123/{moments[0].split()[1]}"
    assert "What decided it" not in review.text
    assert "What decided it" in review.tap("review abc123").text


def test_each_mistake_is_marked_on_the_chart_and_is_reached_in_turn(review):
    dots = review.host.markup.count(" size-")
    assert re.search(r'marked-turns.*class="badge (mistake|blunder)"', review.host.markup)
    review.press("m")
    visited = [review.tap("next_mistake").address for _ in range(dots + 1)]
    assert (len(set(visited)), visited[0]) == (dots, visited[-1])
    assert re.search(r"(Inaccuracy|Mistake|Blunder), .* Better: ", review.text)


def test_the_tools_for_authors_are_in_the_menu(review):
    tools = {"copy_position", "put_on_page"}
    assert not tools & {*review.actions}
    assert tools <= {*review.tap("menu").actions}


@pytest.mark.parametrize(
    ("accuracies", "words"), [((55, 54), "Ada played better"), ((54, 55), "Ben had"), ((55.2, 54.9), "was even")]
)
def test_who_played_better_agrees_with_the_accuracy_that_is_shown(accuracies, words):
    seats = SeatSummary(0, 0.3, {}, accuracies[0]), SeatSummary(0.1, 0.2, {}, accuracies[1])
    scene = scene_of(new_match(names=("Ada", "Ben")))
    assert words in luck_or_skill(ReviewSummary(seats, (), ()), BOARDS["fritz"].words.measure(), scene)


def test_the_moments_favour_the_winner_and_include_the_losers_worst_choice():
    turns = [(0.2, 0), (0, 0.04), (-0.25, 0), (-0.1, 0), (0.3, 0), (-0.15, 0)]
    steps = [
        Assessment("fritz", at % 2, 0, 0, luck, loss, "mistake" if loss else None)
        for at, (luck, loss) in enumerate(turns)
    ]
    assert moments(steps, range(6)) == [Moment(0, 0.2, 0, True), Moment(1, 0.04, 0, False), Moment(4, 0.3, 0, True)]
