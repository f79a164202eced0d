"""`fritz check` reports the faults of each <fritz-game> in some files."""

import argparse
import io
import sys
from collections import Counter
from pathlib import Path

from fritz.cli.elements import Page
from fritz.site.decoding import decode

MOST_BYTES = 10_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a page or a Markdown file")


def run(arguments: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A message quotes the author, in whatever script.
    tally: Counter[str] = Counter()
    for name in arguments.files:
        try:
            page = _read(Path(name))
        except (OSError, ValueError) as error:
            print(f"fritz: {name}: {getattr(error, 'strerror', error)}", file=sys.stderr)
            tally["faults"] += 1
            continue
        for place, found in sorted(page.findings(), key=lambda located: located[0]):
            tally["faults"] += found.is_fault
            cause = found.message if found.is_fault else f"not checked: {found.message}"
            print(f"{name}:{page.line_at(place)}: {found.attribute}: {cause}", flush=True)
        tally["elements"] += page.elements
    print(f"{_counted(tally['elements'], 'element')}, {_counted(tally['faults'], 'fault')}.")
    return int(tally["faults"] > 0)


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _read(path: Path) -> Page:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise ValueError(f"it is larger than {MOST_BYTES // 1_000_000} MB")
    # Only the tags are judged, so a letter in another encoding does no harm.
    text = io.StringIO(decode(data, errors="replace"), newline=None).read()
    if "\0" in text.rstrip("\0"):
        raise ValueError("it is not a text file")
    return Page(text, path.suffix.lower())
