"""Hints, the tutor, the review, puzzles and the analysis board all get their verdict on a move from this module."""

from typing import NamedTuple

from fritz.bots.computer import BotCache
from fritz.bots.player import check_move
from fritz.bots.work import Work
from fritz.coach.gambles import WinningChances, winning_chances
from fritz.coach.grades import grade_name
from fritz.coach.study import Option, Study, study
from fritz.dice import ascending
from fritz.games.protocol import Move, Roll, State
from fritz.language import _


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
