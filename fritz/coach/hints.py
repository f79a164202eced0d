"""This module picks the moves that a hint, the analysis board and scripts list for a position."""

from fritz.bots.computer import BotCache
from fritz.bots.work import Work
from fritz.coach.gambles import WinningChances, winning_chances
from fritz.coach.study import Option, Study, study
from fritz.coach.verdicts import Judgement, verdict
from fritz.games.protocol import Move, State


def hints(view: State, bot_cache: BotCache, most: int = 3) -> Work[list[Judgement]]:
    """Judge the best few moves that have a point of their own, best first. A gamble takes the second place."""
    studied = yield from study(view, bot_cache)
    moves = yield from studied.distinct_moves(most)
    chances = yield from winning_chances(studied, moves, bot_cache)
    if gamble := chances.best_gamble:
        moves = [*dict.fromkeys([moves[0], gamble, *moves[1:]])][:most]
    return (yield from _judged(studied, chances, moves))


def ranking(view: State, bot_cache: BotCache, most: int, *, for_the_win: bool) -> Work[list[Judgement]]:
    """Judge the best moves in the expert's order, or with `for_the_win` in the gambler's."""
    studied = yield from study(view, bot_cache)
    moves = [] if for_the_win else studied.experts_moves(most)
    chances = yield from winning_chances(studied, moves, bot_cache)
    return (yield from _judged(studied, chances, moves or [*chances.by_move][:most]))


def _judged(studied: Study, chances: WinningChances, moves: list[Move]) -> Work[list[Judgement]]:
    found = []
    for move in moves:
        found.append((yield from verdict(studied, chances, move)))
    return found


def expert_options(view: State, bot_cache: BotCache, most: int) -> Work[list[Option]]:
    """Return the best moves just as the expert ranks them, which is what scripts get."""
    studied = yield from study(view, bot_cache, for_points=True)
    found = []
    for move in studied.experts_moves(most):
        _best, option = yield from studied.compare(move)
        found.append(option)
    return found
