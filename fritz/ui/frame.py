"""The outermost element: one screen, with perhaps a warning above it and a notice or a dialog over it."""

from fritz.ui.html import Content, Html, flag, tag
from fritz.ui.widgets import Dialog, Notice, button, dialog_view, notice_view
from fritz.words import menus


def frame(
    name: str, screen: Content, dialog: Dialog | None = None, notice: Notice | None = None, warning: Content = None
) -> Html:
    """`name` tells one screen from the next, so that focus and scrolling start afresh."""
    shown = notice_view(notice) if notice else None
    parts = [
        tag("div", [warning, screen, None if dialog else shown], "screen", inert=flag(dialog)),
        tag("div", [dialog_view(dialog), shown], "overlay") if dialog else None,
    ]
    return tag("div", parts, "fritz", data_screen=name)


def not_saved_warning() -> Html:
    export = button(menus.EXPORT, "archive.export", "link-button")
    return tag("div", [tag("p", menus.NOT_SAVED), export], "warning", role="alert")
