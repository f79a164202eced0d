"""In a game that is played for points, a move with fewer points can win more often. This module finds those."""

from collections.abc import Sequence
from typing import NamedTuple

from fritz.bots.computer import BotCache, computer_for
from fritz.bots.work import Work
from fritz.coach.phrases import percent
from fritz.coach.study import Option, study
from fritz.dice import Dice, ascending
from fritz.games.protocol import Move, Roll, State
from fritz.language import _

LEAST_GAIN = 0.015
"""A gamble must gain this much chance, or it would not show in whole percent."""


class Gamble(NamedTuple):
    """A gamble is a move that gives up points, and wins more often for it."""

    option: Option
    chance: float
    safe_chance: float
    """This is the winning chance of the move that the coach would otherwise advise."""

    def comparison(self) -> str:
        chance, safe = percent(self.chance), percent(self.safe_chance)
        if chance == safe:
            return _("It wins a little more often than playing for points.")
        return _("It wins {chance} of such games, and playing for points {safe}.", chance=chance, safe=safe)


def best_gamble(view: State, bot_cache: BotCache, tosses: Sequence[Dice]) -> Work[Gamble | None]:
    """Return the best gamble, or None if points and the win agree. `tosses` has this turn's faces so far."""
    gamble = yield from _gamble(view, None, bot_cache, tosses)
    return gamble if gamble and gamble.chance - gamble.safe_chance >= LEAST_GAIN else None


def as_gamble(view: State, move: Move, bot_cache: BotCache, tosses: Sequence[Dice]) -> Work[Gamble | None]:
    """Return this move as a gamble, or None unless it wins more often than the move with the most points."""
    return _gamble(view, Roll(ascending(move.keep)) if isinstance(move, Roll) else move, bot_cache, tosses)


def _gamble(view: State, move: Move | None, bot_cache: BotCache, tosses: Sequence[Dice]) -> Work[Gamble | None]:
    gambler = computer_for(view.game).gambler
    if not gambler or not view.dice or not gambler.has_opponent(view):
        return None
    studied = yield from study(view, bot_cache)
    ranked = yield from gambler.winning_chances(view, bot_cache, tosses, [studied.best, move or studied.best])
    chances, move = dict(ranked), move or ranked[0].move
    if chances[move] <= chances[studied.best]:
        return None
    plan = _("Give up points for a better chance to win.")
    gamble = Gamble((yield from studied.option(move, "")), chances[move], chances[studied.best])
    figures = (gamble.option.reason, *gamble.option.figures)
    return gamble._replace(option=gamble.option._replace(reason=plan, contrast=gamble.comparison(), figures=figures))


def with_gamble(options: list[Option], gamble: Gamble | None) -> list[Option]:
    """Return the hints with the gamble in second place."""
    if not gamble:
        return options
    safe = options[0]._replace(contrast=_("It makes the most points, but the next move wins more often."))
    others = [one for one in options[1:] if one.move != gamble.option.move]
    return [safe, gamble.option, *others][: max(len(options), 2)]
