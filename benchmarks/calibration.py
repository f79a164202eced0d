"""How well the Fritz network's chances match the results of its own games. Needs the train extra."""

from typing import NamedTuple

import numpy as np

from fritz.training.fritz.trials import play_games
from fritz.training.fritz.turns import BatchEvaluator, lanes_of


class CalibrationBin(NamedTuple):
    positions: int
    predicted: float
    won: float


def calibration(evaluate: BatchEvaluator, games: int, random: np.random.Generator) -> list[CalibrationBin]:
    """Compare the predicted chance before each turn of self-play with the share won, for each tenth of the scale."""
    played = play_games(evaluate, evaluate, games, random)
    predictions, results = [], []
    for turn in range(played.turns.max()):
        playing = played.turns > turn
        states = played.states[turn, playing]
        predictions.append(evaluate(states)[np.arange(len(states)), lanes_of(states)])
        results.append(1 - played.first_won[playing] if turn % 2 else played.first_won[playing])
    predicted, won = np.concatenate(predictions), np.concatenate(results)
    tenths = [np.minimum(9, (predicted * 10).astype(int)) == tenth for tenth in range(10)]
    return [
        CalibrationBin(int(inside.sum()), float(predicted[inside].mean()), float(won[inside].mean()))
        for inside in tenths
    ]
