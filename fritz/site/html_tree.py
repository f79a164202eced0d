"""This module reads our own HTML into a tree that can be changed, and writes back all the rest as it was."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape, unescape
from html.parser import HTMLParser
from itertools import accumulate
from typing import Literal, NamedTuple

VOID_ELEMENTS = ("br", "hr", "img", "input", "link", "meta")

TokenType = Literal["start", "end", "void", "text", "comment", "doctype"]


class Token(NamedTuple):
    """A token is one tag, text, comment or doctype, with its source."""

    type: TokenType
    name: str
    attributes: dict[str, str]
    source: str = ""


@dataclass
class Element:
    """An element's children are elements, or markup as text. A comment is an element with the name "#comment"."""

    name: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    start_tag: str = ""
    children: list["Element | str"] = field(default_factory=list)
    end_tag: str = ""

    def __str__(self) -> str:
        return self.start_tag + self.inner_html + self.end_tag

    @property
    def inner_html(self) -> str:
        return "".join(map(str, self.children))

    @property
    def text(self) -> str:
        return "".join(unescape(child) if isinstance(child, str) else child.text for child in self.children)

    def find_all(self, tag: str, /, **attributes: str) -> Iterator["Element"]:
        """Yield the descendants that have this tag name and these attributes."""
        for child in self.children:
            if isinstance(child, Element):
                if child.name == tag and attributes.items() <= child.attributes.items():
                    yield child
                yield from child.find_all(tag, **attributes)

    def find(self, tag: str, /, **attributes: str) -> "Element":
        """Return the first descendant that has this tag name and these attributes. There must be one."""
        return next(self.find_all(tag, **attributes))

    def set(self, name: str, value: str) -> None:
        """Give an attribute a value. The start tag is written anew only if that changes it."""
        if self.attributes.get(name) != value:
            self.attributes[name] = value
            written = "".join(f' {key}="{escape(text)}"' for key, text in self.attributes.items())
            self.start_tag = f"<{self.name}{written}>"

    def erase(self) -> None:
        """Make this element write nothing."""
        self.start_tag, self.children, self.end_tag = "", [], ""


def parse_html(source: str) -> Element:
    """Return a nameless element that holds the whole source. Every element but the void ones needs its end tag."""
    unclosed = [Element()]
    for token in tokenize(source):
        if token.type == "text":
            unclosed[-1].children.append(token.source)
        elif token.type == "end":
            unclosed.pop().end_tag = token.source
        else:
            element = Element(token.name, token.attributes, token.source)
            unclosed[-1].children.append(element)
            if token.type == "start":
                unclosed.append(element)
    return unclosed[0]


def tokenize(source: str) -> list[Token]:
    """Return tokens whose sources add up to the whole source."""
    parser = _Tokenizer()
    parser.feed(source)
    parser.close()
    line_starts = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]
    starts = [line_starts[line - 1] + column for line, column in parser.places]
    spans = zip(parser.tokens, starts, [*starts[1:], len(source)], strict=True)
    return [token._replace(source=source[start:end]) for token, start, end in spans if start < end]


class _Tokenizer(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tokens = [Token("text", "", {})]
        self.places = [self.getpos()]

    def _add(self, type: TokenType, name: str, attributes: list[tuple[str, str | None]]) -> None:
        self.tokens.append(Token(type, name, {key: value or "" for key, value in attributes}))
        self.places.append(self.getpos())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add("void" if tag in VOID_ELEMENTS else "start", tag, attrs)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add("void", tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self._add("end", tag, [])

    def handle_data(self, data: str) -> None:
        if self.tokens[-1].type != "text":
            self._add("text", "", [])

    def handle_comment(self, data: str) -> None:
        self._add("comment", "#comment", [])

    def handle_decl(self, decl: str) -> None:
        self._add("doctype", "#doctype", [])
