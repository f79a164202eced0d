"""This module says how the weaker levels go wrong in Fritz, and how the greedy player plays it."""

from typing import cast

from fritz.bots.fritz.box_worth import box_worth
from fritz.bots.fritz.features import EXTRA_COUNTS
from fritz.bots.fritz.solver import Ending, FritzSolver, chance, list_endings, make_solver, spread_of
from fritz.bots.fritz.yardstick import WIN
from fritz.bots.levels import Handicap, WeakerLevels, as_log_odds, biases, is_wild_throw
from fritz.bots.solver import TurnSolver, as_if_last_throw
from fritz.bots.work import Work
from fritz.dice import DICE_COUNT
from fritz.games.fritz.rules import Penalty, Position, Use, outcome, whole_uses
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll

HANDICAPS = {
    "beginner": Handicap(distortion=20, greed=6, thrift=12, looks_ahead=False, max_loss=0.7),
    "casual": Handicap(distortion=7, greed=0.8, thrift=2.5, looks_ahead=False, max_loss=0.42),
    "strong": Handicap(distortion=3, greed=0.15, thrift=0.85, looks_ahead=True, max_loss=0.2),
}
MAX_WILD_LOSS = 0.08
LOG_ODDS_PER_POINT = 0.02
"""A point is worth about this early in a game. It sets the scale of the misjudgements."""
POINTS_PER_CROSS = 10
"""Greed values every cross at this many points. The greedy player gives as many for an extra roll."""


def _misjudge(view: Position, expert: TurnSolver[Position], handicap: Handicap, seed: str) -> Work[FritzSolver]:
    solver = cast(FritzSolver, expert)
    bias = biases(handicap.distortion, f"{seed}/{[(sheet.marks, sheet.points) for sheet in view.sheets]}")

    def evaluate(ending: Ending) -> list[float]:
        true = solver.worth[ending]
        if true[0] in (0, 1):
            return list(true)
        imagined = sum(bias[box.target] * box_worth(box) for box in ending.crosses) + bias[-1] * ending.points / 2
        if ending.stroke:
            imagined -= bias[ending.stroke.target] * box_worth(ending.stroke) / 2
        at_a_glance = ending.points + POINTS_PER_CROSS * len(ending.crosses)
        error = LOG_ODDS_PER_POINT * (imagined + handicap.greed * at_a_glance)
        logits = [*map(as_log_odds, true)]
        return [chance(logits[0] + handicap.thrift * (logit - logits[0]) + error) for logit in logits]

    return make_solver(solver.endings, evaluate)


def _allowed_loss(view: Position, move: Move, best: Move, max_loss: float) -> float:
    if _is_absurd(view, move, best):
        return 0
    return min(max_loss, MAX_WILD_LOSS) if is_wild_throw(move, best) and not isinstance(best, Penalty) else max_loss


def _is_absurd(view: Position, move: Move, best: Move) -> bool:
    """Tell whether a move is of a kind that is sometimes right, but that nobody makes by mistake."""
    has_throws = view.rolls < ROLLS_PER_TURN
    if isinstance(move, Use):
        return move not in whole_uses(view) or (has_throws and not _uses_all_dice(view, move))
    if isinstance(move, Roll) and isinstance(best, Use):
        return _uses_all_dice(view, best) or not has_throws
    return has_throws and isinstance(move, Penalty)


def _uses_all_dice(view: Position, use: Use) -> bool:
    return sum(len(action.dice) for action in spread_of(view, use).actions) == DICE_COUNT


WEAKER_LEVELS = WeakerLevels(HANDICAPS, _misjudge, _allowed_loss)


def greedy_move(view: Position) -> Work[Move]:
    """Return the move that brings the most from the next throw, with no thought for later turns."""

    def evaluate(ending: Ending) -> list[float]:
        gain = ending.points - ending.pips + POINTS_PER_CROSS * (len(ending.crosses) - bool(ending.stroke))
        if result := outcome(ending.after(view)):
            gain = WIN if result.winner == 0 else -WIN
        return [gain + POINTS_PER_CROSS * left for left in range(EXTRA_COUNTS)]

    solver = yield from make_solver((yield from list_endings(view)), evaluate)
    return solver.choices(as_if_last_throw(view))[0].move
