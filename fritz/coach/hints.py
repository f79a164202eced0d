"""This module picks the moves that a hint shows, and judges any move against the best."""

from typing import NamedTuple

from fritz.bots.computer import BotCache
from fritz.bots.player import check_move
from fritz.bots.work import Work
from fritz.coach.game_coach import Paid, Steps, coach_for
from fritz.coach.grades import GRADES, ComparedMove
from fritz.coach.study import Option, Study, study
from fritz.dice import ascending, without
from fritz.games.protocol import Move, Roll, Seat, State

_EXTRA_CANDIDATES = 6
"""A hint looks at this many more moves than it shows, in search of ones with a point of their own."""


class Judgement(NamedTuple):
    """A judgement compares a chosen move with the best one."""

    loss: float
    grade: str | None
    best: Option
    chosen: Option
    """Both options have the same contrast. If the chosen move is the best, that is about the next best."""


def options(view: State, bot_cache: BotCache, most: int = 3, paid: Paid | None = None) -> Work[list[Option]]:
    """Return the best few moves that have a point of their own, best first. `paid` is from `paid_to_opponent`."""
    studied = yield from study(view, bot_cache, paid)
    moves = yield from _worth_showing(studied, max(2, most))
    return (yield from _explained(studied, moves))[:most]


def expert_options(view: State, bot_cache: BotCache, most: int) -> Work[list[Option]]:
    """Return the best moves just as the expert ranks them, which is what scripts get."""
    studied = yield from study(view, bot_cache, for_points=True)
    includes = coach_for(view.game).includes
    moves: list[Move] = []
    for move, _ in studied.choices:
        if len(moves) < most and not any(includes(view, better, move) for better in moves):
            moves.append(move)
    return (yield from _explained(studied, moves))


def judge(view: State, move: Move, bot_cache: BotCache, paid: Paid | None = None) -> Work[Judgement]:
    """Compare a move with the best. An illegal one raises `IllegalMoveError`."""
    move = Roll(ascending(move.keep)) if isinstance(move, Roll) else move
    check_move(view, move)
    return (yield from judged((yield from study(view, bot_cache, paid)), move))


def judged(studied: Study, move: Move) -> Work[Judgement]:
    """Compare a legal move with the best, in a position that has been studied already."""
    if move == studied.best:
        best, *_ = yield from _explained(studied, (yield from _worth_showing(studied, 2)))
        return Judgement(0, None, best, best)
    contrast = yield from studied.contrast(move, ComparedMove.CHOSEN)
    best, chosen = (yield from studied.option(studied.best, contrast)), (yield from studied.option(move, contrast))
    return Judgement(chosen.loss, studied.grade(move), best, chosen)


def _worth_showing(studied: Study, most: int) -> Work[list[Move]]:
    shown = {studied.best: (yield from studied.outlook(studied.best))}
    for move, _ in studied.choices[1 : most + _EXTRA_CANDIDATES]:
        if len(shown) < most and not studied.gives_away(move) and not _is_wild(studied, move):
            outlook = yield from studied.outlook(move)
            repeats = any(one.aim == outlook.aim != "" and _is_variant(move, other) for other, one in shown.items())
            if not (outlook.is_pointless or repeats):
                shown[move] = outlook
    return [*shown]


def _is_wild(studied: Study, move: Move) -> bool:
    """Tell whether the move throws away dice that are far better as they lie."""
    return isinstance(move, Roll) and not isinstance(studied.best, Roll) and studied.grade(move) in GRADES[1:]


def _is_variant(move: Move, other: Move) -> bool:
    """Tell whether two moves with one aim say the same. Two keeps do if one only adds dice to the other."""
    if isinstance(move, Roll) and isinstance(other, Roll):
        return without(move.keep, other.keep) is not None or without(other.keep, move.keep) is not None
    return True


def _explained(studied: Study, moves: list[Move]) -> Work[list[Option]]:
    found = []
    for place, move in enumerate(moves):
        if place:
            contrast = yield from studied.contrast(move, ComparedMove.OTHER)
        elif not (contrast := studied.warning()) and len(moves) > 1:
            contrast = yield from studied.contrast(moves[1], ComparedMove.NEXT_BEST)
        found.append((yield from studied.option(move, contrast)))
    return found


def paid_to_opponent(steps: Steps, seat: Seat) -> Paid:
    """Return the points that each part of the sheet has paid this seat's opponent in these steps."""
    return coach_for(steps[0][0].game).paid_to_opponent(steps, seat) if steps else {}
