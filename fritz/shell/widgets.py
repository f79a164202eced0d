from collections.abc import Iterable, Sequence
from functools import lru_cache

from fritz.shell.actions import Action
from fritz.shell.graphics.art import icon
from fritz.shell.html import Content, Html, classes, flag, html, tag


def button(
    content: Content,
    action: Action,
    style: str = "button",
    *,
    label: str | None = None,
    pressed: bool | None = None,
    enabled: bool = True,
    main: bool = False,
    throws: bool = False,
) -> Html:
    """Draw a button. The `main` one takes the focus when the focused one is disabled or gone.

    `throws` marks the one that throws the dice, for scripts, which cannot go by its words.
    """
    return tag(
        "button",
        content,
        classes(style, off=not enabled),
        type="button",
        data_do=action.code(),
        aria_label=label,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        aria_disabled=None if enabled else "true",
        data_main=flag(main),
        data_throw=flag(throws),
    )


def icon_button(name: str, label: str, action: Action, *, enabled: bool = True) -> Html:
    return button(_icon_with_tip(name, label), action, "icon-button", label=label, enabled=enabled)


@lru_cache(maxsize=64)
def _icon_with_tip(name: str, label: str) -> Html:
    return html('{icon}<span class="tip">{label}</span>', icon=icon(name), label=label)


def _item_content(icon_name: str, title: str, detail: str) -> Html:
    small = tag("small", detail) if detail else None
    return html("{icon}<span>{title} {small}</span>", icon=icon(icon_name), title=title, small=small)


def menu_item(icon_name: str, title: str, action: Action, detail: str = "") -> Html:
    return button(_item_content(icon_name, title, detail), action, "menu-item")


def menu_link(icon_name: str, title: str, address: str) -> Html:
    return tag("a", _item_content(icon_name, title, ""), "menu-item", href=address)


def unseen(text: Content) -> Html:
    """Hide a text from all but screen readers."""
    return tag("span", text, "unseen")


def in_english(text: str) -> Html:
    """Mark a text as English. The notation and the messages about it are never translated."""
    return tag("span", text, lang="en")


def player_name(name: str) -> Html:
    return tag("bdi", name, "name")


def form(content: Content, label: str, action: Action) -> Html:
    """Draw a form with one button, which Enter presses."""
    submit = tag("button", label, "button primary", data_do=action.code())
    return tag("form", [content, tag("div", submit, "form-foot")], "stack", autocomplete="off")


def radios(name: str, legend: str, options: Iterable[tuple[str, Content]], chosen: str, style: str) -> Html:
    """Draw native radio buttons, which work before Python has started."""
    labels = (
        html(
            "<label>{input}<span>{content}</span></label>",
            input=tag("input", type="radio", name=name, value=value, checked=flag(value == chosen)),
            content=content,
        )
        for value, content in options
    )
    return tag("fieldset", [tag("legend", legend), tag("div", labels, "options")], style)


def text_to_copy(text: str, label: str) -> Html:
    return tag("textarea", text, "to-copy", readonly="", rows=3, aria_label=label, dir="ltr")


def top_bar(title: str, back: Html, tools: Content = None) -> Html:
    return html(
        '<header class="top">{back}<h1 tabindex="-1">{title}</h1>{tools}</header>', back=back, title=title, tools=tools
    )


def button_row(*buttons: Content) -> Html:
    return tag("div", buttons, "button-row")


def card(heading: str, body: Content) -> Html:
    return tag("section", [tag("h2", heading), body], "card")


def table(head: Iterable[Content], rows: Iterable[Sequence[Content]], style: str = "") -> Html:
    """Draw a table in which the first cell of each row is its heading."""
    body = (tag("tr", [tag("th", row[0], scope="row"), (tag("td", cell) for cell in row[1:])]) for row in rows)
    return tag(
        "table", [tag("thead", tag("tr", (tag("th", cell, scope="col") for cell in head))), tag("tbody", body)], style
    )


def progress(words: str, share: float) -> Html:
    return tag("label", [words, tag("progress", max=100, value=round(100 * share))], "working")


def with_bold(message: str) -> Content:
    """Draw a message in which `**` marks bold words."""
    return [tag("b", part) if index % 2 else part for index, part in enumerate(message.split("**"))]
