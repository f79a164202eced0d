"""This module opens a link that holds a game, whether it comes in the address or is pasted."""

import re

from fritz.app.routes import OpenCode, OpenPosition, PasteCode, Review
from fritz.app.session import Session
from fritz.features.friends.naming import Submit
from fritz.features.friends.remote.incoming import open_friends_link
from fritz.features.friends.table.seating import take_link
from fritz.language import _
from fritz.shell.actions import Action
from fritz.shell.html import Content, tag
from fritz.shell.overlay import DIALOG_JOB, Notice
from fritz.shell.screen import Dialog
from fritz.shell.widgets import form
from fritz.store.fields import LaterVersionError, UnreadableError
from fritz.store.links.codes import MAX_LINK, read_code, write_code
from fritz.store.links.games import linked_match


def open_code(session: Session, link: OpenCode) -> None:
    async def open_or_explain() -> None:
        try:
            await _open(session, link.text)
        except LaterVersionError as error:  # While its dialog is open the link stays in the address, for the update.
            session.overlay.show(Dialog(_("Open a code"), tag("p", str(error))), link)
        except UnreadableError as error:
            session.overlay.close()
            session.overlay.tell(Notice(str(error)))

    session.jobs.start(DIALOG_JOB, open_or_explain)


async def _open(session: Session, text: str) -> None:
    if position := re.search("#(position=.*)", text[:MAX_LINK], re.IGNORECASE | re.DOTALL):
        session.router.go(OpenPosition(position[1]))
        return
    code = read_code(text)
    link = OpenCode(write_code(*code))
    if code.kind in ("join", "turn"):
        await open_friends_link(session, code, link)
    elif code.kind == "game":
        linked_match(code)
        session.router.go(Review(link.text, 0))
    else:
        take_link(session, code, link)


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
        if action == Submit():
            self._session.jobs.start(DIALOG_JOB, self._open)
        return action == Submit()

    async def _open(self) -> None:
        try:
            await _open(self._session, self._text)
        except UnreadableError as error:
            self._problem = str(error)
            self._session.host.announce(self._problem)
