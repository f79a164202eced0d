"""What the coach makes of a try at the best move. It loads late."""

from typing import NamedTuple

from fritz.bots.knowledge import Knowledge
from fritz.bots.work import Work
from fritz.coach import hints
from fritz.coach.grades import UNSEEN, Gap, gap
from fritz.coach.hints import Judgement, Option
from fritz.coach.puzzles.verdict import judge_try
from fritz.exercises.problem import Problem
from fritz.games.protocol import Move, State


class Ruling(NamedTuple):
    is_right: bool
    is_best: bool
    tried: Option
    answer: Option


def rule_on(problem: Problem, view: State, move: Move, knowledge: Knowledge) -> Work[Ruling]:
    if problem.puzzle:
        verdict = yield from judge_try(problem.puzzle, move, knowledge)
        return Ruling(verdict.is_right, verdict.is_right, verdict.tried, verdict.answer)
    judgement = yield from hints.judge(view, move, knowledge)
    is_best = _is_as_good(view.game, judgement)
    is_right = is_best or (problem.is_lenient and judgement.grade is None)
    return Ruling(is_right, is_best, judgement.chosen, judgement.best)


def _is_as_good(game: str, judgement: Judgement) -> bool:
    size = gap(game, judgement.best.value, judgement.chosen.value)
    is_level = size == Gap.NONE or (size == Gap.WON_ANYWAY and judgement.loss < UNSEEN[game])
    return is_level and judgement.grade is None
