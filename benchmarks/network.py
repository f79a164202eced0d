"""The committed Fritz network's strength and honesty, through the trainer's compiled rules. Needs the train extra.

python -m benchmarks.network [--games N]
"""

import argparse
from functools import partial

import numpy as np

from benchmarks.calibration import calibration
from benchmarks.measure import print_table
from fritz.bots.stored import data_folder
from fritz.training.export import read_network
from fritz.training.fritz.learner import chances
from fritz.training.fritz.trials import evaluate_by_yardstick, play_games, share_won

CALIBRATION_GAMES = 5_000


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=40_000, help="against the yardstick, and for the starter's edge")
    games = parser.parse_args().games
    expert, random = partial(chances, read_network(data_folder())), np.random.default_rng(1)

    tenths = calibration(expert, CALIBRATION_GAMES, random)
    rows = [
        (f"{10 * at} to {10 * at + 10}%", f"{count:,}", f"{said:.1%}", f"{won:.1%}", f"{100 * (won - said):+.1f}")
        for at, (count, said, won) in enumerate(tenths)
    ]
    print_table(["Prediction", "Turns", "Mean", "Won", "Gap"], rows)
    share, margin = share_won(expert, evaluate_by_yardstick, games, random)
    print(f"\nAgainst the yardstick: {share:.1%} +/- {100 * margin:.1f} of {games:,} games. Target: 75%.")
    starts = play_games(expert, expert, games, random).first_won
    print(f"Against itself, the starter wins {starts.mean():.1%} +/- {196 * starts.std() / games**0.5:.1f}.")


if __name__ == "__main__":
    main()
