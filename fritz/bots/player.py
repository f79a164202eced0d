"""This module chooses the computer's next move, in any game and at any level."""

from collections.abc import Sequence

from fritz.bots.computer import BotCache, computer_for
from fritz.bots.solver import DECIDED
from fritz.bots.work import Work
from fritz.dice import FACES, Dice
from fritz.games import GAMES
from fritz.games.protocol import Move, NotationError, Roll, State
from fritz.games.registry import GAMBLER, SPECS


def choose(view: State, level: str, bot_cache: BotCache, noise: str, tosses: Sequence[Dice] = ()) -> Work[Move]:
    """Return the move for the mover of `view`. The same arguments always give the same move.

    `noise` varies a weaker level's misjudgements from game to game. It must not be the seed of the dice.
    `tosses` has the `faces` of each of the mover's rolls in this turn. The gambler plays better for knowing them.
    """
    computer, levels = computer_for(view.game), SPECS[view.game].levels
    if level not in levels:
        raise NotationError(f"the levels of {view.game} are {', '.join(levels)}; there is no {level!r}")
    if level == GAMBLER and computer.gambler:
        return (yield from computer.gambler.best_move(view, bot_cache, tosses))
    solver = yield from bot_cache.solver(view)
    if not view.dice:
        return Roll()
    weaker, by_chance = computer.weaker_levels, computer.values_are_chances
    if not weaker or level not in weaker.handicaps or (by_chance and solver.value(view) > DECIDED):
        return solver.choices(view)[0].move
    return (yield from weaker.choose(view, solver, level, noise, in_log_odds=by_chance))


def check_move(view: State, move: Move) -> None:
    """Raise `IllegalMoveError` unless the move is legal. A roll needs no faces."""
    GAMES[view.game].apply(view, move.showing(FACES) if isinstance(move, Roll) else move)
