"""HTML that escapes by default. Templates are literals in our source; whatever fills a slot is text."""

from collections.abc import Iterable
from typing import LiteralString, TypeAlias

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})


class Html(str):
    """Markup that is safe to insert as it is."""

    __slots__ = ()


Content: TypeAlias = str | int | float | Iterable["Content"] | None
NOTHING = Html()


def markup(content: Content) -> Html:
    """Text escaped, `Html` as it is, None as nothing, and a collection joined."""
    if isinstance(content, Html):
        return content
    if content is None:
        return NOTHING
    if isinstance(content, str | int | float):
        return Html(str(content).translate(_ESCAPES))
    return Html("".join(map(markup, content)))


def html(template: LiteralString, /, **slots: Content) -> Html:
    return Html(template.format_map({name: markup(content) for name, content in slots.items()}))


def tag(name: LiteralString, content: Content = None, /, classes: str = "", **attributes: str | int | None) -> Html:
    """An element whose attributes vary. Those that are None are left out, and `aria_label` becomes `aria-label`."""
    given = {"class": classes or None} | attributes
    written = "".join(
        f' {key.replace("_", "-")}="{markup(value)}"' for key, value in given.items() if value is not None
    )
    return Html(f"<{name}{written}>" if name == "input" else f"<{name}{written}>{markup(content)}</{name}>")


def classes(*always: str, **when: object) -> str:
    """Class names: some always, others when their condition holds."""
    return " ".join([*filter(None, always), *(name for name, holds in when.items() if holds)])


def flag(holds: object) -> str | None:
    """The value of an attribute that is either there or not."""
    return "" if holds else None
