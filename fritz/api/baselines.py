"""Plain players to measure the levels against. They need no data."""

from random import Random
from typing import Any

from fritz.bots import fritz_turn, yatzy_turn
from fritz.bots.features import EXTRA_COUNTS
from fritz.bots.fritz_turn import Ending
from fritz.bots.turn import Move, Turn
from fritz.bots.work import finish
from fritz.bots.yardstick import WIN
from fritz.games import GAMES
from fritz.games.fritz import rules as fritz
from fritz.games.protocol import ROLLS_PER_TURN, Roll

TOKEN = 10
"""What the greedy player gives for a cross, an extra roll or a joker, in points."""


def at_random(view: Any, noise: str) -> Move:
    game = GAMES[view.game]
    move: Move = Random(f"{noise}/{game.format(view)}").choice(game.legal_moves(view))
    return move


def greedy(view: Any, noise: str) -> Move:
    """Stands in for a newcomer: it wants the most from the next throw, and gives no thought to later turns."""
    if not view.dice:
        return Roll()
    turn: Turn[Any]
    if isinstance(view, fritz.Position):
        turn = finish(fritz_turn.measured_turn(finish(fritz_turn.list_endings(view)), lambda one: _gain(view, one)))
    else:
        turn = finish(yatzy_turn.measured_turn(view.mine, lambda entry: entry.points + TOKEN * entry.jokers))
    return turn.choices(view._replace(rolls=max(view.rolls, ROLLS_PER_TURN - 1)))[0].move


def _gain(view: fritz.Position, ending: Ending) -> list[float]:
    gain = ending.points - ending.pips + TOKEN * (len(ending.crosses) - bool(ending.stroke))
    if result := fritz.outcome(ending.after(view)):
        gain = WIN if result.winner == 0 else -WIN
    return [gain + TOKEN * left for left in range(EXTRA_COUNTS)]
