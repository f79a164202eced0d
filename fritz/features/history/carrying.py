"""Carrying games to where they last: into the installed app, or to a site's new address. What travels is an export."""

from fritz.features.common.page import Page
from fritz.features.common.routes import Arrive, Export, History
from fritz.features.history.transfer import PasteGames, Transfer, file_picker
from fritz.language import _, ngettext, sentences
from fritz.shell.actions import Action, Close
from fritz.shell.device import Installing, Luggage
from fritz.shell.frame import Notice
from fritz.shell.html import Content, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row
from fritz.store import backup
from fritz.store.fields import UnreadableError


class Install(Action):
    pass


class CopyGames(Action):
    pass


class TakeLuggage(Action):
    pass


class KeepDialog(Dialog):
    """How to install, in this browser's terms."""

    def __init__(self, page: Page) -> None:
        super().__init__(_("Keep your games"))
        self._page = page

    def body(self) -> Content:
        export = button(_("Export"), Export())
        why = _("A browser may clear a site’s storage, but it spares an installed app.")
        match self._page.host.device.installing:
            case Installing.BUTTON:
                return [tag("p", why), button_row(button(_("Install"), Install(), "button primary"), export)]
            case Installing.HOME_SCREEN:
                return _carrying_steps(why, _("Tap the browser’s Share button, then “Add to Home Screen”."))
            case Installing.DOCK:
                return _carrying_steps(why, _("In Safari’s File menu, choose “Add to Dock”."))
            case Installing.MENU:
                how = _("Look for “Install” or “Add to Home screen” in the browser’s menu, or export a copy.")
                return [tag("p", why), tag("p", how), button_row(export)]
        how = _("Export your games now and then. The file holds everything, and “Import” in your record reads it.")
        return [tag("p", how), button_row(button(_("Export"), Export(), "button primary"))]

    def handle(self, action: Action) -> bool:
        page = self._page
        match action:
            case Install():
                page.host.device.install()
                page.show(None)
            case CopyGames():
                refused = Notice(_("This browser will not copy them. Export them instead."))
                page.copy(backup.export(page.library).decode(), lambda: page.tell(refused))
            case _:
                return False
        return True


def _carrying_steps(why: str, how_to_install: str) -> Content:
    apart = _("The app has a storage of its own, so take your games along:")
    steps = _("Copy your games, or export them."), how_to_install, _("Open the app, and choose “Bring in your games”.")
    buttons = button_row(button(_("Copy my games"), CopyGames(), "button primary"), button(_("Export"), Export()))
    return [tag("p", sentences(why, apart)), tag("ol", (tag("li", step) for step in steps), "carrying"), buttons]


class BringInDialog(Dialog):
    def __init__(self, transfer: Transfer) -> None:
        super().__init__(_("Bring in your games"))
        self._transfer = transfer

    def body(self) -> Content:
        how = _(
            "In the browser, open “Your record”, then “Keep your games”. "
            "Copy your games there and paste them here, or export them and import the file."
        )
        buttons = button_row(button(_("Paste"), PasteGames(), "button primary"), file_picker())
        return [tag("p", how), buttons, self._transfer.progress()]

    def fill(self, name: str, value: str) -> bool:
        return self._transfer.fill(name, value)


def take_games_along(page: Page) -> None:
    page.notice = None
    if not page.host.device.send_luggage(lambda: backup.export(page.library)):
        words = _("The browser did not open the new address. Try again, or export your games and import them there.")
        page.tell(Notice(words, _("Export"), Export()))


class ArrivalDialog(Dialog):
    """Any page can open this one and send something, so nothing is stored before the player agrees."""

    def __init__(self, page: Page, transfer: Transfer) -> None:
        super().__init__(_("Bring in your games"))
        self._page, self._transfer = page, transfer
        self._luggage: Luggage | None = None
        self._games = 0

    def open(self, wanted: Arrive) -> None:
        self._page.show(self, wanted)
        self._page.jobs.start("luggage", lambda: self._fetch(wanted.ticket))

    async def _fetch(self, ticket: str) -> None:
        page = self._page
        luggage = await page.host.device.fetch_luggage(ticket, backup.MAX_BYTES + 1)
        if page.dialog is not self:
            return
        try:
            if not luggage:
                raise UnreadableError(_("Your games did not arrive."))
            self._luggage, self._games = luggage, backup.count_games(luggage.export)
        except UnreadableError as error:
            page.show(None)
            otherwise = _("Export them at the old address, and import them in your record here.")
            page.tell(Notice(sentences(str(error), otherwise), _("Your record"), History()))
        else:
            page.host.announce(self._offer(luggage))

    def _offer(self, luggage: Luggage) -> str:
        return ngettext(
            "{address} has sent {n} game, with its settings and progress.",
            "{address} has sent {n} games, with its settings and progress.",
            self._games,
            address=luggage.sender,
        )

    def body(self) -> Content:
        if not self._luggage:
            return tag("p", _("Fetching your games from the old address…"))
        caution = _("Import them only if you have just asked for this there. The games that are here stay.")
        buttons = button_row(button(_("Import"), TakeLuggage(), "button primary"), button(_("Cancel"), Close()))
        return [tag("p", self._offer(self._luggage), "sender"), tag("p", caution), self._transfer.progress() or buttons]

    def handle(self, action: Action) -> bool:
        if action == TakeLuggage() and self._luggage:
            self._transfer.take(self._luggage.export)
        return action == TakeLuggage()
