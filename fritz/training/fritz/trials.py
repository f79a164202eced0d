"""This module measures a Fritz network over many games, far faster than the players in pure Python could."""

from typing import NamedTuple

import numpy as np

from fritz.bots.fritz import yardstick
from fritz.bots.fritz.box_worth import box_worth, row_worth
from fritz.bots.fritz.features import EXTRA_COUNTS
from fritz.games.fritz.sheet import ALL_BOXES, BOXED, FULL, Sheet, Target
from fritz.training.compiled import Array
from fritz.training.fritz.rules import HALF, POINTS, TARGETS, state_of
from fritz.training.fritz.turns import LANES, BatchEvaluator, lanes_of, play_turns, winners

MAX_TURNS = 400
AT_ONCE = 128

_NEW_GAME = state_of(Sheet(), Sheet())
_ROW_WORTH = np.array([[row_worth(Target(target), row) for row in range(FULL + 1)] for target in BOXED])
_HALF_WORTH = np.array([0, *(box_worth(box) / 2 for box in ALL_BOXES)])
_EXTRAS_AHEAD = np.array([lane % EXTRA_COUNTS - lane // EXTRA_COUNTS for lane in range(LANES)])


def evaluate_by_yardstick(states: Array) -> Array:
    """Value states as the yardstick does for the last mover, scaled to pass for the next mover's chance."""
    sheets = _ROW_WORTH[np.arange(TARGETS), states[:, :, :TARGETS]].sum(axis=2) + _HALF_WORTH[states[:, :, HALF]]
    lead = np.minimum(states[:, 1, POINTS] - states[:, 0, POINTS], yardstick.LEAD_CAP)
    worth = (sheets[:, 1] - sheets[:, 0] + lead)[:, None] + yardstick.EXTRA_ROLL * _EXTRAS_AHEAD
    chances: Array = (0.5 - worth / (2 * yardstick.WIN)).astype(np.float32)
    return chances


class PlayedGames(NamedTuple):
    """This holds many games, indexed by turn and then by game. The first player moves in the even turns."""

    states: Array
    """These are the states before each turn, and after the last. A game that is over repeats its last state."""
    turns: Array
    first_won: Array
    """This is 1 or 0 for each game, or a half for one that reached the cap on turns."""
    luck: Array
    """This is the first player's luck less the other's. Its mean is zero, whatever the evaluators' errors."""


def play_games(
    first: BatchEvaluator, second: BatchEvaluator, count: int, random: np.random.Generator, starts: Array = _NEW_GAME
) -> PlayedGames:
    """Play games to their end, from one state or from one for each."""
    history, playing = [np.broadcast_to(starts, (count, *_NEW_GAME.shape))], np.arange(count)
    turns, first_won, luck = np.full(count, MAX_TURNS), np.full(count, 0.5), np.zeros(count)
    for turn in range(MAX_TURNS):
        states = history[-1].copy()
        won = winners(states[playing])
        over, playing = playing[won >= 0], playing[won < 0]
        turns[over], first_won[over] = turn, won[won >= 0] == turn % 2
        if not len(playing):
            break
        for games in np.array_split(playing, -(-len(playing) // AT_ONCE)):
            played = play_turns(states[games], second if turn % 2 else first, np.zeros(len(games), bool), random)
            gain = played.reached - played.values[np.arange(len(games)), lanes_of(states[games])]
            luck[games] += -gain if turn % 2 else gain
            states[games] = played.after
        history.append(states)
    return PlayedGames(np.array(history), turns, first_won, luck)


def share_won(
    player: BatchEvaluator, opponent: BatchEvaluator, games: int, random: np.random.Generator
) -> tuple[float, float]:
    """Return the share of games won and its 95% margin, with the luck left in. Each player starts half of them."""
    starting = play_games(player, opponent, games // 2, random).first_won
    following = 1 - play_games(opponent, player, games - games // 2, random).first_won
    results = np.concatenate([starting, following])
    return float(results.mean()), float(1.96 * results.std() / np.sqrt(games))
