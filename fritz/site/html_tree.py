"""This module reads our own HTML into a tree that can be changed, and writes it back without its comments."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape, unescape
from html.parser import HTMLParser

VOID_ELEMENTS = ("br", "hr", "img", "input", "link", "meta")


@dataclass
class Element:
    """An element's children are elements, or markup as text."""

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

    def descendants(self) -> Iterator["Element"]:
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.descendants()

    def find_all(self, tag: str, /, **attributes: str) -> Iterator["Element"]:
        """Yield the descendants that have this tag name and these attributes."""
        return (one for one in self.descendants() if one.name == tag and attributes.items() <= one.attributes.items())

    def find(self, tag: str, /, **attributes: str) -> "Element":
        """Return the first descendant that has this tag name and these attributes. There must be one."""
        return next(self.find_all(tag, **attributes))

    def set(self, name: str, value: str) -> None:
        """Give an attribute a value. The start tag is written anew only if that changes it."""
        if self.attributes.get(name) != value:
            self.attributes[name] = value
            written = "".join(f' {key}="{escape(text)}"' for key, text in self.attributes.items())
            self.start_tag = f"<{self.name}{written}>"


def parse_html(source: str) -> Element:
    """Return a nameless element that holds the whole source. Every element but the void ones needs its end tag."""
    builder = _TreeBuilder()
    builder.feed(source)
    builder.close()
    return builder.unclosed[0]


class _TreeBuilder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.unclosed = [Element()]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = Element(tag, {name: value or "" for name, value in attrs}, self.get_starttag_text() or "")
        self.unclosed[-1].children.append(element)
        if tag not in VOID_ELEMENTS and not element.start_tag.endswith("/>"):
            self.unclosed.append(element)

    handle_startendtag = handle_starttag

    def handle_endtag(self, tag: str) -> None:
        if tag == self.unclosed[-1].name:
            self.unclosed.pop().end_tag = f"</{tag}>"
        else:
            self.unclosed[-1].children.append(Element(tag, end_tag=f"</{tag}>"))

    def handle_data(self, data: str) -> None:
        parent = self.unclosed[-1]
        parent.children.append(data if parent.name in ("script", "style") else escape(data, quote=False))

    def handle_decl(self, decl: str) -> None:
        self.unclosed[-1].children.append(Element(start_tag=f"<!{decl}>"))
