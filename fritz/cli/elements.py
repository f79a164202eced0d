"""Finds each <fritz-game> in a file of HTML or Markdown."""

import codecs
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import NamedTuple

TAG = "fritz-game"
_MARKS = {codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF32_BE: "utf-32", b"\xff\xfe": "utf-16", b"\xfe\xff": "utf-16"}
_ATTRIBUTE = re.compile(r"""([^\s/>][^\s/=>]*)(?:\s*=+\s*(?:"[^"]*"|'[^']*'|[^\s>]*))?""")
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
    """False if the file ends within its tag."""


def decoded(data: bytes) -> str:
    """As editors save text: in any form of Unicode, or in the code page of Windows, and with any line ends."""
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8-sig" else encoding, errors="replace")
    return re.sub(r"\r+\n?", lambda ends: "\n" if ends[0][-1] == "\n" else "\n" * len(ends[0]), text)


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
        line, source = self.getpos()[0], self.get_starttag_text() or ""
        lines = {
            written[1].lower(): line + source.count("\n", 0, written.start())
            for written in _ATTRIBUTE.finditer(source, len(TAG) + 1)
        }
        self.found.append(Element(line, [Attribute(name, value or "", lines.get(name, line)) for name, value in attrs]))


def _html_of(markdown: str) -> str:
    """Without its code, and with every line where it was."""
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
