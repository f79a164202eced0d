"""Opening a link, from the address or pasted."""

import re

from fritz.app.routes import OpenCode, OpenPosition, PasteCode, Review
from fritz.app.session import Session
from fritz.features.friends.by_turns import messages
from fritz.features.friends.by_turns.incoming import open_message
from fritz.features.friends.challenges import take_challenge, take_result
from fritz.features.friends.naming import Submit
from fritz.language import _
from fritz.shell.actions import Action
from fritz.shell.html import Content, tag
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.widgets import form
from fritz.store.fields import LaterVersionError, UnreadableError
from fritz.store.links.codes import MAX_LINK, read_code, write_code
from fritz.store.links.games import linked_match


def open_code(session: Session, link: OpenCode) -> Dialog | None:
    try:
        _open(session, link.text)
    except LaterVersionError as error:  # While its dialog is open the link stays in the address, for after the update.
        return Dialog(_("Open a code"), tag("p", str(error)))
    except UnreadableError as error:
        session.overlay.tell(Notice(str(error)))
    return None


def _open(session: Session, text: str) -> None:
    if position := re.search("#(position=.*)", text[:MAX_LINK], re.IGNORECASE | re.DOTALL):
        session.router.go(OpenPosition(position[1]))
        return
    code = read_code(text)
    if code.kind == messages.KIND:
        open_message(session, messages.read_message(code.payload), OpenCode(write_code(*code)))
        return
    match, tidy = linked_match(code), write_code(*code)
    if code.kind == "game":
        session.router.go(Review(tidy, 0))
    elif code.kind == "result":
        take_result(session, match)
    elif dialog := take_challenge(session, match):
        session.overlay.show(dialog, OpenCode(tidy))


class PasteDialog(Dialog):
    def __init__(self, session: Session, _wanted: PasteCode) -> None:
        super().__init__(_("Open a code"))
        self._session, self._text, self._problem = session, "", ""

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
            _open(self._session, self._text)
        except UnreadableError as error:
            self._problem = str(error)
            self._session.host.announce(self._problem)
        return True
