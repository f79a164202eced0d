"""`fritz train` remakes the computer players' data."""

import argparse
import os
from importlib.util import find_spec
from pathlib import Path

from fritz.bots.stored import data_folder
from fritz.cli.options import count_up_to
from fritz.games.registry import GAMBLER
from fritz.site import SiteError

TRAINED_GAMES = ("fritz", "yatzy")
"""Each game's data is made in its own way, and training/ knows these games."""
GAMES_TO_PLAY = 600_000
GAMBLER_GAMES = 40_000
NEEDS = ("numpy", "numba", "tqdm")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choices, about = [*TRAINED_GAMES, GAMBLER], "%(choices)s; default: all"
    parser.add_argument("game", metavar="GAME", nargs="?", type=str.lower, choices=choices, help=about)
    parser.add_argument("--out", metavar="DIR", type=Path, help="default: assets/data, where the players read it")
    about = f"to learn from; default: {GAMES_TO_PLAY} of Fritz, {GAMBLER_GAMES} for the gambler"
    parser.add_argument("--games", metavar="N", type=count_up_to(10**9), help=about)
    parser.add_argument("--seed", metavar="S", type=count_up_to(10**9, least=0), default=1, help="default: 1")
    about = "saved as it goes, and taken up again if it exists; default: %(default)s"
    parser.add_argument("--checkpoint", metavar="FILE", type=Path, default="build/fritz-training.npz", help=about)


def prepare_training(out: Path | None) -> Path:
    """Check that the `train` extra is installed, and return the folder to write to. Import training/ only after it."""
    if absent := [name for name in NEEDS if not find_spec(name)]:
        raise SiteError(f"this needs {', '.join(absent)}. In a checkout: pip install '.[train]'")
    # The matrices are small, so more threads would only wait for each other. NumPy reads this as it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    folder = out or data_folder()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def run(arguments: argparse.Namespace) -> None:
    folder = prepare_training(arguments.out)
    from fritz.training.fritz.selfplay import train_fritz
    from fritz.training.yatzy.gambler_learner import train_gambler
    from fritz.training.yatzy.solver import solved_yatzy, write_tables

    if arguments.game != "fritz":
        table = solved_yatzy()
    if arguments.game in (None, "yatzy"):
        write_tables(table, folder)
    if arguments.game in (None, GAMBLER):
        # A count that is meant for Fritz would keep the gambler busy for hours.
        games = arguments.games or GAMBLER_GAMES
        train_gambler(folder, table, games if arguments.game else min(games, GAMBLER_GAMES), arguments.seed)
    if arguments.game in (None, "fritz"):
        train_fritz(folder, arguments.games or GAMES_TO_PLAY, arguments.seed, arguments.checkpoint)
