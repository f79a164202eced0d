"""`fritz arena` plays two computer players against each other, and says how sure the result is."""

import argparse
import json
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from runpy import run_path
from typing import TYPE_CHECKING, cast

from fritz.cli.numbers import count_up_to
from fritz.games import GAMES
from fritz.games.protocol import IllegalMoveError, NotationError
from fritz.games.registry import LEVELS

if TYPE_CHECKING:
    from fritz.api import Bot, Result

PLAYERS = (
    f"{', '.join(LEVELS)}, random, greedy, yardstick (Fritz only), gambler (Yatzy Duel only), "
    "or your own bot as FILE.py:FUNCTION"
)
BAR_WIDTH = 30


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("arena", help="play two computer players against each other")
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=list(GAMES), help=" or ".join(GAMES))
    parser.add_argument("first", metavar="A", help=PLAYERS)
    parser.add_argument("second", metavar="B", help="likewise")
    parser.add_argument("--games", metavar="N", type=count_up_to(1_000_000), default=100, help="default: %(default)s")
    parser.add_argument("--seed", metavar="S", default="1", help="the same seed gives the same games; default: 1")
    parser.add_argument(
        "--max-turns", metavar="N", type=count_up_to(100_000), help="a longer game is a draw; default: 400"
    )
    parser.add_argument("--position", metavar="TEXT", help="start each game there; A and B change sheets each time")
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")
    parser.set_defaults(run=_arena)


def _arena(arguments: argparse.Namespace) -> int:
    # Imported late, so that the other commands start quickly.
    from fritz.api import arena
    from fritz.api.contests import MAX_TURNS

    try:
        with redirect_stdout(sys.stderr):  # What a bot prints is no part of the result.
            first, second = _player(arguments.first), _player(arguments.second)
            limit, bar = arguments.max_turns or MAX_TURNS, ProgressBar("Games", arguments.games)
            result = arena(
                arguments.game, first, second, arguments.games, arguments.seed, limit, bar.show, arguments.position
            )
    except (NotationError, IllegalMoveError) as error:
        print(f"fritz: {error}", *getattr(error, "__notes__", ()), sep="\n", file=sys.stderr)
        return 1
    except SystemExit as stop:
        call = f"sys.exit({'' if stop.code is None else repr(stop.code)})"
        print(f"fritz: a bot called {call}, so there is no result.", file=sys.stderr)
        return 1
    print(json.dumps(result._asdict()) if arguments.json else _report(arguments, result))
    return 0


def _player(text: str) -> "Bot | str":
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
    return cast("Bot", bot)


def _report(arguments: argparse.Namespace, result: "Result") -> str:
    from fritz.bots.computer import computer_for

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


class ProgressBar:
    """This bar redraws one line on a terminal, or logs a line for each tenth. It needs no installed package."""

    def __init__(self, label: str, total: int) -> None:
        self._label, self._total = label, total
        self._started, self._shown = time.monotonic(), -1

    def show(self, done: int) -> None:
        live, finished = sys.stderr.isatty(), done >= self._total
        step = done * (1000 if live else 10) // self._total
        if step == self._shown:
            return
        self._shown = step
        pace = (time.monotonic() - self._started) / max(1, done)
        minutes, seconds = divmod(round(pace * (self._total - done)), 60)
        bar = f"{self._label} [{'#' * (BAR_WIDTH * done // self._total):{BAR_WIDTH}}] {done:,}/{self._total:,}"
        line = bar if finished else f"{bar}, {minutes}:{seconds:02} left"
        print(f"\r{line:79}" if live else line, end="\n" if finished or not live else "", file=sys.stderr, flush=True)
