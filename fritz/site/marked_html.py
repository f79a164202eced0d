"""The messages in one of our HTML sources, which need no marks: its words are found, and put into another language.

A message is all that an element with words of its own holds, such as a paragraph with its links, or the words in an
attribute. Code, and what has translate="no", is left alone. Every element but the void ones must have its end tag.
"""

import re
from collections.abc import Callable, Iterator
from html import escape, unescape
from typing import NamedTuple

from fritz.exercises.example import Line, read_lines, write_lines
from fritz.exercises.mistakes import join_mistakes, split_mistakes
from fritz.language import Language, _, speaking
from fritz.match.seats import MAX_NAME
from fritz.site import SiteError

Say = Callable[[str], str]

_TOKEN = re.compile(r'<!--.*?-->|<(script|style)\b.*?</\1>|<(?:"[^"]*"|[^">])*>|[^<]+', re.DOTALL)
_VOID = ("br", "hr", "img", "input", "link", "meta", "script", "style")
_VERBATIM = re.compile(r'<(code|pre)\b|<[^>]*\stranslate="no"')
_ATTRIBUTE = re.compile(r'(?<=\s)([\w-]+)="([^"]*)"')
_INLINE_TAG = re.compile(r"(</?[a-z][^<>]*>)")


class _Element(NamedTuple):
    opening: str
    children: list["_Element | str"]
    closing: str = ""

    def __str__(self) -> str:
        return "".join(map(str, [self.opening, *self.children, self.closing]))


def messages_in(text: str) -> list[str]:
    found: list[str] = []

    def note(message: str) -> str:
        found.append(message)
        return message

    _reworded(text, note)
    return list(dict.fromkeys(found))


def translated(text: str, language: Language) -> str:
    """Raises `SiteError` for a translation whose tags are not those of its message."""
    with speaking(language):
        return _reworded(text, lambda message: _tidy(_(message)) or message)


def _reworded(text: str, say: Say) -> str:
    return _element(_parse("", (token[0] for token in _TOKEN.finditer(text))), say)


def _parse(opening: str, tokens: Iterator[str]) -> _Element:
    children: list[_Element | str] = []
    for token in tokens:
        if token.startswith("</"):
            return _Element(opening, children, token)
        if not token.startswith("<"):
            children.append(token)
        elif (name := re.match(r"<([\w-]+)", token)) and name[1] not in _VOID:
            children.append(_parse(token, tokens))
        else:
            children.append(_Element(token, []))
    return _Element(opening, children)


def _element(element: _Element, say: Say) -> str:
    if _VERBATIM.match(element.opening) or element.opening.startswith(("<!", "<script", "<style")):
        return str(element)
    children = list(element.children)
    inside = ""
    has_words = any(isinstance(child, str) and _has_words(child) for child in children)
    # A picture in front of the words stays out of the message.
    while children and (not has_words or str(children[0]).startswith("<img")):
        child = children.pop(0)
        inside += child if isinstance(child, str) else _element(child, say)
    if children:
        inside += _markup("".join(map(str, children)), say)
    return _opening(element.opening, say) + inside + element.closing


def _has_words(text: str) -> bool:
    """A `$name` is a place that the build fills."""
    return any(letter.isalpha() for letter in re.sub(r"\$\w+", "", text))


def _tidy(text: str) -> str:
    """A no-break space stays."""
    return re.sub(r"[ \t\r\n]+", " ", text).strip()


def _markup(source: str, say: Say) -> str:
    message = _tidy(source)
    if (translation := say(message)) == message:
        return source
    pieces = _INLINE_TAG.split(translation)
    if _tags(translation) != _tags(message):
        raise SiteError(f"The translation {translation!r} must have the same tags as {message!r}.")
    pieces[::2] = [escape(unescape(words), quote=False) for words in pieces[::2]]
    return "".join(pieces)


def _tags(markup: str) -> list[tuple[str, str]]:
    """Each opening tag with its end tag, in any order. An end tag that closes nothing stands alone."""
    pairs: list[tuple[str, str]] = []
    unclosed: list[str] = []
    for tag in _INLINE_TAG.findall(markup):
        if tag.startswith("</"):
            pairs.append((unclosed.pop() if unclosed else "", tag))
        else:
            unclosed.append(tag)
    return sorted(pairs + [(tag, "") for tag in unclosed])


def _opening(tag: str, say: Say) -> str:
    def attribute(found: re.Match[str]) -> str:
        name, value = found[1], unescape(found[2])
        reword = _words if name == "content" and 'name="description"' in tag else _WORDED.get(name)
        new = reword(value, say) if reword else value
        return found[0] if new == value else f'{name}="{escape(new)}"'

    return _ATTRIBUTE.sub(attribute, tag)


def _words(text: str, say: Say) -> str:
    return say(_tidy(text)) if _has_words(text) else text


def _names(text: str, say: Say) -> str:
    return ", ".join(_tidy(_words(name, say).replace(",", " "))[:MAX_NAME] for name in text.split(","))


def _example(text: str, say: Say) -> str:
    lines = read_lines(text)
    said = [Line(move, _words(caption, say)) for move, caption in lines]
    return text if said == lines else write_lines(said)


def _mistakes(text: str, say: Say) -> str:
    entries = [entry.partition(":") for entry in split_mistakes(text)]
    said = [f"{moves}: {_words(answer, say)}" for moves, _colon, answer in entries]
    return text if said == ["".join(entry) for entry in entries] else join_mistakes(said)


_WORDED: dict[str, Callable[[str, Say], str]] = {
    **dict.fromkeys(("alt", "aria-label", "title", "task", "right", "wrong"), _words),
    "names": _names,
    "example": _example,
    "mistakes": _mistakes,
}
