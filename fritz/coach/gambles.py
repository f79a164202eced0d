"""In a game that is played for points, a move with fewer points can win more often. This module finds those."""

from collections.abc import Iterable
from typing import NamedTuple

from fritz.bots.computer import BotCache, computer_for
from fritz.bots.work import Work
from fritz.coach.phrases import percent
from fritz.coach.study import Study
from fritz.games.protocol import Move
from fritz.language import _

LEAST_GAIN = 0.015
"""A gamble is advised only if it gains this much chance, or it would not show in whole percent."""


class WinningChances(NamedTuple):
    """This holds the gambler's view of a position. It is empty in a game that has no gambler."""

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
