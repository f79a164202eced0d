"""The archive is tidied in the background. When storage is nearly full, the player is offered a way to make room."""

from fritz.app.routes import Export, MakeRoom
from fritz.app.session import Session
from fritz.language import _, ngettext
from fritz.record.archiving import delete_keeping_results, oldest_half, tidy
from fritz.shell.actions import Action
from fritz.shell.html import Content, tag
from fritz.shell.jobs import between_frames
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row

JOB = "tidy"


class DeleteOldest(Action):
    pass


class Tidier:
    """The tidier runs after any change that is made while no game is on the screen."""

    def __init__(self, session: Session) -> None:
        self._session, self._revision = session, -1
        session.router.changed.subscribe(self._start)
        session.library.changed.subscribe(lambda _key: self._start())
        self._start()

    @property
    def _is_due(self) -> bool:
        return self._revision != self._session.library.revision and not self._session.router.screen.game_id

    def _start(self) -> None:
        if self._is_due and not self._session.lasting_jobs.is_running(JOB):
            self._session.lasting_jobs.start(JOB, self._tidy)

    async def _tidy(self) -> None:
        while self._is_due:
            self._revision = self._session.library.revision
            await between_frames(self._session.host, tidy(self._session.library))


class RoomDialog(Dialog):
    def __init__(self, session: Session, _wanted: MakeRoom) -> None:
        super().__init__(_("Make room"))
        self._session, session.overlay.notice = session, None
        self._oldest, self._is_exported = oldest_half(session.library), False

    def body(self) -> Content:
        about = _(
            "First export your games, and keep the file. Then you can delete the oldest here. Your tallies, rating and "
            "milestones stay."
        )
        label = ngettext("Delete the oldest game", "Delete the {n} oldest games", len(self._oldest))
        delete = button(label, DeleteOldest(), enabled=self._is_exported and bool(self._oldest))
        return [tag("p", about), button_row(button(_("Export"), Export(), "button primary"), delete)]

    def handle(self, action: Action) -> bool:
        async def delete() -> None:
            await between_frames(session.host, delete_keeping_results(session.library, self._oldest))
            session.library.save_the_unsaved()
            session.overlay.tell(Notice(ngettext("The game is deleted.", "{n} games are deleted.", len(self._oldest))))

        session = self._session
        self._is_exported |= action == Export()
        if action == DeleteOldest():
            session.overlay.close()
            session.lasting_jobs.start("delete", delete)
        return action == DeleteOldest()
