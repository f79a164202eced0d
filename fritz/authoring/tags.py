"""Read an HTML tag as a browser does. Unlike `html.parser`, this tells where each attribute is, in linear time."""

import re
from html import unescape
from typing import NamedTuple

ELEMENT = "fritz-game"
_NAME = re.compile(r"</?[^\s/>]*")
_ATTRIBUTE = re.compile(r"""[\s/]*([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]*)))?""")
_END = re.compile(r"[\s/]*>")
_REFERENCE = re.compile(r"&#\w{1,32};?|&\w{1,32};")


class Attribute(NamedTuple):
    name: str
    value: str
    start: int


class Tag(NamedTuple):
    name: str
    """The name is in lower case. That of an end tag starts with a slash."""
    attributes: list[Attribute]
    start: int
    source: str
    is_whole: bool
    """This is False if the text ends within the tag."""

    @property
    def given(self) -> dict[str, str]:
        """Of two attributes with one name, a browser takes the first."""
        return {name: value for name, value, _start in self.attributes + self.attributes[::-1]}


def tag_at(text: str, start: int) -> Tag:
    """Read the tag whose `<` is at `start`."""
    name, attributes = _NAME.match(text, start), []
    assert name
    place = name.end()
    while found := _ATTRIBUTE.match(text, place):
        value = _REFERENCE.sub(lambda reference: unescape(reference[0]), found[2] or found[3] or found[4] or "")
        attributes.append(Attribute(found[1].lower(), value, found.start(1)))
        place = found.end()
    end = _END.match(text, place)
    return Tag(name[0][1:].lower(), attributes, start, text[start : end.end() if end else None], bool(end))
