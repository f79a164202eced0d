"""`fritz mine` remakes the puzzles, or adds to them."""

import argparse
from pathlib import Path

from fritz.cli.options import count_up_to
from fritz.cli.train import TRAINED_GAMES, prepare_training
from fritz.coach.game_coach import coach_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", type=str.lower, choices=TRAINED_GAMES, help="default: both")
    parser.add_argument("--out", metavar="DIR", type=Path, help="default: assets/data; puzzles that are there stay")
    parser.add_argument("--count", metavar="N", type=count_up_to(100_000), help="of each game; default: the daily ones")
    parser.add_argument("--seed", metavar="S", type=count_up_to(10**9, least=0), default=1, help="default: 1")


def run(arguments: argparse.Namespace) -> None:
    folder = prepare_training(arguments.out)
    from fritz.training.puzzle_mining import mine

    for game in [arguments.game] if arguments.game else TRAINED_GAMES:
        mine(game, folder, arguments.count or coach_for(game).daily_puzzles, arguments.seed)
