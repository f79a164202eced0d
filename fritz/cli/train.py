"""`fritz train` remakes the computer players' data."""

import argparse
import os
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from fritz.cli.numbers import count_up_to
from fritz.games.registry import GAMBLER

TRAINED_GAMES = ("fritz", "yatzy")
"""Each game's data is made in its own way, and training/ knows these games."""
GAMES_TO_PLAY = 600_000
GAMBLER_GAMES = 40_000
NEEDS = ("numpy", "numba", "tqdm")


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("train", help="remake the computer players' data (needs the train extra)")
    parser.add_argument(
        "game",
        metavar="GAME",
        nargs="?",
        type=str.lower,
        choices=[*TRAINED_GAMES, GAMBLER],
        help=f"{', '.join(TRAINED_GAMES)} or {GAMBLER}; default: all",
    )
    parser.add_argument("--out", metavar="DIR", type=Path, help="default: assets/data, where the players read it")
    parser.add_argument(
        "--games",
        metavar="N",
        type=count_up_to(10**9),
        help=f"to learn from; default: {GAMES_TO_PLAY} of Fritz, {GAMBLER_GAMES} for the gambler",
    )
    parser.add_argument("--seed", metavar="S", type=count_up_to(10**9, least=0), default=1, help="default: 1")
    parser.add_argument(
        "--checkpoint",
        metavar="FILE",
        type=Path,
        default=Path("build/fritz-training.npz"),
        help="saved as it goes, and taken up again if it exists; default: %(default)s",
    )
    parser.set_defaults(run=needing_train_extra(_train))


def needing_train_extra(command: Callable[[argparse.Namespace], None]) -> Callable[[argparse.Namespace], int]:
    """Wrap a command so that it says what to install if the `train` extra is missing."""

    def run(arguments: argparse.Namespace) -> int:
        if absent := [name for name in NEEDS if not find_spec(name)]:
            print(f"fritz: this needs {', '.join(absent)}. In a checkout: pip install '.[train]'", file=sys.stderr)
            return 1
        # The matrices are small, so more threads would only wait for each other. NumPy reads this as it is imported.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        command(arguments)
        return 0

    return run


def _train(arguments: argparse.Namespace) -> None:
    from fritz.bots.stored import data_folder
    from fritz.training.run import solved_yatzy, train_fritz, train_gambler, train_yatzy

    folder = arguments.out or data_folder()
    folder.mkdir(parents=True, exist_ok=True)
    if arguments.game != "fritz":
        table = solved_yatzy()
    if arguments.game in (None, "yatzy"):
        train_yatzy(folder, table)
    if arguments.game in (None, GAMBLER):
        # A count that is meant for Fritz would keep the gambler busy for hours.
        games = arguments.games or GAMBLER_GAMES
        train_gambler(folder, table, games if arguments.game else min(games, GAMBLER_GAMES), arguments.seed)
    if arguments.game in (None, "fritz"):
        train_fritz(folder, arguments.games or GAMES_TO_PLAY, arguments.seed, arguments.checkpoint)
