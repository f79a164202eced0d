"""This module finds each <fritz-game> in a file of HTML or Markdown."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import NamedTuple

TAG = "fritz-game"
_LINE_MARK = "\ue000"
"""No author writes this character, which is one of those for private use."""
_FENCE = re.compile(r"(?:[\s>]|[-+*]\s|\d+[.)]\s)*+(?P<fence>`{3,}+(?!.*`)|~{3,})(?P<rest>.*)")
_QUOTE = re.compile(r"(?: *>)+")
# Whichever starts first wins, as in Markdown: HTML that counts, or else code, an escape or a stray sign.
_INLINE = re.compile(
    rf"""(?P<html><!--.*?-->|</?(?:script|style|textarea)\b|<{TAG}(?:"[^"]*"|'[^']*'|[^"'>])*+>?)"""
    r"|\\.|(?P<ticks>`++)(?:(?:(?!\n\s*\n).)*?(?<!`)(?P=ticks)(?!`))?|<",
    re.DOTALL | re.IGNORECASE,
)


class Attribute(NamedTuple):
    name: str
    value: str
    line: int


class Element(NamedTuple):
    line: int
    attributes: list[Attribute]
    is_whole: bool = True
    """This is False if the file ends within the element's tag."""


def elements_in(text: str, *, is_markdown: bool) -> list[Element]:
    parser = _Finder()
    parser.feed(_html_of(text) if is_markdown else text)
    if parser.rawdata.lower().startswith(f"<{TAG}"):
        parser.found.append(Element(parser.getpos()[0], [], is_whole=False))
    return parser.found


class _Finder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[Element] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("textarea", "title", "xmp"):
            self.set_cdata_mode(tag)  # Not every Python knows that these hold only text.
        if tag != TAG:
            return
        line = self.getpos()[0]
        below = _AttributeLines(self.get_starttag_text() or "").lines
        attributes = [Attribute(name, value or "", line + below.get(name, 0)) for name, value in attrs]
        self.found.append(Element(line, attributes))


class _AttributeLines(HTMLParser):
    """The parser gives no place for an attribute, so this reads one tag again with a mark at each line's start."""

    def __init__(self, start_tag: str) -> None:
        super().__init__()
        self.lines: dict[str, int] = {}
        """This says how many lines below the tag's first line each attribute is."""
        self.feed(start_tag.replace("\n", f" {_LINE_MARK} "))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        line = 0
        for name, value in attrs:
            self.lines[name] = line
            line += f"{name}{value}".count(_LINE_MARK)


def _html_of(markdown: str) -> str:
    """Return the Markdown without its code, and with every line where it was."""
    text = "\n".join(_outside_fences(markdown.split("\n")))
    return _INLINE.sub(lambda found: found["html"] or " " + "\n" * found[0].count("\n"), text)


def _outside_fences(lines: list[str]) -> Iterator[str]:
    fence, is_quoted, is_fence_quoted = "", False, False
    for line in lines:
        quote, mark = _QUOTE.match(line), _FENCE.match(line)
        if is_fence_quoted and not quote:
            fence = ""
        # A > that starts a line may also end a tag, so it is a quotation's only if the tag began in one.
        is_quoted = bool(quote) and (is_quoted or f"<{TAG}" in line.lower())
        if fence:
            fence = "" if mark and mark["fence"].startswith(fence) and not mark["rest"].strip() else fence
            yield ""
        elif mark:
            fence, is_fence_quoted = mark["fence"], bool(quote)
            yield ""
        else:
            yield line[quote.end() :] if quote and is_quoted else line
