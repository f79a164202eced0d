"""The record screen, with export and import."""

from collections.abc import Generator
from typing import TYPE_CHECKING

from fritz.app.base import Handler
from fritz.app.screen import Screen
from fritz.app.slicing import between_frames
from fritz.session import backup, statistics
from fritz.session.library import StorageError
from fritz.session.saves import UnreadableError
from fritz.session.settings import SETTINGS_KEY
from fritz.ui.archive import archive_screen
from fritz.ui.html import Html
from fritz.ui.widgets import Notice
from fritz.words import archive, counted, reading

if TYPE_CHECKING:
    from fritz.app.page import Page

GAMES_AT_A_TIME = 10


class Archive(Handler):
    def __init__(self, page: "Page") -> None:
        self.page = page

    def on_show(self, _: str) -> None:
        self.page.go(RecordScreen(self.page))

    def on_export(self, _: str) -> None:
        host = self.page.host
        host.download(archive.FILE_NAME.format(day=host.now()[:10]), backup.export(self.page.library))


class RecordScreen(Screen):
    name = "record"
    _shown = GAMES_AT_A_TIME
    _checked: float | None = None
    """The share of a file that has been checked, during an import."""
    _file = b""

    def view(self) -> Html:
        saves = self.page.library.saves()
        finished = [save for save in saves if save.summary.over]
        rivalries = self.page.standings.rivalries()
        return archive_screen(rivalries, finished, self._shown, statistics.fairness(saves), self._checked)

    def on_show_more(self, _: str) -> None:
        self._shown += 2 * GAMES_AT_A_TIME

    def on_field_changed(self, subject: str) -> None:
        name, _, chosen = subject.partition(" ")
        if name == "file" and chosen:
            self.page.spawn(self._read_file)

    def on_import_the_rest(self, _: str) -> None:
        self.page.spawn(lambda: self._import(whole_or_nothing=False))

    async def _read_file(self) -> None:
        self._file = await self.page.host.chosen_file(backup.MAX_BYTES + 1)
        await self._import(whole_or_nothing=True)

    async def _import(self, *, whole_or_nothing: bool) -> None:
        page = self.page
        page.notice = None
        try:
            while True:
                # A game that another tab changes during the check must not be overwritten by what was checked.
                before = page.library.items()
                found = await between_frames(
                    page.host, self._with_progress(backup.check_import(self._file, page.library))
                )
                if all(page.library.get(key) == before.get(key) for key in found.texts):
                    break
            if found.faults and whole_or_nothing:
                rest = (archive.IMPORT_THE_REST, "import_the_rest") if found.new_games else ()
                page.tell(Notice(f"{found.faults[0]} {reading.NOTHING_CHANGED}", *rest))
                return
            page.library.put_all(found.texts)
        except UnreadableError as error:
            page.tell(Notice(f"{error} {reading.NOTHING_CHANGED}"))
        except StorageError:
            page.tell(Notice(f"{reading.FILE_DOES_NOT_FIT} {reading.NOTHING_CHANGED}"))
        else:
            page.storage_changed(SETTINGS_KEY)
            known = counted(found.known_games, archive.ALREADY_HERE) if found.known_games else ""
            page.tell(Notice(f"{counted(found.new_games, archive.IMPORTED)} {known}".strip()))
        finally:
            self._checked = None

    def _with_progress(self, check: Generator[float, None, backup.Import]) -> Generator[None, None, backup.Import]:
        while True:
            try:
                share = round(next(check), 2)
            except StopIteration as done:
                found: backup.Import = done.value
                return found
            if share != self._checked:
                self._checked = share
                self.page.draw()
            yield
