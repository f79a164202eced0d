"""The frame is the outermost HTML element. It holds one screen, and the overlay in front of it."""

from fritz.language import _
from fritz.shell.actions import Close, Dismiss
from fritz.shell.html import Content, Html, flag, html, markup, tag
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, icon_button, text_to_copy


def frame(
    name: str,
    screen: Content,
    dialog: Dialog | None = None,
    notice: Notice | None = None,
    warning: Notice | None = None,
) -> Html:
    shown = _notice(notice) if notice else None
    above = tag("div", _words_and_button(warning), "warning", role="alert") if warning else None
    parts = [
        tag("div", [above, None if dialog else shown, screen], "screen", inert=flag(bool(dialog))),
        tag("div", [_dialog(dialog), shown], "overlay") if dialog else None,
    ]
    return tag("div", parts, "fritz", data_screen=name)


def offers(drawn: str, code: str) -> bool:
    """Tell whether a drawn frame has a control for this action that no dialog covers."""
    return f'data-do="{markup(code)}"' in drawn.rpartition('<div class="overlay">')[2]


def _dialog(dialog: Dialog) -> Html:
    return html(
        '<div class="veil" data-do="{code}"></div>'
        '<section class="dialog" role="dialog" aria-modal="true" aria-labelledby="dialog-title">'
        '<header><h2 id="dialog-title" tabindex="-1">{title}</h2>{close}</header>'
        '<div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">{body}</div></section>',
        code=Close().code(),
        title=dialog.title,
        close=icon_button("close", _("Close"), Close()),
        body=dialog.body(),
    )


def _notice(notice: Notice) -> Html:
    return tag("div", [_words_and_button(notice), icon_button("close", _("Dismiss"), Dismiss())], "notice")


def _words_and_button(notice: Notice) -> Content:
    return [tag("p", notice.text), button(notice.label, notice.action, "link-button") if notice.action else None]


def copy_by_hand(title: str, text: str) -> Dialog:
    """Make the dialog for a browser that will not let the page write to the clipboard."""
    return Dialog(title, [tag("p", _("Select this line and copy it.")), text_to_copy(text, title)])


def crash_dialog(report: str) -> Dialog:
    body = [
        tag("p", _("That was our mistake, not yours. Your game is saved as it stood before.")),
        tag("p", _("If you report it, please quote this:")),
        tag("pre", report, "to-copy"),
        button_row(button(_("Carry on"), Close(), "button primary")),
    ]
    return Dialog(_("Something went wrong"), body)
