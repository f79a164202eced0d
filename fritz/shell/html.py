"""HTML that escapes by default. Templates are literals in our source; whatever fills a slot is text."""

from collections.abc import Iterable
from functools import lru_cache
from typing import LiteralString, TypeAlias

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})


class Html(str):
    """Markup that is safe to insert as it is."""

    __slots__ = ()


Content: TypeAlias = str | int | float | Iterable["Content"] | None
NOTHING = Html()


def _written(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Html) else _escaped(content)
    if content is None:
        return ""
    return str(content) if isinstance(content, (int, float)) else "".join(map(_written, content))


@lru_cache(maxsize=2048)
def _escaped(text: str) -> str:
    return text.translate(_ESCAPES)


@lru_cache(maxsize=2048, typed=True)
def _attribute(name: str, value: str | int | None) -> str:
    return "" if value is None else f' {name.replace("_", "-")}="{_written(value)}"'


def markup(content: Content) -> Html:
    """Text escaped, `Html` as it is, None as nothing, and a collection joined."""
    return Html(_written(content))


def html(template: LiteralString, /, **slots: Content) -> Html:
    return Html(template.format_map({name: _written(content) for name, content in slots.items()}))


def tag(name: LiteralString, content: Content = None, /, classes: str = "", **attributes: str | int | None) -> Html:
    """An element whose attributes vary. Those that are None are left out, and `aria_label` becomes `aria-label`."""
    written = _attribute("class", classes or None) + "".join(map(_attribute, attributes, attributes.values()))
    return Html(f"<{name}{written}>" if name == "input" else f"<{name}{written}>{_written(content)}</{name}>")


def classes(*always: str, **when: bool) -> str:
    """Class names: some always, others when their condition holds."""
    return " ".join([*filter(None, always), *(name for name, holds in when.items() if holds)])


def flag(holds: bool) -> str | None:
    """The value of an attribute that is either there or not."""
    return "" if holds else None
