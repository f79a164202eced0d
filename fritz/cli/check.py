"""`fritz check` reports the faults of each <fritz-game> in some files."""

import argparse
import io
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from fritz.authoring.findings import Finding, findings
from fritz.cli.elements import TAG, Element, elements_in
from fritz.site.decoding import decode

MOST_BYTES = 10_000_000
HTML_SUFFIXES = (".html", ".htm", ".xhtml", ".php")


class _UnreadableError(ValueError):
    pass


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("check", help="report the faults of each <fritz-game> in HTML or Markdown")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a page or a Markdown file")
    parser.set_defaults(run=lambda arguments: _check(arguments.files))


def _check(names: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A message quotes the author, in whatever script.
    tally: Counter[str] = Counter()
    for name in names:
        try:
            elements = _read(Path(name))
        except (OSError, _UnreadableError) as error:
            print(f"fritz: {name}: {getattr(error, 'strerror', error)}", file=sys.stderr)
            tally["faults"] += 1
            continue
        tally["elements"] += len(elements)
        for element in elements:
            for line, found in sorted(_located(element), key=lambda located: located[0]):
                tally["faults"] += found.is_fault
                cause = found.message if found.is_fault else f"not checked: {found.message}"
                print(f"{name}:{line}: {found.attribute}: {cause}", flush=True)
    print(f"{_counted(tally['elements'], 'element')}, {_counted(tally['faults'], 'fault')}.")
    return int(tally["faults"] > 0)


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _read(path: Path) -> list[Element]:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise _UnreadableError(f"it is larger than {MOST_BYTES // 1_000_000} MB")
    # Only the tags are judged, so a letter in another encoding does no harm.
    text = io.StringIO(decode(data, errors="replace"), newline=None).read()
    if "\0" in text.rstrip("\0"):
        raise _UnreadableError("it is not a text file")
    return elements_in(text, is_markdown=path.suffix.lower() not in HTML_SUFFIXES)


def _located(element: Element) -> Iterator[tuple[int, Finding]]:
    if not element.is_whole:
        yield element.line, Finding(f"<{TAG}>", "the tag never ends; a quotation mark or > is missing")
    given: dict[str, str] = {}
    lines = {}
    for name, value, line in element.attributes:
        if name in given:
            yield line, Finding(name, "it is given twice, and a browser takes only the first")
        given.setdefault(name, value)
        lines[name] = line
    for found in findings(given):
        yield lines.get(found.attribute, element.line), found
