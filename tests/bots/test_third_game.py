"""A game gets a computer and a coach from its spec alone, and one without them is refused in plain words."""

import io
import json
import sys

import pytest

from fritz import api
from fritz.bots.computer import ComputerPlayer
from fritz.bots.solver import Choice, TurnSolver
from fritz.bots.work import finish
from fritz.cli import main
from fritz.coach.game_coach import GameCoach
from fritz.coach.grades import GradeScale
from fritz.coach.outlook import Kind, Outlook, Reason, Share, Trait
from fritz.coach.puzzles import THEMES
from fritz.coach.themes import Theme
from fritz.coach.verdicts import judge
from fritz.dice import ROLLS
from fritz.games.registry import SPECS
from fritz.values import replace
from tests import toy_game
from tests.bots.thinking import BOT_CACHE

POSITION = "toy 0:2 0:2 1 11356 2"


class ToySolver(TurnSolver):
    """A turn is worth the points so far and the sum of its last dice."""

    def __init__(self, points):
        super().__init__([[points + sum(roll) for roll in ROLLS]])

    def tokens(self, view):
        return 0

    def other_choices(self, view):
        return [Choice(toy_game.Take(), self.other_value(view, toy_game.Take()))]

    def other_value(self, view, move):
        return view.scores[view.mover] + sum(view.dice)


def expert_solver(view, bot_cache):
    yield
    return ToySolver(view.scores[view.mover])


SUM = Trait(Kind("You end on {figure}"), Theme.FIELDS)


class ToyAdviser:
    def __init__(self, view, solver):
        self.view, self.solver = view, solver

    def outlook(self, move):
        yield
        return Outlook(move, {SUM: Share(self.solver.move_value(self.view, move))}, is_exact=False)

    def reason(self, better, worse):
        return Reason(SUM, "Go for high dice.")


COMPUTER = ComputerPlayer(
    values_are_chances=False,
    expert_solver=expert_solver,
    turn_key=lambda view: view.scores[view.mover],
)
COACH = GameCoach(adviser=ToyAdviser, themes=(Theme.FIELDS,), scale=GradeScale(False, (1, 2, 4)))
WITH_COMPUTER = {"levels": ("expert",), "computer": f"{__name__}:COMPUTER"}


@pytest.fixture
def register(monkeypatch):
    return lambda **parts: monkeypatch.setitem(SPECS, "toy", replace(toy_game.SPEC, **parts))


@pytest.mark.parametrize(
    ("parts", "arguments", "cause"),
    [
        ({}, ["advise", POSITION], "toy has no computer player"),
        ({}, ["arena", "toy", "random", "random"], "toy has no computer player"),
        ({}, ["puzzle", "toy"], "toy has no puzzles"),
        (WITH_COMPUTER, ["advise", POSITION], "toy has no coach"),
        (WITH_COMPUTER, ["advise", "--level=casual", POSITION], "the levels of toy are expert; there is no 'casual'"),
        (WITH_COMPUTER, ["advise", "--aim=wins", POSITION], "toy cannot be played for wins; its aim is points"),
    ],
)
def test_a_command_says_what_the_game_lacks(register, capsys, parts, arguments, cause):
    register(**parts)
    assert main(arguments) == 1
    assert capsys.readouterr().err == f"fritz: {cause}\n"


def test_without_a_computer_scripts_can_still_play_and_list_moves(register, capsys):
    register()
    game = api.Game("toy", position=POSITION)
    for ask in (lambda: api.advise(POSITION), lambda: api.computer()(game.view)):
        with pytest.raises(api.NotationError, match="toy has no computer player"):
            ask()
    game.play("take")
    assert game.view.scores == (16, 0)
    assert main(["moves", POSITION]) == 0
    assert capsys.readouterr().out.endswith("take  +16\n")


def test_one_line_in_the_spec_gives_it_a_computer(register, monkeypatch, capsys):
    register(**WITH_COMPUTER)
    assert api.arena("toy", "expert", "random", games=20).wins > 15
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"toy 0:2 0:2 1 55666 1")))
    assert main(["advise"]) == 0
    assert json.loads(capsys.readouterr().out) == {"action": "end", "ending": "28:1 0:2", "value": 28, "move": "take"}


def test_one_more_line_gives_it_a_coach(register):
    register(**WITH_COMPUTER, coach=f"{__name__}:COACH")
    reason = "You end on 21.5 on average, against 21.0 on average with the next best move. Go for high dice."
    assert api.advise(POSITION)[0] == ("keep 56", pytest.approx(21.5), 0, reason)
    assert finish(judge(toy_game.parse(POSITION), toy_game.Take(), BOT_CACHE)).grade == "blunder"
    assert "toy" not in THEMES, "it has no puzzles"
