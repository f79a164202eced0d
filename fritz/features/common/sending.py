"""The dialog that sends something: by the share sheet, the clipboard or a QR code."""

from fritz.features.common.page import Page
from fritz.language import _, sentences
from fritz.shell.actions import Action
from fritz.shell.frame import Notice
from fritz.shell.html import Content, Html, html, tag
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


def link_to(page: Page, code: str) -> str:
    return f"{page.host.public_url}#{code}" if page.host.public_url else code


class SendDialog(Dialog):
    """Sends a text for people to read."""

    def __init__(self, page: Page, title: str, about: str, text: str) -> None:
        super().__init__(title)
        self.page, self.about, self.text = page, about, text
        self.message = text
        """What is shared or copied."""

    def send_at_once(self) -> None:
        """Without showing the dialog, unless the browser refuses."""
        page = self.page
        if not page.host.can_share:
            page.copy(self.message, lambda: page.show(self))
            return
        sharing = page.host.share(self.message)

        async def check() -> None:
            if not await sharing:
                page.show(self)

        page.jobs.start("share", check)

    def main_action(self) -> Action | None:
        return Share() if self.page.host.can_share else Copy()

    def body(self) -> Content:
        return [tag("p", self.about), tag("p", self.text, "postcard"), self.buttons()]

    def buttons(self, *more: Content) -> Html:
        can_share = self.page.host.can_share
        share = button(_("Share"), Share(), "button primary") if can_share else None
        return button_row(share, button(_("Copy"), Copy(), "button" if can_share else "button primary"), more)

    def handle(self, action: Action) -> bool:
        page = self.page
        match action:
            case Copy():
                page.copy(self.message, lambda: page.tell(Notice(_("Select this line and copy it."))))
            case Share():
                sharing = page.host.share(self.message)

                async def check() -> None:
                    if not await sharing:
                        page.tell(Notice(_("Sharing is not allowed here. Copy it instead."), _("Copy"), Copy()))

                page.jobs.start("dialog", check)
            case _:
                return False
        return True


class LinkDialog(SendDialog):
    """Sends a link, or a bare code where this copy has no public address."""

    def __init__(self, page: Page, title: str, about: str, code: str, line: str = "") -> None:
        """`line` goes before the link when it is sent."""
        address = page.host.public_url
        no_address = _(
            "This copy of Fritz has no public address, so send the code. "
            "It goes into “Open a code”, on the start screen."
        )
        super().__init__(page, title, about if address else sentences(about, no_address), link_to(page, code))
        self.message = f"{line}\n{self.text}".strip()
        self._qr: Html | None = None

    def body(self) -> Content:
        if self._qr:
            return [self._qr, self.buttons()]
        qr = button(_("QR code"), ShowQr()) if len(self.text) <= QR_MOST_LETTERS else None
        label = _("Link") if self.page.host.public_url else _("Code")
        return [tag("p", self.about), text_to_copy(self.text, label), self.buttons(qr)]

    def handle(self, action: Action) -> bool:
        async def draw() -> None:
            self._qr = _qr_code(await self.page.host.qr_modules(self.text))

        if action != ShowQr():
            return super().handle(action)
        self.page.jobs.start("dialog", draw)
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
