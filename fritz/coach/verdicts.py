"""Hints, the tutor, the review, puzzles and the analysis board all get their verdict on a move from this module."""

from collections.abc import Iterable
from typing import NamedTuple

from fritz.bots.computer import BotCache, computer_for
from fritz.bots.player import check_move
from fritz.bots.work import Work
from fritz.coach.grades import grade_name
from fritz.coach.outlook import percent
from fritz.coach.study import Option, Study, study
from fritz.dice import ascending
from fritz.games.protocol import Move, Roll, State
from fritz.language import _

LEAST_GAIN = 0.015
"""A gamble is advised only if it gains this much chance, or it would not show in whole percent."""


class WinningChances(NamedTuple):
    """This is the gambler's view, in which a move with fewer points can win more often. Without one it is empty."""

    by_move: dict[Move, float]
    """These are the moves that were weighed, the likeliest to win first."""
    for_points: float = 0.0
    """This is the winning chance of the move that the coach would otherwise advise."""

    def is_gamble(self, move: Move) -> bool:
        return self.by_move.get(move, 0) > self.for_points

    @property
    def best_gamble(self) -> Move | None:
        return next((move for move, chance in self.by_move.items() if chance - self.for_points >= LEAST_GAIN), None)

    def comparison(self, gamble: Move) -> str:
        chance, safe = percent(self.by_move[gamble]), percent(self.for_points)
        if chance == safe:
            return _("It wins a little more often than playing for points.")
        return _("It wins {chance} of such games, and playing for points {safe}.", chance=chance, safe=safe)


def winning_chances(studied: Study, moves: Iterable[Move], bot_cache: BotCache) -> Work[WinningChances]:
    """Weigh these moves, and the gambler's own, by how often they win.

    The turn's earlier tosses are left out. No position holds them, so with them a move could get two verdicts.
    """
    view, gambler = studied.view, computer_for(studied.view.game).gambler
    if not gambler or not gambler.has_opponent(view):
        return WinningChances({})
    by_move = dict((yield from gambler.winning_chances(view, bot_cache, (), [studied.best, *moves])))
    return WinningChances(by_move, by_move[studied.best])


class Judgement(NamedTuple):
    """A judgement compares a chosen move with the best one. It depends on nothing but the position and the move."""

    chosen: Option
    best: Option
    grade: str | None
    is_best: bool
    """True means that the chosen move is the best, or is as good."""
    chances: WinningChances
    against_gamble: str = ""
    """If the chosen move is a gamble, this says why it brings fewer points."""

    @property
    def is_gamble(self) -> bool:
        """Tell whether the chosen move gives up points, but wins more often."""
        return not self.is_best and self.chances.is_gamble(self.chosen.move)

    @property
    def label(self) -> str:
        if self.is_best:
            has_gamble = any(map(self.chances.is_gamble, self.chances.by_move))
            return _("Best for points") if has_gamble else _("The best play")
        if self.grade:
            return grade_name(self.grade)
        return _("A right gamble") if self.is_gamble else _("Nearly the best play")


def judge(view: State, move: Move, bot_cache: BotCache) -> Work[Judgement]:
    """Judge one move. An illegal one raises `IllegalMoveError`."""
    move = Roll(ascending(move.keep)) if isinstance(move, Roll) else move
    check_move(view, move)
    studied = yield from study(view, bot_cache)
    return (yield from verdict(studied, (yield from winning_chances(studied, [move], bot_cache)), move))


def verdict(studied: Study, chances: WinningChances, move: Move) -> Work[Judgement]:
    """Judge a legal move in a position that has been studied already."""
    best, chosen = yield from studied.compare(move)
    judgement = Judgement(chosen, best, studied.grade(move), studied.is_best(move), chances)
    if not judgement.is_gamble:
        return judgement
    gamble = chosen._replace(lesson=_("Give up points for a better chance to win."), contrast=chances.comparison(move))
    return judgement._replace(chosen=gamble, grade=None, against_gamble=chosen.reason)
