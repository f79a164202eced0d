"""This module says how the weaker levels go wrong in Yatzy Duel, and how the greedy player plays it."""

from typing import cast

from fritz.bots.levels import Handicap, WeakerLevels, biases, is_wild_throw
from fritz.bots.solver import TurnSolver, as_if_last_throw
from fritz.bots.work import Work
from fritz.bots.yatzy.solver import FieldEntry, YatzySolver, make_solver
from fritz.games.protocol import ROLLS_PER_TURN, Move
from fritz.games.yatzy.rules import Enter, Position
from fritz.games.yatzy.sheet import score

HANDICAPS = {
    "beginner": Handicap(distortion=6, greed=1.0, thrift=0.15, looks_ahead=False, max_loss=20),
    "casual": Handicap(distortion=2.4, greed=0.55, thrift=0.6, looks_ahead=False, max_loss=11),
    "strong": Handicap(distortion=1.55, greed=0.1, thrift=0.9, looks_ahead=True, max_loss=6),
}
MAX_WILD_LOSS = 3.0
BIG_HAND = 30
"""Nobody overlooks a hand that scores this many points."""
GREEDY_JOKER_POINTS = 10


def _misjudge(view: Position, expert: TurnSolver[Position], handicap: Handicap, seed: str) -> Work[YatzySolver]:
    solver, bias = cast(YatzySolver, expert), biases(handicap.distortion, f"{seed}/{view.mine.entries}")

    def evaluate(entry: FieldEntry) -> float:
        bare = solver.worth[entry._replace(jokers=0)]
        error = entry.points * (bias[entry.field] + handicap.greed)
        return bare + handicap.thrift * (solver.worth[entry] - bare) + error

    return make_solver(solver.sheet, evaluate)


def _allowed_loss(view: Position, move: Move, best: Move, max_loss: float) -> float:
    misses_big_hand = isinstance(best, Enter) and score(best.field, view.dice) >= BIG_HAND
    is_early_zero = view.rolls < ROLLS_PER_TURN and isinstance(move, Enter) and not score(move.field, view.dice)
    if misses_big_hand or is_early_zero:
        return 0
    return min(max_loss, MAX_WILD_LOSS) if is_wild_throw(move, best) else max_loss


WEAKER_LEVELS = WeakerLevels(HANDICAPS, _misjudge, _allowed_loss)


def greedy_move(view: Position) -> Work[Move]:
    """Return the move that brings the most from the next toss, with no thought for later rounds."""
    solver = yield from make_solver(view.mine, lambda entry: entry.points + GREEDY_JOKER_POINTS * entry.jokers)
    return solver.choices(as_if_last_throw(view))[0].move
