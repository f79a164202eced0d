"""Buttons, dialogs and the other small parts that screens are made of.

A control says what it does in `data-do`: a verb, and perhaps a subject. The app has a handler for each verb.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fritz.ui.art import icon
from fritz.ui.html import Content, Html, classes, flag, html, tag
from fritz.words import menus


def button(
    content: Content,
    do: str,
    style: str = "button",
    *,
    label: str | None = None,
    pressed: bool | None = None,
    enabled: bool = True,
    settling: bool = False,
    main: bool = False,
) -> Html:
    """`main` marks the button that takes the focus when the focused one is disabled or gone."""
    return tag(
        "button",
        content,
        classes(style, off=not enabled),
        type="button",
        data_do=do,
        aria_label=label,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        aria_disabled="true" if settling or not enabled else None,
        data_main=flag(main),
    )


def icon_button(name: str, label: str, do: str, *, enabled: bool = True, settling: bool = False) -> Html:
    content = html('{icon}<span class="tip">{label}</span>', icon=icon(name), label=label)
    return button(content, do, "icon-button", label=label, enabled=enabled, settling=settling)


def _item_content(icon_name: str, title: str, detail: str) -> Html:
    small = tag("small", detail) if detail else None
    return html("{icon}<span>{title} {small}</span>", icon=icon(icon_name), title=title, small=small)


def menu_item(icon_name: str, title: str, do: str, detail: str = "") -> Html:
    return button(_item_content(icon_name, title, detail), do, "menu-item")


def menu_link(icon_name: str, title: str, address: str, *, download: bool = False) -> Html:
    return tag("a", _item_content(icon_name, title, ""), "menu-item", href=address, download=flag(download))


def unseen(text: Content) -> Html:
    """For screen readers alone."""
    return tag("span", text, "unseen")


def player_name(name: str) -> Html:
    return tag("bdi", name, "name")


def radios(name: str, legend: str, options: Iterable[tuple[str, Content]], chosen: str, style: str) -> Html:
    """Native radio buttons, which work before Python has started."""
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


def top_bar(title: str, tools: Content = None, *, back: str = "") -> Html:
    return html(
        '<header class="top">{back}<h1 tabindex="-1">{title}</h1>{tools}</header>',
        back=icon_button("back", menus.HOME if back == "home" else menus.CLOSE, back) if back else None,
        title=title,
        tools=tools,
    )


class Dialog(NamedTuple):
    title: str
    body: Content


def dialog_view(dialog: Dialog) -> Html:
    return html(
        '<div class="veil" data-do="close"></div>'
        '<section class="dialog" role="dialog" aria-modal="true" aria-labelledby="dialog-title">'
        '<header><h2 id="dialog-title" tabindex="-1">{title}</h2>{close}</header>'
        '<div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">{body}</div></section>',
        title=dialog.title,
        close=icon_button("close", menus.CLOSE, "close"),
        body=dialog.body,
    )


def button_row(*buttons: Content) -> Html:
    return tag("div", buttons, "button-row")


def card(heading: str, body: Content) -> Html:
    return tag("section", [tag("h2", heading), body], "card")


def table(head: Iterable[Content], rows: Iterable[Sequence[Content]], style: str = "") -> Html:
    """The first cell of each row is its heading."""
    body = (tag("tr", [tag("th", row[0], scope="row"), (tag("td", cell) for cell in row[1:])]) for row in rows)
    return tag(
        "table", [tag("thead", tag("tr", (tag("th", cell, scope="col") for cell in head))), tag("tbody", body)], style
    )


def progress(words: str, share: float) -> Html:
    return tag("label", [words, tag("progress", max=100, value=round(100 * share))], "working")


class Notice(NamedTuple):
    """A message that stays until it is dismissed, with at most one thing to do about it."""

    text: str
    action: str = ""
    do: str = ""


def notice_view(notice: Notice) -> Html:
    return html(
        '<div class="notice"><p>{text}</p>{action}{close}</div>',
        text=notice.text,
        action=button(notice.action, notice.do, "link-button") if notice.action else None,
        close=icon_button("close", menus.DISMISS, "dismiss"),
    )
