"""This package is the `fritz` command. Each subcommand is a module with a `register` function."""

import argparse
import sys
from collections.abc import Sequence

from fritz.cli import advise, arena, build, check, diagram, mine, moves, puzzle, serve, train
from fritz.cli.failures import exit_status

COMMANDS = (serve, build, check, diagram, moves, advise, puzzle, arena, train, mine)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand and return the exit status. With none named, serve the game."""
    parser = argparse.ArgumentParser(prog="fritz", description="Fritz and Yatzy Duel: two dice games for two.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in COMMANDS:
        command.register(commands.add_parser)

    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")

    def run() -> int | None:
        arguments = parser.parse_args(words)
        status: int | None = arguments.run(arguments)
        return status

    return exit_status(run)
