"""Plain players to measure the levels against. They need no data."""

from functools import partial
from random import Random

from fritz.bots import fritz_turn, yardstick, yatzy_turn
from fritz.bots.features import EXTRA_COUNTS
from fritz.bots.fritz_turn import Ending
from fritz.bots.turn import as_if_last_throw, known_position
from fritz.bots.work import finish
from fritz.games import GAMES
from fritz.games.fritz import rules as fritz
from fritz.games.protocol import Move, Roll, State

TOKEN = 10
"""What the greedy player gives for a cross, an extra roll or a joker, in points."""


def at_random(view: State, noise: str) -> Move:
    game = GAMES[view.game]
    return Random(f"{noise}/{game.format(view)}").choice(game.legal_moves(view))


def by_yardstick(view: State, noise: str) -> Move:
    assert isinstance(view, fritz.Position), "the yardstick plays only Fritz"
    return finish(yardstick.choose(view))


def greedy(view: State, noise: str) -> Move:
    """Stands in for a newcomer: it wants the most from the next throw, and gives no thought to later turns."""
    if not view.dice:
        return Roll()
    seen = known_position(as_if_last_throw(view))
    if isinstance(seen, fritz.Position):
        endings = finish(fritz_turn.list_endings(seen))
        return finish(fritz_turn.measured_turn(endings, partial(_gain, seen))).choices(seen)[0].move
    turn = finish(yatzy_turn.measured_turn(seen.mine, lambda entry: entry.points + TOKEN * entry.jokers))
    return turn.choices(seen)[0].move


def _gain(view: fritz.Position, ending: Ending) -> list[float]:
    gain = ending.points - ending.pips + TOKEN * (len(ending.crosses) - bool(ending.stroke))
    if result := fritz.outcome(ending.after(view)):
        gain = yardstick.WIN if result.winner == 0 else -yardstick.WIN
    return [gain + TOKEN * left for left in range(EXTRA_COUNTS)]
