"""Find a solution to show: the author's, the shortest with these dice, or the expert's. This module loads late."""

from contextlib import suppress
from typing import TYPE_CHECKING

from fritz.exercises.example import Example, frames_of
from fritz.exercises.judging import Verdict, is_met, reader_of
from fritz.exercises.problem import Problem
from fritz.exercises.search import find_play
from fritz.games.protocol import IllegalMoveError, NotationError
from fritz.language import _
from fritz.match.chance import Seeded
from fritz.match.match import Match
from fritz.match.scripts import forced_move, next_from, unplayable
from fritz.match.seats import Computer, Recorded
from fritz.shell.host import Host
from fritz.shell.jobs import between_frames

if TYPE_CHECKING:
    from fritz.gameplay.coaching.bot_runner import BotRunner

MOST_STEPS = 150
"""The expert gives up on a solution after this many steps."""
_TRIAL_SEEDS = ("one", "two", "three")


def check_solution(problem: Problem, start: Match) -> None:
    """Raise `NotationError` if the author's solution fails, or needs luck with dice that are not given."""
    assert isinstance(start.setup.dice, Seeded)
    for seed in _TRIAL_SEEDS:
        match = _as_written(problem, start.with_setup(dice=Seeded(seed, start.setup.dice.fixed)), problem.solution)
        is_stuck = match.mover == reader_of(match) and not is_met(problem.goal, problem.turns, match)
        if (verdict := problem.verdict(match)) == Verdict.WRONG or (is_stuck and not verdict):
            raise NotationError("it does not meet the goal with the dice given")


async def solution_of(problem: Problem, start: Match, host: Host, runner: "BotRunner") -> Example | None:
    solved = await _played_out(problem, start, problem.solution, runner) if problem.solution else None
    if not solved and (found := (await between_frames(host, find_play(problem, start, with_luck=False))).match):
        solved = await _played_out(problem, found, "", runner)
    if not (solved := solved or await _played_out(problem, start, "", runner)):
        return None
    first, *frames = frames_of(solved)
    last = frames.pop()._replace(caption=problem.right or _("That meets the goal."))
    return first._replace(caption=_("Here is one solution, step by step.")), *frames, last


def _as_written(problem: Problem, match: Match, solution: str) -> Match:
    """Play on until there is a verdict, or a choice that nobody has written down."""
    while not problem.verdict(match):
        player = match.setup.players[match.mover]
        script = solution if match.mover == reader_of(match) else player.script if isinstance(player, Recorded) else ""
        if (move := forced_move(match) or next_from(match, script)) is None:
            break
        try:
            match = match.play(move)
        except IllegalMoveError as refusal:
            raise NotationError(unplayable(match, move, refusal)) from None
    return match


async def _played_out(problem: Problem, match: Match, solution: str, runner: "BotRunner") -> Match | None:
    """Play to the verdict, and return the match if that is right. The computer makes the choices not written."""
    with suppress(NotationError):
        while not problem.verdict(match := _as_written(problem, match, solution)) and len(match.steps) < MOST_STEPS:
            player = match.setup.players[match.mover]
            level = player.level if isinstance(player, Computer | Recorded) else "expert"
            match = match.play(await runner.choose(match, level))
    return match if problem.verdict(match) == Verdict.RIGHT else None
