"""Build HTML that escapes by default. Templates are literals in our source, and whatever fills a slot is text."""

from collections.abc import Iterable
from functools import lru_cache
from typing import LiteralString, TypeAlias

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})


class Html(str):
    """An `Html` string is markup that is safe to insert as it is."""

    __slots__ = ()


Content: TypeAlias = str | int | float | Iterable["Content"] | None


def _written(content: Content) -> str:
    if type(content) is Html:
        return content
    if content is None:
        return ""
    if isinstance(content, str):
        return _escaped(content)
    if isinstance(content, (int, float)):
        return str(content)
    return "".join([part if type(part) is Html else _written(part) for part in content])


@lru_cache(maxsize=2048)
def _escaped(text: str) -> str:
    return text.translate(_ESCAPES)


@lru_cache(maxsize=2048, typed=True)
def _opening(name: str, classes: str, /, **attributes: str | int | None) -> str:
    given = {"class": classes or None} | attributes
    written = (f' {key.replace("_", "-")}="{_written(value)}"' for key, value in given.items() if value is not None)
    return f"<{name}{''.join(written)}>"


def markup(content: Content) -> Html:
    """Turn content into markup. Text is escaped, `Html` stays, None gives nothing, and a collection is joined."""
    return Html(_written(content))


def html(template: LiteralString, /, **slots: Content) -> Html:
    return Html(
        template.format_map({name: part if type(part) is Html else _written(part) for name, part in slots.items()})
    )


def tag(name: LiteralString, content: Content = None, /, classes: str = "", **attributes: str | int | None) -> Html:
    """Write one element. Attributes that are None are left out, and `aria_label` becomes `aria-label`."""
    opening = _opening(name, classes, **attributes)
    return Html(opening if name == "input" else f"{opening}{_written(content)}</{name}>")


@lru_cache(maxsize=512)
def classes(*always: str, **when: bool) -> str:
    """Join class names. Those given by keyword are included only if their condition holds."""
    return " ".join([*filter(None, always), *(name for name, holds in when.items() if holds)])


def flag(holds: bool) -> str | None:
    """Return the value for an attribute that is either there or not, such as `checked`."""
    return "" if holds else None
