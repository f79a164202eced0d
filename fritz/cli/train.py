"""`fritz train`: remakes the computer players' data."""

import argparse
import os
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from fritz.cli.numbers import count_up_to
from fritz.games import GAMES

GAMES_TO_PLAY = 600_000
NEEDS = ("numpy", "numba", "tqdm")


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("train", help="remake the computer players' data (needs the train extra)")
    parser.add_argument("game", metavar="GAME", nargs="?", type=str.lower, choices=list(GAMES), help="default: both")
    parser.add_argument("--out", metavar="DIR", type=Path, help="default: assets/data, where the players read it")
    parser.add_argument(
        "--games", metavar="N", type=count_up_to(10**9), default=GAMES_TO_PLAY, help="of Fritz; default: %(default)s"
    )
    parser.add_argument("--seed", metavar="S", type=count_up_to(10**9, least=0), default=1, help="default: 1")
    parser.add_argument(
        "--checkpoint",
        metavar="FILE",
        type=Path,
        default=Path("build/fritz-training.npz"),
        help="saved as it goes, and taken up again if it exists; default: %(default)s",
    )
    parser.set_defaults(run=_train_if_able)


def _train_if_able(arguments: argparse.Namespace) -> int:
    if absent := [name for name in NEEDS if not find_spec(name)]:
        print(f"fritz: training needs {', '.join(absent)}. In a checkout: pip install '.[train]'", file=sys.stderr)
        return 1
    from fritz.bots.datafile import DataError

    try:
        _train(arguments)
    except DataError as error:
        print(f"fritz: {error}", file=sys.stderr)
        return 1
    return 0


def _train(arguments: argparse.Namespace) -> None:
    # The matrices are small, so more threads would only wait for each other. NumPy reads this as it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from fritz.bots.stored import data_folder
    from fritz.training.run import train_fritz, train_yatzy

    folder = arguments.out or data_folder()
    folder.mkdir(parents=True, exist_ok=True)
    if arguments.game != "fritz":
        train_yatzy(folder)
    if arguments.game != "yatzy":
        train_fritz(folder, arguments.games, arguments.seed, arguments.checkpoint)
