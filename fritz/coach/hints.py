"""The best options at a choice, and a verdict on any move."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fritz.bots.fritz_turn import spread_of
from fritz.bots.knowledge import Knowledge
from fritz.bots.player import check_move
from fritz.bots.work import Work
from fritz.coach.fritz.adviser import Paid
from fritz.coach.grades import GRADES, Role, grade
from fritz.coach.study import Option, Study, study
from fritz.dice import ascending, without
from fritz.games.fritz.hits import Action, beats
from fritz.games.fritz.rules import Position, Use
from fritz.games.fritz.sheet import Target
from fritz.games.protocol import Move, Roll, Seat, State

__all__ = ["GRADES", "Judgement", "Option", "Paid", "expert_options", "grade", "judge", "options", "paid_to_opponent"]

_SPARE_LOOKS = 6
"""How many moves beyond those wanted are looked at, in search of ones with a point of their own."""


class Judgement(NamedTuple):
    loss: float
    grade: str | None
    best: Option
    chosen: Option
    """Both have the same contrast: of the chosen move with the best, or if it is the best, of the next best."""


def options(view: State, knowledge: Knowledge, most: int = 3, paid: Paid | None = None) -> Work[list[Option]]:
    """The best few moves that have a point of their own, best first. `paid` comes from `paid_to_opponent`."""
    studied = yield from study(view, knowledge, paid)
    moves = yield from _worth_showing(studied, max(2, most))
    return (yield from _explained(studied, moves))[:most]


def expert_options(view: State, knowledge: Knowledge, most: int) -> Work[list[Option]]:
    """For scripts: the best moves just as the expert ranks them."""
    studied = yield from study(view, knowledge, for_points=True)
    moves: list[Move] = []
    for move, _ in studied.choices:
        if len(moves) < most and not any(outdoes(view, better, move) for better in moves):
            moves.append(move)
    return (yield from _explained(studied, moves))


def judge(view: State, move: Move, knowledge: Knowledge, paid: Paid | None = None) -> Work[Judgement]:
    """What a move loses against the best. An illegal one raises `IllegalMoveError`."""
    move = Roll(ascending(move.keep)) if isinstance(move, Roll) else move
    check_move(view, move)
    return (yield from judged((yield from study(view, knowledge, paid)), move))


def judged(studied: Study, move: Move) -> Work[Judgement]:
    if move == studied.best:
        best, *_ = yield from _explained(studied, (yield from _worth_showing(studied, 2)))
        return Judgement(0, None, best, best)
    contrast = yield from studied.contrast(move, Role.CHOSEN)
    best, chosen = (yield from studied.option(studied.best, contrast)), (yield from studied.option(move, contrast))
    return Judgement(chosen.loss, studied.grade(move), best, chosen)


def _worth_showing(studied: Study, most: int) -> Work[list[Move]]:
    shown = {studied.best: (yield from studied.outlook(studied.best))}
    for move, _ in studied.choices[1 : most + _SPARE_LOOKS]:
        if len(shown) < most and not studied.gives_away(move) and not _is_wild(studied, move):
            outlook = yield from studied.outlook(move)
            repeats = any(one.aim == outlook.aim != "" and _is_variant(move, other) for other, one in shown.items())
            if not (outlook.is_pointless or repeats):
                shown[move] = outlook
    return [*shown]


def _is_wild(studied: Study, move: Move) -> bool:
    """Whether the move throws away dice that are far better as they lie."""
    return isinstance(move, Roll) and not isinstance(studied.best, Roll) and studied.grade(move) in GRADES[1:]


def _is_variant(move: Move, other: Move) -> bool:
    """Of two moves with one aim: two keeps are different ways to it, unless one only adds dice to the other."""
    if isinstance(move, Roll) and isinstance(other, Roll):
        return without(move.keep, other.keep) is not None or without(other.keep, move.keep) is not None
    return True


def _explained(studied: Study, moves: list[Move]) -> Work[list[Option]]:
    found = []
    for place, move in enumerate(moves):
        if place:
            contrast = yield from studied.contrast(move, Role.OTHER)
        elif not (contrast := studied.warning()) and len(moves) > 1:
            contrast = yield from studied.contrast(moves[1], Role.NEXT_BEST)
        found.append((yield from studied.option(move, contrast)))
    return found


def outdoes(view: State, one: Move, other: Move) -> bool:
    """A use that only leaves out part of a better one is no option worth a line."""
    if not (isinstance(view, Position) and isinstance(one, Use) and isinstance(other, Use)):
        return False
    return beats(spread_of(view, one), spread_of(view, other))


def paid_to_opponent(steps: Iterable[tuple[State, Move | None, State]], seat: Seat) -> Paid:
    """What each target has paid this seat's opponent, from a game's steps: each a position, a move and the result."""
    paid: Counter[Target] = Counter()
    for before, move, _ in steps:
        if (
            isinstance(before, Position)
            and isinstance(move, Use)
            and move.collects
            and before.mover != seat
            and before.dice
        ):
            for action in _actions(before, move):
                paid[action.target] += action.points
    return +paid


@lru_cache(maxsize=256)
def _actions(before: Position, use: Use) -> tuple[Action, ...]:
    """Cached, as a review asks again at every step."""
    return spread_of(before, use).actions
