"""Opening a link, from the address or pasted."""

import re

from fritz.features.common.page import Page
from fritz.features.common.routes import OpenLink, OpenPosition, Review
from fritz.features.friends.by_turns import letters
from fritz.features.friends.by_turns.incoming import open_letter
from fritz.features.friends.challenges import take_challenge, take_result
from fritz.features.friends.naming import Submit
from fritz.language import _
from fritz.shell.actions import Action
from fritz.shell.frame import Notice
from fritz.shell.html import Content, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import form
from fritz.store.codes import MAX_LINK, read_code, write_code
from fritz.store.fields import LaterVersionError, UnreadableError
from fritz.store.links import linked_match


def open_link(page: Page, text: str) -> None:
    try:
        _open(page, text)
    except UnreadableError as error:
        if not isinstance(error, LaterVersionError):  # That one stays in the address, for after the update.
            page.show(None)
        page.tell(Notice(str(error)))


def _open(page: Page, text: str) -> None:
    if position := re.search("#(position=.*)", text[:MAX_LINK], re.IGNORECASE | re.DOTALL):
        page.dispatch(OpenPosition(position[1]))
        return
    code = read_code(text)
    if code.kind == letters.KIND:
        open_letter(page, letters.read_letter(code.payload), OpenLink(write_code(*code)))
        return
    match, tidy = linked_match(code), write_code(*code)
    if code.kind == "game":
        page.go(Review(tidy, 0))
    elif code.kind == "result":
        take_result(page, match)
    elif dialog := take_challenge(page, match):
        page.show(dialog, OpenLink(tidy))


class PasteDialog(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(_("Open a code"))
        self._page, self._text, self._problem = page, "", ""

    def body(self) -> Content:
        field = tag("textarea", self._text, "to-copy", name="code", rows=5, spellcheck="false", autocapitalize="off")
        content = [
            tag("label", [tag("small", _("Paste a link or a code")), field]),
            tag("p", self._problem, "problem") if self._problem else None,
        ]
        return form(content, _("Open"), Submit())

    def main_action(self) -> Action | None:
        return Submit()

    def fill(self, name: str, value: str) -> bool:
        self._text = value
        return True

    def handle(self, action: Action) -> bool:
        if action != Submit():
            return False
        try:
            _open(self._page, self._text)
        except UnreadableError as error:
            self._problem = str(error)
            self._page.host.announce(self._problem)
        return True
