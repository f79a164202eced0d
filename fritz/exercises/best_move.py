"""Have the coach judge a try at the best move. This module is not in the first download."""

from typing import NamedTuple

from fritz.coach import hints
from fritz.coach.grades import Gap, scale_for
from fritz.coach.hints import Judgement
from fritz.coach.puzzles.tries import judge_try
from fritz.coach.study import Option
from fritz.exercises.problem import Problem
from fritz.gameplay.coaching.bot_runner import BotRunner
from fritz.games.protocol import Move, State


class BestMoveResult(NamedTuple):
    is_right: bool
    is_best: bool
    tried: Option
    answer: Option
    is_gamble: bool = False
    """True means that the move gives up points, but wins more often."""


async def judge_best_move(problem: Problem, view: State, move: Move, runner: BotRunner) -> BestMoveResult:
    if problem.puzzle:
        verdict = await runner.run(view, judge_try(problem.puzzle, move, runner.bot_cache))
        return BestMoveResult(verdict.is_right, verdict.is_right, verdict.tried, verdict.answer)
    judgement = await runner.run(view, hints.judge(view, move, runner.bot_cache))
    if problem.is_lenient and judgement.grade and (gamble := await runner.gamble(view, (), move)):
        return BestMoveResult(True, False, gamble.option, judgement.best, is_gamble=True)
    is_best = _is_as_good(view.game, judgement)
    return BestMoveResult(
        is_best or (problem.is_lenient and not judgement.grade), is_best, judgement.chosen, judgement.best
    )


def _is_as_good(game: str, judgement: Judgement) -> bool:
    scale = scale_for(game)
    size = scale.gap(judgement.best.value, judgement.chosen.value)
    is_level = size == Gap.NONE or (size == Gap.WON_ANYWAY and judgement.loss < scale.least_shown)
    return is_level and judgement.grade is None
