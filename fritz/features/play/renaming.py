from fritz.app.session import Session
from fritz.features.common.names import NameForm
from fritz.features.play.actions import KeepNames
from fritz.features.play.saving import SavedGame
from fritz.games.protocol import Seat
from fritz.language import _
from fritz.match.log import Log
from fritz.shell.actions import Action
from fritz.shell.html import Content
from fritz.shell.screen import Dialog
from fritz.shell.widgets import form
from fritz.shell.wording import DEFAULT_NAMES


def seats_to_rename(log: Log) -> list[Seat]:
    """Return the seats whose names can be changed. There are none once a friend's device holds the names too."""
    is_shared = log.final or log.setup.has_friend or log.setup.table
    return [] if is_shared else [seat for seat in log.setup.sides if log.setup.is_here(seat)]


class NamesDialog(Dialog):
    def __init__(self, session: Session, saved: SavedGame) -> None:
        self._session, self._saved, self._game = session, saved, saved.controller.game
        names, seats = self._game.match.log.names, seats_to_rename(self._game.match.log)
        self._seats = dict(zip(("name1", "name2") if seats[1:] else ("own_name",), seats, strict=True))
        """Each seat is listed under the name of its field, which is also the name of its setting."""
        typed = {field: "" if names[seat] in DEFAULT_NAMES else names[seat] for field, seat in self._seats.items()}
        self._form = NameForm(typed)
        super().__init__(_("Names") if seats[1:] else _("Your name"))

    def body(self) -> Content:
        return form(self._form.view(), _("Save"), KeepNames())

    def fill(self, name: str, value: str) -> bool:
        return self._form.fill(name, value)

    def handle(self, action: Action) -> bool:
        if action == KeepNames() and self._form.check(self._session.host):
            self._session.overlay.close()
            self._rename()
        return action == KeepNames()

    def _rename(self) -> None:
        self._saved.catch_up()
        log, preferences = self._game.match.log, self._session.preferences
        names = [*log.names]
        for (field, seat), name in zip(self._seats.items(), self._form.names, strict=True):
            # The start screen follows, if the wrong name came from there.
            if name != names[seat] and getattr(preferences.settings, field) in ("", names[seat]):
                preferences.change(**{field: self._form.entered[field]})
            names[seat] = name
        self._game.amend(log._replace(names=tuple(names), renamed=log.renamed + 1))
