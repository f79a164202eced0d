"""This module finds the messages in our HTML sources, which need no marks, and puts them into another language.

A message is all that an element with words of its own holds, such as a paragraph with its links, or the words in an
attribute. Code, and any element with translate="no", is left alone.
"""

import re
from collections.abc import Callable

from fritz.exercises.example import ExampleLine, read_lines, write_lines
from fritz.exercises.excerpt import join_names, split_names
from fritz.exercises.goals import join_mistakes, split_mistakes
from fritz.language import Language, _, speaking
from fritz.match.seats import MAX_NAME
from fritz.site import SiteError
from fritz.site.html_tree import Element, parse_html

Translate = Callable[[str], str]

_NEVER_TRANSLATED = ("code", "pre", "script", "style")


def messages_in(text: str) -> list[str]:
    found: list[str] = []

    def note(message: str) -> str:
        found.append(message)
        return message

    _reworded(text, note)
    return list(dict.fromkeys(found))


def translated(text: str, language: Language) -> str:
    """Return the HTML in this language. Raise `SiteError` for a translation whose tags are not those of its message."""
    with speaking(language):
        return _reworded(text, lambda message: _tidy(_(message)) or message)


def _reworded(text: str, translate: Translate) -> str:
    page = parse_html(text)
    _reword(page, translate)
    return str(page)


def _reword(element: Element, translate: Translate) -> None:
    if element.name in _NEVER_TRANSLATED or element.attributes.get("translate") == "no":
        return
    has_words = any(isinstance(child, str) and _has_words(child) for child in element.children)
    for index, child in enumerate(element.children):
        # A picture in front of the words stays out of the message.
        if has_words and (isinstance(child, str) or child.name != "img"):
            element.children[index:] = [_markup("".join(map(str, element.children[index:])), translate)]
            break
        if isinstance(child, Element):
            _reword(child, translate)
    is_description = element.attributes.get("name") == "description"
    for name, value in element.attributes.items():
        if reword := _words if name == "content" and is_description else _ATTRIBUTES_WITH_WORDS.get(name):
            element.set(name, reword(value, translate))


def _has_words(text: str) -> bool:
    """Return whether the text has a letter outside of any `$name`, which is a place that the build fills."""
    return any(letter.isalpha() for letter in re.sub(r"\$\w+", "", text))


def _tidy(text: str) -> str:
    """Return the text with each run of white space as one space. A no-break space stays."""
    return re.sub(r"[ \t\r\n]+", " ", text).strip()


def _markup(source: str, translate: Translate) -> str:
    message = _tidy(source)
    if (translation := translate(message)) == message:
        return source
    tree = parse_html(translation)
    if _tags(tree) != _tags(parse_html(message)):
        raise SiteError(f"The translation {translation!r} must have the same tags as {message!r}.")
    return str(tree)


def _tags(tree: Element) -> list[tuple[str, str]]:
    return sorted((element.start_tag, element.end_tag) for element in tree.descendants())


def _words(text: str, translate: Translate) -> str:
    return translate(_tidy(text)) if _has_words(text) else text


def _names(text: str, translate: Translate) -> str:
    return join_names(_tidy(_words(name, translate))[:MAX_NAME] for name in split_names(text))


def _example(text: str, translate: Translate) -> str:
    lines = read_lines(text)
    reworded = [ExampleLine(move, _words(caption, translate)) for move, caption in lines]
    return text if reworded == lines else write_lines(reworded)


def _mistakes(text: str, translate: Translate) -> str:
    entries = [entry.partition(":") for entry in split_mistakes(text)]
    reworded = [f"{moves}: {_words(answer, translate)}" for moves, _colon, answer in entries]
    return text if reworded == ["".join(entry) for entry in entries] else join_mistakes(reworded)


_ATTRIBUTES_WITH_WORDS: dict[str, Callable[[str, Translate], str]] = {
    **dict.fromkeys(("alt", "aria-label", "title", "task", "right", "wrong"), _words),
    "names": _names,
    "example": _example,
    "mistakes": _mistakes,
}
