"""These dialogs send a text or a link by the share sheet, the clipboard or a QR code."""

from fritz.app.session import Session
from fritz.language import _, sentences
from fritz.shell.actions import Action
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.overlay import DIALOG_JOB, Notice
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, text_to_copy

QUIET_ZONE = 3
QR_MOST_LETTERS = 1500
"""A denser code is more than a phone's camera can read from another's screen."""


class Share(Action):
    pass


class Copy(Action):
    pass


class ShowQr(Action):
    pass


def link_to(session: Session, code: str) -> str:
    return f"{session.host.public_url}#{code}" if session.host.public_url else code


class SendDialog(Dialog):
    """This dialog sends a text for people to read."""

    def __init__(self, session: Session, title: str, about: str, text: str) -> None:
        super().__init__(title)
        self.session, self.about, self.text = session, about, text
        self.message = text
        """The message is what is shared or copied."""

    def send(self) -> None:
        """Open the share sheet, or copy where there is none. If the browser refuses, this dialog is shown."""
        session = self.session
        if not session.host.can_share:
            session.overlay.copy(self.message, self)
            return
        sharing = session.host.share(self.message)

        async def check() -> None:
            if not await sharing:
                session.overlay.show(self)
                session.overlay.tell(Notice(_("Sharing is not allowed here. Copy it instead."), _("Copy"), Copy()))

        session.jobs.start(DIALOG_JOB, check)

    def main_action(self) -> Action | None:
        return Share() if self.session.host.can_share else Copy()

    def body(self) -> Content:
        return [tag("p", self.about), tag("p", self.text, "postcard"), self.buttons()]

    def buttons(self, *more: Content) -> Html:
        can_share = self.session.host.can_share
        share = button(_("Share"), Share(), "button primary") if can_share else None
        copy = button(_("Copy"), Copy(), "button" if can_share else "button primary")
        return tag("div", button_row(share, copy, more), "form-foot")

    def handle(self, action: Action) -> bool:
        match action:
            case Copy():
                self.session.overlay.copy(self.message, self)
            case Share():
                self.send()
            case _:
                return False
        return True


class LinkDialog(SendDialog):
    """This dialog sends a link, or a bare code if this copy of the site has no public address."""

    def __init__(self, session: Session, title: str, about: str, code: str, line: str = "") -> None:
        """Make the dialog. `line` goes before the link when it is sent."""
        address = session.host.public_url
        no_address = _(
            "This copy of Fritz has no public address, so send the code. "
            "It goes into “Open a code”, on the start screen."
        )
        super().__init__(session, title, about if address else sentences(about, no_address), link_to(session, code))
        self.message = f"{line}\n{self.text}".strip()
        self._qr: Html | None = None

    def body(self) -> Content:
        if self._qr:
            return [self._qr, self.buttons()]
        qr = button(_("QR code"), ShowQr()) if len(self.text) <= QR_MOST_LETTERS else None
        label = _("Link") if self.session.host.public_url else _("Code")
        return [tag("p", self.about), text_to_copy(self.text, label), self.buttons(qr)]

    def handle(self, action: Action) -> bool:
        async def draw() -> None:
            self._qr = _qr_code(await self.session.host.qr_modules(self.text))

        if action != ShowQr():
            return super().handle(action)
        self.session.jobs.start(DIALOG_JOB, draw)
        return True


def _qr_code(modules: list[list[bool]]) -> Html:
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(modules) for x, is_dark in enumerate(row) if is_dark)
    return html(
        '<svg class="qr" viewBox="-{edge} -{edge} {size} {size}" role="img" aria-label="{label}"><path d="{d}"/></svg>',
        edge=QUIET_ZONE,
        size=len(modules) + 2 * QUIET_ZONE,
        label=_("A QR code to scan"),
        d="".join(dark),
    )
