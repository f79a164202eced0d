"""This package is the `fritz` command. Each subcommand is a module with the functions `add_arguments` and `run`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from fritz.bots.datafile import DataError
from fritz.games.protocol import IllegalMoveError, NotationError
from fritz.site import SiteError

COMMANDS = {
    "serve": "play in the browser; also what `fritz` alone does",
    "build": "write the static site, the game as one HTML file, or the npm package",
    "check": "report the faults of each <fritz-game> in HTML or Markdown",
    "diagram": "write a position as a picture, SVG or PNG",
    "moves": "list every way to end the turn with the dice as they lie",
    "advise": "say what the computer would do, and what that is worth",
    "puzzle": "print the puzzle of the day",
    "arena": "play two computer players against each other",
    "train": "remake the computer players' data (needs the train extra)",
    "mine": "find puzzles in the computer's games (needs the train extra)",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand and return the exit status. What can go wrong in any of them becomes a plain message."""
    if sys.stdout is None:
        return _report("standard output is closed.")
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv)) or 0
        finally:
            sys.stdout.flush()  # A full disk may show only now.
    except KeyboardInterrupt:
        return 130
    except (SiteError, DataError, NotationError, IllegalMoveError) as error:
        return _report("\n".join([str(error), *getattr(error, "__notes__", ())]))
    except OSError as error:
        _drop_unwritable_output()
        if isinstance(error, BrokenPipeError):  # The reader has gone, as with `| head`.
            return 1
        place = f"{error.filename}: " if error.filename else ""
        return _report(f"{place}{error.strerror or error}")


def _run(words: list[str]) -> int | None:
    """Run the subcommand that the words name, or else `serve`. Only that one is imported, so that it starts quickly."""
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    parser = argparse.ArgumentParser(prog="fritz", description="Fritz and Yatzy Duel: two dice games for two.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        own_parser = commands.add_parser(name, help=purpose)
        if name == words[0]:
            command = import_module(f"fritz.cli.{name}")
            command.add_arguments(own_parser)
    arguments = parser.parse_args(words)
    status: int | None = command.run(arguments)
    return status


def _report(cause: str) -> int:
    print(f"fritz: {cause}", file=sys.stderr)
    return 1


def _drop_unwritable_output() -> None:
    """Discard output that cannot be written, or Python would try again when it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
