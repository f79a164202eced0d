"""Export all that is stored, and import it from a file or from the clipboard."""

from collections.abc import Awaitable, Generator
from typing import TypeVar

from fritz.app.routes import Export, ImportTheRest, KeepGames
from fritz.app.session import Session
from fritz.language import _, ngettext, sentences
from fritz.record.archiving import tidy
from fritz.shell.actions import Action
from fritz.shell.device import Installing
from fritz.shell.html import Html, html, tag
from fritz.shell.jobs import between_frames
from fritz.shell.overlay import Notice
from fritz.shell.screen import Handler
from fritz.shell.widgets import button, button_row, card, progress
from fritz.store import backup
from fritz.store.fields import UnreadableError
from fritz.store.importing import check_file, store_file

T = TypeVar("T")


class PasteGames(Action):
    pass


def file_picker() -> Html:
    return html(
        '<label class="button file">{words}<input type="file" name="file" accept=".json,.txt"></label>',
        words=_("Import"),
    )


def export(session: Session, _wanted: Export) -> None:
    session.host.download(f"fritz-{session.calendar.today}.json", backup.export(session.library))


def import_the_rest(session: Session, _wanted: ImportTheRest) -> None:
    session.shared(Transfer).import_readable_games()


class Transfer(Handler):
    """The page has one `Transfer`, so that an import outlives the dialog or screen that began it."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._file = b""
        self._done = 0.0
        """During an import, this share of the work is done."""

    def view(self) -> Html:
        about = _(
            "Your games are stored only in this browser, and browsers can clear their storage without asking. "
            "An export holds everything."
        )
        buttons = button_row(button(_("Export"), Export(), "button primary"), file_picker())
        installing = self._session.host.device.installing
        carry = button(_("Keep your games"), KeepGames(), "link-button")
        if installing == Installing.DONE:
            carry = button(_("Paste games from the browser"), PasteGames(), "link-button")
        further = None if installing == Installing.IMPOSSIBLE else button_row(carry)
        return card(_("Keep a copy"), [tag("p", about, "quiet"), buttons, further, self.progress()])

    def progress(self) -> Html | None:
        is_running = self._session.lasting_jobs.is_running("import")
        return progress(_("Importing…"), self._done) if is_running else None

    def fill(self, name: str, value: str) -> bool:
        if name == "file" and value:
            self._session.lasting_jobs.start("import", self._read_file)
        return name == "file"

    def handle(self, action: Action) -> bool:
        if action == PasteGames():
            pasting = self._session.host.device.paste()
            self._session.lasting_jobs.start("import", lambda: self._read_clipboard(pasting))
        return action == PasteGames()

    def import_readable_games(self) -> None:
        """Import the last file again, leaving out the games that cannot be read."""
        self._session.lasting_jobs.start("import", lambda: self._import(whole_or_nothing=False))

    def start_import(self, export: bytes) -> None:
        self._file = export
        self._session.lasting_jobs.start("import", lambda: self._import(whole_or_nothing=True))

    async def _read_file(self) -> None:
        self._file = await self._session.host.chosen_file(backup.MAX_BYTES + 1)
        await self._import(whole_or_nothing=True)

    async def _read_clipboard(self, pasting: Awaitable[str]) -> None:
        if backup.FORMAT in (text := await pasting):
            self._file = text.encode(errors="replace")
            await self._import(whole_or_nothing=True)
        else:
            self._session.overlay.tell(
                Notice(_("No games were pasted. Copy them in the browser first, or import a file."))
            )

    async def _import(self, *, whole_or_nothing: bool) -> None:
        session, unchanged, asking = self._session, _("Nothing was changed."), self._session.overlay.dialog
        session.overlay.notice, self._done = None, 0.0
        try:
            checked = await self._run(check_file(self._file, session.library), 0, 0.8)
        except UnreadableError as error:
            session.overlay.tell(Notice(sentences(str(error), unchanged)))
            return
        if checked.faults and whole_or_nothing:
            rest = ImportTheRest() if checked.saves or checked.other else None
            session.overlay.tell(Notice(sentences(checked.faults[0], unchanged), _("Import the rest"), rest))
            return
        self._file = b""
        imported = await self._run(store_file(checked, session.library), 0.8, 0.9)
        await self._run(tidy(session.library), 0.9, 1)
        if asking and session.overlay.dialog is asking:
            session.overlay.close()
        new = ngettext("Imported {n} game.", "Imported {n} games.", imported.new_games)
        known = ngettext("{n} was here already.", "{n} were here already.", imported.known_games)
        full = _("This browser has no room for the rest, so keep the file.") if imported.left_out else ""
        session.overlay.tell(Notice(sentences(new, known if imported.known_games else "", full)))

    async def _run(self, work: Generator[float, None, T], start: float, end: float) -> T:
        """Do one stage of an import, during which the progress bar goes from `start` to `end`."""

        def show(share: float) -> None:
            if (done := start + share * (end - start)) - self._done >= 0.01:
                self._done = done
                self._session.jobs.show_progress()

        return await between_frames(self._session.host, work, show)
