"""This module finds the lines of Markdown or reStructuredText that reach the browser as HTML."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

MOST_NESTED = 20
_QUOTE = re.compile(r" {0,3}> ?")
_CONTAINER = re.compile(r' {0,3}(?:> ?|(?:[-+*]|\d{1,9}[.)]) {1,4}(?! ))|(?P<admonition>(?:!!!|\?\?\?\+?|===) ["\w].*)')
_FENCE = re.compile(r" *(?P<fence>`{3,}+(?!.*`)|~{3,})(?P<language>.*)")
_BLOCK = re.compile(
    r" {0,3}<(?:(?P<long>!--|script|style|pre)|/?(?:div|section|details|figure|aside|table|center|p)\b)", re.IGNORECASE
)
_HEADING = re.compile(r" {0,3}(?:#{1,6}(?: |$)|(?:=+|-+|\*{3,}|_{3,}) *$)")
_WRAPPER = re.compile(r"<(/?)(?:div|section|figure|aside|table|center)\b")


class Place(Enum):
    """A place says how a Markdown program treats a line."""

    HTML = auto()
    BLOCK_START = auto()
    PARAGRAPH = auto()
    """The line goes on with a paragraph, where a tag is kept only if it is plain enough."""
    INDENTED = auto()
    """The line is code by its indentation, though it stands within HTML and so is hardly meant as code."""


class Line(NamedTuple):
    text: str = ""
    place: Place = Place.BLOCK_START


def markdown_lines(text: str, *, has_indented_code: bool) -> Iterator[Line]:
    """Yield each line without its code, and without the margin of the lists and quotations that it goes on with."""
    margins: list[re.Pattern[str]] = []
    block, fence, end_of_html, open_tags = "", "", "", 0
    for written in text.expandtabs(4).split("\n"):
        line, matched = _without_margins(written, margins)
        is_plain = line.strip() and not any(start.match(line) for start in (_CONTAINER, _FENCE, _BLOCK, _HEADING))
        if block == "paragraph" and is_plain:
            yield Line(line, Place.PARAGRAPH)
            continue
        if matched < len(margins) or block == "paragraph" or not (line.strip() or fence or end_of_html):
            margins, block, fence, end_of_html = margins[:matched], "", "", ""
        rest = line if block else _within_new_containers(line, margins)
        mark = _FENCE.match(rest)
        if fence:
            if mark and mark["fence"].startswith(fence) and not mark["language"].strip():
                block = fence = ""
            yield Line(line, Place.HTML) if block == "raw" else Line()
        elif block or (start := _BLOCK.match(rest)):
            if not block and start and (long := start["long"]):
                end_of_html = "-->" if long == "!--" else f"</{long.lower()}"
            block, open_tags = "html", open_tags + sum(-1 if slash else 1 for slash in _WRAPPER.findall(rest))
            if end_of_html and end_of_html in rest.lower():
                block = end_of_html = ""
            yield Line(line, Place.PARAGRAPH if margins else Place.HTML)  # MkDocs knows HTML only at the top level.
        elif has_indented_code and rest.startswith("    "):
            yield Line(line, Place.INDENTED) if open_tags > 0 else Line()
        elif mark:
            fence, block = mark["fence"], "raw" if mark["language"].strip() in ("{raw} html", "{=html}") else "code"
            yield Line()
        else:
            block = "paragraph" if rest.strip() and not _HEADING.match(rest) else ""
            yield Line(line)


def _without_margins(line: str, margins: list[re.Pattern[str]]) -> tuple[str, int]:
    for count, margin in enumerate(margins):
        if not (found := margin.match(line)):
            return line, count
        line = line[found.end() :]
    return line, len(margins)


def _within_new_containers(line: str, margins: list[re.Pattern[str]]) -> str:
    """Return the line without the signs that open lists, quotations and admonitions, and add those to `margins`."""
    while len(margins) < MOST_NESTED and (sign := _CONTAINER.match(line)):
        width = 4 if sign["admonition"] else sign.end()
        margins.append(_QUOTE if _QUOTE.match(line) else re.compile(f" {{{width}}}| *$"))
        line = line[sign.end() :]
    return line


def rst_lines(text: str) -> Iterator[Line]:
    """Yield the lines of the `raw:: html` directives, and an empty one for each of the others."""
    directive, is_raw = None, False
    for line in text.expandtabs().split("\n"):
        indent = len(line) - len(line.lstrip())
        if line.strip() and (directive is None or indent <= directive):
            is_raw = line.split() == ["..", "raw::", "html"]
            is_code = line.rstrip().endswith("::") and ".. " not in line
            directive = indent if is_raw or is_code or line.lstrip().startswith(".. code") else None
        yield Line(line if is_raw else "", Place.HTML)
