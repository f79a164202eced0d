"""The best options at a choice, and a verdict on any move."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fritz.bots.fritz_turn import FritzTurn, spread_of
from fritz.bots.knowledge import Knowledge
from fritz.bots.player import check_move
from fritz.bots.turn import DIGITS, Choice, Turn
from fritz.bots.work import Work
from fritz.bots.yatzy_turn import YatzyTurn
from fritz.coach import fritz_reasons, yatzy_reasons
from fritz.coach.fritz_reasons import Paid
from fritz.games.fritz.hits import Action, beats
from fritz.games.fritz.rules import Position, Use
from fritz.games.fritz.sheet import Target
from fritz.games.protocol import Move, Roll, Seat, State
from fritz.games.yatzy import rules as yatzy
from fritz.words import advice

GRADES = ("inaccuracy", "mistake", "blunder")
THRESHOLDS = {"fritz": (0.01, 0.025, 0.05), "yatzy": (1.5, 4.0, 8.0)}
"""The least loss for each grade, in winning chance or in points."""


class Option(NamedTuple):
    move: Move
    value: float
    """The mover's winning chance, 0 to 1, or the expected final total of the mover's sheet."""
    loss: float
    """How far that is below the best option's."""
    reason: str


class Judgement(NamedTuple):
    loss: float
    grade: str | None
    best: Option
    chosen: Option


def options(view: State, knowledge: Knowledge, most: int = 3, paid: Paid | None = None) -> Work[list[Option]]:
    """The best few moves for the mover, best first. `paid` comes from `paid_to_opponent`."""
    turn = yield from knowledge.turn(view)
    found: list[Option] = []
    for choice in turn.choices(view):
        if len(found) < most and not any(_outdoes(view, better.move, choice.move) for better in found):
            found.append((yield from explained(view, choice, turn, paid)))
    return found


def judge(view: State, move: Move, knowledge: Knowledge, paid: Paid | None = None) -> Work[Judgement]:
    """What a move loses against the best. An illegal one raises `IllegalMoveError`."""
    move = Roll(move.keep) if isinstance(move, Roll) else move
    check_move(view, move)
    turn = yield from knowledge.turn(view)
    best = yield from explained(view, turn.choices(view)[0], turn, paid)
    chosen = (
        best
        if move == best.move
        else (yield from explained(view, Choice(move, turn.move_value(view, move)), turn, paid))
    )
    return Judgement(chosen.loss, grade(view.game, chosen.loss), best, chosen)


def loss_of(value: float, best: float) -> float:
    return max(0.0, round(best - value, DIGITS))


def grade(game: str, loss: float) -> str | None:
    reached = [name for name, least in zip(GRADES, THRESHOLDS[game], strict=True) if loss >= least]
    return reached[-1] if reached else None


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


def explained(view: State, choice: Choice, turn: Turn[State], paid: Paid | None) -> Work[Option]:
    yield
    if not view.dice:
        reason = advice.FIRST_THROW
    elif isinstance(view, Position):
        assert isinstance(turn, FritzTurn)
        reason = yield from fritz_reasons.reason(view, choice.move, turn, paid or {})
    else:
        assert isinstance(turn, YatzyTurn)
        assert isinstance(view, yatzy.Position)
        reason = yield from yatzy_reasons.reason(view, choice.move, turn)
    return Option(choice.move, choice.value, loss_of(choice.value, turn.value(view)), reason)


def _outdoes(view: State, one: Move, other: Move) -> bool:
    """A use that only leaves out part of a better one is no option worth a line."""
    if not (isinstance(view, Position) and isinstance(one, Use) and isinstance(other, Use)):
        return False
    return beats(spread_of(view, one), spread_of(view, other))
