"""This module reads positions for the commands, and answers in JSON lines for scripts or in text for a person."""

import argparse
import io
import json
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TextIO

from fritz.games import parse_position
from fritz.games.protocol import IllegalMoveError, NotationError, State
from fritz.games.text import MAX_LINE
from fritz.site.decoding import NOT_UTF_8

Answer = dict[str, str | float | list[str]]
"""An answer is written as one line of JSON."""

_UNDECODED = "\N{REPLACEMENT CHARACTER}"
ONE_OR_MANY = "a position to explain; without one, each line of standard input is answered with a line of JSON"


class _PositionWords(argparse.Action):
    """This action takes all remaining words, and hands any options among them back to the parser."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: str | Sequence[str] | None,
        option: str | None = None,
    ) -> None:
        position, options, words = [], [], iter(values or ())
        for word in words:
            if re.fullmatch("-[ho]|--[a-z]{2,}(=.*)?", word):
                options += [word] if "=" in word else [word, *islice(words, 1)]
            else:
                position.append(word)
        if options:
            parser.parse_args(options, namespace)
        setattr(namespace, self.dest, position)


def add_position_argument(parser: argparse.ArgumentParser, purpose: str = ONE_OR_MANY) -> None:
    parser.add_argument(
        "position",
        nargs=argparse.REMAINDER,  # A sheet often starts with "--", which must not read as an option.
        action=_PositionWords,
        metavar="POSITION",
        help=purpose,
    )


def answer_positions(
    words: list[str], for_scripts: Callable[[State], Answer], for_people: Callable[[State], str]
) -> int:
    """Answer the position given as arguments, or else each one on standard input, and return the exit status."""
    if words:
        print(for_people(parse_position(" ".join(words))))
        return 0

    if sys.stdin.isatty():
        print("Type one position to a line. Ctrl-D ends.", file=sys.stderr)
    status = 0
    for line in _lines(_standard_input()):
        try:
            if _UNDECODED in line:
                raise NotationError(f"the input {NOT_UTF_8}")
            answer = for_scripts(parse_position(line))
        except (NotationError, IllegalMoveError) as error:
            answer, status = {"error": str(error)}, 1
        print(json.dumps(answer), flush=True)
    return status


def _standard_input() -> TextIO:
    """Return standard input as UTF-8, or as the UTF-16 that Windows tools write."""
    stream = sys.stdin.buffer
    start = stream.peek(4)[:4] if isinstance(stream, io.BufferedReader) else b""
    # A bad byte becomes _UNDECODED, so that its line is refused and the other lines are still answered.
    return io.TextIOWrapper(stream, encoding=json.detect_encoding(start), errors="replace")


def _lines(stream: TextIO) -> Iterator[str]:
    """Yield the lines that are not blank. An overlong one is cut off and yielded at once, for the parser to refuse."""
    while line := stream.readline(MAX_LINE + 1):
        text = line.removesuffix("\n")
        if text.replace("\ufeff", "").strip() or len(text) > MAX_LINE:
            yield text
        while len(line) > MAX_LINE and not line.endswith("\n"):
            line = stream.readline(MAX_LINE + 1)
