"""`fritz arena` plays two computer players against each other, and says how sure the result is."""

import argparse
import json
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from runpy import run_path
from typing import cast

from fritz.api import Bot, Result, arena
from fritz.api.contests import MAX_TURNS
from fritz.bots.computer import computer_for
from fritz.cli.options import count_up_to
from fritz.games import GAMES
from fritz.games.protocol import NotationError
from fritz.games.registry import LEVELS

PLAYERS = (
    f"{', '.join(LEVELS)}, random, greedy, yardstick (Fritz only), gambler (Yatzy Duel only), "
    "or your own bot as FILE.py:FUNCTION"
)
BAR_WIDTH = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=list(GAMES), help=" or ".join(GAMES))
    parser.add_argument("first", metavar="A", help=PLAYERS)
    parser.add_argument("second", metavar="B", help="likewise")
    parser.add_argument("--games", metavar="N", type=count_up_to(1_000_000), default=100, help="default: %(default)s")
    parser.add_argument("--seed", metavar="S", default="1", help="the same seed gives the same games; default: 1")
    limit = "a longer game is a draw; default: %(default)s"
    parser.add_argument("--max-turns", metavar="N", type=count_up_to(100_000), default=MAX_TURNS, help=limit)
    parser.add_argument("--position", metavar="TEXT", help="start each game there; A and B change sheets each time")
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")


def run(arguments: argparse.Namespace) -> None:
    try:
        with redirect_stdout(sys.stderr):  # What a bot prints is no part of the result.
            players, bar = (_player(arguments.first), _player(arguments.second)), _progress_bar(arguments.games)
            series = arguments.games, arguments.seed, arguments.max_turns
            result = arena(arguments.game, *players, *series, bar, arguments.position)
    except SystemExit as stop:
        cause = f"a bot called sys.exit({'' if stop.code is None else repr(stop.code)}), so there is no result."
        raise NotationError("\n".join([cause, *getattr(stop, "__notes__", ())])) from None
    print(json.dumps(result._asdict()) if arguments.json else _report(arguments, result))


def _player(text: str) -> Bot | str:
    file, colon, name = text.strip().rpartition(":")
    if name.endswith(".py"):
        raise NotationError(f"name the bot's function too, as in {text.strip()}:FUNCTION")
    if not colon:
        return name.lower()
    if not Path(file).is_file():
        raise NotationError(f"there is no file {file!r}")
    sys.path.insert(0, str(Path(file).resolve().parent))  # As for any script, its neighbours can be imported.
    if not callable(bot := run_path(file).get(name)):
        raise NotationError(f"{file} has no function {name!r}")
    return cast(Bot, bot)


def _report(arguments: argparse.Namespace, result: Result) -> str:
    by_chance = computer_for(arguments.game).values_are_chances
    lost = "{:.1%} and {:.1%} of winning chance" if by_chance else "{:.1f} and {:.1f} points"
    capped = f" ({result.capped:,} at the cap on turns)" if result.capped else ""
    rows = {
        "Won, lost, drawn": f"{result.wins:,}, {result.losses:,}, {result.draws:,}{capped}",
        "Share won": f"{result.plain_share:.1%} +/- {100 * result.plain_margin:.1f}",
        "With luck taken out": f"{result.share:.1%} +/- {100 * result.margin:.1f}",
        "Mean scores": "{:.1f} and {:.1f}".format(*result.scores),
        "Thrown away per game": lost.format(*result.thrown_away),
        "Ratings": "{} and {}".format(*result.ratings),
        "Turns per game": f"{result.turns:.1f}",
    }
    games = "1 game" if result.games == 1 else f"{result.games:,} games"
    heading = f"{arguments.first} against {arguments.second}: {games} of {arguments.game}, with 95% margins"
    return "\n".join([heading, *(f"  {label:22}{text}" for label, text in rows.items())])


def _progress_bar(total: int) -> Callable[[int], None]:
    """Return a function that redraws one line on a terminal, or else logs a line for each tenth."""
    started, live = time.monotonic(), sys.stderr.isatty()
    steps = 1000 if live else 10

    def show(done: int) -> None:
        if done == 1 or done * steps // total > (done - 1) * steps // total:
            minutes, seconds = divmod(round((time.monotonic() - started) / done * (total - done)), 60)
            bar = f"Games [{'#' * (BAR_WIDTH * done // total):{BAR_WIDTH}}] {done:,}/{total:,}"
            line = f"{bar}, {minutes}:{seconds:02} left" if done < total else bar
            print(
                f"\r{line:79}" if live else line, end="" if live and done < total else "\n", file=sys.stderr, flush=True
            )

    return show
