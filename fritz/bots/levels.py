"""A weaker level misjudges what the endings of each turn are worth, and then plays well for its mistaken values."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from math import inf, log
from typing import Generic, NamedTuple

from fritz.bots.solver import TurnSolver, as_if_last_throw
from fritz.bots.work import Work
from fritz.dice import FACES, without
from fritz.games.protocol import Move, Roll, S
from fritz.values import Value


class Handicap(NamedTuple):
    """A handicap says how, and how badly, one level misjudges."""

    distortion: float
    """In each turn, each target or field seems worth more or less than it is, by up to this factor."""
    greed: float
    """Points and crosses now seem worth this much more than prospects."""
    thrift: float
    """An extra roll or a joker in hand seems worth this multiple of its true worth. Above 1, it is hoarded."""
    looks_ahead: bool
    """False means that the level takes each throw to be the turn's last."""
    max_loss: float
    """The level makes no move that truly loses more than this. The unit is points, or else log-odds, so that the
    limit also holds in a game that is nearly decided: 0.1 is 2.5% of winning chance in a level game."""


class WeakerLevels(Value, Generic[S]):
    """This says how the levels below the expert go wrong in one game."""

    handicaps: Mapping[str, Handicap]
    misjudge: Callable[[S, TurnSolver[S], Handicap, str], Work[TurnSolver[S]]]
    """This makes a solver with mistaken values from the expert's. The last argument seeds the mistakes."""
    allowed_loss: Callable[[S, Move, Move, float], float]
    """Given a move, the best move and `max_loss`, this says how much the move may lose and still look human."""

    def choose(self, view: S, solver: TurnSolver[S], level: str, noise: str, in_log_odds: bool) -> Work[Move]:
        """Return the move that looks best to this level, among those that a person could make by mistake."""
        handicap, seed = self.handicaps[level], f"{noise}/{level}/{view.mover}"
        if seed not in solver.misjudged:
            solver.misjudged = {seed: (yield from self.misjudge(view, solver, handicap, seed))}
        mistaken = solver.misjudged[seed]
        seen = view if handicap.looks_ahead else as_if_last_throw(view)
        yield from mistaken.solve(seen)
        true = solver.choices(view)
        yield
        best, scale = true[0], as_log_odds if in_log_odds else float
        plausible = {
            move
            for move, value in true
            if scale(value) >= scale(best.value) - self.allowed_loss(view, move, best.move, handicap.max_loss)
        }
        yield
        return next((move for move, _ in mistaken.choices(seen) if move in plausible), best.move)


def as_log_odds(value: float) -> float:
    return log(value / (1 - value)) if 0 < value < 1 else inf if value > 0 else -inf


def biases(distortion: float, seed: str) -> list[float]:
    """Return 32 shares, each above -1, by which to misjudge things. The same seed always gives the same shares."""
    return [distortion ** (byte / 127.5 - 1) - 1 for byte in sha256(seed.encode()).digest()]


def is_wild_throw(move: Move, best: Move) -> bool:
    """Tell whether a throw gives up dice that were good as they lay, or breaks up the group that is worth keeping."""
    if not isinstance(move, Roll):
        return False
    if not isinstance(best, Roll):
        return True
    group = max(((face,) * best.keep.count(face) for face in reversed(FACES)), key=len)
    return len(group) > 1 and without(move.keep, group) is None
