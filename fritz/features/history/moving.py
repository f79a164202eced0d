"""Move the stored games, as an export, into the installed app or to a site's new address."""

from fritz.app.routes import BringGamesIn, Export, History, KeepGames, ReceiveGames, TakeGamesAlong
from fritz.app.session import Session
from fritz.features.history.transfer import PasteGames, Transfer, file_picker
from fritz.language import _, ngettext, sentences
from fritz.shell.actions import Action, Close
from fritz.shell.device import IncomingExport, Installing
from fritz.shell.html import Content, tag
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row
from fritz.store import backup
from fritz.store.fields import UnreadableError


class Install(Action):
    pass


class CopyGames(Action):
    pass


class AcceptExport(Action):
    pass


class KeepDialog(Dialog):
    def __init__(self, session: Session, _wanted: KeepGames) -> None:
        super().__init__(_("Keep your games"))
        self._session, session.overlay.notice = session, None  # A notice may have led here.

    def body(self) -> Content:
        export = button(_("Export"), Export())
        why = _("A browser may clear a site’s storage, but it spares an installed app.")
        match self._session.host.device.installing:
            case Installing.BUTTON:
                return [tag("p", why), button_row(button(_("Install"), Install(), "button primary"), export)]
            case Installing.HOME_SCREEN:
                return _moving_steps(why, _("Tap the browser’s Share button, then “Add to Home Screen”."))
            case Installing.DOCK:
                return _moving_steps(why, _("In Safari’s File menu, choose “Add to Dock”."))
            case Installing.MENU:
                how = _("Look for “Install” or “Add to Home screen” in the browser’s menu, or export a copy.")
                return [tag("p", why), tag("p", how), button_row(export)]
        how = _("Export your games now and then. The file holds everything, and “Import” in your record reads it.")
        return [tag("p", how), button_row(button(_("Export"), Export(), "button primary"))]

    def handle(self, action: Action) -> bool:
        session = self._session
        match action:
            case Install():
                session.host.device.install()
                session.overlay.close()
            case CopyGames():
                refused = tag("p", _("This browser will not copy them. Export them instead."))
                instead = Dialog(self.title, [refused, button_row(button(_("Export"), Export(), "button primary"))])
                session.overlay.copy(backup.export(session.library).decode(), instead)
            case _:
                return False
        return True


def _moving_steps(why: str, how_to_install: str) -> Content:
    apart = _("The app has a storage of its own, so take your games along:")
    steps = _("Copy your games, or export them."), how_to_install, _("Open the app, and choose “Bring in your games”.")
    buttons = button_row(button(_("Copy my games"), CopyGames(), "button primary"), button(_("Export"), Export()))
    return [tag("p", sentences(why, apart)), tag("ol", (tag("li", step) for step in steps), "carrying"), buttons]


class BringInDialog(Dialog):
    def __init__(self, session: Session, _wanted: BringGamesIn) -> None:
        super().__init__(_("Bring in your games"))
        self._transfer, session.overlay.notice = session.shared(Transfer), None  # A notice may have led here.

    def body(self) -> Content:
        how = _(
            "In the browser, open “Your record”, then “Keep your games”. "
            "Copy your games there and paste them here, or export them and import the file."
        )
        buttons = button_row(button(_("Paste"), PasteGames(), "button primary"), file_picker())
        return [tag("p", how), buttons, self._transfer.progress()]

    def fill(self, name: str, value: str) -> bool:
        return self._transfer.fill(name, value)

    def handle(self, action: Action) -> bool:
        return self._transfer.handle(action)


def take_games_along(session: Session, _wanted: TakeGamesAlong) -> None:
    session.overlay.notice = None
    if not session.host.device.send_export(lambda: backup.export(session.library)):
        words = _("The browser did not open the new address. Try again, or export your games and import them there.")
        session.overlay.tell(Notice(words, _("Export"), Export()))


def receive_games(session: Session, link: ReceiveGames) -> None:
    session.overlay.show(dialog := IncomingDialog(session), link)
    session.jobs.start("incoming", lambda: dialog.fetch(link.ticket))


class IncomingDialog(Dialog):
    """Any page can open this one and send something, so nothing is stored before the player agrees."""

    def __init__(self, session: Session) -> None:
        super().__init__(_("Bring in your games"))
        self._session, self._transfer = session, session.shared(Transfer)
        self._incoming: IncomingExport | None = None
        self._games = 0

    async def fetch(self, ticket: str) -> None:
        session = self._session
        incoming = await session.host.device.fetch_export(ticket, backup.MAX_BYTES + 1)
        if session.overlay.dialog is not self:
            return
        try:
            if not incoming:
                raise UnreadableError(_("Your games did not arrive."))
            self._incoming, self._games = incoming, len(backup.contents(incoming.export)[0])
        except UnreadableError as error:
            session.overlay.close()
            otherwise = _("Export them at the old address, and import them in your record here.")
            session.overlay.tell(Notice(sentences(str(error), otherwise), _("Your record"), History()))
        else:
            session.host.announce(self._offer(incoming))

    def _offer(self, incoming: IncomingExport) -> str:
        return ngettext(
            "{address} has sent {n} game, with its settings and progress.",
            "{address} has sent {n} games, with its settings and progress.",
            self._games,
            address=incoming.sender,
        )

    def body(self) -> Content:
        if not self._incoming:
            return tag("p", _("Fetching your games from the old address…"))
        caution = _("Import them only if you have just asked for this there. The games that are here stay.")
        buttons = button_row(button(_("Import"), AcceptExport(), "button primary"), button(_("Cancel"), Close()))
        return [
            tag("p", self._offer(self._incoming), "sender"),
            tag("p", caution),
            self._transfer.progress() or buttons,
        ]

    def handle(self, action: Action) -> bool:
        if action == AcceptExport() and self._incoming:
            self._transfer.start_import(self._incoming.export)
        return action == AcceptExport()
