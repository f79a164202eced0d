"""Measures a Fritz network over many games, far faster than the players in pure Python could."""

from typing import NamedTuple

import numpy as np

from fritz.bots import yardstick
from fritz.bots.box_worth import box_worth, row_worth
from fritz.bots.features import EXTRA_COUNTS
from fritz.games.fritz.sheet import ALL_BOXES, BOXED, FULL, Sheet, Target
from fritz.training.compiled import Array
from fritz.training.fritz_rules import HALF, POINTS, TARGETS, state_of
from fritz.training.fritz_turns import LANES, Judge, lanes_of, play_turns, winners

MAX_TURNS = 400
AT_ONCE = 128

_ROW_WORTH = np.array([[row_worth(Target(target), row) for row in range(FULL + 1)] for target in BOXED])
_HALF_WORTH = np.array([0, *(box_worth(box) / 2 for box in ALL_BOXES)])
_EXTRAS_AHEAD = np.array([lane % EXTRA_COUNTS - lane // EXTRA_COUNTS for lane in range(LANES)])


def yardstick_judge(states: Array) -> Array:
    """A compiled copy of the yardstick. Its value is the last mover's, scaled so that a loss is 0 and a win is 1."""
    sheets = _ROW_WORTH[np.arange(TARGETS), states[:, :, :TARGETS]].sum(axis=2) + _HALF_WORTH[states[:, :, HALF]]
    lead = np.minimum(states[:, 1, POINTS] - states[:, 0, POINTS], yardstick.LEAD_CAP)
    worth = (sheets[:, 1] - sheets[:, 0] + lead)[:, None] + yardstick.EXTRA_ROLL * _EXTRAS_AHEAD
    chances: Array = (0.5 - worth / (2 * yardstick.WIN)).astype(np.float32)
    return chances


class Games(NamedTuple):
    """Games side by side: by turn, then by game. The first player moves in the even turns."""

    states: Array
    """Before each turn, and after the last. A game that is over stands still."""
    turns: Array
    """How many each game lasted."""
    first_won: Array
    """1 or 0, or a half for a game that reached the cap on turns."""


def play_games(first: Judge, second: Judge, count: int, random: np.random.Generator) -> Games:
    history = [np.repeat(state_of(Sheet(), Sheet())[None], count, axis=0)]
    playing, turns, first_won = np.arange(count), np.full(count, MAX_TURNS), np.full(count, 0.5)
    while len(playing) and len(history) <= MAX_TURNS:
        states, first_moves = history[-1].copy(), len(history) % 2
        for games in np.array_split(playing, -(-len(playing) // AT_ONCE)):
            judge = first if first_moves else second
            states[games] = play_turns(states[games], judge, np.zeros(len(games), bool), random).after
        won = winners(states[playing])
        over, playing = playing[won >= 0], playing[won < 0]
        turns[over], first_won[over] = len(history), won[won >= 0] == first_moves
        history.append(states)
    return Games(np.array(history), turns, first_won)


def share_won(player: Judge, opponent: Judge, games: int, random: np.random.Generator) -> tuple[float, float]:
    """The share of games won, each player starting half of them, and its 95% margin. Luck is not taken out."""
    starting = play_games(player, opponent, games // 2, random).first_won
    following = 1 - play_games(opponent, player, games - games // 2, random).first_won
    results = np.concatenate([starting, following])
    return float(results.mean()), float(1.96 * results.std() / np.sqrt(games))


class Tenth(NamedTuple):
    positions: int
    predicted: float
    won: float


def calibration(judge: Judge, games: int, random: np.random.Generator) -> list[Tenth]:
    """In self-play, the mover's predicted chance before each turn beside the share won, for each tenth of the scale."""
    played = play_games(judge, judge, games, random)
    predictions, results = [], []
    for turn in range(played.turns.max()):
        playing = played.turns > turn
        states = played.states[turn, playing]
        predictions.append(judge(states)[np.arange(len(states)), lanes_of(states)])
        results.append(1 - played.first_won[playing] if turn % 2 else played.first_won[playing])
    predicted, won = np.concatenate(predictions), np.concatenate(results)
    tenths = [np.minimum(9, (predicted * 10).astype(int)) == tenth for tenth in range(10)]
    return [Tenth(int(inside.sum()), float(predicted[inside].mean()), float(won[inside].mean())) for inside in tenths]
